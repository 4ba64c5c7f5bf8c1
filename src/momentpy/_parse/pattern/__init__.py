"""Reading by a pattern."""

"""Finding dates in running text."""

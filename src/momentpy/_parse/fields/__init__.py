"""The fields that a text states, and how they become a datetime."""

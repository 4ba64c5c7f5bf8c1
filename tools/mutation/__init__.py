"""Plants one-line bugs in a copy of the source, and counts those that the tests catch."""

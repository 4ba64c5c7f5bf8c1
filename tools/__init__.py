"""Generators of the files that the tests keep current. Run `python -m tools`."""

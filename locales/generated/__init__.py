"""Tables that `python -m tools` writes. Change a tool, not its table."""

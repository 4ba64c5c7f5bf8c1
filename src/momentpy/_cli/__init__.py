"""The command line. To add a command, write a `Command` and list it in `program.py`."""

from .program import main

__all__ = ["main"]

"""From an expression to its period. Each module enters its kinds of expression in `placing`."""

from . import ends, lists, nested, plain
from .placing import placed

__all__ = ["ends", "lists", "nested", "placed", "plain"]

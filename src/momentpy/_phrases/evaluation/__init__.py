"""From an expression to its period. Each module enters its kinds of expression in `placing`."""

from . import ends, nested, plain
from .placing import placed

__all__ = ["ends", "nested", "placed", "plain"]

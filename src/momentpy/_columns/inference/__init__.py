"""Finding the one pattern that reads a whole column."""

from .column import Column
from .search import best_candidate

__all__ = ["Column", "best_candidate"]

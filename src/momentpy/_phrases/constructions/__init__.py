"""What each key of `[phrases]` means.

A construction is the function that has the key's name. It is given the key's argument, if that is
a table, and then its slots in the order of its signature in `_locale/phrase_keys`. It gives None
for words that make no sense together.
"""

from . import counts, dates, nights, periods, repeats, small_words, steps, times
from .registry import CONSTRUCTIONS

__all__ = [
    "CONSTRUCTIONS",
    "counts",
    "dates",
    "nights",
    "periods",
    "repeats",
    "small_words",
    "steps",
    "times",
]

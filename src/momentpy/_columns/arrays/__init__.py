"""Reading a column by arithmetic on whole arrays, with the results of the scalar readers.

Texts that differ only in their digits have one shape, and their fields are in the same places. So
each shape is matched once, and cut into terms: its month, day, hour and so on. The resolver works
out each distinct value of a term once, and a row's value is the sum of its terms. A row for which
that is not certain is left to the scalar reader.
"""

from .blocks import joined, with_plain_digits
from .library import SEPARATOR, Array, Arrays
from .pieces import Cutter, CutText, Piece
from .reader import BlockReader, CutShape, pattern_cutter

__all__ = [
    "SEPARATOR",
    "Array",
    "Arrays",
    "BlockReader",
    "CutShape",
    "CutText",
    "Cutter",
    "Piece",
    "joined",
    "pattern_cutter",
    "with_plain_digits",
]

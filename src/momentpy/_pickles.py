"""The one private module that pickles name, so that the code behind it is free to move.

Each of these gives this module as its `__module__`. Never drop or rename one, nor change what its
arguments mean. Older pickles name other modules, which tests/project/test_stored.py keeps
importable.
"""

from ._locale.model import make_locale, variant_locale
from ._locale.stock import stock_locale
from ._moment.value import _unpickle
from ._notation.patterns import Standard
from ._time.system import zone_from_data

__all__ = [
    "Standard",
    "_unpickle",
    "make_locale",
    "stock_locale",
    "variant_locale",
    "zone_from_data",
]

"""Moment.js's locales, formatting and parsing, for Python.

>>> from datetime import datetime
>>> format(datetime(2026, 3, 5, 14, 30), "LLLL", "de")
'Donnerstag, 5. März 2026 14:30'
"""

from typing import TYPE_CHECKING

from ._errors import (
    LocaleDefinitionError,
    LocaleNotFoundError,
    LocaleNotFoundWarning,
    MomentError,
    ParseError,
    PatternError,
    ZoneNotFoundError,
)
from ._format.api import format
from ._locale.lookup import Resolution
from ._locale.model import Locale
from ._tokens import Standard as _Standard

if TYPE_CHECKING:
    from ._deferred import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'momentpy' has no attribute {name!r}")
        from . import _deferred

        globals().update({each: getattr(_deferred, each) for each in _deferred.__all__})
        # While a module has this function, Python looks all its names up the slow way.
        globals().pop("__getattr__", None)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__} - {"TYPE_CHECKING"})


__version__ = "0.1.0"

ISO_8601 = _Standard.ISO_8601
RFC_2822 = _Standard.RFC_2822

__all__ = [
    "ISO_8601",
    "RFC_2822",
    "Locale",
    "LocaleDefinitionError",
    "LocaleNotFoundError",
    "LocaleNotFoundWarning",
    "Moment",
    "MomentError",
    "ParseDetails",
    "ParseError",
    "Pattern",
    "PatternError",
    "Resolution",
    "ZoneNotFoundError",
    "add_locale_dir",
    "available_locales",
    "calendar",
    "compile",
    "define_locale",
    "format",
    "from_now",
    "get_locale",
    "humanize",
    "loaded_locales",
    "moment",
    "negotiate",
    "parse",
    "parse_details",
    "reset_locale",
    "resolve_locale",
    "set_locale",
    "try_parse",
    "unix",
    "update_locale",
    "use_locale",
    "utc",
]

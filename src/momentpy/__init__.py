"""Moment.js's locales, formatting and parsing, for Python.

>>> from datetime import datetime
>>> format(datetime(2026, 3, 5, 14, 30), "LLLL", "de")
'Donnerstag, 5. März 2026 14:30'
"""

from importlib import import_module as _import_module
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
    from ._format.from_now import calendar, from_now, humanize
    from ._locale.api import (
        add_locale_dir,
        available_locales,
        define_locale,
        get_locale,
        loaded_locales,
        negotiate,
        reset_locale,
        resolve_locale,
        set_locale,
        update_locale,
        use_locale,
    )
    from ._moment import Moment, moment, unix, utc
    from ._parse.api import parse, parse_details, try_parse
    from ._parse.details import ParseDetails
    from ._pattern import Pattern, compile
else:
    # These load on first use, which shortens the time to the first string.
    _LAZY = {
        name: module
        for module, names in {
            "._format.from_now": "calendar from_now humanize",
            "._locale.api": "add_locale_dir available_locales define_locale get_locale "
            "loaded_locales negotiate reset_locale resolve_locale set_locale "
            "update_locale use_locale",
            "._moment": "Moment moment unix utc",
            "._parse.api": "parse parse_details try_parse",
            "._parse.details": "ParseDetails",
            "._pattern": "Pattern compile",
        }.items()
        for name in names.split()
    }

    def __getattr__(name: str) -> object:
        if name not in _LAZY:
            raise AttributeError(f"module 'momentpy' has no attribute {name!r}")
        globals()[name] = getattr(_import_module(_LAZY[name], __name__), name)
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

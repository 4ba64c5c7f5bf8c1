"""Moment.js's locales, formatting and parsing, for Python.

>>> from datetime import datetime
>>> format(datetime(2026, 3, 5, 14, 30), "LLLL", "de")
'Donnerstag, 5. März 2026 14:30'
"""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING

from ._choices import (
    Assumed,
    CalendarName,
    Direction,
    DurationStyle,
    ErrorCode,
    Errors,
    HourCycle,
    Inclusivity,
    LocaleSource,
    Macro,
    Mode,
    Numeric,
    Order,
    OrdinalToken,
    Precision,
    Preference,
    RelativeStyle,
    Rounding,
    StyleLength,
    TimeUnit,
    WeekdayName,
    ZoneStyle,
)
from ._errors import (
    LocaleDefinitionError,
    LocaleNotFoundError,
    LocaleNotFoundWarning,
    MomentError,
    ParseError,
    PatternError,
    PatternWarning,
    ZoneNotFoundError,
)
from ._format.api import format
from ._format.values import Instant, Zone
from ._locale.lookup import Among, Languages, Resolution, Tags
from ._locale.model import Locale
from ._notation.patterns import AnyPattern
from ._notation.patterns import Standard as _Standard

# What `format` does not need is imported when it is first used.
_HOMES = {
    "format_duration": "_format.durations",
    "calendar": "_format.from_now",
    "from_now": "_format.from_now",
    "humanize": "_format.from_now",
    "month_grid": "_format.month_grid",
    "format_range": "_format.ranges",
    "format_recent": "_format.recent",
    "zone_name": "_format.zone_names",
    "Column": "_inference",
    "infer_pattern": "_inference",
    "read_column": "_inference",
    "add_locale_dir": "_locale.api",
    "available_locales": "_locale.api",
    "define_locale": "_locale.api",
    "get_locale": "_locale.api",
    "loaded_locales": "_locale.api",
    "negotiate": "_locale.api",
    "reset_locale": "_locale.api",
    "resolve_locale": "_locale.api",
    "set_locale": "_locale.api",
    "update_locale": "_locale.api",
    "use_locale": "_locale.api",
    "MomentLike": "_moment.inputs",
    "Amounts": "_moment.keywords",
    "Fields": "_moment.keywords",
    "Thresholds": "_format.distance",
    "Moment": "_moment",
    "moment": "_moment",
    "unix": "_moment",
    "utc": "_moment",
    "CldrPattern": "_notation.patterns",
    "Skeleton": "_notation.patterns",
    "StrftimePattern": "_notation.patterns",
    "Style": "_notation.patterns",
    "parse": "_parse.api",
    "parse_details": "_parse.api",
    "try_parse": "_parse.api",
    "ParseDetails": "_parse.details",
    "Patterns": "_parse.details",
    "parse_duration": "_phrases.durations",
    "interpret": "_phrases.api",
    "Reading": "_phrases.reading",
    "find_dates": "_phrases.prose.api",
    "find_periods": "_phrases.prose.api",
    "parse_recurrence": "_phrases.recurrences",
    "Pattern": "_pattern",
    "compile": "_pattern",
}

if TYPE_CHECKING:
    from ._format.distance import Thresholds
    from ._format.durations import format_duration
    from ._format.from_now import calendar, from_now, humanize
    from ._format.month_grid import month_grid
    from ._format.ranges import format_range
    from ._format.recent import format_recent
    from ._format.zone_names import zone_name
    from ._inference import Column, infer_pattern, read_column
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
    from ._moment.inputs import MomentLike
    from ._moment.keywords import Amounts, Fields
    from ._notation.patterns import CldrPattern, Skeleton, StrftimePattern, Style
    from ._parse.api import parse, parse_details, try_parse
    from ._parse.details import ParseDetails, Patterns
    from ._pattern import Pattern, compile
    from ._phrases.api import interpret
    from ._phrases.durations import parse_duration
    from ._phrases.prose.api import find_dates, find_periods
    from ._phrases.reading import Reading
    from ._phrases.recurrences import parse_recurrence
else:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'momentpy' has no attribute {name!r}")
        globals()[name] = getattr(_import_module(f"momentpy.{_HOMES[name]}"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__} - {"TYPE_CHECKING"})


__version__ = "0.1.0"

EXCEL = _Standard.EXCEL
ISO_8601 = _Standard.ISO_8601
RFC_2822 = _Standard.RFC_2822

__all__ = [
    "EXCEL",
    "ISO_8601",
    "RFC_2822",
    "Among",
    "Amounts",
    "AnyPattern",
    "Assumed",
    "CalendarName",
    "CldrPattern",
    "Column",
    "Direction",
    "DurationStyle",
    "ErrorCode",
    "Errors",
    "Fields",
    "HourCycle",
    "Inclusivity",
    "Instant",
    "Languages",
    "Locale",
    "LocaleDefinitionError",
    "LocaleNotFoundError",
    "LocaleNotFoundWarning",
    "LocaleSource",
    "Macro",
    "Mode",
    "Moment",
    "MomentError",
    "MomentLike",
    "Numeric",
    "Order",
    "OrdinalToken",
    "ParseDetails",
    "ParseError",
    "Pattern",
    "PatternError",
    "PatternWarning",
    "Patterns",
    "Precision",
    "Preference",
    "Reading",
    "RelativeStyle",
    "Resolution",
    "Rounding",
    "Skeleton",
    "StrftimePattern",
    "Style",
    "StyleLength",
    "Tags",
    "Thresholds",
    "TimeUnit",
    "WeekdayName",
    "Zone",
    "ZoneNotFoundError",
    "ZoneStyle",
    "add_locale_dir",
    "available_locales",
    "calendar",
    "compile",
    "define_locale",
    "find_dates",
    "find_periods",
    "format",
    "format_duration",
    "format_range",
    "format_recent",
    "from_now",
    "get_locale",
    "humanize",
    "infer_pattern",
    "interpret",
    "loaded_locales",
    "moment",
    "month_grid",
    "negotiate",
    "parse",
    "parse_details",
    "parse_duration",
    "parse_recurrence",
    "read_column",
    "reset_locale",
    "resolve_locale",
    "set_locale",
    "try_parse",
    "unix",
    "update_locale",
    "use_locale",
    "utc",
    "zone_name",
]

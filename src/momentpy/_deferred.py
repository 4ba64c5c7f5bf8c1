"""The public names that `format` does not need. They load when one of them is first used."""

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

__all__ = [
    "Moment",
    "ParseDetails",
    "Pattern",
    "add_locale_dir",
    "available_locales",
    "calendar",
    "compile",
    "define_locale",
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

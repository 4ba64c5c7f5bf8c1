"""A mistake that the schema cannot see: weekdays copied from Moment, which starts on Sunday."""

from __future__ import annotations

from collections.abc import Sequence

from .._errors import LocaleDefinitionError, quote
from .._resources import read_tables
from .dialect import NAME_TOKENS, ROOT
from .model import Locale
from .stock import Entry, is_stock, stock_locale

_WEEKDAY_TOKENS = ("dddd", "ddd", "dd")
_ENOUGH_DAYS = 5


def refuse_sunday_first(locale: Locale, parent: Locale, entry: Entry) -> None:
    """Compare the lists that a user states with those of the parent, the language and the root."""
    for token in _WEEKDAY_TOKENS:
        key = NAME_TOKENS[token]
        if key not in entry.definition.get("stated", ()):
            continue
        names = locale._dialect.names[token].forms[-1]
        language = locale.name.partition("-")[0]
        models = [parent, *map(stock_locale, filter(is_stock, (locale.name, language, ROOT)))]
        known = [model._dialect.names[t].forms[-1] for model in models for t in _WEEKDAY_TOKENS]
        as_stated = max(_count_alike(names, days) for days in known)
        from_sunday = max(_count_alike([*names[1:], names[0]], days) for days in known)
        is_rotated = from_sunday >= _ENOUGH_DAYS and from_sunday > as_stated
        if is_rotated or (token == "dddd" and _runs_from_sunday_to_saturday(names)):
            raise LocaleDefinitionError(
                f"{entry.origin}: {key}: the list starts on Sunday, as Moment's do; "
                f"start it on Monday, and put {quote(names[0])} last"
            )


def _runs_from_sunday_to_saturday(names: Sequence[str]) -> bool:
    """In any language, for a locale whose name and parent do not tell which."""
    weekdays = read_tables("weekends.tsv")["weekdays"]
    return [weekdays.get(plain_name(name)) for name in (names[0], names[-1])] == ["6", "5"]


def _count_alike(names: Sequence[str], known: Sequence[str]) -> int:
    pairs = zip(map(plain_name, names), map(plain_name, known), strict=True)
    return sum(ours.startswith(theirs) or theirs.startswith(ours) for ours, theirs in pairs)


def plain_name(name: str) -> str:
    return name.casefold().rstrip(".")

"""The checks that every locale must pass, bundled or a user's own."""

from __future__ import annotations

import os
from collections.abc import Iterator
from datetime import datetime, timedelta

from ._errors import LocaleDefinitionError, quote
from ._format.api import format
from ._locale import registry
from ._locale.definitions import Definition, as_users
from ._locale.dialect import NAME_TOKENS, ROOT
from ._locale.files import name_of, read_definition
from ._locale.model import Locale
from ._locale.stock import Entry, stock_locale
from ._notation.moment import MACROS, moment_layout
from ._parse.api import parse_details

ROUND_TRIPS = (*MACROS, "Do MMMM YYYY", "h:mm A")
# Every month, weekday and hour, with one-digit and two-digit days.
_SAMPLES = [
    datetime(2024, 1, 1, 0, 5, 7) + timedelta(days=15 * n, hours=n, minutes=2 * n)
    for n in range(24)
]
# The fields that a pattern settles, by the letters of its tokens. "h" alone settles no hour.
_FIELD_LETTERS = {
    "year": "YyB",
    "month": "M",
    "day": "D",
    "hour": "HkAa",
    "minute": "m",
    "second": "s",
}
_WORDED_TABLES = ("calendar", "relative", "days")


def check_file(path: str) -> list[str]:
    """What is wrong with a locale file. The registry is left as it was."""
    name = name_of(os.path.basename(path))
    if name is None:
        return [f'{path}: a locale file is named for its locale, as in "pt-br.toml"']
    try:
        entry = Entry("custom", as_users(read_definition(path)), path)
        locale = registry.build_apart(name, entry)
    except LocaleDefinitionError as error:
        return [str(error)]
    problems = [
        *_leaks(name, entry.definition, locale),
        *_stale_formats(entry.definition, locale),
        *round_trip_failures(locale),
    ]
    return [f"{path}: {problem}" for problem in problems]


def _leaks(name: str, stated: Definition, locale: Locale) -> Iterator[str]:
    """Words that a locale of another language shows only because it inherits them from the root."""
    if ROOT in (name.partition("-")[0], stated.get("parent", "").partition("-")[0]):
        return
    root, merged = stock_locale(ROOT)._definition, locale._definition
    # An inherited value is the root's own object; one that a file states is merely equal to it.
    keys = [key for key in (*NAME_TOKENS.values(), "ordinal") if merged[key] is root[key]]
    for table in _WORDED_TABLES:
        inherited = [key for key, text in root[table].items() if merged[table][key] is text]
        keys += [f"{table}.{key}" for key in inherited if root[table][key] not in MACROS]
    for key in keys:
        yield f'{key}: missing, so the words of "{ROOT}" show'


def _stale_formats(stated: Definition, locale: Locale) -> Iterator[str]:
    """The longer macros do not follow a change to `LT` or `LL`, unless they name that macro."""
    own, formats = stated.get("formats", {}), locale._dialect.formats
    parent_name = registry.checked_name(stated.get("parent", ROOT))
    is_stock_parent = parent_name in (locale.name, ROOT)
    parent = stock_locale(parent_name) if is_stock_parent else registry.load(parent_name)
    for key in ("LT", "LL"):
        if key not in own or own[key] == parent._dialect.formats[key]:
            continue
        for longer in ("LLL", "LLLL"):
            expanded = moment_layout(longer, formats).moment_text
            if longer not in own and moment_layout(key, formats).moment_text not in expanded:
                yield (
                    f"formats.{longer}: it is still {quote(formats[longer])}, although {key} has "
                    f"changed; state {longer} too"
                )


def round_trip_failures(locale: Locale, patterns: tuple[str, ...] = ROUND_TRIPS) -> Iterator[str]:
    for pattern in patterns:
        items = moment_layout(pattern, locale._dialect.formats).items()
        letters = {item.token[0] for item in items}
        fields = [field for field, marks in _FIELD_LETTERS.items() if letters & set(marks)]
        for value in _SAMPLES:
            text = format(value, pattern, locale)
            details = parse_details(text, pattern, locale, mode="strict", now=value)
            if details.value is None:
                yield f"{pattern}: {details.error}"
                break
            if any(getattr(details.value, field) != getattr(value, field) for field in fields):
                yield f"{pattern}: {quote(text)} is written for {value} and read as {details.value}"
                break

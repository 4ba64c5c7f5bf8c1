"""A locale's names and macros in a calendar other than the Gregorian, from CLDR."""

from __future__ import annotations

import re
from collections.abc import Mapping

from .._calendars import get_calendar
from .._calendars.base import EraNames
from .._calendars.numerals import FIRST_YEAR, write_hebrew, write_hebrew_year
from .._cldr import calendars, lunar
from .._cldr.data import plain_spaces
from .._cldr.names import cldr_names
from .._cldr.patterns import join, to_moment
from .._cldr.store import ROOT_IDENTIFIER, nearest_identifier
from .._cldr.supplement import family_of
from .._notation.items import Field, FieldStyle, NameForm
from .._notation.moment import expand_macros, shorten
from .dialect import Dialect, Names
from .names import compile_names
from .rules import compile_phrase

_MONTH_WIDTHS = {"MMMM": "wide", "MMM": "abbreviated"}
_MONTH_KEYS = frozenset(("months", "months_short"))
_PLAIN_DAY = re.compile("(?<!D)D(?![Do])")
_YEAR_AND_UNIT = re.compile(r"YYYY([^\W\dA-Za-z])")


def in_calendar(dialect: Dialect, name: str) -> Dialect:
    identifier = nearest_identifier(dialect.cldr_name) or ROOT_IDENTIFIER
    eras = calendars.era_names(identifier, name)
    dialect = dialect._replace(
        calendar_system=get_calendar(name),
        era_names={number: EraNames(*map(plain_spaces, era)) for number, era in eras.items()},
        formats=_formats(dialect, identifier, name),
        leap_number=lunar.leap_number(identifier, name),
        own_names=dialect.own_names - {"eras"},
        # These tell other calendars' years from Gregorian ones.
        min_year=1,
        foreign_years=None,
    )
    numbering = calendars.numbering(identifier, name)
    if numbering.hebrew and not dialect.preferences.digits:
        dialect = _with_letter_numerals(dialect)
    if numbering.first_year:
        dialect = _with_named_first_year(dialect)
    if dialect.leap_number and dialect.lunar and dialect.lunar.days:
        is_in_dates = lunar.names_days(identifier, name, "long") and not dialect.preferences.digits
        dialect = _with_day_names(dialect, dialect.lunar.days, is_in_dates)
    return _with_months(dialect, identifier, name)


def _with_months(dialect: Dialect, identifier: str, name: str) -> Dialect:
    names: dict[str, Names] = {}
    for token, width in _MONTH_WIDTHS.items():
        in_a_date, alone = (
            [plain_spaces(word) for word in calendars.month_names(identifier, name, c, width) or ()]
            for c in ("format", "stand-alone")
        )
        if not alone:  # It has the Gregorian months.
            return _with_gregorian_months(dialect)
        forms = [{"match": "D", "names": in_a_date}, {"names": alone}]
        names[token] = compile_names(alone if in_a_date == alone else forms, token, len(alone))
    return dialect._replace(
        names={**dialect.names, **names},
        own_names=dialect.own_names - _MONTH_KEYS,
        variants={key: v for key, v in dialect.variants.items() if key not in _MONTH_KEYS},
        aliases={**dialect.aliases, "months": dialect.aliases.get(family_of(name), {})},
    )


def _with_gregorian_months(dialect: Dialect) -> Dialect:
    """CLDR's dates need its forms of the names, which a locale's own macros may build otherwise."""
    in_a_date = cldr_names(dialect.cldr_name, Field.MONTH, FieldStyle.WIDE, NameForm.FORMAT)
    if in_a_date is None or "months" in dialect.own_names:
        return dialect
    own, in_a_date = dialect.names["MMMM"], tuple(map(plain_spaces, in_a_date))
    if in_a_date == own.for_pattern(dialect.formats["LL"]):
        return dialect
    forms = [{"match": "D", "names": list(in_a_date)}, {"names": list(own.forms[-1])}]
    return dialect._replace(names={**dialect.names, "MMMM": compile_names(forms, "MMMM", 12)})


def _formats(dialect: Dialect, identifier: str, name: str) -> Mapping[str, str]:
    """CLDR's dates, set among the locale's own weekday and time where its macros allow."""

    def date(style: str) -> str:
        text = calendars.date_pattern(identifier, name, style)
        return to_moment(text, padded=style == "short" and "MMM" not in text)

    old = {key: expand_macros(text, dialect.formats) for key, text in dialect.formats.items()}
    new = old | {"L": date("short"), "LL": date("long")}
    new |= {"l": shorten(new["L"]), "ll": shorten(new["LL"])}
    for key, style in (("LLL", "long"), ("LLLL", "full")):
        if old["LL"] in old[key]:
            new[key] = old[key].replace(old["LL"], new["LL"])
        else:
            new[key] = join(calendars.glue(identifier, style), date(style), old["LT"])
        short = key.lower()
        if old["ll"] in old[short]:
            new[short] = old[short].replace(old["ll"], new["ll"])
        else:
            new[short] = shorten(new[key])
    return new


def _with_letter_numerals(dialect: Dialect) -> Dialect:
    def ordinal(n: int, token: str) -> str:
        if token == "D":
            return write_hebrew(n)
        return write_hebrew_year(n) if token == "y" else dialect.ordinal_text(n, token)

    def in_letters(pattern: str) -> str:
        return _PLAIN_DAY.sub("Do", pattern).replace("YYYY", "yo")

    return dialect._replace(
        ordinal=compile_phrase(ordinal, ("n", "token"), {}),
        formats={k: in_letters(p) if "MMM" in p else p for k, p in dialect.formats.items()},
    )


def _with_day_names(dialect: Dialect, days: tuple[str, ...], is_in_dates: bool) -> Dialect:
    """They are the days' ordinals, which take the number's place beside a month's name."""

    def ordinal(n: int, token: str) -> str:
        is_named = token == "D" and 1 <= n <= len(days)
        return days[n - 1] if is_named else dialect.ordinal_text(n, token)

    formats = {
        key: _PLAIN_DAY.sub("Do", pattern) if is_in_dates and "MMM" in pattern else pattern
        for key, pattern in dialect.formats.items()
    }
    return dialect._replace(ordinal=compile_phrase(ordinal, ("n", "token"), {}), formats=formats)


def _with_named_first_year(dialect: Dialect) -> Dialect:
    """The ordinal of a year takes in the word for "year", as Moment's does."""
    found = _YEAR_AND_UNIT.search(dialect.formats["LL"])
    if found is None:
        return dialect
    year_and_unit, unit = found[0], found[1]

    def ordinal(n: int, token: str) -> str:
        if token == "y":
            return f"{FIRST_YEAR if n == 1 else n}{unit}"
        return dialect.ordinal_text(n, token)

    return dialect._replace(
        ordinal=compile_phrase(ordinal, ("n", "token"), {}),
        formats={key: text.replace(year_and_unit, "yo") for key, text in dialect.formats.items()},
    )

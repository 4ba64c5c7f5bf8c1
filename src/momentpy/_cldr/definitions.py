"""A CLDR locale as the definition that a locale file would give."""

from __future__ import annotations

from typing import Any

from babel import Locale, localedata

from .._locale.conditions import WEEKDAYS
from .._locale.grammar import DAY_WORDS
from .._resources import read_tables
from .._tokens import escape, shorten
from .data import field, likely, names, open_locale, plain_spaces
from .patterns import join, to_moment
from .phrases import UNITS, day_word, unit_rules

_NAME_LISTS = {
    "months": ("months", "wide"),
    "months_short": ("months", "abbreviated"),
    "weekdays": ("days", "wide"),
    "weekdays_short": ("days", "abbreviated"),
    "weekdays_min": ("days", "short"),
}


def cldr_definition(identifier: str, bundled_parent: str | None = None) -> dict[str, Any]:
    """A region takes its words from a bundled parent; a language takes all from CLDR."""
    locale = open_locale(identifier)
    definition = {"cldr": identifier, "formats": _formats(locale), "week": _week(locale)}
    if bundled_parent:
        return definition | {"parent": bundled_parent}
    relative: dict[str, Any] = {"future": "%s", "past": "%s"}
    for key, unit in UNITS.items():
        relative[key] = relative[key * 2] = unit_rules(locale, unit)
    return definition | {
        **{key: _name_rules(locale, *source) for key, source in _NAME_LISTS.items()},
        "ordinal": "%d",
        # Babel lacks the word that browsers put between a date and a time.
        "joiners": read_tables("joiners.tsv")["joiners"].get(locale.language, "").split(),
        "periods": _periods(locale),
        "eras": [_era(locale)],
        "relative": relative,
        "calendar": _calendar(locale),
        "days": {key: day_word(locale, "day", n) or False for key, n in DAY_WORDS.items()},
    }


def _formats(locale: Locale) -> dict[str, str]:
    dates, times, templates = locale.date_formats, locale.time_formats, locale.datetime_formats
    time, long_date = to_moment(times["short"]), to_moment(dates["long"])
    formats = {
        "LT": time,
        "LTS": to_moment(times["medium"]),
        "L": to_moment(dates["short"], padded=True),
        "LL": long_date,
        "LLL": join(templates["long"], long_date, time),
        "LLLL": join(templates["full"], to_moment(dates["full"]), time),
    }
    # Stated outright, since a bundled parent may state its own.
    return formats | {key.lower(): shorten(formats[key]) for key in ("L", "LL", "LLL", "LLLL")}


def _week(locale: Locale) -> dict[str, int]:
    # Week rules belong to territories, so a bare language has only the world's defaults.
    territory = likely(locale)[1]
    for parts in ((locale.script, territory), (likely(locale)[0], territory), (territory,)):
        identifier = "_".join(filter(None, (locale.language, *parts)))
        if localedata.exists(identifier):
            locale = open_locale(identifier)
            break
    return {"first_day": locale.first_week_day, "min_days": locale.min_week_days}


def _name_rules(locale: Locale, kind: str, width: str) -> list[Any]:
    in_a_date, alone = (names(locale, kind, form, width) for form in ("format", "stand-alone"))
    return alone if in_a_date == alone else [{"match": "D", "names": in_a_date}, {"names": alone}]


def _periods(locale: Locale) -> list[dict[str, str]]:
    words = field(locale, "day_periods", "format", "abbreviated")
    texts = [plain_spaces(words[key]) for key in ("am", "pm")]
    return [
        {"from": start, "text": text, "lower": text.lower()}
        for start, text in zip(("00:00", "12:00"), texts, strict=True)
    ]


def _era(locale: Locale) -> dict[str, str]:
    widths = {"name": "wide", "abbr": "abbreviated", "narrow": "narrow"}
    words = {key: plain_spaces(locale.eras[width][1]) for key, width in widths.items()}
    return {"since": "0001-01-01", **words}


def _calendar(locale: Locale) -> dict[str, Any]:
    template = field(locale, "datetime_formats_relative", "long") or locale.datetime_formats["long"]

    def at_time(word: str | None, otherwise: str | bool) -> str | bool:
        return join(template, escape(word), "LT") if word else otherwise

    days = {"last_day": -1, "same_day": 0, "next_day": 1}
    # Without a word for "last", a bare weekday would read as the coming one.
    last_week = [
        {"when": f"weekday = {day}", "text": at_time(day_word(locale, day, -1), "L")}
        for day in WEEKDAYS
    ]
    del last_week[-1]["when"]
    return {
        **{key: at_time(day_word(locale, "day", n), False) for key, n in days.items()},
        "next_week": join(template, "dddd", "LT"),
        "last_week": last_week,
        "same_else": "L",
    }

"""A CLDR locale as the definition that a locale file would give."""

from __future__ import annotations

from typing import Any

from .._notation.moment import escape, shorten
from .._resources import read_tables
from .._time.gregorian import WEEKDAYS
from .data import names, plain_spaces, subtags, territory_of, usual_digits, week_of
from .patterns import join, to_moment
from .phrases import UNITS, day_word, unit_rules
from .store import lookup, nearest_identifier

_DAYS = {"yesterday": -1, "today": 0, "tomorrow": 1}
_NAME_LISTS = {
    "months": ("months", "wide"),
    "months_short": ("months", "abbreviated"),
    "weekdays": ("days", "wide"),
    "weekdays_short": ("days", "abbreviated"),
    "weekdays_min": ("days", "short"),
}


def region_definition(identifier: str, parent_name: str | None) -> dict[str, Any]:
    """What a region changes in a bundled locale, whose name in CLDR is `parent_name`."""
    definition = _conventions(identifier)
    language = nearest_identifier(parent_name)
    for key in ("months", "months_short", "weekdays"):
        own = _name_rules(identifier, *_NAME_LISTS[key])
        if language and own != _name_rules(language, *_NAME_LISTS[key]):
            definition[key] = own
    return definition | {"digits": usual_digits(identifier)}


def language_definition(identifier: str) -> dict[str, Any]:
    """A locale that takes everything from CLDR."""
    relative: dict[str, Any] = {"future": "%s", "past": "%s"}
    for key, unit in UNITS.items():
        relative[key] = relative[key * 2] = unit_rules(identifier, unit)
    joiners = read_tables("joiners.tsv")["joiners"].get(subtags(identifier).language, "")
    return _conventions(identifier) | {
        **{key: _name_rules(identifier, *source) for key, source in _NAME_LISTS.items()},
        "ordinal": "%d",
        # Babel lacks the word that browsers put between a date and a time.
        "joiners": joiners.split(),
        "periods": _periods(identifier),
        "eras": [_era(identifier)],
        "relative": relative,
        "calendar": _calendar(identifier),
        "days": {key: day_word(identifier, "day", n) or False for key, n in _DAYS.items()},
    }


def _conventions(identifier: str) -> dict[str, Any]:
    week = week_of(territory_of(identifier))
    return {"cldr": identifier, "formats": _formats(identifier), "week": week._asdict()}


def _formats(identifier: str) -> dict[str, str]:
    dates, times = lookup(identifier, "date_formats"), lookup(identifier, "time_formats")
    templates = lookup(identifier, "datetime_formats")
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


def _name_rules(identifier: str, kind: str, width: str) -> list[Any]:
    in_a_date, alone = (names(identifier, kind, form, width) for form in ("format", "stand-alone"))
    return alone if in_a_date == alone else [{"match": "D", "names": in_a_date}, {"names": alone}]


def _periods(identifier: str) -> list[dict[str, str]]:
    words = lookup(identifier, "day_periods", "format", "abbreviated")
    texts = [plain_spaces(words[key]) for key in ("am", "pm")]
    return [
        {"from": start, "text": text, "lower": text.lower()}
        for start, text in zip(("00:00", "12:00"), texts, strict=True)
    ]


def _era(identifier: str) -> dict[str, str]:
    widths = {"name": "wide", "abbr": "abbreviated", "narrow": "narrow"}
    words = {
        key: plain_spaces(lookup(identifier, "eras", width, 1)) for key, width in widths.items()
    }
    return {"since": "0001-01-01", **words}


def _calendar(identifier: str) -> dict[str, Any]:
    usual_template = lookup(identifier, "datetime_formats", "long")
    template = lookup(identifier, "datetime_formats_relative", "long") or usual_template

    def at_time(word: str | None, otherwise: str | bool) -> str | bool:
        return join(template, escape(word), "LT") if word else otherwise

    days = {"last_day": -1, "same_day": 0, "next_day": 1}
    # Without a word for "last", a bare weekday would read as the coming one.
    last_week = [
        {"when": f"weekday = {day}", "text": at_time(day_word(identifier, day, -1), "L")}
        for day in WEEKDAYS
    ]
    del last_week[-1]["when"]
    if _weekdays_name_a_week(identifier):
        # Where a week starts on Sunday, many people still end it there, so that day gets its date.
        words = {day: day_word(identifier, day, 0) for day in WEEKDAYS} | {"sun": None}
        this_week = [
            {"when": f"same_week and weekday = {day}", "text": at_time(word, "L")}
            for day, word in words.items()
        ]
        last_week = this_week + last_week
    return {
        **{key: at_time(day_word(identifier, "day", n), False) for key, n in days.items()},
        "next_week": join(template, "dddd", "LT"),
        "last_week": last_week,
        "same_else": "L",
    }


def _weekdays_name_a_week(identifier: str) -> bool:
    """Whether "last Monday" has the word that "last week" and "this week" end in."""
    last, this = (day_word(identifier, "week", offset) or "" for offset in (-1, 0))
    week = next((last[at:] for at in range(len(last)) if this.endswith(last[at:])), "").strip()
    return len(week) > 1 and week in (day_word(identifier, "mon", -1) or "")

"""Dates as browsers and `format` write them. To hunt in a new form, add its samples to FORMS."""

import json
import re
from datetime import datetime, timedelta
from functools import cache
from typing import NamedTuple
from zoneinfo import ZoneInfo

from ..parts import Part, written_parts
from ..questions import BUNDLED
from ..tools.snapshots import INTL_PARTS, PART_SETS, PART_VALUES

FIELDS = {"Y": "year", "M": "month", "D": "day", "d": "weekday", "H": "hour", "h": "hour"}
FIELDS |= {"m": "minute", "s": "second", "A": "period", "a": "period", "": ""}
INTL_FIELDS = {"dayPeriod": "period", "timeZoneName": "zone"}
PATTERNS = ["L", "l", "LL", "ll", "LLL", "lll", "LLLL", "llll", "L LT", "L LTS", "ll LTS"]


class Sample(NamedTuple):
    """A value as written in a locale. Each part's token is the name of a field, or empty."""

    locale: str
    value: datetime
    parts: list[Part]
    pattern: str | None = None
    calendar: str = "gregory"
    month_frame: tuple[str, str] = ("", "")  # the words around a month's number, as in "tháng 3"

    def text_of(self, field):
        return next((part.text for part in self.parts if part.token == field), "")


def _sample(locale, value, parts, **more):
    """A sample whose value has no more than its parts state."""
    stated = {part.token for part in parts}
    unstated = {field: 0 for field in ("hour", "minute", "second") if field not in stated}
    month = next(part.text for part in parts if part.token == "month")
    if frame := re.fullmatch(r"(\D*)\d+(\D*)", month):
        more["month_frame"] = frame.groups()
    kept = [part for part in _apart(parts) if part.text]
    return Sample(locale, value.replace(**unstated), kept, **more)


def _apart(parts):
    """The parts, with what surrounds a field's number ("5th", "3월") as literals."""
    for field, text in parts:
        number = re.fullmatch(r"(\D*)(\d+)(\D*)", text)
        if number and field in ("year", "month", "day"):
            yield from map(Part, ("", field, ""), number.groups())
        else:
            yield Part(field, text)


def _instant(rng):
    # Where every field is 12 or less, any of them can pass for another.
    if rng.random() < 0.5:
        year, *others = (rng.randint(1, 12) for _ in range(6))
        return datetime(2000 + year, *others)
    return datetime(1990, 1, 1) + timedelta(seconds=rng.randrange(1_200_000_000))


def _formatted(rng, locale, keeps_pattern):
    while True:
        value, pattern = _instant(rng), rng.choice(PATTERNS)
        parts = [
            Part(FIELDS[token[:1]], text) for token, text in written_parts(value, pattern, locale)
        ]
        yield _sample(locale, value, parts, pattern=pattern if keeps_pattern else None)


@cache
def _snapshot():
    return json.loads(INTL_PARTS.read_text(encoding="utf-8"))


def _from_intl(rng, tag, name):
    options = PART_SETS[name].options
    while True:
        calendar, texts = _snapshot()[f"{name} {tag}"]
        n = rng.randrange(len(texts))
        value = PART_VALUES[n // len(options)]
        if zone := options[n % len(options)].get("timeZone"):
            value = value.replace(tzinfo=ZoneInfo("UTC")).astimezone(ZoneInfo(zone))
        pieces = re.findall(r"\{(\w+) (.*?)\}|([^{]+)", texts[n])
        parts = [
            Part(INTL_FIELDS.get(kind, kind), text or literal) for kind, text, literal in pieces
        ]
        # People do not say which calendar they write in.
        yield _sample(tag.partition("-u-")[0], value, parts, calendar=calendar)


def _intl_form(name):
    return PART_SETS[name].tags, lambda rng, tag: _from_intl(rng, tag, name)


# For each form: its locales, and what gives endless samples in one of them.
FORMS = {
    "by a pattern": (BUNDLED, lambda rng, locale: _formatted(rng, locale, keeps_pattern=True)),
    "with no pattern": (BUNDLED, lambda rng, locale: _formatted(rng, locale, keeps_pattern=False)),
    **{f"browsers' {name}": _intl_form(name) for name in PART_SETS},
}

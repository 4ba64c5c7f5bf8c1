"""Dates as browsers, machines and people write them. To hunt in a new form, add it to FORMS."""

import json
import re
from datetime import datetime, timedelta
from functools import cache
from typing import NamedTuple
from zoneinfo import ZoneInfo

from tools.snapshots import INTL_PARTS, PART_SETS, PART_VALUES

from ..parts import Part, written_parts
from ..questions import BUNDLED
from .spelling import spelled

FIELDS = {"Y": "year", "M": "month", "D": "day", "d": "weekday", "H": "hour", "h": "hour"}
FIELDS |= {"m": "minute", "s": "second", "A": "period", "a": "period", "": ""}
FIELDS |= {"S": "fraction", "Z": "zone", "z": "zone"}
INTL_FIELDS = {"dayPeriod": "period", "timeZoneName": "zone"}
PATTERNS = ["L", "l", "LL", "ll", "LLL", "lll", "LLLL", "llll", "L LT", "L LTS", "ll LTS"]
# Unix's `date`, Java, Go, Apache, Twitter, EXIF, Oracle, DB2, SQL Server, logging and mail.
STAMPS = [
    "ddd MMM D HH:mm:ss YYYY",
    "ddd MMM DD HH:mm:ss z YYYY",
    "YYYY-MM-DD HH:mm:ss.SSS ZZ",
    "DD/MMM/YYYY:HH:mm:ss ZZ",
    "ddd MMM DD HH:mm:ss ZZ YYYY",
    "YYYY:MM:DD HH:mm:ss",
    "DD-MMM-YY hh.mm.ss.SSSSSS A",
    "YYYY-MM-DD-HH.mm.ss.SSSSSS",
    "MMM D YYYY h:mmA",
    "YYYY-MM-DD HH:mm:ss,SSS",
    "ddd, D MMM YYYY HH:mm:ss ZZ",
]
CLOCK_WORDS = {
    "en": [
        "LL [at] {noon}",
        "{midnight} [on] LL",
        "LL [at] h:mm {period}",
        "LL [@] hA",
        "L [|] LT",
    ],
    "fr": ["LL [à] H[h]mm", "L H [h] mm", "LL H[h]", "LL [à] {noon}", "LL {midnight}"],
    "nl": ["LL [om] H[u]mm", "L H.mm [uur]"],
    "de": ["LL [um] H [Uhr]", "L H.mm [Uhr]", "LL [um] h:mm {period}"],
    "pt-br": ["LL [às] H[h]mm", "L H[h]"],
    "ja": ["LL H時m分", "LL H時m分s秒", "LL Ah時"],
    "zh-cn": ["LL H点m分", "LL Ah点"],
    "ko": ["LL A h시 m분"],
}
NUMERALS = {
    "en": ["Do [of] MMMM {'YY}", "MMM Do {'YY}", "D.{Roman}.YYYY"],
    "pl": ["D {Roman} YYYY", "D.{Roman}.YYYY H:mm"],
    "hu": ["YYYY. {Roman}. D."],
    "ja": ["{Han}"],
    "zh-cn": ["{Han}", "{Han} H:mm"],
}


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
    frame = re.fullmatch(r"(\D*)(\d+)(\D*)", month)
    if frame and frame[1] and int(frame[2]) != value.month and "calendar" not in more:
        frame = None  # The digit belongs to a name, as in the Levant's "Tishrin 1" for October.
    if frame:
        more["month_frame"] = (frame[1], frame[3])
    kept = [part for part in _apart(parts, is_numbered=bool(frame)) if part.text]
    return Sample(locale, value.replace(**unstated), kept, **more)


def _apart(parts, is_numbered):
    """The parts, with what surrounds a field's number ("5th", "3월") as literals."""
    for field, text in parts:
        number = re.fullmatch(r"(\D*)(\d+)(\D*)", text)
        if number and (field in ("year", "day") or (field == "month" and is_numbered)):
            yield from map(Part, ("", field, ""), number.groups())
        else:
            yield Part(field, text)


def _instant(rng):
    # Where every field is 12 or less, any of them can pass for another.
    if rng.random() < 0.5:
        year, *others = (rng.randint(1, 12) for _ in range(6))
        return datetime(2000 + year, *others)
    return datetime(1990, 1, 1) + timedelta(seconds=rng.randrange(1_200_000_000))


def _parts(value, pattern, locale):
    return [Part(FIELDS[token[:1]], text) for token, text in written_parts(value, pattern, locale)]


def written(value, pattern, locale):
    return _sample(locale, value, _parts(value, pattern, locale))


def time_of_day(value, locale):
    return Sample(locale, value, _parts(value, "LT", locale))


def _formatted(rng, locale, keeps_pattern):
    while True:
        value, pattern = _instant(rng), rng.choice(PATTERNS)
        yield written(value, pattern, locale)._replace(pattern=pattern if keeps_pattern else None)


def _stamps(rng, locale):
    while True:
        value, pattern = _instant(rng), rng.choice(STAMPS)
        if "S" in pattern:
            value = value.replace(microsecond=rng.randrange(1000) * 1000)
        if "z" in pattern.lower():
            value = value.replace(tzinfo=ZoneInfo(rng.choice(["Europe/Berlin", "UTC"])))
        yield _sample(locale, value, _parts(value, pattern, "en"))


def _spelled(templates):
    """Samples from patterns in which braces stand for what no token writes."""

    def samples(rng, locale):
        while True:
            value, template = _instant(rng), rng.choice(templates[locale])
            if "{noon}" in template or "{midnight}" in template:
                value = value.replace(hour=12 * ("{noon}" in template), minute=0)
            parts = []
            for n, piece in enumerate(re.split("[{}]", template)):
                parts += (spelled if n % 2 else _parts)(value, piece, locale) if piece else []
            yield _sample(locale, value, parts)

    return samples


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
    "stamps": (["en", "de", "fr", "es", "ru", "ja", "ar", "th", "tr", "fi"], _stamps),
    "clock words": (list(CLOCK_WORDS), _spelled(CLOCK_WORDS)),
    "numerals": (list(NUMERALS), _spelled(NUMERALS)),
}

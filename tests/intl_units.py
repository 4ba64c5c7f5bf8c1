"""The inputs on which zone names, durations and relative time are compared with Intl."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from dateutil.relativedelta import relativedelta

import momentpy as mp

WIDELY_USED = (
    "ar bg bn ca cs da de el en en-AU en-GB en-IN es es-MX fa fi fr fr-CA he hi hr hu id it ja ko "
    "ms nb nl pl pt-BR ro ru sv th tr uk vi zh-CN zh-TW"
).split()
ZONES = (
    "UTC Europe/Berlin Europe/London Europe/Dublin Europe/Lisbon Europe/Istanbul Europe/Moscow "
    "Europe/Kyiv America/New_York America/Chicago America/Phoenix America/Los_Angeles "
    "America/Toronto America/St_Johns America/Mexico_City America/Sao_Paulo "
    "America/Argentina/Buenos_Aires Africa/Cairo Africa/Lagos Africa/Casablanca Africa/Algiers "
    "Asia/Tehran Asia/Kolkata Asia/Kathmandu Asia/Jakarta Asia/Shanghai Asia/Tokyo "
    "Australia/Sydney Australia/Brisbane Pacific/Auckland Pacific/Honolulu Etc/GMT+5"
).split()
INSTANTS = [
    datetime(year, month, 15, 12, tzinfo=UTC) for year in (1995, 2012, 2024) for month in (1, 7)
]
ZONE_FIELDS = {
    "long": "zzzz",
    "short": "z",
    "longGeneric": "vvvv",
    "shortGeneric": "v",
    "longOffset": "OOOO",
    "shortOffset": "O",
}
STYLES = ("long", "short", "narrow")
NOW = datetime(2026, 1, 1, 10)
DURATIONS = [
    *({"hour": n} for n in (1, 2, 5, 21)),
    *({"minute": n} for n in (1, 3, 11, 45)),
    *({"second": n} for n in (0, 1, 22)),
    *({"day": n} for n in (1, 2, 100, 1234, 123456)),
    {"week": 3, "day": 2},
    {"hour": 2, "minute": 30},
    {"second": 4, "millisecond": 250},
    {"day": 1, "hour": 8, "minute": 5},
    {"year": 1, "month": 11},
    {"year": 5, "month": 2, "day": 3, "hour": 11, "minute": 1, "second": 59},
]
DISTANCES = [(0, "second")] + [
    (sign * n, unit)
    for unit, counts in {
        "minute": (1, 2, 5, 21, 44),
        "hour": (1, 2, 3, 11, 21),
        "day": (1, 2, 6, 25),
        "month": (1, 2, 10),
        "year": (1, 2, 5, 101, 1200),
    }.items()
    for n in counts
    for sign in (1, -1)
]


def milliseconds(instant):
    return (instant - datetime(1970, 1, 1, tzinfo=UTC)) // timedelta(milliseconds=1)


def delta_of(amounts):
    parts = {unit + "s": n for unit, n in amounts.items() if unit != "millisecond"}
    return relativedelta(**parts, microseconds=amounts.get("millisecond", 0) * 1000)


def duration_questions():
    return [("intl_duration", amounts, style) for amounts in DURATIONS for style in STYLES]


def relative_questions():
    return [("intl_relative_time", n, unit, style) for n, unit in DISTANCES for style in STYLES]


def calendar_questions():
    units = ("day", "week", "month", "year")
    counts = (-3, -2, -1, 1, 2, 3)
    return [("intl_relative_word", n, u, style) for u in units for n in counts for style in STYLES]


def zone_questions(zones=ZONES, instants=INSTANTS):
    return [
        ("intl_zone_name", milliseconds(instant), zone, style)
        for zone in zones
        for style in ZONE_FIELDS
        for instant in instants
    ]


def zoned(ms, zone):
    return datetime.fromtimestamp(ms / 1000, ZoneInfo(zone))


def our_answer(tag, question):
    match question:
        case "intl_duration", amounts, style:
            return mp.format_duration(delta_of(amounts), tag, style=style, units=list(amounts))
        case "intl_relative_time", n, unit, style:
            return mp.from_now(NOW + delta_of({unit: n}), tag, now=NOW, style=style)
        case "intl_relative_word", n, unit, style:
            options = {"style": style, "thresholds": {"d": 7, "w": 4}, "numeric": "auto"}
            return mp.from_now(NOW + delta_of({unit: n}), tag, now=NOW, **options)
        case "intl_zone_name", ms, zone, style:
            return mp.format(zoned(ms, zone), mp.CldrPattern(ZONE_FIELDS[style]), tag)

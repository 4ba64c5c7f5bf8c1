"""Skeletons as Intl's options."""

import re
from itertools import product

_NUMBER = {1: "numeric", 2: "2-digit"}
_NAME = {1: "short", 2: "short", 3: "short", 4: "long", 5: "narrow"}
_OPTIONS = {
    "G": ("era", _NAME),
    "y": ("year", _NUMBER),
    "M": ("month", _NAME | _NUMBER),
    "d": ("day", _NUMBER),
    "E": ("weekday", _NAME),
    "B": ("dayPeriod", _NAME),
    "j": ("hour", _NUMBER),
    "h": ("hour", _NUMBER),
    "H": ("hour", _NUMBER),
    "m": ("minute", _NUMBER),
    "s": ("second", _NUMBER),
    "S": ("fractionalSecondDigits", {1: 1, 2: 2, 3: 3}),
    "z": ("timeZoneName", {1: "short", 4: "long"}),
    "v": ("timeZoneName", {1: "shortGeneric", 4: "longGeneric"}),
}
_CYCLES = {"h": "h12", "H": "h23"}


def intl_options(skeleton):
    """None if Intl cannot be asked for these fields."""
    options = {}
    for field, letter in re.findall(r"((.)\2*)", skeleton):
        if letter not in _OPTIONS:
            return None
        name, values = _OPTIONS[letter]
        options[name] = values[len(field)]
        if letter in _CYCLES:
            options["hourCycle"] = _CYCLES[letter]
    return options


def _combined(*choices):
    """Each choice is some fields, of which "-" is none."""
    rows = product(*(choice.replace("-", "").split(" ") for choice in choices))
    return ["".join(row) for row in rows]


_DATES = [
    *_combined("- y yy", "M MM MMM MMMM", "- d dd Ed EEEEd"),
    *_combined("Gy GGGGy", "- Md MMMd MMMM MMMMEEEEd"),
    *"y yy d dd Ed EEEEd E EEEE EEEEE MMMMM yMMMMMd yd yE MMME yMMMMEEEE".split(),
]
_TIMES = [
    *_combined("j jj h hh H HH Bh", "- m mmss"),
    *_combined("jm Hms", "z zzzz v vvvv"),
    *_combined("E EEEE", "j jm Hms"),
    *"m s ms jmsSSS msS jz".split(),
]
_BOTH = _combined("yMd yyMMdd Md MMMd MMMEd yMMMd yMMMMd MMMMd yMMMMEEEEd d", "j jm Hms jjmmz")
SKELETONS = (*_DATES, *_TIMES, *_BOTH)
VALUES = ("2026-03-05T14:30:07.250", "2024-11-23T09:05:00.000", "2025-07-01T00:15:45.008")

RANGE_SKELETONS = (
    *_combined("- y", "M MMM MMMM", "- d Ed EEEEd"),
    *_combined("- yMd MMMd yMMMd yMMMMEEEEd", "j jm Hm hm jms jmz"),
    *"y d Ed yMMdd yyMd MMdd Gy GyMMMd jjmm Bhm jmzzzz".split(),
)
# Ends that first differ in nothing, the minute, the hour, the day period, the day, month and year.
PAIRS = tuple(
    ("2026-03-05T09:05", end)
    for end in (
        "2026-03-05T09:05",
        "2026-03-05T09:45",
        "2026-03-05T11:30",
        "2026-03-05T17:00",
        "2026-03-08T17:00",
        "2026-11-20T08:00",
        "2027-01-09T10:00",
    )
)

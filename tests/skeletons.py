"""Skeletons as Intl's options."""

import re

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

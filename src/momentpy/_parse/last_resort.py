"""dateutil's parser, for the root locale's language, held to the same rule: never guess."""

from __future__ import annotations

import re
from datetime import datetime

from dateutil import parser

from .._locale.grammar import Grammar
from .captures import Capture
from .lexer import LAST_OFFSET, NAMED_ZONE
from .numbers import split_offset
from .words import vocabulary

_WORDS = parser.parserinfo()
# What dateutil takes from these differs, which gives away any field that the text lacks.
_DEFAULTS = (datetime(2000, 1, 1), datetime(2004, 3, 3))
_LONGEST_TEXT = 128
_TIME = re.compile(r"[0-9](?::[0-9]| *(?:h|[ap]\.?m)(?![a-z])| *hour)")


def read_with_dateutil(text: str, grammar: Grammar) -> list[Capture] | None:
    """The captures of folded text, or None where dateutil fails or would have to guess."""
    captures = []
    # dateutil reads GMT+0100 as -01:00 and drops names that it does not know, so it sees no zone.
    if zone := NAMED_ZONE.search(text):
        captures.append(Capture("offset", split_offset(zone[1] or "z"), *zone.span()))
        text = text[: zone.start()] + " " + text[zone.end() :]
    elif zone := LAST_OFFSET.search(text):
        captures.append(Capture("offset", split_offset(zone[1]), *zone.span(1)))
        text = text[: zone.start(1)]
    words = re.findall("[a-z]+", text)
    months = [word for word in words if _WORDS.month(word)]
    # In all-numeric dates it swaps day and month when one order fails.
    if len(months) != 1 or len(text) > _LONGEST_TEXT or not re.fullmatch("[a-z0-9 .,:;/'-]+", text):
        return None
    if not all(map(_is_known, words)) or not grammar.derive(vocabulary, "MMM", False).matches(
        months[0], 0
    ):
        return None
    try:
        value, other = (parser.parse(text, default=default) for default in _DEFAULTS)
    except (ValueError, ArithmeticError):
        return None
    if value != other or value.tzinfo or not _accounts_for(text, value):
        return None
    # It ignores a wrong weekday; resolving does not.
    weekdays = {_WORDS.weekday(word) for word in words} - {None}
    fields = ("year", "month", "day", "hour", "minute", "second", "microsecond")
    captures += [Capture("weekday", (weekday,), 0, 0) for weekday in weekdays]
    return captures + [Capture(field, getattr(value, field), 0, 0) for field in fields]


def _is_known(word: str) -> bool:
    kinds = (_WORDS.month, _WORDS.weekday, _WORDS.hms, _WORDS.ampm)
    return _WORDS.jump(word) or any(kind(word) is not None for kind in kinds)


def _accounts_for(text: str, value: datetime) -> bool:
    """Whether every number is in the result, the year whole, and any time is marked as one."""
    numbers = re.findall("[0-9]+", text)
    rest = [int(number) for number in numbers]
    if f"{value.year:04}" not in numbers or value.day not in rest or value.year == value.day:
        return False
    rest.remove(value.year)
    rest.remove(value.day)
    if not _TIME.search(text):
        # A word of the clock without a time is a time cut short.
        return not rest and not re.search(r"\b(?:at|[ap]m?|[hms])\b", text)
    hours = (value.hour, value.hour % 12 or 12)
    return (
        bool(rest)
        and rest[0] in hours
        and rest[1:] == [value.minute, value.second][: len(rest) - 1]
    )

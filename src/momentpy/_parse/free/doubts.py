"""Texts that have the shape of one date, and may well mean two."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ..failure import Code, Failure
from ..text.source import Source
from .calendars import RECENT_YEARS
from .roles import MONTH_ROLES, YEAR_FIRST, Doubt, Outline, Role

READS_RANGES = "interpret() reads ranges"
_CLOCK_ROLES = (Role.HOUR, Role.MINUTE, Role.SECOND)
_LARGEST = {Role.DAY: 31, Role.MONTH: 12}
_LONGEST_RANGE = 100  # in years
_LONG_DASH = r"\s?[–—]\s?"
_DASHED_RANGE = re.compile(
    rf"^\s*\d+(?:-\d+{_LONG_DASH}|{_LONG_DASH}\d+-)\d"  # 2027-03–04, and 03–04-2027
    rf"|^\s*\d{{4}}{_LONG_DASH}\d+\s*$"  # 2011–12
    rf"|\s\d\d?:\d\d{_LONG_DASH}\d\d?:\d\d\s*$"  # 22:00–02:00
)
_TWO_TIMES = re.compile(r"[0-9][:.][0-9]{2}(-[0-9]{1,2}[:.][0-9]{2})(?![0-9:.])")


def check_doubt(outline: Outline, texts: Sequence[str]) -> None:
    """Raises a Failure if the texts of an outline's parts bear out its doubt."""
    if outline.doubt is None:
        return
    pairs = zip(outline.parts, texts, strict=True)
    numbers = {part.role: int(text) for part, text in pairs if text.isdecimal()}
    if outline.doubt is Doubt.SECOND_YEAR:
        other = numbers[Role.HOUR] * 100 + numbers[Role.MINUTE]
        if other in RECENT_YEARS or abs(other - numbers[Role.YEAR]) <= _LONGEST_RANGE:
            problem = f"{other} could be a time or a second year: write a time with a colon"
            raise Failure(Code.AMBIGUOUS, f"{problem}; {READS_RANGES}")
    elif _time_fits_date(outline, numbers):
        problem = "the time could be a second date: write a time with a colon"
        raise Failure(Code.AMBIGUOUS, f"{problem}; {READS_RANGES}")


def _time_fits_date(outline: Outline, numbers: dict[Role, int]) -> bool:
    """Whether the time's numbers make a date, in the order of the one beside them."""
    clock = [numbers[role] for role in _CLOCK_ROLES if role in numbers]
    roles = (Role.MONTH if part.role in MONTH_ROLES else part.role for part in outline.parts)
    order = [role for role in dict.fromkeys(roles) if role in YEAR_FIRST]
    if len(clock) < len(order):
        order.remove(Role.YEAR)
    fields = zip(order, clock, strict=False)
    return all(1 <= number <= _LARGEST[role] for role, number in fields if role in _LARGEST)


def is_dashed_range(typed: str) -> bool:
    """Whether a long dash makes a range of what, with a hyphen, would be one date."""
    return not typed.isascii() and _DASHED_RANGE.search(typed) is not None


def as_range(source: Source) -> Failure | None:
    """What to say of a text that was refused, if its dashes suggest a range."""
    if is_dashed_range(source.typed):
        return Failure(Code.AMBIGUOUS, f"the long dash suggests a range; {READS_RANGES}")
    if match := _TWO_TIMES.search(source.text):
        problem = f'"{match[1]}" could be an offset or the end of a range'
        advice = f"put a space before an offset; {READS_RANGES}"
        return Failure(Code.AMBIGUOUS, f"{problem}: {advice}", match.start(1))
    return None

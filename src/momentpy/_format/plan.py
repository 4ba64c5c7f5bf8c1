"""A pattern and a locale as a plan: text, table look-ups and a few computed parts.

Single values and whole columns are both formatted from this plan, so they cannot disagree.
"""

from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from .._locale.grammar import MINUTES_A_DAY, NAME_TOKENS, Grammar
from .._time.gregorian import BUDDHIST_OFFSET, ISO_WEEKS, week_of
from .._time.zones import since_epoch, with_system_offset
from .._tokens import expand_macros, tokenize

UTC_NAME = "Coordinated Universal Time"
# How many values each field can take, counting from 0.
FIELD_SIZES = {
    "century": 100,
    "year_of_century": 100,
    "month": 13,
    "day": 32,
    "weekday": 7,
    "day_of_year": 367,
    "week": 54,
    "iso_week": 54,
    "hour": 24,
    "minute": 60,
    "minute_of_day": MINUTES_A_DAY,
    "second": 60,
    "millisecond": 1000,
    "microsecond": 1000,  # within the millisecond
}


class Lookup(NamedTuple):
    """The text for each value of a field."""

    field: str
    table: tuple[str, ...]


class Computed(NamedTuple):
    """A token with too many values for a table."""

    token: str
    function: Callable[[datetime], str]


Part = str | Lookup | Computed

# Each numeric token: its field, its width, and how its number follows from the field.
_NUMBERS: dict[str, tuple[str, int, Callable[[int], int]]] = {
    "YY": ("year_of_century", 2, int),
    "BB": ("year_of_century", 2, lambda year: (year + BUDDHIST_OFFSET) % 100),
    "Q": ("month", 1, lambda month: (month + 2) // 3),
    "DDD": ("day_of_year", 1, int),
    "DDDD": ("day_of_year", 3, int),
    "d": ("weekday", 1, lambda weekday: (weekday + 1) % 7),
    "E": ("weekday", 1, lambda weekday: weekday + 1),
    "S": ("millisecond", 1, lambda n: n // 100),
    "SS": ("millisecond", 2, lambda n: n // 10),
    "SSS": ("millisecond", 3, int),
}
for _letter, _field, _number in (
    ("M", "month", int),
    ("D", "day", int),
    ("w", "week", int),
    ("W", "iso_week", int),
    ("H", "hour", int),
    ("h", "hour", lambda hour: hour % 12 or 12),
    ("k", "hour", lambda hour: hour or 24),
    ("m", "minute", int),
    ("s", "second", int),
):
    _NUMBERS |= {_letter * width: (_field, width, _number) for width in (1, 2)}

_YEAR_PREFIXES = {"Y": "", "YYYY": "", "YYYYY": "0", "YYYYYY": "+00"}
_ERA_WORDS = {"N": "abbr", "NN": "abbr", "NNN": "abbr", "NNNN": "name", "NNNNN": "narrow"}


def make_plan(pattern: str, grammar: Grammar) -> list[Part]:
    expanded = expand_macros(pattern, grammar.formats)
    names: dict[str, Lookup] = {}
    plan: list[Part] = []
    for text, is_token in tokenize(expanded):
        if not is_token:
            plan.append(grammar.localize(text))
        elif text in NAME_TOKENS:
            if text not in names:
                names[text] = _names(grammar, text, expanded)
            plan.append(names[text])
        else:
            plan += grammar.derive(_parts, text)
    return plan


def _names(grammar: Grammar, token: str, expanded: str) -> Lookup:
    words = tuple(map(grammar.localize, grammar.names[token].for_pattern(expanded)))
    return Lookup("month", ("", *words)) if token[0] == "M" else Lookup("weekday", words)


def _parts(grammar: Grammar, token: str) -> tuple[Part, ...]:
    def lookup(field: str, text: Callable[[int], str]) -> Lookup:
        return Lookup(field, tuple(grammar.localize(text(n)) for n in range(FIELD_SIZES[field])))

    if token in _NUMBERS:
        field, width, number = _NUMBERS[token]
        return (lookup(field, lambda n: str(number(n)).zfill(width)),)
    if token[-1] == "o" and (counted := token[:-1]) in _NUMBERS:
        field, _, number = _NUMBERS[counted]
        # Only weekdays count from 0, and a callable need not expect it elsewhere.
        least = 0 if counted == "d" else 1
        return (lookup(field, lambda n: grammar.ordinal_text(max(number(n), least), counted)),)
    if token == "e":
        return (lookup("weekday", lambda n: str((n - grammar.week.first_day) % 7)),)
    if token in _YEAR_PREFIXES:
        century = lookup("century", lambda n: f"{_YEAR_PREFIXES[token]}{n:02}")
        return (century, *grammar.derive(_parts, "YY"))
    if token[0] == "S":
        rest = lookup("microsecond", lambda n: f"{n:03}000"[: len(token) - 3])
        return (*grammar.derive(_parts, "SSS"), rest)
    if token in ("A", "a"):
        return (_periods(grammar, lower=token == "a"),)
    compute = _computation(grammar, token)
    if grammar.glyphs:
        return (Computed(token, lambda value: grammar.localize(compute(value))),)
    return (Computed(token, compute),)


def _periods(grammar: Grammar, lower: bool) -> Lookup:
    by_minute: list[str] = []
    for period in grammar.periods:
        word = grammar.localize(period.lower if lower else period.text)
        by_minute += [word] * (period.end - period.start)
    if any(period.start % 60 for period in grammar.periods):
        return Lookup("minute_of_day", tuple(by_minute))
    return Lookup("hour", tuple(by_minute[::60]))


def _computation(grammar: Grammar, token: str) -> Callable[[datetime], str]:
    def era_year(value: datetime) -> int:
        era = grammar.era_of(value)
        return era.year_of(value) if era else value.year

    width = len(token)
    if token in _ERA_WORDS:
        return lambda value: getattr(grammar.era_of(value), _ERA_WORDS[token], "")
    if token == "yo":
        return lambda value: grammar.ordinal_text(era_year(value), "y")
    if token[0] == "y":
        return lambda value: str(era_year(value)).zfill(width)
    if token == "BBBB":
        return lambda value: str(value.year + BUDDHIST_OFFSET).zfill(width)
    if token[0] in "gG":
        rule = grammar.week if token[0] == "g" else ISO_WEEKS
        modulus = 100 if width == 2 else 100_000
        return lambda value: str(week_of(value, rule)[0] % modulus).zfill(width)
    if token[0] == "Z":
        return lambda value: offset_text(_aware(value).utcoffset(), ":" if width == 1 else "")
    if token == "zz":
        return lambda value: UTC_NAME if value.tzinfo is UTC else value.tzname() or ""
    if token == "z":
        return lambda value: value.tzname() or ""
    unit = timedelta(seconds=1) if token == "X" else timedelta(milliseconds=1)
    return lambda value: str(since_epoch(_aware(value)) // unit)


def _aware(value: datetime) -> datetime:
    return with_system_offset(value) if value.utcoffset() is None else value


def offset_text(offset: timedelta | None, separator: str) -> str:
    seconds = offset.total_seconds() if offset else 0
    hours, minutes = divmod(int(abs(seconds)) // 60, 60)
    return f"{'-' if seconds < 0 else '+'}{hours:02}{separator}{minutes:02}"

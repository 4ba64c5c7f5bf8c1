"""Whole dates as a locale writes them, with no pattern to go by."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise, product

from .._locale.grammar import Grammar
from .._time.gregorian import full_year
from .._tokens import expand_macros, tokenize
from .captures import Capture, Failure
from .numbers import fraction
from .source import Source

_MOST_READINGS = 32
_TIME_FIELDS = ("hour", "minute", "second", "microsecond")
_DATE_FIELDS = {"Y": "year", "B": "year", "y": "year", "M": "month", "D": "day"}
_KEPT = ("month", "weekday", "period", "zone", "offset")

_Row = Sequence[Capture]


def rows(choices: list[list[Capture]]) -> Iterator[_Row]:
    """Every way to take the words that have several meanings, such as Spanish "mar"."""
    return islice(product(*choices), _MOST_READINGS)


def assemble(row: _Row, source: Source, grammar: Grammar) -> list[Capture]:
    """Share out the numbers: the date takes what it needs, and the rest must form a time."""
    numbers = [at for at, item in enumerate(row) if item.field == "number"]
    captures = [item for item in row if item.field in _KEPT]
    for at, item in enumerate(captures):
        if any(other.field == item.field for other in captures[:at]):
            raise source.expected("one date", item.start)
    month = next((item for item in captures if item.field == "month"), None)
    spare = len(numbers) - (2 if month else 3)
    if spare < 0:
        raise Failure("expected a whole date, with a day, a month and a year", 0)
    time = _find_time(row, numbers, spare, source) if spare else []
    date = [at for at in numbers if at not in time]
    for left, right in pairwise(date):
        if any(item.value == ":" for item in row[left:right]) and right - left == 2:
            raise Failure("expected a whole date, with a day, a month and a year", 0)
    for item in () if time else row:
        if item.field in ("period", "joiner", "unit", "zone", "offset"):
            raise Failure(
                f"expected a whole date and a time with {source.found(item.start)}", item.start
            )
    for field, at in zip(_TIME_FIELDS, time, strict=False):
        convert = fraction if field == "microsecond" else int
        captures.append(row[at]._replace(field=field, value=convert(row[at].value)))
    return captures + _date(row, date, month, source, grammar)


def _find_time(row: _Row, numbers: list[int], count: int, source: Source) -> list[int]:
    for first in range(len(numbers) - count, -1, -1) if count <= len(_TIME_FIELDS) else ():
        run = numbers[first : first + count]
        if _is_time(row, run):
            return run
    raise source.expected("one date, and at most a time", row[numbers[-1]].start)


def _is_time(row: _Row, run: list[int]) -> bool:
    for place, at in enumerate(run[:3]):
        has_unit = at + 1 < len(row) and row[at + 1].field == "unit"
        if len(row[at].value) > 2 or (place and len(row[at].value) < 2 and not has_unit):
            return False
    links = [row[left + 1 : right] for left, right in pairwise(run)]
    for place, link in enumerate(links):
        marks = [item.value for item in link]
        if place == 2:
            is_linked = marks in (["."], [","])
        elif link and link[0].field == "unit":
            is_linked = marks[1:] in ([], ["."])
        else:
            is_linked = marks == [":"] or (marks == ["."] and _touches(row, run[place] + 2))
        if not is_linked:
            return False
    first, last = run[0], run[-1]
    if len(run) == 1:
        return last + 1 < len(row) and row[last + 1].field in ("unit", "period")
    # "03.24" in "05.03.24" is not a time.
    follows_part = _is_chained(row, first - 2) and len(row[first - 2].value) != 4
    return not (follows_part or _is_chained(row, last))


def _touches(row: _Row, at: int) -> bool:
    return row[at - 1].end == row[at].start


def _is_chained(row: _Row, at: int) -> bool:
    """Whether the number here is tied to the next by one mark and no space."""
    return (
        0 <= at < len(row) - 2
        and [item.field for item in row[at : at + 3]] == ["number", "mark", "number"]
        and row[at + 1].value != ","
        and _touches(row, at + 1)
        and _touches(row, at + 2)
    )


def field_order(grammar: Grammar, macro: str) -> tuple[str, ...]:
    pieces = tokenize(expand_macros(macro, grammar.formats))
    fields = [_DATE_FIELDS.get(text[0]) for text, is_token in pieces if is_token]
    order = tuple(dict.fromkeys(filter(None, fields)))
    return order if len(order) == 3 else ("year", "month", "day")


def _date(
    row: _Row, places: list[int], month: Capture | None, source: Source, grammar: Grammar
) -> list[Capture]:
    numbers = [row[at] for at in places]
    starts_with_year = len(numbers[0].value) == 4
    order = grammar.derive(field_order, "LL" if month else "L")
    if month:
        fields: Sequence[str] = ("year", "day") if starts_with_year else ("day", "year")
        # Two digits are a year only after a day and month, in an order that the locale has.
        takes_two = order[2] == "year" and month.start < numbers[1].start
        takes_two &= order[0] == "month" or numbers[0].start < month.start
        takes_two &= not _is_chained(row, places[0]) or _touches(row, places[0])
    else:
        fields = ("year", "month", "day") if starts_with_year and order[0] != "year" else order
        takes_two = fields[2] == "year"
    captures = []
    for field, number in zip(fields, numbers, strict=True):
        value, width = int(number.value), len(number.value)
        if field != "year":
            if width > 2:
                raise source.expected(f"the {field}", number.start)
        elif width == 2 and takes_two and not grammar.buddhist:
            value = full_year(value)
        elif width != 4:
            raise source.expected(
                f"a four-digit year (the order is {', '.join(order)})", number.start
            )
        elif any(item.field == "buddhist" for item in row):
            field = "buddhist_year"
        elif value < grammar.min_year:
            problem = f"{value} looks like a year of another calendar: give a pattern if it is not"
            raise Failure(problem, number.start, understood=True)
        captures.append(number._replace(field=field, value=value))
    return captures

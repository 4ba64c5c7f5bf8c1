"""What the pandas and polars accessors share."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from datetime import date, datetime, timedelta, tzinfo
from typing import NamedTuple, Protocol

from .._columns.arrays import Array, Arrays, BlockReader
from .._columns.batches import check_errors, read_rows
from .._columns.cells import plain_cell
from .._errors import ParseError
from .._format.values import Instant, as_datetime
from .._locale.lookup import Tags
from .._parse.details import Patterns
from .._parse.policy import Context
from .._pattern import Pattern
from .._time.zones import EPOCH, in_zone

NULL_TICKS = -(1 << 63)  # as numpy has NaT

# Blocks keep the temporary arrays small, and a short column is quicker read singly.
_BLOCK, _FEWEST_ROWS = 1 << 18, 4096
_MICROSECOND = timedelta(microseconds=1)
_NAIVE_EPOCH = EPOCH.replace(tzinfo=None)

NameRow = Callable[[int], str]
ReadTexts = Callable[[Sequence[object], NameRow], list[datetime | None]]


class Cells(Protocol):
    """A column of one library."""

    arrays: Arrays

    def __len__(self) -> int: ...

    def block(self, start: int, stop: int) -> bytes:
        """Some rows' texts, as a `Block` takes them."""

    def at(self, rows: Sequence[int]) -> list[object]: ...

    def name_row(self, row: int) -> str: ...


class Parsed(NamedTuple):
    """Microseconds from 1970: the blocks' in turn, and then others that overwrite some rows."""

    blocks: list[Array]
    rows: Sequence[int]
    ticks: list[int]
    zone: tzinfo | None
    first_row: int | None  # that has a value


def short_floats(dtype: object) -> TypeError:
    return TypeError(f"{dtype} cannot hold a date's digits: load the column as integers or text")


def as_pattern(pattern: Patterns | Pattern, locale: Tags, mode: str = "smart") -> Pattern:
    if not isinstance(pattern, Pattern):
        return Pattern(pattern, locale, mode)
    if locale is not None or mode not in ("smart", pattern.mode):
        raise TypeError("a compiled Pattern has its own locale and mode: pass neither with it")
    return pattern


def parse_column(cells: Cells, pattern: Pattern, context: Context, errors: str) -> Parsed:
    check_errors(errors)
    parser = pattern._get_parser()

    def read(texts: Sequence[object], name_row: NameRow) -> list[datetime | None]:
        return read_rows(parser, texts, context, errors, name_row)

    if len(cells) < _FEWEST_ROWS:
        return read_singly(cells, range(len(cells)), read, context.zone)
    reader = BlockReader(parser, context, cells.arrays)
    blocks, rows = [], []
    for start in range(0, len(cells), _BLOCK):
        sums = reader.read(cells.block(start, start + _BLOCK))
        blocks.append(sums.ticks)
        rows += [start + row for row in sums.scalar_rows]
    return read_singly(cells, rows, read, context.zone)._replace(blocks=blocks)


def read_singly(cells: Cells, rows: Sequence[int], read: ReadTexts, zone: tzinfo | None) -> Parsed:
    """Read each distinct text of some rows once. Cells that are dates already are kept."""
    distinct: list[object] = []
    first_rows: list[int] = []
    known: dict[object, int] = {}
    places = []
    for row, found in zip(rows, cells.at(rows), strict=True):
        cell = found if found is None or type(found) is str else plain_cell(found)
        # Datetimes in different zones can be equal, and other objects may have no hash.
        place = known.setdefault(cell if isinstance(cell, str | None) else row, len(distinct))
        if place == len(distinct):
            distinct.append(cell)
            first_rows.append(row)
        places.append(place)
    values = _with_dates(distinct, read, zone, lambda place: cells.name_row(first_rows[place]))
    ticks = list(map(_ticks, values))
    found_rows = ((row, value) for row, value in zip(first_rows, values, strict=True) if value)
    first_row, first = next(found_rows, (None, None))
    zone = zone or (first.tzinfo if first else None)
    return Parsed([], rows, [ticks[place] for place in places], zone, first_row)


def _ticks(value: datetime | None) -> int:
    if value is None:
        return NULL_TICKS
    return (value - (_NAIVE_EPOCH if value.tzinfo is None else EPOCH)) // _MICROSECOND


def _with_dates(
    cells: Sequence[object], read: ReadTexts, zone: tzinfo | None, name_row: NameRow
) -> list[datetime | None]:
    date_types = {kind for kind in set(map(type, cells)) if issubclass(kind, date | Instant)}
    if not date_types:
        return read(cells, name_row)
    values = read([None if type(cell) in date_types else cell for cell in cells], name_row)
    for row, cell in enumerate(cells):
        if type(cell) in date_types:
            values[row] = as_datetime(cell) if zone is None else in_zone(as_datetime(cell), zone)
    if zone is None:
        refuse_mixed_zones(values, name_row)
    return values


def refuse_mixed_zones(values: list[datetime | None], name_row: NameRow) -> None:
    first_rows: dict[str, int] = {}
    for row, value in enumerate(values):
        if value is not None:
            first_rows.setdefault(str(value.tzinfo or "no offset"), row)
        if len(first_rows) > 1:
            kinds = " and ".join(f"row {name_row(n)} has {zone}" for zone, n in first_rows.items())
            problem = f"the values mix zones ({kinds}): pass tz to put them in one"
            raise ParseError(problem, str(value), code="conflict")

"""What the pandas and polars accessors share."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from datetime import datetime, timedelta, tzinfo
from typing import TYPE_CHECKING, NamedTuple, Protocol

from .._choices import Mode
from .._columns.arrays import Array, Arrays, BlockReader, CutShape, pattern_cutter
from .._columns.batches import NameRow, check_errors, in_row, read_rows, refuse_mixed_zones
from .._columns.cells import DateCell, plain_cell
from .._errors import ParseError
from .._format.values import as_datetime
from .._locale.lookup import Languages, Tags
from .._parse.details import Patterns
from .._parse.policy import Context
from .._pattern import Pattern
from .._time.zones import EPOCH, in_zone

if TYPE_CHECKING:
    from .._columns.inference.languages import Locales

NULL_TICKS = -(1 << 63)  # as numpy has NaT
EXACT_FLOATS = 2**53  # A float holds any integer below this exactly.

# Blocks keep the temporary arrays small, and a short column is quicker read singly.
_BLOCK, _FEWEST_ROWS = 1 << 18, 4096
# A survey looks at the rows of its first block one by one.
_FIRST_SURVEYED = 1 << 12
_MICROSECOND = timedelta(microseconds=1)
_NAIVE_EPOCH = EPOCH.replace(tzinfo=None)
# The libraries keep UTC, and cannot show a time that has no year there.
FIRST_TICK = (datetime.min - _NAIVE_EPOCH) // _MICROSECOND
LAST_TICK = (datetime.max - _NAIVE_EPOCH) // _MICROSECOND

ReadTexts = Callable[[Sequence[object], NameRow], list[datetime | None]]


class Cells(Protocol):
    """A column of one library."""

    arrays: Arrays
    is_text: bool  # whether its type holds only texts, integers and nulls

    def __len__(self) -> int: ...

    def block(self, start: int, stop: int) -> bytes:
        """Some rows' texts, as a `Block` takes them."""

    def at(self, rows: Sequence[int]) -> list[object]: ...

    def name_row(self, row: int) -> Hashable: ...


class Parsed(NamedTuple):
    """Microseconds from 1970: the blocks' in turn, and then others that overwrite some rows."""

    blocks: list[Array]
    rows: Sequence[int]
    ticks: list[int]
    zone: tzinfo | None
    first_row: int | None  # that has a value


def short_floats(dtype: object) -> TypeError:
    return TypeError(f"{dtype} cannot hold a date's digits: load the column as integers or text")


def as_pattern(pattern: Patterns | Pattern, locale: Tags, mode: Mode = "smart") -> Pattern:
    if not isinstance(pattern, Pattern):
        return Pattern(pattern, locale, mode)
    if locale is not None or mode not in ("smart", pattern.mode):
        raise TypeError("a compiled Pattern has its own locale and mode: pass neither with it")
    return pattern


class ColumnParser:
    """The arguments of `parse`, for a column."""

    def __init__(
        self, pattern: Pattern, context: Context, errors: str, languages: Languages
    ) -> None:
        check_errors(errors)
        self._pattern, self._context, self._errors = pattern, context, errors
        self._locales: Locales | None = None
        if pattern._reads_whole_columns():
            from .._columns.inference.languages import with_languages

            self._locales = with_languages(pattern._locale, pattern._has_chosen_locale, languages)
        elif languages is not None:
            raise TypeError("a pattern reads one locale: pass languages only with no pattern")

    def __call__(self, cells: Cells, *, is_part: bool = False) -> Parsed:
        """With `is_part` these are only some of the column's rows, such as a group's."""
        if self._locales is None:
            return self._by_pattern(cells, is_part)
        return self._as_a_whole(cells, self._locales, is_part)

    def _by_pattern(self, cells: Cells, is_part: bool) -> Parsed:
        parser, context = self._pattern._get_parser(), self._context

        def read(texts: Sequence[object], name_row: NameRow) -> list[datetime | None]:
            return read_rows(parser, texts, context, self._errors, name_row, is_part)

        blocks, rows = self._by_arrays(cells, lambda: pattern_cutter(parser, context))
        return read_singly(cells, rows, read, context.zone, self._errors)._replace(blocks=blocks)

    def _as_a_whole(self, cells: Cells, locales: Locales, is_part: bool) -> Parsed:
        from .._columns.inference.survey import Survey
        from .._columns.whole import raise_first_failure, reader_for_column, shape_cutter

        survey = Survey(locales, self._context)
        for part in _parts(len(cells), _FIRST_SURVEYED):
            if cells.is_text:
                survey.add_block(cells.block(part.start, part.stop))
            else:
                survey.add(cells.at(part))
        reader = reader_for_column(
            survey,
            lambda: (cell for part in _parts(len(cells), _BLOCK) for cell in cells.at(part)),
            cells.name_row,
            first_year=self._pattern.first_year,
            is_part=is_part,
        )
        blocks, rows = self._by_arrays(cells, lambda: shape_cutter(reader))
        if blocks and reader.depends_on_sequence:
            rows = sorted({*rows, *(row - 1 for row in rows if row)})
        rest = cells.at(rows)
        values = reader.values(rest, rows)

        def name_row(place: int) -> Hashable:
            return cells.name_row(rows[place])

        if self._errors == "raise":
            raise_first_failure(reader, rest, values, name_row)
        parsed = _parsed(rows, rest, values, name_row, self._context.zone, self._errors)
        return parsed._replace(blocks=blocks)

    def _by_arrays(
        self, cells: Cells, cutter: Callable[[], CutShape]
    ) -> tuple[list[Array], Sequence[int]]:
        """The ticks of each block, and the rows that are left to be read singly."""
        if len(cells) < _FEWEST_ROWS:
            return [], range(len(cells))
        reader = BlockReader(cutter(), self._pattern._locale._dialect, self._context, cells.arrays)
        blocks, rows = [], []
        for part in _parts(len(cells), _BLOCK):
            sums = reader.read(cells.block(part.start, part.stop))
            blocks.append(sums.ticks)
            rows += [part.start + row for row in sums.scalar_rows]
        return blocks, rows


def _parts(rows: int, first_size: int) -> Iterator[range]:
    start, size = 0, first_size
    while start < rows:
        yield range(start, min(start + size, rows))
        start, size = start + size, _BLOCK


def read_singly(
    cells: Cells, rows: Sequence[int], read: ReadTexts, zone: tzinfo | None, errors: str
) -> Parsed:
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

    def name_row(place: int) -> Hashable:
        return cells.name_row(first_rows[place])

    values = _with_dates(distinct, read, zone, name_row)
    parsed = _parsed(first_rows, distinct, values, name_row, zone, errors)
    return parsed._replace(rows=rows, ticks=[parsed.ticks[place] for place in places])


def _parsed(
    rows: Sequence[int],
    cells: Sequence[object],
    values: list[datetime | None],
    name_row: NameRow,
    zone: tzinfo | None,
    errors: str,
) -> Parsed:
    if zone is None:
        refuse_mixed_zones(values, cells, name_row)
    ticks = list(map(_ticks, values))
    for place, value in enumerate(values):
        if value and value.tzinfo and not FIRST_TICK <= ticks[place] <= LAST_TICK:
            if errors == "raise":
                raise in_row(_outside_utc(value, cells[place]), name_row(place))
            ticks[place] = NULL_TICKS
    found_rows = ((row, value) for row, value in zip(rows, values, strict=True) if value)
    first_row, first = next(found_rows, (None, None))
    return Parsed([], rows, ticks, zone or (first.tzinfo if first else None), first_row)


def _outside_utc(value: datetime, cell: object) -> ParseError:
    problem = f"a column keeps UTC, where the year of {value} is outside 1 to 9999"
    return ParseError(problem, str(cell), code="out_of_range")


def _ticks(value: datetime | None) -> int:
    if value is None:
        return NULL_TICKS
    return (value - (_NAIVE_EPOCH if value.tzinfo is None else EPOCH)) // _MICROSECOND


def _with_dates(
    cells: Sequence[object], read: ReadTexts, zone: tzinfo | None, name_row: NameRow
) -> list[datetime | None]:
    date_types = {kind for kind in set(map(type, cells)) if issubclass(kind, DateCell)}
    if not date_types:
        return read(cells, name_row)
    values = read([None if type(cell) in date_types else cell for cell in cells], name_row)
    for row, cell in enumerate(cells):
        if type(cell) in date_types:
            values[row] = as_datetime(cell) if zone is None else in_zone(as_datetime(cell), zone)
    return values

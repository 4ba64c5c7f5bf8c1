"""What the first rows of a table show: its separator, its header, and the columns' names."""

from __future__ import annotations

import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import islice
from typing import NamedTuple

from .._errors import MomentError, quote
from .tables import rows_in

# The earlier is taken where several fit alike, since a comma is also a decimal point.
_SEPARATORS = "\t;|,"
_SAMPLED_ROWS, _LISTED_COLUMNS = 100, 40
# Notes above a table may hold a few dates, such as the ends of a statement's period.
_MOST_DATED_NOTES = 3

IsDate = Callable[[str], bool]


class Layout(NamedTuple):
    separator: str
    header: list[str]  # empty if there is none
    first_row: int  # of the data, counted from 1

    def name(self, place: int) -> str:
        name = self.header[place].strip() if place < len(self.header) else ""
        return f"column {quote(name, 40) if name else place + 1}"

    def places(self, name: str) -> list[int]:
        """Those of the columns with a name, in any letter case, or of the one with a number."""
        exact = [place for place, cell in enumerate(self.header) if cell == name]
        if found := exact or [n for n, cell in enumerate(self.header) if _key(cell) == _key(name)]:
            return found
        if name.isdecimal() and len(name) < 6 and 0 < int(name) <= (len(self.header) or int(name)):
            return [int(name) - 1]
        if not self.header:
            raise MomentError(f"there is no header with {quote(name)}: give -c a number, from 1")
        names = ", ".join(quote(cell, 40) for cell in self.header[:_LISTED_COLUMNS])
        more = ", …" if len(self.header) > _LISTED_COLUMNS else ""
        raise MomentError(f"there is no column {quote(name)}; the columns are {names}{more}")


def _key(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def layout_of(lines: Sequence[str], names: Sequence[str], is_date: IsDate) -> Layout:
    """`names` are some of the header's, if any are known."""
    present = [mark for mark in _SEPARATORS if any(mark in line for line in lines[:_SAMPLED_ROWS])]
    # One that is absent tries the file as a single column.
    absent = [mark for mark in reversed(_SEPARATORS) if mark not in present][:1]
    samples = [_Sample(lines, mark, is_date) for mark in (*present, *absent)]
    wanted = {_key(name) for name in names}
    sample = max(samples, key=lambda each: each.fitness(wanted))
    header = sample.header()
    named = [at for at, row in enumerate(sample.rows) if not wanted.isdisjoint(map(_key, row))]
    if named and header not in named and not all(map(str.isdecimal, wanted)):
        header = max(named, key=lambda at: _filled(sample.rows[at]))
    if header is None:
        return Layout(sample.separator, [], min(sample.dated, default=0) + 1)
    return Layout(sample.separator, sample.rows[header], header + 2)


def _filled(row: Sequence[str]) -> int:
    return sum(bool(cell.strip()) for cell in row)


def _extent(row: Sequence[str]) -> int:
    return max((place for place, cell in enumerate(row, 1) if cell.strip()), default=0)


class _Sample:
    """The first rows, cut at one separator."""

    def __init__(self, lines: Sequence[str], separator: str, is_date: IsDate) -> None:
        self.separator = separator
        self.rows = list(islice(rows_in(lines, separator), _SAMPLED_ROWS))
        self._with_date = [at for at, row in enumerate(self.rows) if any(map(is_date, row))]
        usual = [self.rows[at] for at in self._with_date] or self.rows
        extents = Counter(filter(None, map(_extent, reversed(usual))))
        self._width = max(extents, key=extents.__getitem__, default=0)
        self.dated = [at for at in self._with_date if self._is_wide(at)]

    def fitness(self, names: set[str]) -> tuple[int, bool, int]:
        """With the right separator, dates and names stand alone in their cells."""
        has_names = any(names.issubset(map(_key, row)) for row in self.rows)
        return len(self._with_date), has_names, sum(len(row) > 1 for row in self.rows)

    def _is_wide(self, at: int) -> bool:
        return _extent(self.rows[at]) * 2 > self._width

    def header(self) -> int | None:
        """The fullest row with no date above the data. Of equals, the first after any gap."""
        data = min(self.dated, default=len(self.rows))
        for end in (self._after_notes(), data):
            above = [at for at in range(end) if self._is_wide(at) and at not in self._with_date]
            if above:
                gaps = (
                    [at for at in range(above[-1]) if not _filled(self.rows[at])]
                    if self.dated
                    else []
                )
                return max(
                    above, key=lambda at: (_filled(self.rows[at]), at > max(gaps, default=-1))
                )
        return None

    def _after_notes(self) -> int:
        """The first row of data, if dated notes, a gap and a header come before it. Or else 0."""
        for at in self.dated[1 : _MOST_DATED_NOTES + 1]:
            if at - 1 in self._with_date or _filled(self.rows[at - 1]) < self._width:
                continue
            notes = self.rows[: at - 1]
            is_set_apart = not _filled(notes[-1]) or max(map(_extent, notes)) < self._width
            is_heading = not any(c.isdecimal() for cell in self.rows[at - 1] for c in cell[:1])
            if is_set_apart and is_heading:
                return at
        return 0

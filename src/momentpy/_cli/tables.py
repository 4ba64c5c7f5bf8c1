"""A CSV or TSV file in batches, and changing a cell with no change to the text around it."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from operator import itemgetter
from typing import NamedTuple, TextIO

from .._errors import MomentError

ROW_LIMIT, COLUMN_LIMIT = 1_000_000, 16_384
BYTE_ORDER_MARK = "\ufeff"
# Batches this small stay in the processor's cache, and set off no garbage collection.
_BATCH_ROWS, _BATCH_CHARACTERS = 400, 1 << 17
# What `csv` takes for the quoted start of a cell.
_QUOTED = '"(?:[^"]++|"")*+"'


class Batch(NamedTuple):
    """Some rows, as their cells. `start` counts from 1, and `length` is that of their text."""

    start: int
    rows: list[list[str]]
    length: int

    def column(self, place: int, first_row: int) -> list[str]:
        """Rows that are too short, or before `first_row`, have a blank there."""
        try:
            cells: list[str] = list(map(itemgetter(place), self.rows))
        except IndexError:
            cells = [row[place] if place < len(row) else "" for row in self.rows]
        above = min(max(first_row - self.start, 0), len(cells))
        cells[:above] = [""] * above
        return cells


def rows_in(lines: Sequence[str], separator: str) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=separator, skipinitialspace=True)


def next_lines(file: TextIO, size: int = ROW_LIMIT) -> list[str]:
    """Whole lines with their ends, unless one is past the limit."""
    text = file.read(min(size, _BATCH_CHARACTERS)) + file.readline(ROW_LIMIT + 1)
    return io.StringIO(text, newline="").readlines()


def batches(file: TextIO, separator: str) -> Iterator[Batch]:
    """`file` is opened with `newline=""`."""
    start, size, unfinished = 1, ROW_LIMIT, list[str]()
    while lines := next_lines(file, size):
        lines = unfinished + lines
        # A blank line gives a row with no cells, unless a quote is still open.
        rows = list(rows_in([*lines, "\n"], separator))
        is_open, texts = bool(rows.pop()), lines
        unfinished = []
        if is_open or len(rows) != len(lines):
            ends = _ends_of_rows(lines, separator)[: len(rows) + 1]
            texts = ["".join(lines[first:last]) for first, last in pairwise(ends)]
            unfinished = lines[ends[-1] :]
        _check_limits(start, rows, [*texts, "".join(unfinished)])
        length = sum(map(len, texts))
        yield Batch(start, rows, length)
        start += len(rows)
        size = length * _BATCH_ROWS // len(rows) if rows else ROW_LIMIT
    if unfinished:
        raise MomentError(f"row {start} opens a quote and never closes it")


def _ends_of_rows(lines: list[str], separator: str) -> list[int]:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    return [0, *(reader.line_num for _ in reader)]


def _check_limits(start: int, rows: list[list[str]], texts: list[str]) -> None:
    if max(map(len, texts)) < COLUMN_LIMIT:  # A cell takes at least its separator.
        return
    for each, limit, unit in ((texts, ROW_LIMIT, "characters"), (rows, COLUMN_LIMIT, "cells")):
        lengths = list(map(len, each))
        if (longest := max(lengths, default=0)) > limit:
            row = start + lengths.index(longest)
            raise MomentError(
                f"row {row} is over the limit of {limit:,} {unit}; is a quote left open?"
            )


class RawColumn:
    """Cuts one column out of whole rows, so that all the text around it can stay as it is."""

    def __init__(self, place: int, separator: str) -> None:
        self._separator, mark = separator, re.escape(separator)
        cell = f"(?:{_QUOTED})?+[^{mark}\r\n]*+"
        # Where there is no quote, the other cells need not be told apart.
        others = f'(?>[^"\r\n]*+(?!")|(?:{mark} *+{cell})*+)'
        # A row that is too short is all before the cell.
        before = f"(?: *+{cell}{mark}){{{place}}} *+| *+{cell}{others}"
        self._split = re.compile(f"(?!\\Z)({before})({cell})({others}(?:\r\n?|\n|\\Z))").split
        self._needs_quotes = re.compile(f'[{mark}"\r\n]').search

    def replace(self, text: str, new_cells: Callable[[list[str]], list[str]]) -> str:
        """`new_cells` gets a cell for each row, with any quotes, and gives one."""
        pieces = self._split(text)
        # For each row: nothing, what is before the cell, the cell, and what is after it.
        pieces[2::4] = new_cells(pieces[2::4])
        return "".join(pieces)

    def unquoted(self, cells: Sequence[str]) -> Sequence[str]:
        if '"' not in "".join(cells):
            return cells
        return [row[0] if row else "" for row in rows_in(cells, self._separator)]

    def quoted(self, cells: Sequence[str], originals: Sequence[str]) -> Sequence[str]:
        """Each has quotes if it needs them, or if its original had them."""
        if not self._needs_quotes("".join(cells)) and '"' not in "".join(originals):
            return cells
        return [
            '"{}"'.format(cell.replace('"', '""'))
            if cell and (original.startswith('"') or self._needs_quotes(cell))
            else cell
            for cell, original in zip(cells, originals, strict=True)
        ]

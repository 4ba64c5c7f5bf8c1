"""One pass over a column, which keeps what its rows show and not the rows."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from itertools import compress, count
from operator import getitem
from typing import NamedTuple

from ..._parse.failure import TEXT_LIMIT
from ..._parse.policy import Context
from ..._parse.text.masks import MASK
from ..._parse.text.source import is_blank
from ..arrays import SEPARATOR, joined, with_plain_digits
from ..cells import DateCell, unpatterned_cell
from .candidates import Candidate, Rivals
from .languages import Locales
from .proposals import Proposal, proposal_for

_SEPARATOR = SEPARATOR.encode()
_DIGIT = re.compile(b"1")
_FIRST_SAMPLES, _MOST_SAMPLES = 48, 512
_MOST_GROUPS, _MOST_STRAYS = 1024, 4096
# Two-digit years have 36,525 days.
_MOST_WITNESSES, _MOST_REMEMBERED = 50_000, 1 << 17
# So many more rows of a shape must be dates than not, before the rest are taken on trust.
_TRUSTED_LEAD = 4

# A shape, or a shape and its telling digits.
_Key = bytes | tuple[bytes, bytes]


class Example(NamedTuple):
    row: int
    cell: object


@dataclass(slots=True)
class Witness:
    """A row that stands for all that say the same, with its value by each candidate."""

    row: int
    text: str
    values: tuple[datetime | None, ...]
    rows: int = 0


@dataclass
class Group:
    """The rows that have the same rivals."""

    rivals: Rivals
    witnesses: dict[tuple[str, bytes], Witness] = field(default_factory=dict)

    def read_by(self, candidates: Sequence[Candidate]) -> list[Witness]:
        """Those that any of these read."""
        places = [self.rivals.candidates.index(each) for each in candidates]
        return [each for each in self.witnesses.values() if any(each.values[n] for n in places)]

    def rows_read_by(self, candidates: Sequence[Candidate]) -> int:
        return sum(witness.rows for witness in self.read_by(candidates))


class Survey:
    """Its memory is bounded, however long the column is."""

    def __init__(self, locales: Locales, context: Context) -> None:
        self.locales, self.context = locales, context
        self.rows = 0
        self.groups: dict[Rivals, Group] = {}
        self.date_cells = 0
        self.samples: dict[str, int] = {}  # the first dates, and one of each shape, with their rows
        # Rows that no candidate reads. "N/A" counts once, however often it stands.
        self.strays = 0
        self.first_stray: Example | None = None
        self._stray_texts: set[bytes] = set()
        self._shapes: dict[bytes, _Shape] = {}
        self._trusted: dict[_Key, Witness] = {}

    def add(self, cells: Sequence[object]) -> None:
        """Take in the next rows."""
        if set(map(type, cells)) != {str}:
            cells = [self._text_of(cell, row) for row, cell in enumerate(cells, self.rows)]
        if cells:
            self.add_block(joined(cells))

    def add_block(self, data: bytes) -> None:
        """The same, for texts that are joined already."""
        plain = with_plain_digits(data, self.locales.home._dialect)
        shapes = plain.translate(MASK).split(_SEPARATOR)
        if len(self._shapes) + len(self._trusted) > _MOST_REMEMBERED:
            self._shapes, self._trusted = {}, {}
        telling = {shape: self._shape(shape).telling for shape in dict.fromkeys(shapes)}
        told: list[bytes] | None = None
        if any(each.stop for each in telling.values()):
            places = map(telling.__getitem__, shapes)
            told = [*map(getitem, plain.split(_SEPARATOR), places)]  # type: ignore[list-item]
        counts: Counter[_Key] = Counter(shapes if told is None else zip(shapes, told, strict=True))
        new = set()
        for key, rows in counts.items():
            if witness := self._trusted.get(key):
                witness.rows += rows
            else:
                new.add(key)
        if new:
            keys: Sequence[_Key] = shapes if told is None else [*zip(shapes, told, strict=True)]
            texts = data.split(_SEPARATOR)
            for at in compress(count(), map(new.__contains__, keys)):
                if witness := self._trusted.get(keys[at]):
                    witness.rows += 1
                elif texts[at] and texts[at] not in self._stray_texts:
                    self._examine(texts[at], keys[at], self.rows + at)
        self.rows += len(shapes)

    def usual_stray(self) -> Example | None:
        """The first of the shape that fails most, if several different texts of it do."""
        worst = min(self._shapes.values(), key=lambda shape: shape.lead, default=None)
        return worst.first_stray if worst and worst.lead <= -_TRUSTED_LEAD else None

    def _text_of(self, cell: object, row: int) -> str:
        plain = unpatterned_cell(cell)
        if isinstance(plain, DateCell):
            self.date_cells += 1
        elif not isinstance(plain, str | None):
            self._note_stray(Example(row, plain))
        return plain if isinstance(plain, str) else ""

    def _shape(self, shape: bytes) -> _Shape:
        if known := self._shapes.get(shape):
            return known
        text = shape.decode("utf-8", "surrogatepass")
        known = _Shape(shape, proposal_for(text, self.locales), self.context)
        if len(text) <= TEXT_LIMIT:
            self._shapes[shape] = known
        return known

    def _examine(self, data: bytes, key: _Key, row: int) -> None:
        masked, digits = key if isinstance(key, tuple) else (key, b"")
        shape, text = self._shape(masked), data.decode("utf-8", "surrogatepass")
        values = shape.values(text)
        witness = self._witness(shape, digits, Witness(row, text, values)) if any(values) else None
        if witness is None:
            shape.lead -= 1
            if len(self._stray_texts) < _MOST_STRAYS and len(text) <= TEXT_LIMIT:
                self._stray_texts.add(data)
            if not is_blank(text):
                shape.first_stray = shape.first_stray or Example(row, text)
                self._note_stray(Example(row, text))
            return
        witness.rows += 1
        shape.lead += 1
        if len(self.samples) < (_FIRST_SAMPLES if shape.is_sampled else _MOST_SAMPLES):
            self.samples.setdefault(text, row)
            shape.is_sampled = True
        if shape.lead >= _TRUSTED_LEAD:
            self._trusted[key] = witness

    def _witness(self, shape: _Shape, digits: bytes, new: Witness) -> Witness | None:
        """None for a label that is too late to be the column's."""
        rivals, _, tag = shape.proposal
        if shape.group is None:
            if rivals.label and len(self.groups) > _MOST_GROUPS and rivals not in self.groups:
                return None
            shape.group = self.groups.setdefault(rivals, Group(rivals))
        witnesses = shape.group.witnesses
        if len(witnesses) >= _MOST_WITNESSES and (tag, digits) not in witnesses:
            return next(reversed(witnesses.values()))
        return witnesses.setdefault((tag, digits), new)

    def _note_stray(self, stray: Example) -> None:
        self.strays += 1
        if self.first_stray is None or stray.row < self.first_stray.row:
            self.first_stray = stray


class _Shape:
    def __init__(self, shape: bytes, proposal: Proposal, context: Context) -> None:
        self.proposal = proposal
        digits = [digit.start() for digit in _DIGIT.finditer(shape, 0, 4 * TEXT_LIMIT)][
            proposal.telling
        ]
        self.telling = slice(digits[0], digits[-1] + 1) if digits else slice(0)  # among its bytes
        self.group: Group | None = None
        self.lead = 0  # how many more of its rows were dates than not
        self.is_sampled = False
        self.first_stray: Example | None = None
        self._probers = [each.prober(context) for each in proposal.rivals.candidates]

    def values(self, text: str) -> tuple[datetime | None, ...]:
        if len(text) > TEXT_LIMIT:
            return ()
        bare = self.proposal.rivals.bare(text)
        return tuple(probe(bare) for probe in self._probers)

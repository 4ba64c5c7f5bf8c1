"""What the grammar gives: the role of each token. And the row of cells that it works on."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from enum import Enum, StrEnum, auto
from itertools import pairwise
from typing import NamedTuple

from .tokens import SPACE, Form, Kind, kinds_in


class Role(StrEnum):
    """What a token is in one date."""

    ERA = auto()
    YEAR = auto()
    MONTH = auto()  # a number
    MONTH_NAME = auto()
    ROMAN_MONTH = auto()
    DAY = auto()
    WEEKDAY = auto()
    HOUR = auto()
    MINUTE = auto()
    SECOND = auto()
    FRACTION = auto()
    PERIOD = auto()
    NOON = auto()
    MIDNIGHT = auto()
    OFFSET = auto()  # from its sign to its last digit
    UNIVERSAL = auto()  # "UTC" or "Z", with no offset beside it
    ZONE = auto()


MONTH_ROLES = frozenset((Role.MONTH, Role.MONTH_NAME, Role.ROMAN_MONTH))
TIME_ROLES = frozenset((Role.HOUR, Role.NOON, Role.MIDNIGHT))

_SWAPPED = {Role.DAY: Role.MONTH, Role.MONTH: Role.DAY}
_WANTED = {Role.DAY: {Role.DAY}, Role.MONTH: MONTH_ROLES, Role.YEAR: {Role.YEAR}}

Order = tuple[Role, ...]
YEAR_FIRST: Order = (Role.YEAR, Role.MONTH, Role.DAY)
YEAR_LAST: tuple[Order, ...] = (
    (Role.DAY, Role.MONTH, Role.YEAR),
    (Role.MONTH, Role.DAY, Role.YEAR),
)


class Constituent(NamedTuple):
    """A role, and the tokens from `start` to before `stop` that have it."""

    role: Role
    start: int
    stop: int
    width: int = 0  # of a number
    skip: int | None = None  # where its `width` digits start, in a run such as 20240305

    def text_in(self, texts: Sequence[str]) -> str:
        return self.cut("".join(texts[self.start : self.stop]))

    def place(self, starts: Sequence[int]) -> tuple[int, int]:
        """Where it starts and ends in a text whose tokens have these starts."""
        start = starts[self.start]
        if self.skip is None:
            return start, starts[self.stop]
        return start + self.skip, start + self.skip + self.width

    def swapped(self) -> Constituent:
        """A day as a month, and a month as a day. Any other part stays as it is."""
        return self._replace(role=_SWAPPED.get(self.role, self.role))

    def cut(self, token: str) -> str:
        """What it takes of its token's text."""
        return token if self.skip is None else token[self.skip : self.skip + self.width]


class Doubt(Enum):
    """What else an outline's time may be, if its digits allow. See `check_doubt`."""

    SECOND_YEAR = auto()  # "March 5 2024 2025"
    SECOND_DATE = auto()  # "05.03. – 08.04.2027"


class Outline(NamedTuple):
    """One way to read a shape: any part of a date, a time of day, and a zone.

    Tokens in no part are marks, spaces and small words. Of the outlines that give a date, only
    those of the lowest `rank` count, and they must agree.
    """

    parts: tuple[Constituent, ...]
    rank: int = 0
    doubt: Doubt | None = None

    def find(self, *roles: Role) -> Constituent | None:
        for part in self.parts:
            if part.role in roles:
                return part
        return None

    @property
    def missing(self) -> list[Role]:
        """Those of the day, month and year that it lacks."""
        stated = {part.role for part in self.parts}
        return [role for role, roles in _WANTED.items() if stated.isdisjoint(roles)]

    @property
    def is_whole(self) -> bool:
        return not self.missing


class Misfit(Exception):
    """A shape is no date, since the token at `index` is not what was `expected`."""

    def __init__(self, expected: str, index: int, *, is_cut: bool = False) -> None:
        self.is_cut = is_cut  # whether it only lacks something
        self.expected = expected
        self.index = index

    def anew(self) -> Misfit:
        """A copy with no traceback, which would keep its frames alive."""
        return Misfit(self.expected, self.index, is_cut=self.is_cut)


class Cell(NamedTuple):
    """A token other than a space, or one field of a run of digits."""

    at: int  # the token's index
    kinds: frozenset[Enum] = frozenset()
    width: int = 0
    mark: str = ""
    touches: bool = False  # no space comes before it
    is_number: bool = False
    role: Role | None = None  # known beforehand, for a field of a run or a day in words
    skip: int | None = None

    @property
    def is_short_number(self) -> bool:
        return self.is_number and self.width <= 2 and self.role is None

    def can_be(self, *kinds: Kind) -> bool:
        return not self.kinds.isdisjoint(kinds)

    def is_one_of(self, marks: str) -> bool:
        return bool(self.mark) and self.mark in marks

    def as_part(self, role: Role) -> Constituent:
        return Constituent(role, self.at, self.at + 1, self.width, self.skip)


_EDGE = Cell(-1)
UNITS = (Kind.YEAR_UNIT, Kind.MONTH_UNIT, Kind.DAY_UNIT, Kind.ORDINAL)
_CLOCK_MARKS = (Kind.HOUR_MARK, Kind.MINUTE_MARK, Kind.SECOND_MARK)


def _number_or_weekday(cell: Cell, following: Cell) -> Cell:
    if not (cell.is_number and cell.can_be(Kind.WEEKDAY)):
        return cell
    if following.can_be(*UNITS, *_CLOCK_MARKS):
        return cell._replace(kinds=cell.kinds - {Kind.WEEKDAY})
    return cell._replace(kinds=frozenset((Kind.WEEKDAY,)), width=0, is_number=False)


def _as_day(cell: Cell) -> Cell:
    """A day in words is a number with no width."""
    if cell.can_be(Kind.DAY_WORD) and not cell.can_be(Kind.MONTH, Kind.WEEKDAY):
        return cell._replace(kinds=frozenset((Kind.NUMBER,)), is_number=True, role=Role.DAY)
    return cell


class Row(dict[int, Cell]):
    """Cells by position. Past either end there is a cell that is nothing."""

    def __init__(self, cells: Iterable[Cell]) -> None:
        self.cells = tuple(cells)
        super().__init__(enumerate(self.cells))

    @classmethod
    def of(cls, shape: Sequence[Form]) -> Row:
        cells = [
            Cell(at, form.kinds, form.width, form.mark, before is not SPACE, form.width > 0)
            for at, (before, form) in enumerate(pairwise((SPACE, *shape)))
            if form is not SPACE
        ]
        kinds = kinds_in(shape)
        if Kind.DAY_WORD in kinds and Kind.MONTH in kinds:
            cells = [_as_day(cell) for cell in cells]
        if Kind.NUMERAL in kinds:
            return cls(map(_number_or_weekday, cells, [*cells[1:], _EDGE]))
        return cls(cells)

    def __missing__(self, place: int) -> Cell:
        return _EDGE

    def has(self, kind: Kind) -> bool:
        return any(cell.can_be(kind) for cell in self.cells)

    def tie(self, place: int) -> str:
        """The mark that ties a cell to the next but one with no space, as in "5/3", or ""."""
        mark, following = self[place + 1], self[place + 2]
        return mark.mark if mark.touches and following.touches else ""

    def number_tie(self, place: int) -> str:
        """As `tie`, between two numbers."""
        return self.tie(place) if self[place].is_number and self[place + 2].is_number else ""

    def beside(self, place: int, step: int) -> int:
        """The place of the nearest word or number in a direction."""
        place += step
        while self[place].mark:
            place += step
        return place


def pack(cell: Cell, fields: Iterable[tuple[Role, int]]) -> list[Cell]:
    """A run of digits as one cell for each role and width."""
    cells, skip = [], 0
    for role, width in fields:
        cells.append(cell._replace(role=role, width=width, skip=skip))
        skip += width
    return cells

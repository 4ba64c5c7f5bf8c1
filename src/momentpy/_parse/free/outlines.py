"""The grammar: from a shape to the roles that its tokens can have.

The time is found first, by its own marks, so that no part of it can be taken for a year. What is
left must be a date or part of one. Only forms are looked at, so the answer holds for every text
of that shape.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice, product

from .conventions import Conventions
from .dates import DateCells, Number
from .roles import (
    MONTH_ROLES,
    TIME_ROLES,
    YEAR_FIRST,
    Constituent,
    Doubt,
    Misfit,
    Outline,
    Role,
    Row,
    pack,
)
from .senses import HOLDS, ROLES, Senses
from .times import Need, TimeDigits, clocks, find_offset
from .tokens import Form, Kind, Shape

# A date has at most this many tokens, spaces included.
MOST_TOKENS = 96
_MOST_COMBINATIONS = 32
_REMEMBERED_SHAPES = 2048
_SHORTEST_RUN = 7
_FIELD_KINDS = frozenset((Kind.NUMBER, Kind.DAY_WORD, Kind.MONTH, Kind.ROMAN_MONTH))
_ZONES = (Kind.UNIVERSAL, Kind.ZONE)
_NEEDS_TIME = (Kind.JOINER, *_ZONES)
_AFTER_TIME = (Kind.HOUR_MARK, Kind.PERIOD, Kind.ZULU, Kind.UNIVERSAL, Kind.ZONE)
_LINKS = (Kind.JOINER, Kind.FILLER)  # In many languages one of these is also "to".
_STAMP = (
    *((Role.YEAR, 4), (Role.MONTH, 2), (Role.DAY, 2)),
    *((Role.HOUR, 2), (Role.MINUTE, 2), (Role.SECOND, 2)),
)
# The fields that a run of digits holds, by its length.
_STAMPS = {
    8: _STAMP[:3],
    12: _STAMP[:5],
    14: _STAMP,
    17: (*_STAMP, (Role.FRACTION, 3)),
    20: (*_STAMP, (Role.FRACTION, 6)),
}


def outlines_of(shape: Sequence[Form], rules: Conventions) -> list[Outline]:
    """Every way to read all of a shape: as a whole date if it can be, or else as part of one.

    Raises Misfit if there is none. A partial outline is not checked for sense: "5" is a day.
    """
    if len(shape) > MOST_TOKENS:
        raise Misfit("the end of the date", MOST_TOKENS)
    outcome = _outcome(tuple(shape), rules)
    if isinstance(outcome, Misfit):
        raise outcome.anew()
    return list(outcome)


def may_be_whole(shape: Shape) -> bool:
    """Whether there are numbers enough for a day, a month and a year. It is quick to tell."""
    fields = [form for form in shape if not form.kinds.isdisjoint(_FIELD_KINDS)]
    return len(fields) >= len(YEAR_FIRST) or any(form.width >= _SHORTEST_RUN for form in fields)


@lru_cache(maxsize=_REMEMBERED_SHAPES)
def _outcome(shape: Shape, rules: Conventions) -> tuple[Outline, ...] | Misfit:
    """Wordings share their shapes, as do the readers of whole dates, of parts and of phrases."""
    found, misfits = [], []
    for rank, row in _unpacked(Row.of(shape), rules):
        try:
            found += [each._replace(rank=each.rank + rank) for each in _outlines(row, rules)]
        except Misfit as misfit:
            misfits.append(misfit.anew())
    return tuple(dict.fromkeys(found)) if found else misfits[0]


def _unpacked(row: Row, rules: Conventions) -> Iterator[tuple[int, Row]]:
    """The row with a leading run of digits cut into fields, in each order that it may have."""
    start = row.beside(-1, 1)
    run = row[start]
    layouts: list[tuple[int, Sequence[tuple[Role, int]]]] = []
    if run.width in _STAMPS:
        layouts.append((0, _STAMPS[run.width]))
    if run.width == 8:
        for position, order in enumerate(rules.orders):
            if order[-1] is Role.YEAR:
                layouts.append((1, [(role, 4 if role is Role.YEAR else 2) for role in order]))
            elif position == 0:
                break
    if run.width == _SHORTEST_RUN and rules.has_short_years:
        layouts.append((0, list(zip(YEAR_FIRST, (3, 2, 2), strict=True))))
    for rank, fields in layouts:
        yield rank, Row([*row.cells[:start], *pack(run, fields), *row.cells[start + 1 :]])
    if not layouts:
        yield 0, row


def _outlines(row: Row, rules: Conventions) -> list[Outline]:
    partial: list[Outline] = []
    misfits = []
    for clock in (*clocks(row, rules), None):
        try:
            found = _Rest(row, clock, rules).outlines()
        except Misfit as misfit:
            if clock is None or clock.need is Need.NOTHING:
                misfits.append(misfit)
            continue
        if whole := [outline for outline in found if outline.is_whole]:
            return whole
        partial += found
    if not partial:
        raise misfits[0] if misfits else Misfit("a whole date", row[0].at, is_cut=True)
    return partial


class _Rest:
    """What a row holds beside one choice of its time."""

    def __init__(self, row: Row, clock: TimeDigits | None, rules: Conventions) -> None:
        self._row, self._clock, self._rules = row, clock, rules
        self._offset = find_offset(row, clock)
        taken = {
            at for each in (clock, self._offset) if each for at in range(each.start, each.stop)
        }
        self._places = [at for at in row if at not in taken]
        self._numbers = [place for place in self._places if row[place].is_number]
        self._senses = Senses(row, clock, self._numbers)

    def outlines(self) -> list[Outline]:
        row, clock = self._row, self._clock
        if clock and self._offset and clock.start in range(self._offset.start, self._offset.stop):
            raise Misfit("a time before the offset", self._offset.part.start)
        words = [place for place in self._places if not row[place].is_number]
        found, misfits = [], []
        for senses in islice(product(*map(self._senses.of, words)), _MOST_COMBINATIONS):
            try:
                found += self._with_senses(dict(zip(words, senses, strict=True)))
            except Misfit as misfit:
                misfits.append(misfit)
        if misfits and not found:
            raise misfits[0]
        return [outline for outline in found if self._meets_need(outline)]

    def _with_senses(self, senses: dict[int, Kind]) -> list[Outline]:
        row = self._row
        parts = self._named_parts(senses)
        if not any(part.role in TIME_ROLES for part in parts):
            for place, kind in senses.items():
                # Many languages have one word for "at" a time and "on" a weekday.
                is_on = kind is Kind.JOINER and senses.get(place + 1) is Kind.WEEKDAY
                ends_date = kind in _ZONES and len(self._numbers) > 1 and place > self._numbers[-1]
                if kind in _NEEDS_TIME and not (is_on or ends_date):
                    raise Misfit("a time with it", row[place].at, is_cut=True)
        months = (Kind.MONTH, Kind.ROMAN_MONTH)
        name = next((place for place, kind in senses.items() if kind in months), None)
        for place, kind in senses.items():
            if kind is Kind.WEEKDAY:
                self._check_weekday(place, name)
        numbers = [Number(place, self._held(place, senses)) for place in self._numbers]
        dates = DateCells(row, numbers, name, self._rules).outlines()
        for date in dates:
            self._check_around_clock(date, name)
        return [
            Outline(_in_order([*date.parts, *parts]), date.rank, self._doubt(date))
            for date in dates
        ]

    def _check_weekday(self, place: int, name: int | None) -> None:
        row, numbers = self._row, self._numbers
        if name is None and len(numbers) == len(YEAR_FIRST) and numbers[0] < place < numbers[1]:
            raise Misfit("the weekday before or after the date", row[place].at)
        if name is not None and self._counts_weekdays(place, name):
            raise Misfit("a day of the month, and not the nth of its weekdays", row[place].at)

    def _counts_weekdays(self, weekday: int, month: int) -> bool:
        """Whether the number before a weekday may count it, as in "second Thursday of July"."""
        row = self._row
        count = max((place for place in self._numbers if place < weekday), default=None)
        if count is None or row[count].width > 1 or count < month < weekday:
            return False
        if month < count and self._rules.named_order[0] is Role.YEAR:
            return False  # Such locales end a date with its weekday.
        between = row.cells[count + 1 : weekday]
        if any(cell.is_one_of(",(") or cell.can_be(Kind.DAY_UNIT) for cell in between):
            return False
        is_ordinal = not row[count].width or any(cell.can_be(Kind.ORDINAL) for cell in between)
        return weekday < month or is_ordinal or row[count - 1].mark == ","

    def _doubt(self, date: Outline) -> Doubt | None:
        row, clock, year = self._row, self._clock, date.find(Role.YEAR)
        if clock is None or year is None or not self._numbers:
            return None
        before, after = row[clock.start - 1], row[clock.stop]
        if row[clock.start].width == 4:
            is_glued = row[clock.start].touches and (before.mark == "_" or not before.mark)
            is_bare = not (is_glued or self._offset)
            is_bare &= not after.can_be(*_AFTER_TIME) and year.skip is None
            return Doubt.SECOND_YEAR if is_bare else None
        is_dotted = row[clock.start + 1].mark == row[self._numbers[0] + 1].mark == "."
        return Doubt.SECOND_DATE if is_dotted and self._may_end_range(clock, date, year) else None

    def _may_end_range(self, clock: TimeDigits, date: Outline, year: Constituent) -> bool:
        """Whether a time stands where a range would have the other date."""
        row, first, last = self._row, self._numbers[0], self._numbers[-1]
        if clock.start < first:
            between = row.cells[clock.stop : first]
            is_marked = any(cell.can_be(Kind.HOUR_MARK) for cell in between)
            return not is_marked and any(c.is_one_of(".-/") or c.can_be(*_LINKS) for c in between)
        if date.find(Role.MONTH) is None:
            return False
        has_seconds = len(clock.parts) > 2
        # The second date has a year, unless the first starts with it.
        has_shape = has_seconds if date.parts[0] is not year else year.width == 2 or not has_seconds
        return has_shape and any(cell.is_one_of("-/") for cell in row.cells[last + 1 : clock.start])

    def _named_parts(self, senses: dict[int, Kind]) -> list[Constituent]:
        parts = [*self._clock.parts] if self._clock else []
        seen = set()
        for place, kind in senses.items():
            role = ROLES.get(kind)
            if role is None or (role is Role.UNIVERSAL and self._offset):
                continue
            field = Role.MONTH if role in MONTH_ROLES else Role.HOUR if role in TIME_ROLES else role
            # "آذار/مارس" names one month twice.
            is_gloss = role is Role.MONTH_NAME and self._row[place - 1].is_one_of("/(")
            if field not in seen or (is_gloss and senses.get(place - 2) is Kind.MONTH):
                parts.append(self._row[place].as_part(role))
            elif role is not Role.UNIVERSAL:
                raise Misfit("one date", self._row[place].at)
            seen.add(field)
        return [*parts, self._offset.part] if self._offset else parts

    def _held(self, place: int, senses: dict[int, Kind]) -> Role | None:
        row, cell = self._row, self._row[place]
        if cell.role:
            return cell.role
        for word in (place + 1, place + 2):
            kind = senses.get(word)
            if kind in HOLDS and self._senses.number_before(word) == place:
                # Russian and others put the same ending on a year.
                return None if kind is Kind.ORDINAL and cell.width > 2 else HOLDS[kind]
        has_apostrophe = row[place - 1].mark == "'" and cell.touches and cell.width == 2
        if has_apostrophe and not row.number_tie(place - 2) and row[len(row) - 1].mark != "'":
            return Role.YEAR
        follows_era = senses.get(row.beside(place, -1)) is Kind.ERA
        return Role.YEAR if follows_era and self._rules.orders[0] == YEAR_FIRST else None

    def _check_around_clock(self, date: Outline, name: int | None) -> None:
        """A time comes before or after the date, or, as Unix has it, before a full year."""
        if self._clock is None:
            return
        row, start = self._row, self._clock.start
        after = [place for place in (*self._numbers, name) if place is not None and place > start]
        is_split = 0 < len(after) < len(self._numbers) + (name is not None)
        has_name = name is not None or row.has(Kind.MONTH_UNIT)
        if is_split and (len(after) > 1 or row[after[0]].width != 4 or not has_name):
            raise Misfit("one date, and at most a time", row[after[0]].at)
        if is_split and name == start - 1 and row[start].touches:  # A digit slipped into the name.
            raise Misfit("a space before the time", row[start].at)
        year = date.find(Role.YEAR)
        is_lone_hour = len(self._clock.parts) == 1 and row[start - 1].mark == "-"
        if year and year.width == 2 and name is not None and is_lone_hour:
            raise Misfit("a four-digit year", year.start)  # "Dec 10, 11 - 12 PM"

    def _has_time_before_numbers(self, outline: Outline) -> bool:
        """As "10.12, 11.12.10" may have, though it is more likely a day and then a time."""
        hour, month = outline.find(Role.HOUR), outline.find(Role.MONTH)
        return hour is not None and month is not None and hour.start < month.start

    def _meets_need(self, outline: Outline) -> bool:
        year = outline.find(Role.YEAR)
        if outline.find(Role.UNIVERSAL, Role.ZONE) and not outline.find(*TIME_ROLES):
            return outline.is_whole
        match self._clock and self._clock.need:
            case Need.DAY:
                if year and year.width == 2 and self._has_time_before_numbers(outline):
                    return False
                return outline.missing in ([], [Role.YEAR]) or not self._places
            case Need.WHOLE_DATE:
                return outline.is_whole
            case Need.NO_SHORT_YEAR if year is None:
                return bool(outline.find(Role.DAY) and outline.find(Role.MONTH_NAME))
            case Need.FULL_YEAR | Need.NO_SHORT_YEAR:
                return outline.is_whole and year is not None and year.width > 2
        return True


def _in_order(parts: list[Constituent]) -> tuple[Constituent, ...]:
    return tuple(sorted(parts, key=lambda part: (part.start, part.skip or 0)))

"""The grammar: from a shape to the roles that its tokens can have.

The time is found first, by its own marks, so that no part of it can be taken for a year. What is
left must be a date or part of one. Only forms are looked at, so the answer holds for every text
of that shape.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice, product

from .conventions import Conventions
from .dates import DateCells, Number
from .roles import MONTH_ROLES, TIME_ROLES, YEAR_FIRST, Misfit, Outline, Part, Role, Row, pack
from .times import Clock, Need, clocks, find_offset
from .tokens import Form, Kind

# A date has at most this many tokens, spaces included.
MOST_TOKENS = 96
_MOST_COMBINATIONS = 32
_HOLDS = {
    Kind.YEAR_UNIT: Role.YEAR,
    Kind.MONTH_UNIT: Role.MONTH,
    Kind.DAY_UNIT: Role.DAY,
    Kind.ORDINAL: Role.DAY,
}
_ROLES = {
    Kind.MONTH: Role.MONTH_NAME,
    Kind.ROMAN_MONTH: Role.ROMAN_MONTH,
    Kind.WEEKDAY: Role.WEEKDAY,
    Kind.ERA: Role.ERA,
    Kind.PERIOD: Role.PERIOD,
    Kind.NOON: Role.NOON,
    Kind.MIDNIGHT: Role.MIDNIGHT,
    Kind.UNIVERSAL: Role.UNIVERSAL,
    Kind.ZULU: Role.UNIVERSAL,
    Kind.ZONE: Role.ZONE,
}
_NEEDS_TIME = (Kind.JOINER, Kind.UNIVERSAL, Kind.ZONE)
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
    found, misfits = [], []
    for rank, row in _unpacked(Row.of(shape), rules):
        try:
            found += [each._replace(rank=each.rank + rank) for each in _outlines(row, rules)]
        except Misfit as misfit:
            misfits.append(misfit)
    if not found:
        raise misfits[0]
    return list(dict.fromkeys(found))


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
    if run.width == 7 and rules.has_short_years:
        layouts.append((0, list(zip(YEAR_FIRST, (3, 2, 2), strict=True))))
    for rank, fields in layouts:
        yield rank, Row([*row.cells[:start], *pack(run, fields), *row.cells[start + 1 :]])
    if not layouts:
        yield 0, row


def _outlines(row: Row, rules: Conventions) -> list[Outline]:
    partial: list[Outline] = []
    misfits = []
    surest_first = sorted(clocks(row, rules), key=lambda clock: clock.need is not Need.NOTHING)
    for clock in (*surest_first, None):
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
        raise misfits[0]
    return partial


class _Rest:
    """What a row holds beside one choice of its time."""

    def __init__(self, row: Row, clock: Clock | None, rules: Conventions) -> None:
        self._row, self._clock, self._rules = row, clock, rules
        self._offset = find_offset(row, clock)
        taken = [range(each.start, each.stop) for each in (clock, self._offset) if each]
        self._places = [at for at in range(len(row)) if not any(at in span for span in taken)]
        self._numbers = [place for place in self._places if row[place].is_number]

    def outlines(self) -> list[Outline]:
        row, clock = self._row, self._clock
        if clock and self._offset and clock.start in range(self._offset.start, self._offset.stop):
            raise Misfit("a time before the offset", self._offset.part.start)
        words = [place for place in self._places if not row[place].is_number]
        found, misfits = [], []
        for senses in islice(product(*map(self._senses, words)), _MOST_COMBINATIONS):
            try:
                found += self._with_senses(dict(zip(words, senses, strict=True)))
            except Misfit as misfit:
                misfits.append(misfit)
        if misfits and not found:
            raise misfits[0]
        return [outline for outline in found if self._meets_need(outline)]

    def _senses(self, place: int) -> list[Kind]:
        """What a word can be here. Spanish "mar" is still a month or a weekday."""
        cell = self._row[place]
        if cell.mark == "+":
            raise Misfit("a time, and then an offset such as +01:00", cell.at)
        if cell.mark == '"' and self._splits_numeral(place):
            raise Misfit("a whole number in letters", cell.at)
        if cell.mark == "-":
            self._check_hyphen(place)
        if cell.mark:
            return [Kind.JOINER if cell.mark == "@" else Kind.MARK]
        if cell.can_be(Kind.PERIOD) and self._is_surely_period(place):
            return [Kind.PERIOD]
        senses = [kind for kind in Kind if kind in cell.kinds and self._fits(kind, place)]
        if not senses and cell.can_be(*_HOLDS) and not self._trails_clock(place):
            return [Kind.FILLER]
        if not senses:
            is_of_clock = cell.can_be(Kind.PERIOD, Kind.HOUR_MARK, Kind.ZULU) and not self._clock
            is_of_clock |= cell.can_be(Kind.MINUTE_MARK, Kind.SECOND_MARK)
            expected = "an hour before it" if is_of_clock else "part of a date"
            raise Misfit(expected, cell.at, is_cut=is_of_clock)
        return senses

    def _splits_numeral(self, place: int) -> bool:
        """Hebrew puts a quotation mark before a number's last letter."""
        before, after = (self._row.beside(place, step) for step in (-1, 1))
        return self._row[before].can_be(Kind.NUMERAL) and after < len(self._row)

    def _check_hyphen(self, place: int) -> None:
        """It may be the sign of a year, or of an offset that was cut off."""
        row, cell = self._row, self._row[place]
        if place == 0 and row[1].width >= 4 and row[1].touches:
            raise Misfit("a year of the common era", cell.at)
        ends_time = place == len(row) - 1 and self._clock is not None
        if cell.touches and (ends_time or row[place - 1].can_be(Kind.UNIVERSAL)):
            raise Misfit("an offset after it", cell.at, is_cut=True)

    def _is_surely_period(self, place: int) -> bool:
        """Welsh "am" is "at" before a time and AM after it; German "am" is "on" before a day."""
        row = self._row
        if self._clock is None or row[place].can_be(Kind.WEEKDAY):
            return False
        if place == self._clock.start - 1:
            is_small_word = row[place].can_be(Kind.JOINER, Kind.PERIOD_LETTER, *_HOLDS)
            return row[place].can_be(Kind.FILLER) and not is_small_word
        if place != self._clock.stop:
            return False
        starts_date = row[place + 1].is_number or row[place + 1].can_be(Kind.WEEKDAY)
        return not (row[place].can_be(Kind.FILLER) and starts_date)

    def _fits(self, kind: Kind, place: int) -> bool:
        row, clock, cell = self._row, self._clock, self._row[place]
        if kind in _HOLDS:
            number = self._number_before(place)
            if number is None:
                return False
            # In "3/4 月" and "4(月)" it is a Monday.
            ends_chain = row[number - 1].mark and row[number - 2].is_number and not cell.touches
            return not (cell.can_be(Kind.WEEKDAY) and (ends_chain or row[place - 1].mark == "("))
        is_name = cell.can_be(Kind.WEEKDAY, Kind.MONTH)
        match kind:
            case Kind.WEEKDAY:  # "日" is a Sunday, unless it ends a number.
                return not (cell.touches and row[place - 1].is_number and cell.can_be(*_HOLDS))
            case Kind.ROMAN_MONTH:
                return self._is_between_numbers(place)
            case Kind.PERIOD:
                if clock is None or cell.can_be(Kind.FILLER, Kind.JOINER, Kind.HOUR_MARK):
                    return False
                if cell.can_be(Kind.PERIOD_LETTER):
                    return place == clock.stop
                is_other = is_name or cell.can_be(Kind.ERA)
                return place in (clock.start - 1, clock.stop) or not is_other
            case Kind.ERA:
                return not (self._may_be_stray_period(place) or self._trails_clock(place))
            case Kind.UNIVERSAL:
                return not is_name or (clock is not None and place == clock.stop)
            case Kind.NOON | Kind.MIDNIGHT:
                return clock is None
            case Kind.HOUR_MARK:
                return self._is_by_clock(place) and not self._ends_number(place)
            case Kind.ZULU:
                return clock is not None and place == clock.stop
        return kind in _ROLES or kind in (Kind.FILLER, Kind.JOINER)

    def _may_be_stray_period(self, place: int) -> bool:
        """Arabic has one letter for the common era and for PM."""
        periods = [at for at, cell in enumerate(self._row.cells) if cell.can_be(Kind.PERIOD)]
        is_by_year = place - 1 in self._numbers or self._row[place + 1].width > 2
        return self._clock is not None and periods == [place] and not is_by_year

    def _trails_clock(self, place: int) -> bool:
        """Whether a word follows a date and its time, where it may be what is left of a zone."""
        clock, numbers = self._clock, self._numbers
        return clock is not None and bool(numbers) and numbers[0] < clock.start < place

    def _is_between_numbers(self, place: int) -> bool:
        """Whether a word is set off alike from a number of the date on either side."""
        row = self._row
        left, right = row.beside(place, -1), row.beside(place, 1)
        if left not in self._numbers or right not in self._numbers:
            return False
        is_glued = (
            left == place - 1 and row[place].touches,
            right == place + 1 and row[right].touches,
        )
        has_colon = any(cell.mark == ":" for cell in row.cells[left:right])
        return is_glued[0] == is_glued[1] and not has_colon

    def _number_before(self, place: int) -> int | None:
        """The date's number that a word ends, as in 5th, 5-го, 2:a and 5(a)."""
        before = place - 1 - self._row[place - 1].is_one_of("-.:('")
        return before if before in self._numbers else None

    def _ends_number(self, place: int) -> bool:
        return self._row[place].touches and place - 1 in self._numbers

    def _is_by_clock(self, place: int) -> bool:
        if self._clock is None:
            return False
        between = range(*sorted((place, self._clock.start)))
        return not any(number in between for number in self._numbers)

    def _with_senses(self, senses: dict[int, Kind]) -> list[Outline]:
        row = self._row
        parts = self._named_parts(senses)
        if not any(part.role in TIME_ROLES for part in parts):
            for place, kind in senses.items():
                # Many languages have one word for "at" a time and "on" a weekday.
                is_on = kind is Kind.JOINER and senses.get(place + 1) is Kind.WEEKDAY
                if kind in _NEEDS_TIME and not is_on:
                    raise Misfit("a time with it", row[place].at, is_cut=True)
        months = (Kind.MONTH, Kind.ROMAN_MONTH)
        name = next((place for place, kind in senses.items() if kind in months), None)
        if name is None and len(self._numbers) == len(YEAR_FIRST):
            for place in range(self._numbers[0], self._numbers[1]):
                if senses.get(place) is Kind.WEEKDAY:
                    raise Misfit("the weekday before or after the date", row[place].at)
        numbers = [Number(place, self._held(place, senses)) for place in self._numbers]
        dates = DateCells(row, numbers, name, self._rules).outlines()
        for date in dates:
            self._check_around_clock(date, name)
        return [date._replace(parts=_in_order([*date.parts, *parts])) for date in dates]

    def _named_parts(self, senses: dict[int, Kind]) -> list[Part]:
        parts = [*self._clock.parts] if self._clock else []
        seen = set()
        for place, kind in senses.items():
            role = _ROLES.get(kind)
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
        if {Role.UNIVERSAL, Role.ZONE} <= seen:
            parts = [part for part in parts if part.role is not Role.UNIVERSAL or self._offset]
        return [*parts, self._offset.part] if self._offset else parts

    def _held(self, place: int, senses: dict[int, Kind]) -> Role | None:
        row, cell = self._row, self._row[place]
        if cell.role:
            return cell.role
        for word in (place + 1, place + 2):
            kind = senses.get(word)
            if kind in _HOLDS and self._number_before(word) == place:
                # Russian and others put the same ending on a year.
                return None if kind is Kind.ORDINAL and cell.width > 2 else _HOLDS[kind]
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
        match self._clock.need if self._clock else Need.NOTHING:
            case Need.DAY:
                if year and year.width == 2 and self._has_time_before_numbers(outline):
                    return False
                return outline.missing in ([], [Role.YEAR]) or not self._places
            case Need.WHOLE_DATE:
                return outline.is_whole
            case Need.FULL_YEAR:
                return outline.is_whole and year is not None and year.width > 2
        return True


def _in_order(parts: list[Part]) -> tuple[Part, ...]:
    return tuple(sorted(parts, key=lambda part: (part.start, part.skip or 0)))

"""What each word and mark can be, given the time and the numbers around it."""

from __future__ import annotations

from enum import Enum
from functools import lru_cache

from .roles import Misfit, Role, Row
from .times import TimeDigits
from .tokens import Kind

# The role to which a word holds the number before it.
HOLDS = {
    Kind.YEAR_UNIT: Role.YEAR,
    Kind.MONTH_UNIT: Role.MONTH,
    Kind.DAY_UNIT: Role.DAY,
    Kind.ORDINAL: Role.DAY,
}
# The role that a word has itself.
ROLES = {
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
_FIT_ANYWHERE = frozenset((Kind.MONTH, Kind.ZONE, Kind.FILLER, Kind.JOINER))


@lru_cache(maxsize=1024)
def _in_order(kinds: frozenset[Enum]) -> tuple[Kind, ...]:
    return tuple(kind for kind in Kind if kind in kinds)


class Senses:
    """`numbers` are the places of those outside the time and its offset."""

    def __init__(self, row: Row, clock: TimeDigits | None, numbers: list[int]) -> None:
        self._row, self._clock, self._numbers = row, clock, numbers

    def of(self, place: int) -> list[Kind]:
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
        senses = [kind for kind in _in_order(cell.kinds) if self._fits(kind, place)]
        if not senses and cell.can_be(*HOLDS) and not self._trails_clock(place):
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
            is_small_word = row[place].can_be(Kind.JOINER, Kind.PERIOD_LETTER, *HOLDS)
            return row[place].can_be(Kind.FILLER) and not is_small_word
        if place != self._clock.stop:
            return False
        starts_date = row[place + 1].is_number or row[place + 1].can_be(Kind.WEEKDAY)
        is_joiner = row[place].can_be(Kind.JOINER) and row[place].can_be(Kind.PERIOD_LETTER)
        return not (starts_date and (is_joiner or row[place].can_be(Kind.FILLER)))

    def _fits(self, kind: Kind, place: int) -> bool:
        row, clock, cell = self._row, self._clock, self._row[place]
        if cell.can_be(Kind.WEEKDAY) and self._leads_nowhere(kind, place):
            return False
        if kind in HOLDS:
            number = self.number_before(place)
            if number is None:
                return False
            # In "3/4 月" and "4(月)" it is a Monday.
            ends_chain = row[number - 1].mark and row[number - 2].is_number and not cell.touches
            return not (cell.can_be(Kind.WEEKDAY) and (ends_chain or row[place - 1].mark == "("))
        if kind in _FIT_ANYWHERE:
            return True
        is_name = cell.can_be(Kind.WEEKDAY, Kind.MONTH)
        match kind:
            case Kind.WEEKDAY:  # "日" is a Sunday, unless it ends a number.
                return not (cell.touches and row[place - 1].is_number and cell.can_be(*HOLDS))
            case Kind.ROMAN_MONTH:
                may_be_word = cell.can_be(Kind.ROMAN_LETTER) and not row[place - 1].mark
                has_year = any(row[number].width == 4 for number in self._numbers)
                return self._is_between_numbers(place) and (has_year or not may_be_word)
            case Kind.PERIOD:
                if clock is None or cell.can_be(Kind.FILLER, Kind.JOINER, Kind.HOUR_MARK):
                    return False
                if cell.can_be(Kind.PERIOD_LETTER):
                    return place == clock.stop
                is_other = is_name or cell.can_be(Kind.ERA)
                return place in (clock.start - 1, clock.stop) or not is_other
            case Kind.ERA:
                if is_name and not self._is_by_year(place):  # Vietnamese "CN" is also Sunday.
                    return False
                return not (self._may_be_stray_period(place) or self._trails_clock(place))
            case Kind.UNIVERSAL:
                return not is_name or (clock is not None and place == clock.stop)
            case Kind.NOON | Kind.MIDNIGHT:
                return clock is None
            case Kind.HOUR_MARK:
                return self._is_by_clock(place) and not self._ends_number(place)
            case Kind.ZULU:
                return clock is not None and place == clock.stop
        return False

    def _leads_nowhere(self, kind: Kind, place: int) -> bool:
        """A small word leads up to something, so "ה׳," is Thursday and not "the"."""
        following = self._row[place + 1]
        if kind is Kind.HOUR_MARK:
            return following.mark == "," and self._clock is not None and place < self._clock.start
        is_last = place + 1 == len(self._row) or following.is_one_of(".,)")
        return is_last and kind in (Kind.FILLER, Kind.JOINER)

    def _may_be_stray_period(self, place: int) -> bool:
        """Arabic has one letter for the common era and for PM."""
        periods = [at for at, cell in enumerate(self._row.cells) if cell.can_be(Kind.PERIOD)]
        return self._clock is not None and periods == [place] and not self._is_by_year(place)

    def _is_by_year(self, place: int) -> bool:
        return place - 1 in self._numbers or self._row[place + 1].width > 2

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
        touches_left = left == place - 1 and row[place].touches
        touches_right = right == place + 1 and row[right].touches
        has_colon = any(cell.mark == ":" for cell in row.cells[left:right])
        return touches_left == touches_right and not has_colon

    def number_before(self, place: int) -> int | None:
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

"""The ends of a range share what one of them lacks: "5 to 8 March", "July 3 to August 6, 2025"."""

from __future__ import annotations

import re
from collections.abc import Iterator
from datetime import timedelta
from itertools import pairwise

from ..free.roles import Role
from ..phrases.reading import Way
from ..policy import Prefer
from .checks import is_set_apart
from .passage import Passage
from .reading import PassageReader, Stretch, start_of_day, with_ceilings
from .words import MONTHS, SHORT_NUMBERS, Code, ProseKind

_MONTH, _YEAR = timedelta(31), timedelta(366)
_is_pause = re.compile("(?:'x)?,? ?| [xbf] ").fullmatch  # or an ending, or one word
_DAYS = SHORT_NUMBERS + Code.SPELLED


def with_ranges(stretches: list[Stretch], reader: PassageReader) -> list[Stretch]:
    ranges = _Ranges(reader)
    return list(ranges.with_other_ends(ranges.sharing(stretches)))


class _Ranges:
    def __init__(self, reader: PassageReader) -> None:
        self._reader = reader
        self._passage: Passage = reader.passage

    def _is_list(self, stop: int) -> bool:
        return self._passage.can_be(self._passage.after(stop, " ."), ProseKind.AND)

    def sharing(self, stretches: list[Stretch]) -> list[Stretch]:
        """An end with no year, or no week, takes the one that keeps the ends in order."""
        ends = list(stretches)
        linked = [at for at, pair in enumerate(pairwise(stretches)) if self._are_linked(*pair)]
        for at in reversed(linked):
            first, second = ends[at : at + 2]
            if self._takes_from_later(first, second):
                ends[at] = self._placed(first, second, Prefer.PAST)
        for at in linked:
            first, second = ends[at : at + 2]
            if second.guesses_year and first.is_dated:
                side = Prefer.NEAREST if self._is_list(first.stop) else Prefer.FUTURE
                ends[at + 1] = self._placed(second, first, side)
            elif second.is_bare_weekday and not first.is_dated and self._names_weekday(first):
                ends[at + 1] = self._placed(second, first, Prefer.FUTURE)
        return ends

    def _are_linked(self, first: Stretch, second: Stretch) -> bool:
        if self._passage.link_after(first.stop) == second.start:
            return True
        is_next = _is_pause(self._passage.codes, first.stop, second.start) is not None
        return is_next and self._names_weekday(first) and self._names_weekday(second)

    def _names_weekday(self, stretch: Stretch) -> bool:
        is_stated = Role.WEEKDAY in stretch.found.roles
        return is_stated or self._passage.has_weekday(stretch.start, stretch.stop)

    def _takes_from_later(self, first: Stretch, second: Stretch) -> bool:
        """The last words of "Monday or Tuesday next week" go with both days."""
        is_named = second.found.way is Way.NAMED
        if first.lacks_year:
            return second.is_dated and (is_named or "year" not in second.found.assumed)
        is_side_first = self._passage.piece(second.start).startswith(self._passage.words.sides)
        return (
            first.is_bare_weekday and is_named and self._names_weekday(second) and not is_side_first
        )

    def _placed(self, end: Stretch, other: Stretch, side: Prefer) -> Stretch:
        """What a phrase says of one end, it says of the other."""
        placed = self._reader.beside(end, other, side)
        if other.found.way is not Way.NAMED:
            return placed
        return placed._replace(found=placed.found._replace(way=Way.NAMED))

    def with_other_ends(self, stretches: list[Stretch]) -> Iterator[Stretch]:
        """With the ends that are no date by themselves."""
        floor = 0
        for stretch, ceiling in with_ceilings(stretches, self._passage):
            ends = [stretch]
            if stretch.is_dated:
                ends = [*self._earlier(stretch, floor), *self._with_later(stretch, ceiling)]
            yield from ends
            floor = ends[-1].stop if ends else stretch.stop

    def _earlier(self, stretch: Stretch, floor: int) -> list[Stretch]:
        """The 5 of "5 to 8 March", and the 4 and the 5 of "4, 5 and 8 March"."""
        passage, ends = self._passage, [stretch]
        last = passage.link_before(stretch.start)
        while last is not None and (end := self._end_at(last, stretch)):
            if end.start < floor or end.found.value >= ends[0].found.value:
                break
            ends.insert(0, end)
            comma = passage.before(end.start)
            is_listed = passage.code(comma) == "," and self._is_list(ends[-2].stop)
            last = comma - 1 if is_listed else None
        return ends[:-1]

    def _end_at(self, last: int, stretch: Stretch) -> Stretch | None:
        """The day or month that ends with a token, read in the place of the stretch's first."""
        passage, value = self._passage, stretch.found.value
        is_month = stretch.found.precision == "month"
        start = last - (passage.piece(last) == "." or passage.marks_day(last))
        fitting = MONTHS if is_month else SHORT_NUMBERS
        if passage.code(start) not in fitting or passage.code(stretch.start) not in fitting + "D":
            return None
        if passage.code(start - 1) == "-" or not is_set_apart(passage, start, last + 1):
            return None
        if passage.piece(start - 2) == "." and passage.code(start - 3) in SHORT_NUMBERS:
            return None  # It is the month of "26. 3."
        text = passage.text(start, start + 1) + passage.text(stretch.start + 1, stretch.stop)
        found = self._reader.read_near(text, value, Prefer.PAST)
        if found is None or value - found.value >= (_YEAR if is_month else _MONTH):
            return None
        # A time that ends a range is not that of its start.
        precision = "month" if is_month else "day"
        end = stretch.found._replace(value=start_of_day(found.value), precision=precision)
        return Stretch(start, last + 1, end)

    def _with_later(self, stretch: Stretch, ceiling: int) -> list[Stretch]:
        """The two ends of "July 3-6, 2025" and of "3月5日至8日", or else the stretch alone."""
        passage, start = self._passage, self._passage.link_after(stretch.stop)
        day = stretch.stop - 1 - passage.marks_day(stretch.stop - 1)
        if start is None or passage.code(start) not in _DAYS or passage.code(day) not in _DAYS:
            return [stretch]
        stop = start + 1 + passage.marks_day(start + 1)
        if stop > ceiling or stretch.found.precision != "day" or self._is_count(stretch, start):
            return [stretch]
        year = passage.after(stop, " ,")
        has_year = passage.code(year) == "4" and stretch.lacks_year and year < ceiling
        tail = passage.text(stop, year + 1) if has_year else ""
        first = self._reader.read(passage.text(stretch.start, stretch.stop) + tail)
        head = next(at for at in range(stretch.start, day + 1) if passage.code(at) not in "Ww, .")
        text = passage.text(head, day) + passage.text(start, stop) + tail
        last = first and self._reader.read_near(text, first.value, Prefer.FUTURE)
        if not (first and last and timedelta() < last.value - first.value < _MONTH):
            return [] if has_year else [stretch]
        end = Stretch(start, year + 1 if has_year else stop, first._replace(value=last.value))
        return [stretch._replace(found=first), end]

    def _is_count(self, stretch: Stretch, number: int) -> bool:
        """As the last number is in "June 3 and 5 more", and in "June 3 - 5 people came"."""
        passage = self._passage
        if passage.marks_day(number + 1):
            return False
        following = passage.after(number + 1)
        if passage.code(number) == Code.SPELLED or passage.code(following) in "up" + MONTHS:
            return True
        is_loose = self._is_list(stretch.stop) or passage.piece(stretch.stop + 1) == "-"
        return is_loose and passage.is_word(following)

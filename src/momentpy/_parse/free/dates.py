"""Which of a date's numbers is the day, the month and the year."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from .conventions import Conventions
from .roles import YEAR_FIRST, YEAR_LAST, Constituent, Misfit, Order, Outline, Role, Row
from .tokens import Kind


class Number(NamedTuple):
    """A number outside the time. A unit or an apostrophe beside it may hold it to one role."""

    place: int
    held: Role | None


class DateCells:
    """The numbers that the time has left, and the place of a month's name."""

    def __init__(self, row: Row, numbers: list[Number], name: int | None, rules: Conventions):
        self._row, self._numbers, self._name, self._rules = row, numbers, name, rules

    def outlines(self) -> list[Outline]:
        """The ways to share out the numbers, which may be too few for a whole date."""
        self._check_chain()
        outlines, misfits = [], []
        for rank, order in self._orders():
            try:
                outlines.append(Outline(self._parts(order), rank))
            except Misfit as misfit:
                misfits.append(misfit)
        if not outlines:
            raise misfits[0]
        return outlines

    def _width(self, number: Number) -> int:
        return self._row[number.place].width

    def _misfit(self, expected: str, number: Number) -> Misfit:
        return Misfit(expected, self._row[number.place].at)

    def _check_chain(self) -> None:
        row, numbers = self._row, self._numbers
        if len(numbers) > (3 if self._name is None else 2):
            raise self._misfit("one date, and at most a time", numbers[-1])
        colons = [
            right
            for left, right in pairwise(numbers)
            if right.place == left.place + 2 and row[left.place + 1].mark == ":"
        ]
        is_exif = len(colons) == 2 and self._width(numbers[0]) == 4
        if colons and not is_exif:
            raise self._misfit("two digits for the minutes of a time", colons[0])

    def _check_lone_dash(self, order: Order) -> None:
        """Beside a day it makes a range, as in "3.–4.2027", unless a whole year is next to it."""
        numbers = self._numbers
        if len(numbers) < len(YEAR_FIRST) or any(number.held for number in numbers):
            return
        has_dash = ["-" in {mark for mark, _ in link} for link in self._links()]
        if has_dash.count(True) == 1:
            ends = slice(0, 2) if has_dash[0] else slice(1, 3)
            if Role.DAY in order[ends] and all(self._width(each) <= 2 for each in numbers[ends]):
                raise self._misfit("one date", numbers[ends][-1])

    def _orders(self) -> Iterator[tuple[int, Order]]:
        numbers = self._numbers
        held = tuple(number.held for number in numbers if number.held)
        if len(held) == len(numbers):
            yield 0, held
        elif self._name is not None or Role.MONTH in held:
            yield 0, self._order_around_month()
            may_lead = self._era_leads() or self._is_eras_own((Role.YEAR, Role.DAY))
            if may_lead and not held and len(numbers) == 2:
                yield 0, (Role.YEAR, Role.DAY)
        elif len(numbers) < len(YEAR_FIRST):
            yield from ((0, order) for order in self._partial_orders())
        else:
            by_era = [YEAR_FIRST] if self._era_leads() else []
            for order in dict.fromkeys((*self._numeric_orders(), *by_era)):
                yield 0, order

    def _era_leads(self) -> bool:
        """In "Reiwa 8-03-05" the year may come first, whatever the locale's order."""
        first = self._numbers[0]
        before = self._row[self._row.beside(first.place, -1)]
        return self._rules.counts_eras and self._width(first) <= 2 and before.can_be(Kind.ERA)

    def _is_eras_own(self, order: Order) -> bool:
        """Some locales part an era from its year, so their own order allows any short year."""
        rules = self._rules
        if not (rules.counts_eras and self._row.has(Kind.ERA)):
            return False
        if self._name is None:
            is_own = order in rules.orders
        else:
            is_own = order == tuple(role for role in rules.named_order if role is not Role.MONTH)
        return is_own and all(self._width(number) <= 2 for number in self._numbers)

    def _numeric_orders(self) -> Iterable[Order]:
        first, orders = self._numbers[0], self._rules.orders
        if self._width(first) <= 2 and first.held is not Role.YEAR:
            last = self._numbers[-1]
            ends_in_year = self._width(last) == 4 or last.held is Role.YEAR
            if ends_in_year and all(order[-1] is not Role.YEAR for order in orders):
                return YEAR_LAST  # The locale does not say which of them is meant.
            return orders
        if self._rules.has_day_after_year and 1 in map(self._width, self._numbers):
            return [YEAR_FIRST, (Role.YEAR, Role.DAY, Role.MONTH)]
        # Some locales put the day straight after the year, but machines never do.
        if self._row.tie(first.place) in ("-", ":") and not self._is_spelled_as_l():
            return [YEAR_FIRST]
        own = [each for each in orders if each[0] is Role.YEAR]
        # In "2024 5.3." the day and month are in the locale's order, if in any.
        if not own and not self._is_linked_evenly():
            return orders
        return dict.fromkeys((*own, YEAR_FIRST))

    def _is_spelled_as_l(self) -> bool:
        widths = tuple(map(self._width, self._numbers))
        ties = tuple(self._row.tie(number.place) for number in self._numbers[:2])
        return ties == self._rules.l_marks and all(
            width in allowed for width, allowed in zip(widths, self._rules.l_widths, strict=True)
        )

    def _order_around_month(self) -> Order:
        taken = {number.held for number in self._numbers}
        order = []
        for number in self._numbers:
            role = number.held
            if role is None:
                is_year = Role.DAY in taken or (self._width(number) > 2 and Role.YEAR not in taken)
                role = Role.YEAR if is_year else Role.DAY
            taken.add(role)
            order.append(role)
        return tuple(order)

    def _partial_orders(self) -> list[Order]:
        is_year = [
            self._width(each) > 2 or each.held is Role.YEAR or self._is_by_era(each)
            for each in self._numbers
        ]
        if any(is_year):
            return [tuple(Role.YEAR if each else Role.MONTH for each in is_year)]
        if len(is_year) == 1:
            return [(Role.DAY,)]
        orders = (tuple(r for r in order if r is not Role.YEAR) for order in self._rules.orders)
        return list(dict.fromkeys(orders))

    def _parts(self, order: Order) -> tuple[Constituent, ...]:
        self._check_lone_dash(order)
        seen = set() if self._name is None else {Role.MONTH}
        parts = []
        for number, role in zip(self._numbers, order, strict=True):
            if role in seen:
                raise self._misfit("one date", number)
            seen.add(role)
            if number.held not in (None, role) or (role != Role.YEAR and self._width(number) > 2):
                raise self._misfit(f"the {role}{self._hint()}", number)
            if role is Role.YEAR and not (self._can_be_year(number) or self._is_eras_own(order)):
                raise self._misfit(f"a four-digit year{self._hint()}", number)
            parts.append(self._row[number.place].as_part(role))
        return tuple(parts)

    def _hint(self) -> str:
        order = self._rules.orders[0] if self._name is None else self._rules.named_order
        return f" (the order is {', '.join(order)})"

    def _is_by_era(self, number: Number) -> bool:
        beside = (self._row[self._row.beside(number.place, step)] for step in (-1, 1))
        return self._rules.counts_eras and any(each.can_be(Kind.ERA) for each in beside)

    def _can_be_year(self, year: Number) -> bool:
        width = self._width(year)
        if width <= 4 and self._is_by_era(year):
            return True
        if width != 2 or year.held:
            return width in (3, 4) or (width < 3 and year.held is not None)
        if self._may_be_hour(year.place):
            return False
        if self._name is not None:
            return self._ends_named_date(year, self._name)
        if len(self._numbers) < len(YEAR_FIRST) or any(n.held is Role.MONTH for n in self._numbers):
            return False
        if year is self._numbers[0] and not self._has_short_year_first():
            return False
        return self._is_linked_evenly()

    def _has_short_year_first(self) -> bool:
        """Where only CLDR has the year first, a text with the marks of `L` follows `L`."""
        rules = self._rules
        is_disputed = rules.orders[0] != YEAR_FIRST and YEAR_FIRST in rules.orders
        mark = self._row[self._numbers[0].place + 1].mark
        return rules.short_year_first or (is_disputed and mark not in "".join(rules.l_marks))

    def _may_be_hour(self, place: int) -> bool:
        """Whether two digits are as likely to be what is left of a time: "at 11", "12 noon"."""
        before, after = self._row[place - 1], self._row[place + 1]
        if self._row.tie(place - 2) not in ("", ",", ":"):
            return False
        return (
            before.is_one_of(":@")
            or after.mark == ":"
            or self._row[self._row.beside(place, -1)].can_be(Kind.JOINER)
            or (after.can_be(Kind.PERIOD) and not self._row[place + 2].is_number)
            or after.can_be(Kind.NOON, Kind.MIDNIGHT, Kind.HOUR_MARK)
        )

    def _ends_named_date(self, year: Number, name: int) -> bool:
        """Two digits are a year only after a day and month, in an order that the locale has."""
        row, order, day = self._row, self._rules.named_order, self._numbers[0]
        if order[-1] is not Role.YEAR or year.place < max(name, day.place):
            return False
        if day.place < name:
            # "5 March - 14" has more likely lost its minutes.
            return row[year.place - 1].mark != "-" or row.tie(day.place) == "-"
        # "March 5-8" is a range, and "Mar-5-24" a date.
        is_range = row[year.place - 1].is_one_of("-./") and not row[day.place].touches
        return order[0] is Role.MONTH and not is_range

    def _is_linked_evenly(self) -> bool:
        """Whether three numbers look like one date, which "12/10 11" does not."""
        row, places = self._row, [number.place for number in self._numbers]
        if all(row.number_tie(place) for place in places[:2]):
            return True
        first, second = self._links()
        return first == second

    def _links(self) -> list[list[tuple[str, bool]]]:
        """The marks from each number to the next, and whether each touches what is before it."""
        cells = self._row.cells
        return [
            [(cell.mark, cell.touches) for cell in cells[left.place + 1 : right.place + 1]]
            for left, right in pairwise(self._numbers)
        ]

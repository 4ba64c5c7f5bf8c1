"""A find is whole or absent: words beside it that might change it, and that it did not use."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ..._parse.text.folding import is_unspaced
from ..chart import Chart, Edge
from ..expressions import (
    GRAINS,
    NOW,
    Date,
    DayPart,
    Expression,
    Grain,
    Lasting,
    Months,
    Near,
    Open,
    Seek,
    Several,
    Shift,
    Side,
    Week,
    Weekday,
    Weekend,
    layers_of,
)
from ..phrasebook import Phrasebook
from ..slots import FIRST_YEAR, Category
from .doubts import splits_word
from .events import starts_at_event
from .misspellings import is_misspelled
from .spans import Span, core_of
from .vetoes import overreaches

_DASH_AND_YEAR = re.compile(r"-(?:1\d|20)\d\d")
_SHORTEST_UNIT = 3
_REACH = 12  # tokens, which no ordinal, unit or length passes
_WORDS_BETWEEN_DAYS = 3
_LONGEST_LEAD = 2  # tokens of a veto before its date
_COUNTS = (Category.ORDINAL, Category.UNIT, Category.LENGTH)


class Leftovers:
    """`taken` are the tokens of the chosen edges. What follows `borders` changes nothing."""

    def __init__(self, chart: Chart, taken: bytearray, book: Phrasebook, borders: set[int]) -> None:
        self._chart, self._taken, self._book, self._borders = chart, taken, book, borders
        self._ranges = [
            edge
            for edge in chart.edges
            if edge.rule.key == "range" and len(edge.children) == 2
            if all(child.rule.key == "weekday" for child in edge.children)
        ]

    def may_change(self, edge: Edge) -> bool:
        core = core_of(edge)
        is_cut = self._is_an_end(core) or self._overlaps_veto(edge)
        return (
            is_cut
            or self._is_by_misspelled_month(edge)
            or self._is_half_of_count(edge)
            or starts_at_event(edge, self._chart, self._book)
            or self._on_left(edge, core)
            or (edge.end not in self._borders and self._on_right(edge, core))
        )

    def _overlaps_veto(self, edge: Edge) -> bool:
        """As in "the next evening at 8", and "tomorrow 5pm German time"."""
        return any(
            other.category is Category.VETO and other.end > edge.start and self._is_free(other)
            for start in range(max(edge.start - _LONGEST_LEAD, 0), edge.end)
            for other in self._chart.starting[start]
            if start < edge.start or (other.end > edge.end and _holds_date(other))
            if not overreaches(other, self._chart)
        )

    def _is_half_of_count(self, edge: Edge) -> bool:
        """As each half of "yesterday a year ago" is, where no wording reads the two as one."""
        beside = (*self._ending_at(edge.start), *self._chart.starting[edge.end])
        return any(
            _counts_from(edge.value, other.value) or _counts_from(other.value, edge.value)
            for other in beside
            if other.category is Category.WHEN and not other.rule.is_doubtful
            if self._is_telling(other)
        )

    def _is_by_misspelled_month(self, edge: Edge) -> bool:
        """As in "the 5th of Agust", and "Septmber 5 at 4pm"."""
        if edge.value.cycle > Grain.MONTH:
            return False
        chart, names = self._chart, self._book.rules.month_words
        near = range(max(edge.start - 2, 0), min(edge.end + 2, len(chart.tokens)))
        return any(
            is_misspelled(chart, at, names)
            for at in near
            if not chart.tokens[at].keys and self._is_beside_number(at)
        )

    def _is_beside_number(self, position: int) -> bool:
        near = self._chart.tokens[max(position - 3, 0) : position + 2]
        return any(token.word.number is not None for token in near)

    def _is_an_end(self, core: Span) -> bool:
        """Whether a range that was not chosen runs into it: "Monday to Friday, 9am to 5pm"."""
        return any(
            other.start < core.start < other.end or other.start < core.end < other.end
            for other in self._ranges
        )

    def _on_left(self, edge: Edge, core: Span) -> bool:
        when = edge.value
        if isinstance(when, Shift) and self._is_second_count(core.start):
            return True
        before = list(self._ending_at(core.start))
        if any(other.category is Category.LENGTH for other in before):
            before = [other for other in before if other.category is not Category.UNIT]
        for other in before:
            if other.category is Category.LINK:
                if any(self._is_tied(each, when) for each in self._ending_at(other.start)):
                    return True
            elif self._is_free(other) and self._is_telling(other):
                if _may_count(other, when) or _would_place(other, when):
                    return True
                if other.category is Category.NUMBER and self._takes_number(when, core.start):
                    return True
        return (
            core.start != edge.start
            and when.grain >= Grain.DAY
            and any(
                other.category is Category.ORDINAL and self._is_free(other)
                for other in self._ending_at(edge.start)
            )
        )

    def _is_second_count(self, start: int) -> bool:
        """As the 3 of "2 or 3 days ago" is."""
        between = self._chart.tokens[start - 1]
        if start < 2 or not between.keys or between.is_inside_word or self._taken[start - 2]:
            return False
        first, second = (
            [
                edge.value.value
                for edge in self._chart.starting[at]
                if edge.category is Category.NUMBER
            ]
            for at in (start - 2, start)
        )
        return bool(first and second) and first[0] < second[0] <= 2 * first[0]

    def _on_right(self, edge: Edge, core: Span) -> bool:
        when, starting = edge.value, self._chart.starting
        for other in starting[edge.end]:
            if other.category is Category.LINK:
                tied = starting[other.end]
                if _may_count_elsewhere(when) or any(self._is_tied(each, when) for each in tied):
                    return True
            elif self._is_telling(other):
                is_unit = other.category is Category.UNIT and self._is_free(other)
                if is_unit or _would_place(other, when) or self._may_be_field(other, when):
                    return True
        last = when.items[-1] if isinstance(when, Several) else when
        if last.cycle is Grain.MONTH and self._has_month_soon_after(edge):
            return True
        lacks_year = when.cycle is Grain.YEAR
        return lacks_year and (self._has_year_after_dash(edge) or self._has_year_after_list(edge))

    def _has_month_soon_after(self, edge: Edge) -> bool:
        """As in "moved from the 3rd to maybe 10 July"."""
        tokens, starting = self._chart.tokens, self._chart.starting
        for start in range(edge.end, min(edge.end + _WORDS_BETWEEN_DAYS + 1, len(tokens))):
            if tokens[start].word.spelling in ".!?":
                return False
            if any(_is_day_of_month(other) for other in starting[start]):
                return True
        return False

    def _has_year_after_dash(self, edge: Edge) -> bool:
        """As in "3 June - 2003"."""
        after = "".join(t.word.spelling for t in self._chart.tokens[edge.end : edge.end + 2])
        return _DASH_AND_YEAR.fullmatch(after) is not None

    def _has_year_after_list(self, edge: Edge) -> bool:
        """As in "March, April, May 2024", which no wording reads as one list."""
        chart, has_item = self._chart, False
        for at, token in enumerate(chart.tokens[edge.end : edge.end + _REACH], edge.end):
            number, is_comma = token.word.number, token.word.spelling == ","
            if number is not None and number >= FIRST_YEAR:
                return has_item
            is_item = number is not None or any(e.rule.key == "month" for e in chart.starting[at])
            if not (is_comma or (is_item and at > edge.end)):
                return False
            has_item |= is_item
        return False

    def _ending_at(self, position: int) -> Iterator[Edge]:
        """Only from the tokens that some rule knows, which run up to a position."""
        tokens, starting = self._chart.tokens, self._chart.starting
        for start in range(position - 1, max(position - _REACH, -1), -1):
            if not (tokens[start].keys or starting[start]):
                return
            yield from (edge for edge in starting[start] if edge.end == position)

    def _is_free(self, edge: Edge) -> bool:
        return not self._taken[edge.start] or not self._taken[edge.end - 1]

    def _is_telling(self, edge: Edge) -> bool:
        """A letter or two that can be a unit or a name is most often something else."""
        tokens = self._chart.tokens
        if self._is_across_lines(edge) or splits_word(edge, self._chart):
            return False
        if edge.end - edge.start > 1:
            first = tokens[edge.start].word
            return edge.category is not Category.LENGTH or first.number is not None or (
                len(tokens[edge.end - 1].word.spelling) >= _SHORTEST_UNIT
            )  # fmt: skip
        word = tokens[edge.start].word
        if word.number is not None:
            return True
        if is_unspaced(self._chart.text[tokens[edge.start].start]):
            return edge.category is Category.NUMBER
        return len(word.spelling) >= _SHORTEST_UNIT

    def _is_across_lines(self, edge: Edge) -> bool:
        tokens, text = self._chart.tokens, self._chart.text
        before = tokens[edge.start - 1].end if edge.start else 0
        after = tokens[edge.end].start if edge.end < len(tokens) else len(text)
        starts_line = "\n" in text[before : tokens[edge.start].start]
        ends_line = "\n" in text[tokens[edge.end - 1].end : after]
        return (starts_line and self._taken[edge.start - 1] == 1) or (
            ends_line and self._taken[edge.end] == 1
        )

    def _is_tied(self, other: Edge, when: Expression) -> bool:
        if not self._is_telling(other):
            return False
        if other.category is Category.WHEN:
            is_alike = other.value.cycle is when.cycle and other.value.grain is when.grain
            return not is_alike or self._is_free(other)
        return other.category in _COUNTS and self._is_free(other)

    def _takes_number(self, when: Expression, start: int) -> bool:
        """Whether a number before it may be its day, or a part of its count."""
        first = self._chart.starting[start]
        starts_with_number = any(edge.category is Category.NUMBER for edge in first)
        if isinstance(when, Shift):
            return starts_with_number
        return isinstance(when, Date) and when.grain is Grain.MONTH

    def _may_be_field(self, other: Edge, when: Expression) -> bool:
        """As the last number of "5 May 20" may be its year, and that of "Monday 21" its day."""
        if other.category is not Category.NUMBER or not self._is_free(other):
            return False
        last = layers_of(when)[-1]
        is_weekday = isinstance(last, Weekday) or (
            isinstance(last, Seek) and last.grain is Grain.DAY
        )
        lacks_year = isinstance(last, Date) and last.cycle is Grain.YEAR
        if not (is_weekday or lacks_year) or when.grain < Grain.DAY:
            return False
        tokens = self._chart.tokens
        following = tokens[other.end] if other.end < len(tokens) else None
        if following and following.word.is_letters:
            typed = self._chart.text[following.start : following.end]
            is_counting = self._book.is_of_no_date(following) and not typed.isupper()
            is_counting |= any(
                each.category is Category.UNIT for each in self._chart.starting[other.end]
            )
            digits = other.value.digits
            return (lacks_year and digits >= 3) or (digits == 2 and not is_counting)
        return bool(other.value.digits) and not (following and following.word.spelling in ":%")


def _may_count_elsewhere(when: Expression) -> bool:
    """As in "week 3 of the course", and "within 14 days of delivery"."""
    if isinstance(when, Lasting):
        return when.anchor == NOW
    return isinstance(when, Week | Weekend | Months | DayPart)


def _is_day_of_month(edge: Edge) -> bool:
    date = edge.value
    return isinstance(date, Date) and bool(date.day and date.month) and not edge.rule.is_doubtful


def _holds_date(veto: Edge) -> bool:
    return any(child.category is Category.WHEN for child in veto.children)


def _may_count(other: Edge, when: Expression) -> bool:
    """As in "the first Monday" and "a week tomorrow", but not in "2 hours next month"."""
    is_bound = isinstance(when, Open) and when.side is not Side.SINCE
    if is_bound and isinstance(other.value, DayPart):  # "The night before Christmas"
        return other.value.is_period and when.grain >= Grain.DAY
    if other.category is Category.LENGTH and not isinstance(when, Shift):
        return (is_bound or when.grain <= Grain.DAY) and GRAINS[other.value.smallest] >= Grain.DAY
    is_a_day = other.category is Category.UNIT and other.value.name == "day"
    if is_a_day and not other.value.is_plural and when.grain <= Grain.DAY:
        return False  # "Big day tomorrow"
    has_anchor = isinstance(when, Lasting) and when.anchor != NOW  # "It will last for a day from"
    return other.category in _COUNTS and not has_anchor


def _counts_from(count: Expression, day: Expression) -> bool:
    is_count = isinstance(count, Shift) and count.anchor == NOW and count.grain >= Grain.DAY
    return is_count and isinstance(day, Near | Weekday | Seek) and day.grain is Grain.DAY


def _would_place(other: Edge, when: Expression) -> bool:
    """Whether another date has a longer cycle, as a month has beside a weekday."""
    if other.category is not Category.WHEN:
        return False
    return bool(other.value.cycle > when.cycle and other.value.grain > when.grain)

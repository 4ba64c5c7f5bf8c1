"""Choosing, guarding and placing the expressions of a passage.

The longest edges are chosen, and four kinds of guard may then drop one: `doubts`, `leftovers`, the
vetoes of the locale's data, and `surroundings`. `story` and `bare_times` place what is left.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator
from datetime import timedelta
from typing import NamedTuple

from ..._calendars.gregorian import GREGORIAN
from ..._parse.failure import Failure
from ..chart import LONGEST_SPAN, Chart, Edge, tree_of
from ..clocks import HOUR, part_of_hours
from ..expressions import (
    NOW,
    Date,
    DayPart,
    Expression,
    Grain,
    Veto,
    Weekday,
    counts_from_now,
    layers_of,
)
from ..interpreter import on_preferred_side
from ..meanings import Ambiguity, Meaning, Request, meaning_of
from ..nesting import is_period, is_time_of_day, joined
from ..phrasebook import Phrasebook
from ..rivals import with_whole_names
from ..rules import Scope
from ..slots import Category
from .bare_times import Mention, NoOneDayError, day_for, may_be_past_midnight, may_lie_in_another
from .cuts import cuts_date
from .daily_hours import borders_of_daily_hours
from .doubts import is_sure
from .leftovers import Leftovers
from .spans import Span, core_of
from .story import Story
from .stray_numbers import is_next_year_of_list, is_plain_day_and_month
from .surroundings import is_part_of_something_else

_CHOSEN = (Category.WHEN, Category.VETO, Category.RULE)
_A_MONTH = timedelta(days=31)
_LAST_BARE_YEAR = 2200
_FROM_NOW = ("this", "next", "last", "after_next", "before_last")
_NEAR = 8  # mentions, which is more than a sentence has
_NARRATIVE = ("earlier", "later")
_LONGEST_LINE_OF_TIMES = 400  # tokens around a bare time, in which its day is looked for


class Find(NamedTuple):
    chart: Chart
    edge: Edge
    meaning: Meaning

    def place_of(self, span: Span) -> tuple[int, int]:
        """In the passage's text."""
        tokens = self.chart.tokens
        start, end = tokens[span.start].start, tokens[span.end - 1].end
        # An abbreviation's dot may as well be the sentence's, unless it has others: "p.m."
        text = self.chart.text
        is_dotted = text[end - 1] == "." and not text[end - 2].isdigit()
        return start, end - (is_dotted and "." not in text[max(end - 4, start) : end - 1])


class Finder:
    """It reads one text in one locale, a passage at a time."""

    def __init__(self, book: Phrasebook, request: Request) -> None:
        self._book, self._request = book, request
        self._story = Story(request.context.clock(request.context.zone))

    def finds_in(self, passage: str) -> list[Find]:
        book = self._book
        tokens = book.tokens(passage, is_prose=True)
        chart = book.chart(passage, tokens, self._request.context, is_prose=True)
        borders = borders_of_daily_hours(chart)
        chosen, taken = self._chosen(chart, borders)
        if not chosen:
            if len(tokens) == 1 and (year := tokens[0].word.number):
                self._story.note_heading(year)
            return []
        leftovers = Leftovers(chart, taken, book, borders)
        finds: list[Find] = []
        mentions: list[Mention] = []
        times: list[list[Edge]] = []
        for edges in chosen:
            edge, core = edges[0], core_of(edges[0])
            if edge.category is not Category.WHEN:
                mentions += [Mention(core, None)] * _may_name_day(edge)
            elif is_part_of_something_else(chart, edge, book.separators):
                continue
            elif leftovers.may_change(edge) or _is_near_cap(core, chart):
                mentions += [Mention(core, None)] * (not is_time_of_day(edge.value))
            elif is_time_of_day(edge.value):
                times.append(edges)
            else:
                read = self._dated(edges, chart, mentions)
                finds += read
                if edge.value != NOW:
                    mentions += [Mention(core, each.meaning) for each in read] or [
                        Mention(core, None)
                    ]
        if times:
            mentions += _unread_days(chart, taken, book.rules.doubtful)
            finds += filter(None, (self._bare_time(edges, chart, mentions) for edges in times))
            finds.sort(key=lambda find: find.edge.start)
        return _without_narrative_start(finds)

    def _needs_no_cue(self, edge: Edge, chart: Chart) -> bool:
        """A bare year needs none in a story of that time, or in a list after one that has."""
        when = edge.value
        if not isinstance(when, Date) or when.year_digits != 4 or when.year is None or when.month:
            return is_plain_day_and_month(edge, chart)
        return self._story.is_about(when.year) or is_next_year_of_list(edge, chart, self._book)

    def _chosen(self, chart: Chart, borders: set[int]) -> tuple[list[list[Edge]], bytearray]:
        """The longest edges that do not overlap, each with the others of its span."""
        candidates = [
            (core_of(edge), edge)
            for edge in chart.edges
            if edge.category in _CHOSEN
            if not edge.rule.is_doubtful or self._needs_no_cue(edge, chart)
        ]
        taken = bytearray(len(chart.tokens) + 1)
        chosen = []
        for core, edge in sorted(candidates, key=_priority):
            if any(taken[core.start : core.end]):
                continue
            if not (edge.rule.is_doubtful or is_sure(edge, chart, self._book)):
                continue
            if self._goes_on(edge, chart, taken) or _crosses(edge, borders):
                continue
            if edge.category is Category.WHEN and cuts_date(edge, chart, taken, self._book):
                continue
            taken[edge.start : edge.end] = b"\1" * (edge.end - edge.start)
            others = [
                other
                for other in chart.starting[edge.start]
                if other.end == edge.end
                and other.category is edge.category
                and other is not edge
                and (other.category is not Category.WHEN or is_period(other.value))
            ]
            chosen.append(with_whole_names([edge, *others]) if others else [edge])
        return sorted(chosen, key=lambda edges: edges[0].start), taken

    def _goes_on(self, edge: Edge, chart: Chart, taken: bytearray) -> bool:
        """A longer time may have the shorter core: "a las 21.30 horas" beside "a las 21.30"."""
        if edge.category is not Category.WHEN or not is_time_of_day(edge.value):
            return False
        return any(
            other.end > edge.end
            and other.category is Category.WHEN
            and not any(taken[other.start : other.end])
            and is_sure(other, chart, self._book)
            for other in chart.starting[edge.start]
        )

    def _dated(self, edges: list[Edge], chart: Chart, mentions: list[Mention]) -> list[Find]:
        edge = edges[0]
        find = self._read(edges, chart) or self._day_alone(edge, chart)
        if find is None:
            return self._ends_apart(edge, chart) or self._date_alone(edge, chart)
        cycle, mention = edge.value.cycle, Mention(core_of(edge), find.meaning)
        # "On Monday the 2nd meeting starts" does not mean a Monday that is months away.
        is_far = abs(find.meaning.period.start.date() - self._story.today) > _A_MONTH
        following = chart.tokens[edge.end : edge.end + 1]
        is_far &= not self._story.is_long_ago
        if cycle is Grain.MONTH and is_far and any(map(self._book.is_of_no_date, following)):
            return []
        if cycle is Grain.YEAR and self._story.is_far:
            return [find]
        is_unclear = may_lie_in_another(mention, cycle, mentions[-_NEAR:], chart, self._story.today)
        return [] if is_unclear else [find]

    def _date_alone(self, edge: Edge, chart: Chart) -> list[Find]:
        """A date beside another name for its day that disagrees, as an old "today, 5 May" does."""
        first, *others = layers_of(edge.value)
        for child in tree_of(edge) if first.grain is Grain.DAY and len(others) == 1 else ():
            date = child.value
            if isinstance(date, Date) and date.month and date in (first, *others):
                is_settled = date.year is not None or not isinstance(first, Weekday)
                find = (
                    self._read([child], chart)
                    if is_settled and is_sure(child, chart, self._book)
                    else None
                )
                return [find] if find else []
        return []

    def _ends_apart(self, edge: Edge, chart: Chart) -> list[Find]:
        """Two dates that make no range, as in "moved from 20 March to 5 March"."""
        ends = edge.children if edge.rule.key == "range" else ()
        are_whole = all(
            each.category is Category.WHEN
            and each.value.cycle >= Grain.YEAR
            and is_sure(each, chart, self._book)
            for each in ends
        )
        if (
            not are_whole
            or len({each.value.cycle for each in ends if not counts_from_now(each.value)}) > 1
        ):
            return []
        return [find for each in ends if (find := self._read([each], chart))]

    def _read(self, edges: list[Edge], chart: Chart) -> Find | None:
        story = self._story
        if story.has_dates and _has_key(edges[0], _NARRATIVE):
            return None
        place = story.place_in_same_year if _has_key(edges[0], ["that_year"]) else story.place
        expressions = [edge.value for edge in edges]
        if len(edges) > 1:
            expressions = on_preferred_side(expressions, self._request.context.prefer)
        try:
            meaning = meaning_of(expressions, self._book, self._request, place)
        except Failure:
            return None
        if story.is_long_ago and _is_of_the_story(edges[0]):
            return None
        if _is_far_year(expressions[0], meaning):
            return None
        for period in meaning.period.parts or (meaning.period,):
            story.note(period)
        return Find(chart, edges[0], meaning)

    def _day_alone(self, edge: Edge, chart: Chart) -> Find | None:
        """The one shortening that is allowed: a day without a time that is unclear."""
        if edge.value.grain >= Grain.PART or not self._is_unclear_time(edge):
            return None
        _, *days = layers_of(edge.value)
        for child in tree_of(edge):
            is_day = child.category is Category.WHEN and [*layers_of(child.value)] == days
            if is_day and is_sure(child, chart, self._book):
                return self._read([child], chart)
        return None

    def _is_unclear_time(self, edge: Edge) -> bool:
        try:
            meaning_of([edge.value], self._book, self._request)
        except Ambiguity as ambiguity:
            return ambiguity.is_of_hour
        except Failure:
            return any(each.category is Category.ZONE for each in tree_of(edge))
        return False

    def _bare_time(self, edges: list[Edge], chart: Chart, mentions: list[Mention]) -> Find | None:
        core = core_of(edges[0])
        near = [m for m in mentions if abs(m.span.start - core.start) < _LONGEST_LINE_OF_TIMES]
        try:
            day = day_for(core, near, chart, self._book.rules.day_words, self._story.today)
        except NoOneDayError:
            return None
        if day is None:
            return self._read(edges, chart)
        expressions = [each for edge in edges if (each := _on_day(edge.value, day))]
        try:
            meaning = meaning_of(expressions, self._book, self._request) if expressions else None
        except Failure:
            return None
        if meaning is None or may_be_past_midnight(Mention(core, meaning), near):
            return None
        return Find(chart, edges[0], meaning.assuming(day.period.assumed))


def _priority(candidate: tuple[Span, Edge]) -> tuple[int, int, bool, int]:
    """The longest first; of equals a veto, and then the leftmost."""
    core, edge = candidate
    is_date = edge.category is Category.WHEN
    return core.start - core.end, edge.start - edge.end, is_date, edge.start


def _crosses(edge: Edge, borders: set[int]) -> bool:
    inside = range(edge.start + 1, edge.end)
    return edge.category is Category.WHEN and not borders.isdisjoint(inside)


def _has_key(edge: Edge, keys: Collection[str]) -> bool:
    return any(each.rule.key in keys for each in tree_of(edge))


def _without_narrative_start(finds: list[Find]) -> list[Find]:
    """ "Two days later, on 14 March 1883" does not count from now, though no date came before."""
    is_told = len(finds) > 1 and not counts_from_now(finds[1].edge.value)
    return finds[1:] if is_told and _has_key(finds[0].edge, _NARRATIVE) else finds


def _is_of_the_story(edge: Edge) -> bool:
    """Unlike "yesterday", "on Friday", "in a week" and "by the year's end" may count from it."""
    has_bare_unit = any(
        each.rule.key not in _FROM_NOW and any(c.category is Category.UNIT for c in each.children)
        for each in tree_of(edge)
        if each.category is Category.WHEN
    )
    is_vague = has_bare_unit or any(each.rule.key == "ahead" for each in tree_of(edge))
    if edge.value.cycle is Grain.MONTH:  # Without its "on", "the 3rd" may be a regiment.
        return edge.rule.key != "cue"
    return edge.value.cycle < Grain.YEAR or (is_vague and counts_from_now(edge.value))


def _is_far_year(when: Expression, meaning: Meaning) -> bool:
    """A bare number that would be a year of the far future counts something else."""
    return when.grain is Grain.YEAR and meaning.period.start.year > _LAST_BARE_YEAR


def _is_near_cap(core: Span, chart: Chart) -> bool:
    return any(abs(position - core.start) <= LONGEST_SPAN for position in chart.crowded)


def _may_name_day(edge: Edge) -> bool:
    """A rule, an idiom such as "Black Friday", or a veto that holds a day."""
    if edge.rule.key == "no_day":
        return False
    if not isinstance(edge.value, Veto) or not edge.children:
        return True
    return any(
        (child.category is Category.WHEN and not is_time_of_day(child.value))
        or (child.category is Category.UNIT and child.value.name in ("day", "week"))
        for child in edge.children
    )


def _unread_days(chart: Chart, taken: bytearray, doubtful: Collection[str]) -> Iterator[Mention]:
    """Doubtful words for days, and figures such as "23/12" that may be one."""
    tokens = chart.tokens
    for start, edges in enumerate(chart.starting[:-1]):
        if taken[start]:
            continue
        for edge in edges:
            is_day = edge.category is Category.WHEN and edge.value.grain is Grain.DAY
            if edge.rule.scope is Scope.MARKED and tokens[start].word.spelling in doubtful:
                continue  # French "Je" is hardly ever a Thursday.
            if is_day and (edge.end - edge.start > 1 or chart.text[tokens[start].start].isupper()):
                yield Mention(Span(start, edge.end), None)
        figures = [token.word for token in tokens[start : start + 3]]
        is_slashed = len(figures) == 3 and figures[1].spelling == "/"
        if is_slashed and figures[0].number and figures[2].number:
            yield Mention(Span(start, start + 3), None)


def _on_day(time: Expression, day: Meaning) -> Expression | None:
    start, hours = day.period.start, day.period.end - day.period.start
    date = Date(start.year, start.month, start.day, 4, False, GREGORIAN.name, GREGORIAN.eras[-1])
    if day.period.grain is Grain.PART and not isinstance(time, DayPart):
        part = part_of_hours(range(start.hour, start.hour + hours // HOUR))
        if (in_part := joined(date, part, time)) is not None:
            return in_part
    return joined(date, time)

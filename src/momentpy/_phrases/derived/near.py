"""Rules for the phrases that hold no number: "yesterday", "next week", "last Friday"."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain

from ..._cldr.names import cldr_names
from ..._locale.dialect import Dialect
from ..._locale.templates import as_text
from ..._notation.items import Field, FieldStyle, NameForm
from ..._parse.text.folding import fold
from ..._parse.text.words import weekday_words
from ..._time.gregorian import WEEKDAYS
from ..clocks import marked
from ..expressions import GRAINS, NOW, Clock, Expression, Grain, In, Near, Seek, Weekday
from ..nesting import joined
from ..rules import Rule, Scope, Trie
from ..slots import Category
from .calendar_words import CalendarWords
from .counts import relative_words
from .texts import squeezed

_Entries = Iterator[tuple[str, Expression]]
_Weeks = list[tuple[str, Near]]
_JOINS = (
    *("{date} % {time}", "{date}, % {time}", "{time} % {date}"),
    *("{date} % {hour}", "{dated_part} % {hour}"),
)


def add_near(trie: Trie, dialect: Dialect) -> None:
    """What the locale itself writes comes before CLDR's meaning for the same words."""
    calendar = CalendarWords(dialect)
    # Where "week" is also "Sunday", it is that day only with a time.
    weeks = [
        (text, Near(Grain.WEEK, steps))
        for unit, words in relative_words(dialect)
        if unit == "week"
        for steps, text in words.named.items()
    ]
    of_weeks = {fold(text) for text, _ in weeks}
    _add_joiners(trie, calendar)
    for entries in ([*_own(dialect, calendar, weeks), *weeks], _cldr(dialect, calendar, weeks)):
        for text, expression in dict.fromkeys(entries):
            is_vague = expression == NOW or expression.grain < Grain.DAY
            is_week_too = isinstance(expression, Seek) and fold(text) in of_weeks
            scope = Scope.NOWHERE if is_week_too else Scope.ANYWHERE
            trie.add_constant(text, "named", expression, is_doubtful=is_vague, scope=scope)
        trie.tier += 1


def _add_joiners(trie: Trie, calendar: CalendarWords) -> None:
    sides = [(as_text(before), as_text(after)) for before, after in sorted(calendar.joiners)]
    for joiner in dict.fromkeys(filter(None, chain.from_iterable(sides))):
        for template in _JOINS:
            trie.add_wording_of("join", template.replace("%", joiner))
    closed = [(each, after) for before, after in sides for each in (before, "") if after]
    for before, after in dict.fromkeys(closed):
        rule = Rule("join", Category.WHEN, _at_marked_time)
        trie.add_text(f"{{date}} {before} {{time}} {after}", rule)


def _at_marked_time(date: Expression, time: Expression) -> Expression | None:
    """An hour with the word that follows a time no longer stands bare."""
    return joined(date, marked(time) if isinstance(time, Clock) else time)


def _of_week(weekday: int, steps: int) -> Expression:
    return In((Weekday(weekday), Near(Grain.WEEK, steps)))


def _own(dialect: Dialect, calendar: CalendarWords, weeks: _Weeks) -> _Entries:
    for text, steps in (*calendar.days, *((text, n) for n, text in dialect.day_words.items())):
        yield text, Near(Grain.DAY, steps)
    for text, weekday, sign, crosses_week in calendar.weekdays:
        if sign and crosses_week and _names_week(text, sign, weeks):
            yield text, _of_week(weekday, sign)
        else:
            yield text, Seek(Weekday(weekday), sign, NOW) if sign else Weekday(weekday)


def _names_week(text: str, steps: int, weeks: _Weeks) -> bool:
    """Whether the words for "next Friday" are "Friday next week"."""
    key = squeezed(fold(text))
    return any(squeezed(fold(name)) in key for name, week in weeks if week.steps == steps)


def _cldr(dialect: Dialect, calendar: CalendarWords, weeks: _Weeks) -> _Entries:
    weekdays = weekday_words(dialect, False)
    in_cldr = cldr_names(dialect.cldr_name, Field.WEEKDAY, FieldStyle.WIDE, NameForm.FORMAT) or ()
    plain = calendar.plain | {squeezed(fold(name)) for name in in_cldr}
    for name, words in relative_words(dialect):
        for steps, text in words.named.items():
            if fold(text).startswith(("+", "-")):
                continue  # a count that stands in for a name: "+2 d."
            if name not in WEEKDAYS:
                yield text, NOW if (name, steps) == ("second", 0) else Near(GRAINS[name], steps)
            elif weekdays.meanings(text) or squeezed(fold(text)) in plain:
                continue
            elif abs(steps) > 1 or _names_week(text, steps, weeks):
                yield text, _of_week(WEEKDAYS.index(name), steps)
            else:
                yield text, Seek(Weekday(WEEKDAYS.index(name)), steps, NOW)

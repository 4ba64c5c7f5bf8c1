"""Reading what repeats, as one of dateutil's rules."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from itertools import product
from typing import Any, NamedTuple

from .. import _dateutil as dateutil
from .._format.values import Instant, Zone
from .._locale.lookup import Tags, find
from .._parse.failure import Code, Failure, not_text
from .._parse.policy import Context, Prefer
from .._time.gregorian import days_in_month
from .._time.zones import get_zone
from .api import as_error
from .expressions import (
    NOW,
    Between,
    Clock,
    Date,
    DayPart,
    Every,
    Expression,
    Grain,
    In,
    Lasting,
    NamedDay,
    Near,
    Nth,
    Several,
    Side,
    Weekday,
    Weekend,
    clock_in,
)
from .meanings import Meaning, Request, meaning_of, request_for
from .phrasebook import Phrasebook, phrasebook
from .rivals import in_ranks
from .slots import Category
from .whole_text import WholeText

_Options = dict[str, Any]
_FREQUENCIES = {
    Grain.SECOND: "SECONDLY",
    Grain.MINUTE: "MINUTELY",
    Grain.HOUR: "HOURLY",
    Grain.DAY: "DAILY",
    Grain.WEEK: "WEEKLY",
    Grain.MONTH: "MONTHLY",
    Grain.QUARTER: "MONTHLY",
    Grain.YEAR: "YEARLY",
}
_A_LEAP_YEAR = 2000
_SECOND = timedelta(seconds=1)
_MOST_STEPS = 10_000


class _Day(NamedTuple):
    """What a rule can ask of a day."""

    month: int | None = None
    day: int | None = None
    weekday: tuple[int, int | None] | None = None  # and which of the month's it is


def parse_recurrence(
    text: str,
    locale: Tags = None,
    *,
    now: date | Instant | None = None,
    tz: Zone = None,
    hours: tuple[int, int] | None = None,
) -> dateutil.rrule:
    """Read what repeats, as a dateutil `rrule` that starts at its first occurrence after `now`.

    It keeps the wall clock in `tz`. `hours` is as in `interpret`.

    >>> import momentpy as mp
    >>> from datetime import datetime
    >>> rule = mp.parse_recurrence("every other Friday at 9am", now=datetime(2026, 6, 17))
    >>> [str(each) for each in rule[:2]]
    ['2026-06-19 09:00:00', '2026-07-03 09:00:00']
    """
    if not isinstance(text, str):
        raise not_text(text)
    found = find(locale)
    request = request_for(tz, now, "future", hours)
    book = phrasebook(found._dialect)
    try:
        return _only_rule(WholeText(text, book, request.context), book, request)
    except Failure as failure:
        raise as_error(failure, text, "a recurrence", found) from None
    except OverflowError:
        too_far = Failure(Code.OUT_OF_RANGE, "the year is outside 1 to 9999")
        raise as_error(too_far, text, "a recurrence", found) from None


def _only_rule(whole: WholeText, book: Phrasebook, request: Request) -> dateutil.rrule:
    if refusal := whole.refusal():
        raise refusal
    rules: dict[str, dateutil.rrule] = {}
    failures = []
    context = request.context
    # All the parses must have one now.
    request = request._replace(
        context=Context(context.zone, context.clock(context.zone), Prefer.FUTURE)
    )
    for edge in next(iter(in_ranks(whole.of(Category.RULE))), ()):
        try:
            rule = _RuleMaker(edge.value, book, request).rule()
            rules[str(rule)] = rule
        except Failure as failure:
            failures.append(failure)
    if len(rules) > 1:
        choices = " or ".join(text.partition("RRULE:")[2] for text in rules)
        raise Failure(Code.AMBIGUOUS, f"it could be {choices}")
    if rules:
        return rules.popitem()[1]
    if failures:
        raise failures[0]
    if whole.of(Category.WHEN):
        raise Failure(Code.UNEXPECTED, "it does not repeat; interpret() reads one date")
    raise whole.stuck("a recurrence")


class _RuleMaker:
    def __init__(self, every: Every, book: Phrasebook, request: Request) -> None:
        self._every, self._book, self._request = every, book, request
        context = request.context
        clock = every.times and clock_in(every.times)
        self._zone = context.zone or (context.now.tzinfo if context.now else None)
        if clock and clock.zone:
            self._zone = self._meaning(In((clock, Near(Grain.DAY, 1)))).zone
        # A zone of pytz's holds one offset, and a rule must follow the changes of clocks.
        if name := getattr(self._zone, "zone", None):
            self._zone = get_zone(name)
        self._now = context.clock(self._zone).replace(tzinfo=self._zone)

    def rule(self) -> dateutil.rrule:
        from dateutil import rrule as rfc

        every = self._every
        step = every.step * (3 if every.unit is Grain.QUARTER else 1)
        if step > _MOST_STEPS or every.unit not in _FREQUENCIES:
            raise Failure(Code.OUT_OF_RANGE, f"a step is from a second to {_MOST_STEPS:,} units")
        options: _Options = {"freq": getattr(rfc, _FREQUENCIES[every.unit])}
        options |= self._days(every.days) if every.days else {}
        options |= self._times()
        first = self._first(options, step)
        until = self._until(first)
        if until is not None and until < first:
            raise Failure(Code.CONFLICT, f"it ends before its first occurrence, {first:%Y-%m-%d}")
        week_start = self._book.units.week.first_day if every.unit is Grain.WEEK and step > 1 else 0
        return rfc.rrule(
            dtstart=first, interval=step, until=until, count=every.count, wkst=week_start, **options
        )

    def _meaning(self, expression: Expression) -> Meaning:
        return meaning_of([expression], self._book, self._request)

    def _wall(self, meaning: Meaning, wall: datetime) -> datetime:
        value = meaning.shown(wall)
        return value.astimezone(self._zone) if value.tzinfo and self._zone else value

    def _first(self, options: _Options, step: int) -> datetime:
        from dateutil.rrule import rrule

        every, after = self._every, self._now.replace(microsecond=0)
        if every.start:
            meaning = self._meaning(every.start)
            start = self._wall(meaning, meaning.period.start)
            if start <= after:  # It has begun, and keeps its step.
                return self._next(rrule(dtstart=start, interval=step, **options), after, start)
            return self._next(rrule(dtstart=start, **options), start - _SECOND, start)
        if every.days or every.times:
            start = after.replace(hour=0, minute=0, second=0)
            return self._next(rrule(dtstart=start, **options), after, start)
        # With nothing else to go by, it counts from now: from today, if its unit is days or more.
        start = after if every.unit < Grain.DAY else after.replace(hour=0, minute=0, second=0)
        steps = step if every.unit is not Grain.DAY else 1
        return self._next(rrule(dtstart=start, interval=steps, **options), after, start)

    def _next(self, rule: dateutil.rrule, after: datetime, start: datetime) -> datetime:
        if self._every.unit < Grain.DAY and after - start > timedelta(days=31):
            raise Failure(Code.OUT_OF_RANGE, "a rule of hours or less starts at most a month ago")
        first: datetime | None = rule.after(after)
        if first is None:
            raise Failure(Code.OUT_OF_RANGE, "it never occurs")
        return first

    def _until(self, first: datetime) -> datetime | None:
        every = self._every
        if every.length:
            meaning = self._meaning(every.start or NOW)
            start = self._wall(meaning, meaning.period.start) if every.start else first
            context = Context(self._zone, start, Prefer.FUTURE)
            whole = Lasting(NOW, every.length, 1, Grain.DAY)
            meaning = meaning_of([whole], self._book, Request(context))
            return self._wall(meaning, meaning.period.end) - _SECOND
        if every.until is None:
            return None
        meaning = self._meaning(every.until.named)
        period = meaning.period
        if every.until.side is Side.BEFORE:
            return self._wall(meaning, period.start) - _SECOND
        if period.is_instant:
            return self._wall(meaning, period.start)
        return self._wall(meaning, period.end) - _SECOND

    def _days(self, days: Expression) -> _Options:
        from dateutil.rrule import weekday

        items = days.items if isinstance(days, Several) else (days,)
        rows = [row for item in items for row in self._rows(item)]
        months, month_days, weekdays = (
            list(dict.fromkeys(column)) for column in zip(*rows, strict=True)
        )
        if len(set(rows)) != len(months) * len(month_days) * len(weekdays):
            raise _too_rich()
        columns = (months, month_days, weekdays)
        if any(None in column and len(column) > 1 for column in columns):
            raise _too_rich()
        options: _Options = {
            "bymonth": months,
            "bymonthday": month_days,
            "byweekday": [each and weekday(*each) for each in weekdays],
        }
        return {key: column for key, column in options.items() if column != [None]}

    def _rows(self, days: Expression) -> Iterator[_Day]:
        is_yearly = self._every.unit is Grain.YEAR
        match days:
            case Weekday(number):
                yield _Day(weekday=(number, None))
            case Weekend(is_workweek):
                first, count = self._book.country.weekend
                numbers = (
                    range(first + count, first + 7) if is_workweek else range(first, first + count)
                )
                yield from (_Day(weekday=(n, None)) for n in sorted(n % 7 for n in numbers))
            case Between(Weekday(first), Weekday(last)):
                for number in range(first, last + 1 + 7 * (last < first)):
                    yield _Day(weekday=(number % 7, None))
            case Date(None, month, int(day), calendar=None | "gregory"):
                if month and (month > 12 or day > days_in_month(_A_LEAP_YEAR, month)):
                    raise Failure(Code.OUT_OF_RANGE, f"month {month} never has a day {day}")
                yield _Day(month, day)
            case Nth(Grain.DAY, place, Date(None, month, None), 1) if abs(place) <= 28 + 3 * (
                not is_yearly
            ):
                yield _Day(month if is_yearly else None, place)
            case Nth(Weekday(number), place, Date(None, month, None), 1):
                if abs(place) > 5:
                    raise Failure(Code.OUT_OF_RANGE, "a month has a weekday at most five times")
                yield _Day(month if is_yearly else None, weekday=(number, place))
            case NamedDay(origin, 0, None, None):
                yield from self._rows(origin)
            case _:
                raise _too_rich()

    def _times(self) -> _Options:
        every = self._every
        if every.times is None:
            return {}
        if every.unit < Grain.DAY:
            raise _too_rich()
        items = every.times.items if isinstance(every.times, Several) else (every.times,)
        times = set(map(self._time_of, items))
        hours, minutes, seconds = (
            sorted({getattr(each, field) for each in times})
            for field in ("hour", "minute", "second")
        )
        if times != {time(*each) for each in product(hours, minutes, seconds)}:
            raise _too_rich()
        return {"byhour": hours, "byminute": minutes, "bysecond": seconds}

    def _time_of(self, item: Expression) -> time:
        if isinstance(item, Clock) and item.time >= timedelta(days=1) and self._every.days:
            raise Failure(Code.AMBIGUOUS, "that hour is on the next day; name that day")
        if not isinstance(item, Clock | DayPart):
            raise _too_rich()
        if isinstance(item, Clock):
            item = replace(item, zone=None)
        return self._meaning(In((item, Near(Grain.DAY, 1)))).period.start.time()


def _too_rich() -> Failure:
    return Failure(Code.UNEXPECTED, "no one rule of RFC 5545 holds it; give each part on its own")

"""Putting expressions together. Each function gives None for what makes no sense.

Those refusals prune the chart. The results are in one normal form, so that two ways of bracketing
the same words give equal expressions.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from .._calendars import LUNAR_NAMES, get_calendar
from .clocks import hours_between, in_part
from .expressions import (
    GRAINS,
    NOW,
    TODAY,
    Between,
    Clock,
    Date,
    DayPart,
    Expression,
    Fixed,
    Grain,
    In,
    Lasting,
    NamedDay,
    Near,
    Now,
    Nth,
    Open,
    Seek,
    Several,
    Shift,
    Third,
    ThirdOf,
    Weekday,
    Weekend,
    Years,
    layers_of,
)
from .lengths import Length

_LAST_DAY, _LAST_MONTH = 31, 12
_LIKELY_YEARS = range(1001, 2200)
_WITH_ENDS = (Between, Open, Several, Lasting)
_TIMES = (Clock, DayPart)
_NO_FIELDS = Date()
_NO_LAYERS = (Now, Fixed, Years)


def is_single(expression: Expression) -> bool:
    """Whether it names one period, and not a range, a list or an open end."""
    inner = layers_of(expression)[0]
    return not (isinstance(inner, _WITH_ENDS) or (isinstance(inner, Clock) and inner.length))


def is_period(expression: Expression) -> bool:
    """Whether it can stand as a whole text. "PM" and "Monday and Friday" cannot."""
    first = layers_of(expression)[0]
    is_meridiem = isinstance(first, DayPart) and not first.is_period
    return not (is_meridiem or isinstance(first, Several))


def is_time_of_day(expression: Expression) -> bool:
    return expression.cycle is Grain.DAY


def is_likelier(one: Expression, other: Expression) -> bool:
    """Whether words that can be pieced together in both ways mean the first."""
    match one, other:
        case In((Weekend(), *_)) | Seek(
            Weekend()
        ), ThirdOf():  # 下周末 is not "the end of next week".
            return True
        case In((Weekday(), Near(Grain.WEEK))), Seek(Weekday()):  # 下星期五 is next week's.
            return True
        case In((DayPart(), Date(int(year), int()))), In((Clock(), Date(None, int()))):
            return year in _LIKELY_YEARS  # The 2026 of "June 17, 2026 in the evening" is no 20:26.
        case Date(int(), int(), None), Date(day=int()):  # The "năm" of a year is no "five".
            return one == replace(other, day=None)
        case Between(start, end), Between(same_start, other_end) if start == same_start:
            return is_likelier(end, other_end)
        case Between(Date() as start, Date() as end), Lasting():  # 13日から15日; 2020年から2021年
            return end.year in _LIKELY_YEARS or (end.day or 0) > (start.day or _LAST_DAY)
        case Seek(Date()), Lasting():  # 지난 15일 is not "the last 15 days".
            return True
        case Shift(), In((Date(None, None), Shift())):  # 1 год 9 месяцев спустя
            return True
        case Shift(), Lasting() | Open(_, Shift()) | Between(_, Shift()):  # 明日から3日後
            return True
        case Date(int(year), None), Shift(Now()):  # 2020年で is not "in 2,020 years".
            return year in _LIKELY_YEARS
        case Open(_, Date() as date), Shift(Now()):  # 2020年前 is not "2,020 years ago".
            return _is_no_count(date)
        case Shift(Now()), Open(_, Date() as date):  # 3日前 is not "before the 3rd".
            is_far = date.grain is Grain.YEAR and date.year not in _LIKELY_YEARS
            return (date.cycle is Grain.MONTH or is_far) and not _is_no_count(date)
    return False


def _is_no_count(date: Date) -> bool:
    """A round year may as well be a count: 2000年前."""
    year = date.year or 0
    return bool(date.month or (year in _LIKELY_YEARS and year % 100)) or date.era is not None


def joined(*parts: Expression) -> Expression | None:
    """What all the parts say together. They come in the order of the text."""
    dates = [part for part in parts if isinstance(part, Date)]
    if len(dates) > 1:  # A year and a day may have their month after them.
        date = _one_date(dates)
        if date is None or len(dates) == len(parts):
            return date
        parts = (*[part for part in parts if not isinstance(part, Date)], date)
    whole = parts[0] if parts else None
    for part in parts[1:]:
        whole = whole and _pair(whole, part)
    return whole


def _pair(first: Expression, second: Expression) -> Expression | None:
    if isinstance(first, _WITH_ENDS) and isinstance(second, _WITH_ENDS):
        return _with_weekdays(first, second)
    if isinstance(first, _WITH_ENDS):
        return _ends_in(first, second, is_after=True)
    if isinstance(second, _WITH_ENDS):
        return _ends_in(second, first, is_after=False)
    match first, second:  # 20世纪90年代
        case Years(_, 100) | Seek(Years(_, 100)), Years(decade, 10) if decade < 100:
            return In((second, first))
    if isinstance(first, _NO_LAYERS) or isinstance(second, _NO_LAYERS):
        return None
    if isinstance(first, Date) and isinstance(second, Date):
        return _one_date([first, second])
    layers = _merged([*layers_of(first), *layers_of(second)], first, second)
    if layers is None:
        return None
    if len(layers) == 1:
        return layers[0]
    layers.sort(key=_depth)
    return In(tuple(layers)) if all(map(_holds, layers, layers[1:])) else None


def _with_weekdays(weekdays: Expression, dates: Expression) -> Expression | None:
    """As in "Saturday and Sunday, 11 and 12 July"."""
    match weekdays, dates:
        case Several(names), Several(days) if len(names) == len(days):
            items = list(map(_with_weekday, names, days))
            return Several(tuple(filter(None, items))) if all(items) else None
        case Between(), Between():
            start, end = map(
                _with_weekday, (weekdays.start, weekdays.end), (dates.start, dates.end)
            )
            return start and end and Between(start, end)
    return None


def _with_weekday(weekday: Expression, date: Expression) -> Expression | None:
    is_day = isinstance(date, Date) and date.grain is Grain.DAY
    return joined(weekday, date) if isinstance(weekday, Weekday) and is_day else None


def _depth(layer: Expression) -> tuple[Grain, Grain, Grain]:
    grain = layer.grain
    return min(grain, Grain.WEEK), layer.cycle, grain


def _merged(
    layers: list[Expression], first: Expression, second: Expression
) -> list[Expression] | None:
    """The layers with one date at most, and with a clock in place of a clock and its day part."""
    dates: list[Date] = []
    times: list[Expression] = []
    merged: list[Expression] = []
    for layer in layers:
        if isinstance(layer, Date):
            dates.append(layer)
        else:
            (times if isinstance(layer, _TIMES) else merged).append(layer)
    if dates:
        if (date := _one_date(dates) if dates[1:] else dates[0]) is None:
            return None
        # The date says which "next Friday" is meant.
        merged = [*(map(_weekday_of, merged) if date.day else merged), date]
    if len(times) < 2:
        return [*merged, *times]
    match times:
        case [Clock() as clock, DayPart() as part]:
            time = in_part(clock, part, is_after_part=isinstance(second, In))
        case [DayPart() as part, Clock() as clock]:
            time = in_part(clock, part, is_after_part=True)
        case _:
            time = None
    return [*merged, time] if time else None


def _weekday_of(layer: Expression) -> Expression:
    is_weekday = isinstance(layer, Seek) and isinstance(layer.sought, Weekday)
    return layer.sought if isinstance(layer, Seek) and is_weekday and layer.anchor == NOW else layer


def _one_date(dates: Sequence[Date]) -> Date | None:
    """None if a field comes twice."""
    year, month, day, calendar = _NO_FIELDS, _NO_FIELDS, None, None
    for date in dates:
        if (date.year is not None and year is not _NO_FIELDS) or (date.month and month.month):
            return None
        if (date.day and day) or (calendar and date.calendar not in (None, calendar)):
            return None
        year, month = year if date.year is None else date, date if date.month else month
        day, calendar = day or date.day, calendar or date.calendar
    if day and year.year is not None and not month.month:
        return None
    if year.calendar and not is_month_of(year.calendar, month):
        return None
    return Date(
        year.year, month.month, day, year.year_digits, month.has_month_name, calendar, year.era
    )


def is_month_of(calendar: str, date: Date) -> bool:
    """Whether a year of that calendar has the date's month. A Hebrew year has no March."""
    if not date.has_month_name or date.calendar:
        return date.calendar in (None, calendar)
    return get_calendar(calendar).has_gregorian_months


def _holds(inner: Expression, outer: Expression) -> bool:
    if inner.grain is outer.grain is Grain.DAY:  # Two names for one day, which must agree.
        if isinstance(inner, Weekday):
            return not isinstance(outer, Weekday)
        has_date = isinstance(inner, Date) or isinstance(outer, Date)
        if _is_own_date(inner) or _is_own_date(outer):
            return False
        return has_date and (outer.cycle is Grain.ONCE or isinstance(outer, NamedDay))
    if isinstance(outer, ThirdOf) or inner.cycle is Grain.ONCE or outer.grain < Grain.DAY:
        return False
    if isinstance(inner, Weekend) and outer.grain is Grain.WEEK:
        return not isinstance(outer, Weekend) and outer.cycle > Grain.WEEK
    # A count of weeks or months gives a day, which otherwise stands for its week or month.
    grain = Grain.DAY if _counts_to_a_day(outer) and is_time_of_day(inner) else outer.grain
    return inner.grain < grain <= inner.cycle < outer.cycle


def _is_own_date(day: Expression) -> bool:
    """A count, or "last 5 May", is no other name for a date beside it."""
    return isinstance(day, Shift) or (isinstance(day, Seek) and isinstance(day.sought, Date))


def _counts_to_a_day(count: Expression) -> bool:
    return isinstance(count, Shift) and (count.grain is Grain.WEEK or count.anchor == NOW)


def _ends_in(ends: Expression, outer: Expression, *, is_after: bool) -> Expression | None:
    """A range, a list or an open period, with something beside it that its nearer end is in."""

    def placed(end: Expression) -> Expression | None:
        if end.cycle >= outer.cycle and not isinstance(outer, DayPart):
            return None
        return joined(end, outer) if is_after else joined(outer, end)

    match ends:
        case Between(Date(None, None, int()) as day, end) if _is_named_alike(outer, end):
            first = None if is_after else joined(outer, day)
            return first and between(first, end)
        case Between(start, end):
            if is_after:
                if last := placed(end):
                    return between(start, last)
                # In "January 4 to 22, 1995" the year is beside an end that cannot take it.
                is_day = isinstance(end, Date) and end.cycle is Grain.MONTH
                first = placed(start) if is_day and outer.grain is Grain.YEAR else None
                return first and between(first, end)
            return (first := placed(start)) and between(first, end)
        case Open(side, named) if is_time_of_day(named):
            return (inner := placed(named)) and Open(side, inner)
        case Lasting(anchor) if anchor != NOW:
            return (inner := placed(anchor)) and replace(ends, anchor=inner)
        case Several(items) if is_time_of_day(outer) and ends.grain is Grain.DAY:
            timed = [joined(item, outer) for item in items]
            return Several(tuple(filter(None, timed))) if all(timed) else None
        case Several((*others, last)) if is_after:
            if item := placed(last):
                return Several((*others, item))
            # In "July 5 and 6, 2027" the year is beside an item that cannot take it.
            is_year_of_day = outer.grain is Grain.YEAR and last.cycle is Grain.MONTH
            head = Several(tuple(others))
            dated = _ends_in(head, outer, is_after=True) if others and is_year_of_day else None
            return Several((*dated.items, last)) if isinstance(dated, Several) else None
        case Several((first, *others)):
            return (item := placed(first)) and Several((item, *others))
    return None


def _is_named_alike(weekday: Expression, end: Expression) -> bool:
    """Its end shows that the 9 of "Thursday 9 to Sunday 12 July" is the weekday's date."""
    return isinstance(weekday, Weekday) and isinstance(layers_of(end)[0], Weekday)


def between(start: Expression, end: Expression) -> Expression | None:
    if not (is_single(start) and is_single(end)) or start == end:
        return None
    end = in_calendar_of(start, end)
    (first, *first_day), (last, *last_day) = layers_of(start), layers_of(end)
    if isinstance(first, Clock) and isinstance(last, Clock) and not (first_day and last_day):
        hours = None if first == last else hours_between(first, last)
        return hours and layered(hours, first_day + last_day)
    match start, end:  # 1947–54
        case Date(int(year), None, year_digits=4), Date(int(short), None, year_digits=2):
            is_later = short > max(year % 100, _LAST_MONTH)
            return Between(start, Date(year - year % 100 + short)) if is_later else None
        case Date(int(), None), _ if end.cycle is not Grain.ONCE:
            return None
        case _, Date(int(), None) if start.cycle is not Grain.ONCE:
            return None  # In "1-Aug-2019" and "Q1 - 2019", the year is the other's own.
        case Date(None, None, int(day)), Date(day=int(other_day)) if day == other_day:
            return None
        case Date(int(), day=int(day), has_month_name=False), Date(None, None, int(other_day)):
            if other_day <= day:  # "11/2/20-03" has a stray dash.
                return None
    for one, other in ((start, end), (end, start)):
        if other == NOW:
            continue
        if is_time_of_day(one) and other.grain >= Grain.DAY:
            return None
        if isinstance(one, DayPart) and not one.is_period:
            return None
        if one.cycle is Grain.MONTH and isinstance(one, Date) and not _is_dated_day(other):
            return None
    return Between(start, end)


def in_calendar_of(first: Expression, second: Expression) -> Expression:
    """What marks the first of two dates as lunar holds for the second too."""
    date = first.origin if isinstance(first, NamedDay) else layers_of(first)[0]
    is_lunar = isinstance(date, Date) and date.calendar in LUNAR_NAMES
    if isinstance(date, Date) and is_lunar and isinstance(second, Date) and not second.calendar:
        return replace(second, calendar=date.calendar, has_month_name=bool(second.month))
    return second


def _is_dated_day(expression: Expression) -> bool:
    """Whether a bare number beside it is a day of the month."""
    return expression.grain is Grain.DAY and any(
        isinstance(layer.sought if isinstance(layer, Seek) else layer, Date)
        for layer in layers_of(expression)
    )


def layered(clock: Clock, day: Sequence[Expression]) -> Expression:
    return In((clock, *day)) if day else clock


def shifted(anchor: Expression, length: Length, sign: int) -> Shift | None:
    unit = GRAINS[length.smallest]
    if anchor == NOW:
        return Shift(anchor, length, sign, unit)
    if anchor == TODAY and unit >= Grain.DAY:
        return Shift(NOW, length, sign, unit if unit is Grain.WEEK else Grain.DAY)
    if is_time_of_day(anchor) and unit >= Grain.DAY:
        return None
    if isinstance(anchor, ThirdOf) and anchor.third is Third.END and anchor.grain > Grain.DAY:
        return Shift(anchor, length, sign, Grain.DAY) if unit >= Grain.DAY else None
    # "Three days after March" could count from either of its ends.
    is_too_coarse = anchor.grain > max(unit, Grain.HOUR)
    if is_too_coarse or not is_single(anchor) or isinstance(anchor, DayPart | ThirdOf):
        return None
    return Shift(anchor, length, sign, min(anchor.grain, unit))


def sought(expression: Expression, steps: int, anchor: Expression = NOW) -> Expression | None:
    """The occurrence so many steps from an anchor. A time of day goes with the day."""
    if expression.cycle is Grain.ONCE or isinstance(expression, (*_WITH_ENDS, ThirdOf)):
        return None
    if not is_single(anchor) or (anchor != NOW and anchor.grain < Grain.DAY):
        return None
    first, *days = layers_of(expression)
    if is_time_of_day(first) and days:
        day = sought(days[0] if len(days) == 1 else In(tuple(days)), steps, anchor)
        return day and In((first, day))
    if isinstance(first, DayPart) and first.is_period and steps == 0:
        return In((first, TODAY))
    if is_time_of_day(first) or (expression.cycle is Grain.MONTH and anchor != NOW):
        return None
    return Seek(expression, steps, anchor)


def nth(inner: Expression | Grain, place: int, outer: Expression, count: int = 1) -> Nth | None:
    if not is_single(outer) or not place:
        return None
    if isinstance(inner, Grain):
        return Nth(inner, place, outer, count) if Grain.DAY <= inner < outer.grain else None
    is_countable = isinstance(inner, Weekday | Weekend) and inner.cycle < outer.grain
    return Nth(inner, place, outer, count) if is_countable else None

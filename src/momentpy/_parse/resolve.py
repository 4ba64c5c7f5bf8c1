"""Captures to a datetime: defaults, ranges, agreement between fields, and zones."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import MAXYEAR, MINYEAR, UTC, date, datetime, timedelta, timezone, tzinfo
from typing import Any

from .._errors import quote
from .._format.offsets import UTC_NAME
from .._locale.grammar import Grammar
from .._time import gregorian
from .._time.gregorian import BUDDHIST_OFFSET, ISO_WEEKS, WeekRule
from .._time.zones import EPOCH, in_zone
from .captures import Capture, Context, Failure, most_telling
from .numbers import label
from .periods import hour_in

_WEEK_FIELDS = ("week_year", "week", "weekday", "day_number", "locale_weekday")
_ISO_WEEK_FIELDS = ("iso_week_year", "iso_week", "iso_weekday")
_USUAL_FIELDS = frozenset(
    ("year", "month", "day", "hour", "minute", "second", "microsecond", "offset", "zone")
)
_UNIVERSAL_ZONES = ("utc", "gmt", UTC_NAME.lower())
# The furthest that any zone is from UTC, in minutes, by sign.
_OFFSET_LIMITS = {1: 14 * 60, -1: 12 * 60}


def resolve(captures: Iterable[Capture], grammar: Grammar, context: Context) -> datetime:
    try:
        return _Record(captures, grammar, context).to_datetime()
    except OverflowError:
        problem = f"the year is outside {MINYEAR} to {MAXYEAR}"
        raise Failure(problem, 0, understood=True) from None


def agreed_value(
    readings: Iterable[Iterable[Capture]], grammar: Grammar, context: Context
) -> datetime | Failure:
    """The one value that all valid readings of a text give."""
    values: dict[str, datetime] = {}
    failures = []
    for captures in readings:
        try:
            value = resolve(captures, grammar, context)
        except Failure as failure:
            failures.append(failure)
        else:
            values[value.isoformat(" ")] = value
    if len(values) > 1:
        return Failure(f"it could be {' or '.join(list(values)[:2])}", 0, understood=True)
    return values.popitem()[1] if values else most_telling(failures)


class _Record:
    def __init__(self, captures: Iterable[Capture], grammar: Grammar, context: Context) -> None:
        self.grammar, self.context = grammar, context
        self.is_smart = context.mode == "smart"
        self.values: dict[str, Any] = {}
        self.starts: dict[str, int] = {}
        for field, value, start, _ in captures:
            self.starts[field] = start
            # As in Moment the last value wins, but smart mode drops nothing that it has read.
            if self.is_smart and self.values.get(field, value) != value:
                self.check_repeat(field, self.values[field], value)
            self.values[field] = value

    def fail(self, field: str, problem: str) -> Failure:
        return Failure(problem, self.starts.get(field, 0), understood=True)

    def check_repeat(self, field: str, first: Any, second: Any) -> None:
        if field == "weekday" and set(first) & set(second):
            return
        if field == "microsecond" and str(max(first, second)).startswith(
            str(min(first, second)).rstrip("0")
        ):
            return
        shown = f", as {first} and as {second}" if isinstance(first, int) else ", differently"
        raise self.fail(field, f"the {label(field)} is given twice{shown}")

    def number(self, field: str, low: int, high: int, default: int = 0) -> int:
        value: int = self.values.get(field, default)
        if not low <= value <= high:
            shown = str(value) if abs(value) < 10**12 else "number"
            raise self.fail(
                field, f"expected the {label(field)} from {low} to {high}, found {shown}"
            )
        return value

    def to_datetime(self) -> datetime:
        zone = self.context.zone
        if "unix" in self.values:
            instant = EPOCH + timedelta(microseconds=self.values["unix"])
            return instant.astimezone(zone or self.offset() or UTC)
        day = self.day()
        minute, second = self.number("minute", 0, 59), self.number("second", 0, 59)
        hour, microsecond = self.hour(minute), self.values.get("microsecond", 0)
        if hour == 24:
            if minute or second or microsecond:
                raise self.fail("hour", "only 24:00 may have the hour 24")
            day, hour = day + timedelta(1), 0
        wall = datetime(day.year, day.month, day.day, hour, minute, second, microsecond)
        offset = self.offset()
        if "zone" in self.values:
            named = self.named_zone(wall)
            if (
                offset is not None
                and offset != named
                and self.values["zone"] not in _UNIVERSAL_ZONES
            ):
                raise self.fail("zone", f"the zone is at {named}, and the offset says {offset}")
            offset = named if offset is None else offset
        value = wall if offset is None else wall.replace(tzinfo=offset)
        return value if zone is None else in_zone(value, zone)

    def offset(self) -> tzinfo | None:
        if "offset" not in self.values:
            return None
        sign, hours, minutes = self.values["offset"]
        if minutes > 59 or hours * 60 + minutes > _OFFSET_LIMITS[sign]:
            found = f"{'+' if sign > 0 else '-'}{hours:02}:{minutes:02}"
            raise self.fail("offset", f"expected an offset from -12:00 to +14:00, found {found}")
        return timezone(sign * timedelta(hours=hours, minutes=minutes))

    def named_zone(self, wall: datetime) -> tzinfo:
        name, zone = self.values["zone"], self.context.zone
        if name in _UNIVERSAL_ZONES:
            return UTC
        if zone is not None:
            # Either side of a repeated hour first, then the year's winter and summer.
            seasons = (wall.replace(month=month, day=15) for month in (1, 7))
            for probe in (wall, wall.replace(fold=1), *seasons):
                local = in_zone(probe, zone)
                if (local.tzname() or "").lower() == name:
                    return timezone(local.utcoffset() or timedelta())
        hint = f"an abbreviation of {zone}" if zone else "UTC or GMT; pass tz to read others"
        raise self.fail("zone", f"{quote(name.upper())} is not {hint}")

    def hour(self, minute: int) -> int:
        values, is_lenient = self.values, self.context.mode == "lenient"
        field = next((f for f in ("hour", "hour_to_24", "clock_hour") if f in values), None)
        if field is None:
            if "period" in values and values.keys().isdisjoint(("year", "month", "day", "minute")):
                raise self.fail("period", "a day period needs an hour")
            return 0
        if field == "clock_hour" and not is_lenient:
            # "0:30 AM" is clear enough, though strict mode refuses it as Moment does.
            hour = self.number(field, 0 if self.is_smart and "period" in values else 1, 12)
        else:
            hour = self.number(field, 0, 24)
        hour = hour % 24 if field == "hour_to_24" else hour
        if "period" in values:
            fitting = hour_in(values["period"], hour, minute)
            if fitting is not None and (1 <= hour <= 12 or fitting == hour % 24):
                hour = fitting if hour < 24 else hour
            elif not is_lenient:
                raise self.fail("period", f"the hour {hour} does not fit the day period")
            elif hour < 12 and values["period"][0][0] >= 12 * 60:
                hour += 12
        for other, modulus in (("hour_to_24", 24), ("clock_hour", 12)):
            if self.is_smart and (values.get(other, hour) - hour) % modulus:
                raise self.fail(other, f"the hour is given twice, as {hour} and {values[other]}")
        return hour

    def today(self) -> date:
        now, zone = self.context.now, self.context.zone
        if "offset" in self.values:
            zone = UTC  # as in Moment
        if now is None:
            return datetime.now(zone).date()
        return (now.astimezone(zone) if zone and now.tzinfo else now).date()

    def year(self) -> int | None:
        values = self.values
        year: int | None = values.get("year")
        buddhist = self.grammar.buddhist
        if year and buddhist and year >= buddhist.first_year and self.context.mode != "strict":
            problem = f"{year} looks like a Buddhist year: read it with BBBB in place of YYYY"
            raise self.fail("year", problem)
        if "buddhist_year" in values and year is None:
            year = values["buddhist_year"] - BUDDHIST_OFFSET
        if "era" in values and (year is None or not self.is_written_with_era(year)):
            era = values["era"]
            counted = values.get("era_year", year)
            year = era.since.year + (0 if counted is None else counted - era.first_year)
        year = values.get("era_year", values.get("short_year")) if year is None else year
        if year is not None and not MINYEAR <= year <= MAXYEAR:
            field = next((f for f in self.starts if f.endswith("year")), "year")
            raise self.fail(field, f"the year is outside {MINYEAR} to {MAXYEAR}")
        return year

    def is_written_with_era(self, year: int) -> bool:
        """Whether YYYY beside an era is the common year, which is what format() writes."""
        return "era_year" in self.values or year >= self.values["era"].since.year

    def day(self) -> date:
        values, year = self.values, self.year()
        if "quarter" in values:
            self.number("quarter", 1, 4)
        has_month = "month" in values or "quarter" in values
        is_whole = year is not None and "month" in values and "day" in values
        if "day_of_year" in values:
            year_used = year or self.today().year
            number = self.number("day_of_year", 1, gregorian.days_in_year(year_used))
            day, is_whole = date.fromordinal(gregorian.days_before(year_used) + number), bool(year)
        elif "day" in values or "month" in values or (has_month and "week" not in values):
            day = self.day_of_month(year, has_month)
        elif not values.keys().isdisjoint(_ISO_WEEK_FIELDS[: 2 if "week" in values else 3]):
            day, is_whole = self.day_of_week(year, ISO_WEEKS, *_ISO_WEEK_FIELDS[:2]), True
        elif not values.keys().isdisjoint(_WEEK_FIELDS):
            day, is_whole = self.day_of_week(year, self.grammar.week, *_WEEK_FIELDS[:2]), True
        else:
            day = self.today() if year is None else date(year, 1, 1)
        if is_whole and not values.keys() <= _USUAL_FIELDS:
            self.check_agreement(day)
        return day

    def day_of_month(self, year: int | None, has_month: bool) -> date:
        # Moment takes the leading fields from today, and starts the trailing ones at 1.
        today = self.today() if year is None else date(year, 1, 1)
        first_month = self.values.get("quarter", 1) * 3 - 2 if has_month else today.month
        month = self.number("month", 1, 12, first_month)
        length = gregorian.days_in_month(today.year, month)
        if self.values.get("day", 1) > length:
            name = self.grammar.names["MMMM"].forms[-1][month - 1]
            problem = f"found day {self.values['day']}, but {name} {today.year} has {length} days"
            raise self.fail("day", problem)
        return date(today.year, month, self.number("day", 1, length, 1))

    def day_of_week(self, year: int | None, rule: WeekRule, year_field: str, field: str) -> date:
        this_year, this_week = gregorian.week_of(self.today(), rule)
        week_year = self.number(year_field, MINYEAR - 1, MAXYEAR + 1, year or this_year)
        last = gregorian.weeks_in_year(week_year, rule)
        week = self.number(field, 1, last, this_week if field == "week" else 1)
        weekdays = next(iter(self.weekdays().values()), (rule.first_day,))
        if len(weekdays) > 1 and self.is_smart:
            raise self.fail("weekday", f"the weekday could be {self.weekday_names(weekdays)}")
        # Of two days with one name, Moment takes the first from Sunday.
        weekday = min(weekdays, key=lambda each: (each + 1) % 7)
        days_in = (week - 1) * 7 + (weekday - rule.first_day) % 7
        return date.min + timedelta(gregorian.first_week_start(week_year, rule) + days_in - 1)

    def weekdays(self) -> dict[str, tuple[int, ...]]:
        """The weekdays, from Monday as 0, that each field allows."""
        first = self.grammar.week.first_day
        found = {}
        for field, low, shift in (
            ("iso_weekday", 1, -1),
            ("day_number", 0, -1),
            ("locale_weekday", 0, first),
        ):
            if field in self.values:
                found[field] = ((self.number(field, low, low + 6) + shift) % 7,)
        return found | ({"weekday": self.values["weekday"]} if "weekday" in self.values else {})

    def weekday_names(self, weekdays: Iterable[int]) -> str:
        return " or ".join(self.grammar.names["dddd"].forms[-1][weekday] for weekday in weekdays)

    def check_agreement(self, day: date) -> None:
        # 24:00 both ends a day and starts the next, so either may be named.
        fitting = {day.weekday(), (day.weekday() + (self.values.get("hour") == 24)) % 7}
        for field, weekdays in self.weekdays().items():
            # Moment checks names and `d`, and lets `e` and `E` be.
            is_checked = self.is_smart or field in ("weekday", "day_number")
            if is_checked and fitting.isdisjoint(weekdays):
                actual, said = self.weekday_names([day.weekday()]), self.weekday_names(weekdays)
                raise self.fail(field, f"the weekday of {day} is {actual}, not {said}")
        if not self.is_smart or self.values.keys() - _USUAL_FIELDS <= {
            "weekday",
            "period",
            "clock_hour",
        }:
            return
        week_year, week = gregorian.week_of(day, self.grammar.week)
        iso_year, iso_week = gregorian.week_of(day, ISO_WEEKS)
        actuals = {
            "month": day.month,
            "day": day.day,
            "quarter": (day.month + 2) // 3,
            "week": week,
            "iso_week": iso_week,
            "buddhist_year": day.year + BUDDHIST_OFFSET,
        }
        if "day" in self.values:
            actuals |= {"short_year": day.year, "week_year": week_year, "iso_week_year": iso_year}
        for field, number in actuals.items():
            # Years are compared by two digits, since that may be all the text has.
            if (self.values.get(field, number) - number) % 100:
                problem = f"the {label(field)} of {day} is {number}, not {self.values[field]}"
                raise self.fail(field, problem)

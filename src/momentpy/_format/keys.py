"""The small numbers of a datetime by which a plan looks texts up."""

from typing import NamedTuple

from .._locale.dialect import MINUTES_A_DAY


class Key(NamedTuple):
    """A number below `size`. `source` computes it from `value`, in a compiled formatter."""

    name: str
    size: int
    source: str


CENTURY = Key("century", 100, "value.year // 100")
YEAR_OF_CENTURY = Key("year_of_century", 100, "value.year % 100")
DECADE = Key("decade", 1000, "value.year // 10")
YEAR_OF_DECADE = Key("year_of_decade", 10, "value.year % 10")
MONTH = Key("month", 13, "value.month")
DAY = Key("day", 32, "value.day")
WEEKDAY = Key("weekday", 7, "value.weekday()")
DAY_OF_YEAR = Key("day_of_year", 367, "day_of_year(value)")
WEEK = Key("week", 54, "week_of(value, week_rule)[1]")
ISO_WEEK = Key("iso_week", 54, "value.isocalendar()[1]")

HOUR = Key("hour", 24, "value.hour")
MINUTE = Key("minute", 60, "value.minute")
MINUTE_OF_DAY = Key("minute_of_day", MINUTES_A_DAY, "value.hour * 60 + value.minute")
SECOND = Key("second", 60, "value.second")
MILLISECOND = Key("millisecond", 1000, "value.microsecond // 1000")
MICROSECOND = Key("microsecond", 1000, "value.microsecond % 1000")  # within the millisecond

OF_TIME = frozenset((HOUR, MINUTE, MINUTE_OF_DAY, SECOND, MILLISECOND, MICROSECOND))

"""The keywords of a Moment's methods, for type checkers."""

from typing import SupportsFloat, TypedDict


class Amounts(TypedDict, total=False):
    """The keywords of `Moment.add` and `Moment.subtract`."""

    years: SupportsFloat
    year: SupportsFloat
    quarters: SupportsFloat
    quarter: SupportsFloat
    months: SupportsFloat
    month: SupportsFloat
    weeks: SupportsFloat
    week: SupportsFloat
    iso_weeks: SupportsFloat
    iso_week: SupportsFloat
    days: SupportsFloat
    day: SupportsFloat
    hours: SupportsFloat
    hour: SupportsFloat
    minutes: SupportsFloat
    minute: SupportsFloat
    seconds: SupportsFloat
    second: SupportsFloat
    milliseconds: SupportsFloat
    millisecond: SupportsFloat
    microseconds: SupportsFloat
    microsecond: SupportsFloat


class Fields(TypedDict, total=False):
    """The keywords of `Moment.replace`."""

    year: int
    quarter: int
    month: int
    week: int
    iso_week: int
    day: int
    iso_weekday: int
    day_of_year: int
    hour: int
    minute: int
    second: int
    microsecond: int
    fold: int

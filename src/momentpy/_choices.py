"""The options and results that have fixed values, as types."""

from typing import Literal

# Reading
Mode = Literal["smart", "strict", "lenient"]
Preference = Literal["past", "future", "nearest"]
Errors = Literal["raise", "null"]
ErrorCode = Literal[
    "empty", "too_long", "unexpected", "unknown_word",
    "incomplete", "ambiguous", "out_of_range", "conflict",
]  # fmt: skip
Precision = Literal[
    "year", "quarter", "month", "week", "day", "hour", "minute", "second", "microsecond"
]
Assumed = Literal["century", "year", "month", "day"]

# Writing
StyleLength = Literal["full", "long", "medium", "short"]
RelativeStyle = Literal["long", "short", "narrow"]
DurationStyle = Literal["long", "short", "narrow", "digital", "iso"]
ZoneStyle = Literal["long", "short", "city"]
Numeric = Literal["always", "auto"]
Rounding = Literal["nearest", "down", "up"]

# Locales
LocaleSource = Literal["bundled", "cldr", "custom"]
CalendarName = Literal[
    "gregory", "persian", "islamic", "islamic-umalqura", "islamic-civil", "hebrew", "buddhist",
    "roc", "japanese", "ethiopic", "coptic", "indian", "chinese", "dangi",
]  # fmt: skip
HourCycle = Literal["h12", "h23"]
WeekdayName = Literal["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
Order = Literal["DMY", "MDY", "YMD"]
Direction = Literal["ltr", "rtl"]
Macro = Literal["LT", "LTS", "L", "LL", "LLL", "LLLL", "l", "ll", "lll", "llll"]
OrdinalToken = Literal[
    "D", "DD", "DDD", "d", "M", "Q", "w", "W", "y",
    "Do", "DDDo", "do", "Mo", "Qo", "wo", "Wo", "yo",
]  # fmt: skip

# Arithmetic
Inclusivity = Literal["()", "[]", "[)", "(]"]
TimeUnit = Literal[
    "year", "years", "y",
    "quarter", "quarters", "Q",
    "month", "months", "M",
    "week", "weeks", "w",
    "iso_week", "iso_weeks", "isoweek", "isoweeks", "isoWeek", "isoWeeks", "W",
    "day", "days", "d", "date", "dates", "D",
    "hour", "hours", "h",
    "minute", "minutes", "m",
    "second", "seconds", "s",
    "millisecond", "milliseconds", "ms",
    "microsecond", "microseconds", "us",
]  # fmt: skip

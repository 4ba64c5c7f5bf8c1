"""Checking the value of each key of a definition, and giving it the form that a Dialect holds."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import date

from .._calendars import CALENDAR_NAMES, LUNAR_NAMES
from .._calendars.gregorian import BUDDHIST, GREGORIAN
from .._errors import PatternError, quote
from .._notation.patterns import Skeleton
from .._time.gregorian import WEEKDAYS
from .conditions import VARIABLES, RuleError, compile_condition
from .dialect import (
    MINUTES_A_DAY,
    OTHER_MONTHS,
    Buddhist,
    Era,
    ForeignYears,
    Lunar,
    Numerals,
    Period,
)
from .values import (
    expect_integer,
    expect_list,
    expect_table,
    expect_text,
    expect_text_or_false,
    expect_texts,
    expect_words,
)


def check_skeletons(table: Mapping[str, object]) -> None:
    for skeleton in table:
        try:
            Skeleton(skeleton)
        except PatternError as error:
            problem = f'{quote(skeleton)} is not a skeleton such as "MMMd": {error}'
            raise RuleError(problem) from None


def read_calendars(table: Mapping[str, object]) -> tuple[str, ...]:
    for name, use in table.items():
        if name not in CALENDAR_NAMES:
            raise RuleError(f"{quote(str(name))} is not one of {', '.join(CALENDAR_NAMES)}")
        if not isinstance(use, bool) and name != BUDDHIST.name:
            raise RuleError(f"{name}: expected true or false")
    return tuple(name for name, use in table.items() if use and name != GREGORIAN.name)


def read_buddhist(calendars: Mapping[str, object]) -> Buddhist | None:
    use = calendars.get(BUDDHIST.name, False)
    if isinstance(use, bool):
        return None
    table = expect_table(use, ("from", "era"), ("from", "era"))
    first_year = expect_integer(table["from"], 544, 9999, "buddhist: from: ")
    return Buddhist(first_year, *expect_words([table["era"]]))


def read_earliest_year(table: Mapping[str, object]) -> int:
    return expect_integer(table.get("before", 1), 1, 9999, "before: ")


def read_foreign_years(table: Mapping[str, object]) -> ForeignYears | None:
    if table.keys() <= {"before"} or table.get("from") is False:
        return None
    expect_table(table, required=("from", "to", "name"))
    first = expect_integer(table["from"], 1, 9999, "from: ")
    last = expect_integer(table["to"], first, 9999, "to: ")
    return ForeignYears(first, last, expect_text(table["name"], "name: "))


def read_lunar(value: object) -> Lunar:
    table = expect_table(value, required=("calendar",))
    calendar = expect_text_or_false(table["calendar"])
    if calendar not in (None, *LUNAR_NAMES):
        raise RuleError(f"calendar: expected {', '.join(LUNAR_NAMES)} or false")
    marks, leap, signs = (expect_words(table.get(key, ())) for key in ("marks", "leap", "signs"))
    days = expect_words(table["days"], 30) if "days" in table else ()
    return Lunar(calendar, marks, leap, signs, days)


def name_count(key: str) -> int:
    return 12 if key.startswith("months") else OTHER_MONTHS.get(key, 7)


def read_flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise RuleError("expected true or false")
    return value


def read_pattern(value: object) -> str:
    if not (pattern := expect_text(value)):
        raise RuleError("the pattern is empty")
    return pattern


def read_condition(value: object) -> str:
    text = expect_text(value)
    compile_condition(text, VARIABLES, {})
    return text


def read_weekday(value: object) -> int:
    if not isinstance(value, str):
        return expect_integer(value, 0, 6)
    if value.lower() not in WEEKDAYS:
        raise RuleError(f"expected one of {', '.join(WEEKDAYS)}, found {quote(value)}")
    return WEEKDAYS.index(value.lower())


def read_periods(value: object) -> tuple[Period, ...]:
    rows = [
        expect_table(r, ("from", "text", "lower"), ("from", "text")) for r in expect_list(value)
    ]
    starts = [_minute_of_day(row["from"]) for row in rows]
    if starts[:1] != [0] or starts != sorted(set(starts)):
        raise RuleError('periods start from "00:00" and go up')
    return tuple(
        Period(start, end, *expect_words([row["text"], row.get("lower", row["text"])], 2))
        for row, start, end in zip(rows, starts, [*starts[1:], MINUTES_A_DAY], strict=True)
    )


def _minute_of_day(value: object) -> int:
    text = expect_text(value, "from: ")
    hour, _, minute = text.partition(":")
    if not (hour.isdecimal() and minute.isdecimal() and int(hour) < 24 and int(minute) < 60):
        raise RuleError(f'from: {quote(text)} is not a time such as "17:00"')
    return int(hour) * 60 + int(minute)


def read_eras(value: object) -> tuple[Era, ...]:
    eras = []
    for item in expect_list(value):
        row = expect_table(item, Era._fields, ("since", "name"))
        try:
            since = date.fromisoformat(str(row["since"]))
        except ValueError:
            raise RuleError("since: expected a date such as 2019-05-01") from None
        abbr = row.get("abbr", row["name"])
        words = expect_words([row["name"], abbr, row.get("narrow", abbr)], 3)
        first_year = expect_integer(row.get("first_year", 1), 0, 99_999, "first_year: ")
        eras.append(Era(since, first_year, *words))
    return tuple(sorted(eras, reverse=True))


def digit_glyphs(value: object) -> dict[int, str]:
    digits = expect_words(list(value) if isinstance(value, str) else value, 10)
    if len(set(digits)) != 10 or any(len(digit) != 1 for digit in digits):
        raise RuleError("expected ten different characters, for 0 to 9")
    return {ord(str(n)): digit for n, digit in enumerate(digits) if digit != str(n)}


def comma_glyph(value: object) -> dict[int, str]:
    if len(comma := expect_text(value)) != 1:
        raise RuleError("expected one character")
    return {} if comma == "," else {ord(","): comma}


def read_capitals(value: object) -> Mapping[str, str]:
    table = expect_table(value)
    for small, capital in table.items():
        expect_words([small, capital], 2)
    return table


def read_numerals(value: object) -> Numerals:
    table = expect_table(value, required=Numerals._fields)
    return Numerals(expect_words(table["digits"], 10), ("", *expect_texts(table["places"])))


def read_spellings(value: object, key: str, periods: tuple[Period, ...]) -> object:
    """Other spellings, each mapped to its month or weekday (from 1), or to its period's text."""
    if key == "ordinal":
        return expect_texts(value)
    table = expect_table(value)
    for spelling, meaning in table.items():
        expect_words([spelling], 1)
        if key != "periods":
            expect_integer(meaning, 1, name_count(key), f"{quote(spelling)}: ")
        elif not any(period.text == meaning for period in periods):
            raise RuleError(f"{quote(spelling)}: expected the text of one of the periods")
    return table

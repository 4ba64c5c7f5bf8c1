"""Slots: what a piece of text means, and where in a record it goes."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import NamedTuple

from ..._errors import quote
from ..._locale.dialect import Era
from ..._notation.items import Field
from ..failure import Code, Failure
from ..text.folding import fold
from .periods import MinuteRange
from .record import Offset, Record, ZoneName, ZoneSetting, label

_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-])(\d\d?)(?::?(\d\d)(?::?(\d\d))?)?")


def fraction(digits: str) -> int:
    """Microseconds, cut and not rounded."""
    return int(digits[:6].ljust(6, "0"))


def offset_of(text: str) -> Offset | None:
    """The offset in "Z", "GMT", "+1", "+0130", "+01:30" or "UTC+01:30:15", if it is one."""
    text = fold(text)
    if text in ("z", "utc", "gmt"):
        return Offset(is_west=False, hours=0)
    if match := _OFFSET.fullmatch(text):
        sign, hours, minutes, seconds = match.groups("0")
        return Offset(sign == "-", int(hours), int(minutes), int(seconds))
    return None


class Number(NamedTuple):
    """A field's number, which `convert` gets from digits, an ordinal or other numerals."""

    field: Field
    convert: Callable[[str], int] = int

    def fill(self, record: Record, text: str, start: int) -> None:
        record.set_number(self.field, self.convert(text), start)


class Year(NamedTuple):
    """A year, of which two digits are only the end."""

    field: Field = Field.YEAR
    # Whether two digits stand where a whole year was due, so that they may be another calendar's.
    is_doubted: bool = True

    def fill(self, record: Record, text: str, start: int) -> None:
        if len(text) > 2 or (len(text) == 1 and self.is_doubted):
            record.set_number(self.field, int(text), start)
            return
        record.starts[self.field] = start
        if record.short_years.get(self.field, int(text)) != int(text):
            record.repeated(self.field)
        record.short_years[self.field] = int(text)
        record.is_year_cut |= self.is_doubted


class MonthName(NamedTuple):
    """`meanings` gives each month, from 1, that a word could name."""

    meanings: Callable[[str], tuple[int, ...]]

    def fill(self, record: Record, text: str, start: int) -> None:
        months = self.meanings(text)
        if len(months) != 1:
            names = record.dialect.names["MMMM"].forms[-1]
            raise _unclear(Field.MONTH, text, [names[n - 1] for n in sorted(months)], record, start)
        record.starts[Field.MONTH] = start
        if record.named_month not in (None, months[0]):
            record.repeated(Field.MONTH, f", as {record.named_month} and as {months[0]}")
        record.named_month = months[0]


class WeekdayName(NamedTuple):
    """Several weekdays may share a whole name, and the date then tells them apart."""

    meanings: Callable[[str], tuple[int, ...]]
    is_whole: Callable[[str], bool] = bool

    def days(self, text: str) -> tuple[int, ...]:
        days = self.meanings(text)
        return days if len(days) == 1 or self.is_whole(text) else ()

    def fill(self, record: Record, text: str, start: int) -> None:
        if not (days := self.days(text)):
            names = record.dialect.names["dddd"].forms[-1]
            choices = [names[day] for day in sorted(self.meanings(text))]
            raise _unclear(Field.WEEKDAY, text, choices, record, start)
        record.starts[Field.WEEKDAY] = start
        if record.weekdays and set(days).isdisjoint(record.weekdays):
            record.repeated(Field.WEEKDAY)
        record.weekdays = days


class PeriodName(NamedTuple):
    """`meanings` gives every span of the day that a word covers."""

    meanings: Callable[[str], tuple[MinuteRange, ...]]

    def fill(self, record: Record, text: str, start: int) -> None:
        if not (spans := self.meanings(text)):
            raise _unclear(Field.PERIOD, text, [], record, start)
        record.starts[Field.PERIOD] = start
        if record.period not in ((), spans):
            record.repeated(Field.PERIOD)
        record.period = spans


class EraName(NamedTuple):
    meanings: Callable[[str], tuple[Era | int, ...]]

    def fill(self, record: Record, text: str, start: int) -> None:
        if not (eras := self.meanings(text)):
            raise _unclear(Field.ERA, text, [], record, start)
        record.starts[Field.ERA] = start
        if record.era not in (None, eras[0]):
            record.repeated(Field.ERA)
        record.era = eras[0]


class UtcOffset(NamedTuple):
    """An offset, in any form that `offset_of` reads. An empty text says that there is none."""

    is_unbounded: bool = False

    def offset(self, text: str) -> Offset | None:
        offset = offset_of(text)
        return offset._replace(is_unbounded=True) if offset and self.is_unbounded else offset

    def fill(self, record: Record, text: str, start: int) -> None:
        if offset := self.offset(text):
            record.starts[Field.OFFSET] = start
            if record.offset not in (None, offset):
                record.repeated(Field.OFFSET)
            record.offset = offset
        elif text:
            raise Failure(Code.UNEXPECTED, f"{quote(text, 24)} is not a UTC offset", start)


class NamedZone(NamedTuple):
    """A zone's name. Zones that have none of their own are written "+03" or "UTC+03:00"."""

    setting: ZoneSetting = ZoneSetting.FREE_TEXT
    is_generic: bool = False

    def fill(self, record: Record, text: str, start: int) -> None:
        if self.setting is not ZoneSetting.BRACKETS and _OFFSET.fullmatch(fold(text)):
            UtcOffset().fill(record, text, start)
        elif text:
            name = ZoneName(fold(text), self.setting, self.is_generic)
            record.starts[Field.ZONE] = start
            if record.zone not in (None, name):
                record.repeated(Field.ZONE)
            record.zone = name


class Digits(NamedTuple):
    """Touching numbers, as in "1430". The first takes the digits that the others' widths leave."""

    first: Slot
    others: tuple[tuple[Slot, int], ...]

    def fill(self, record: Record, text: str, start: int) -> None:
        end = len(text) - sum(width for _, width in self.others)
        self.first.fill(record, text[:end], start)
        for slot, width in self.others:
            slot.fill(record, text[end : end + width], start + end)
            end += width


Slot = (
    Number | Year | MonthName | WeekdayName | PeriodName | EraName | UtcOffset | NamedZone | Digits
)


def _unclear(field: Field, word: str, choices: list[str], record: Record, start: int) -> Failure:
    if choices:
        return Failure(Code.AMBIGUOUS, f"{quote(word, 24)} could be {' or '.join(choices)}", start)
    return unknown_word(field, quote(word, 24), record.dialect.name, start)


def unknown_word(field: Field, quoted: str, locale: str, start: int) -> Failure:
    article = "an" if field is Field.ERA else "a"
    return Failure(
        Code.UNKNOWN_WORD, f"{quoted} is not {article} {label(field)} in {locale}", start
    )

"""Fields that stand where one with nearly the same letters was meant, in any notation."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import suppress
from enum import IntEnum
from itertools import pairwise
from typing import NamedTuple

from .._errors import PatternError, quote
from .items import HOUR_FIELDS, Field, FieldStyle, Item, Layout, Literal

_YEARS = (Field.YEAR, Field.ERA_YEAR, Field.BUDDHIST_YEAR)
_WEEK_YEARS = (Field.WEEK_YEAR, Field.ISO_WEEK_YEAR)
_WEEKS = (Field.WEEK, Field.ISO_WEEK, Field.SUNDAY_WEEK, Field.MONDAY_WEEK)
_IN_CALENDAR_YEAR = (Field.MONTH, Field.DAY, Field.DAY_OF_YEAR)
_BESIDE_A_MONTH = (*_YEARS, *_WEEK_YEARS, Field.DAY)


class _Mixup(NamedTuple):
    place: int  # among the layout's items
    meant: Field
    problem: str


class _Bond(IntEnum):
    """How closely the text between two fields ties them."""

    NONE = 0
    SPACE = 1
    MARK = 2
    COLON = 3


def mixup_advice(
    pattern: str, layout_of: Callable[[str], Layout], tokens: Mapping[str, Item]
) -> str | None:
    """What is wrong with a pattern and what to write, in the notation that has these tokens."""
    parts = layout_of(pattern).flattened()
    items = [part for part in parts if isinstance(part, Item)]
    if not (mixups := _mixups_in(items, _bonds(parts))):
        return None
    mended, start = pattern, 0
    for place, meant, _ in mixups:
        item = items[place]
        token = _nearest_token(item._replace(field=meant), tokens)
        # The same letters may stand in text, or rightly for another field.
        for found in re.compile(re.escape(item.token)).finditer(mended, start):
            tried = mended[: found.start()] + token + mended[found.end() :]
            with suppress(PatternError):
                if [each.field for each in layout_of(tried).items()[place : place + 1]] == [meant]:
                    mended, start = tried, found.start() + len(token)
                    break
    return f"{quote(pattern)} {mixups[0].problem}; write {quote(mended)}"


def _nearest_token(wanted: Item, tokens: Mapping[str, Item]) -> str:
    def likeness(token: str) -> tuple[bool, bool, bool]:
        item = tokens[token]
        return item.field is wanted.field, item.style is wanted.style, item.width == wanted.width

    if wanted.field is Field.ISO_WEEK_YEAR and wanted.width != 2:
        wanted = wanted._replace(style=FieldStyle.NUMBER, width=4)
    return max(tokens, key=likeness)


def _mixups_in(items: list[Item], bonds: list[_Bond]) -> list[_Mixup]:
    found = list(_months_and_minutes(items, bonds))
    fields = [item.field for item in items]
    for mixup in found:
        fields[mixup.place] = mixup.meant
    return sorted((*found, *_years(fields)))


def _years(fields: list[Field]) -> Iterator[_Mixup]:
    """Around New Year, a week's year is not its days' year."""
    stated = set(fields)
    has_date = not stated.isdisjoint(_IN_CALENDAR_YEAR)
    is_week_date = Field.ISO_WEEK in stated and not has_date and stated.isdisjoint(_WEEK_YEARS)
    for place, field in enumerate(fields):
        if field in _WEEK_YEARS and has_date and stated.isdisjoint((*_WEEKS, *_YEARS)):
            yield _Mixup(place, Field.YEAR, "has a week's year and no week")
        if field in (Field.YEAR, Field.ERA_YEAR) and is_week_date:
            yield _Mixup(place, Field.ISO_WEEK_YEAR, "has an ISO week with a calendar year")


def _months_and_minutes(items: list[Item], bonds: list[_Bond]) -> Iterator[_Mixup]:
    fields = [item.field for item in items]
    months, minutes = fields.count(Field.MONTH), fields.count(Field.MINUTE)

    def bond(place: int, before: Collection[Field], after: Collection[Field]) -> _Bond:
        left = bonds[place - 1] if place and fields[place - 1] in before else _Bond.NONE
        has_right = place < len(bonds) and fields[place + 1] in after
        return max(left, bonds[place] if has_right else _Bond.NONE)

    def bond_to_date(place: int) -> _Bond:
        return bond(place, _BESIDE_A_MONTH, _BESIDE_A_MONTH)

    def bond_to_clock(place: int) -> _Bond:
        return bond(place, HOUR_FIELDS, (Field.SECOND,))

    has_date = Field.DAY in fields and any(year in fields for year in _YEARS)
    lacks_month = all(
        bond_to_clock(place) > bond_to_date(place)
        for place, field in enumerate(fields)
        if field is Field.MONTH
    )
    for place, item in enumerate(items):
        if item.field not in (Field.MONTH, Field.MINUTE) or item.style is not FieldStyle.NUMBER:
            continue
        to_clock, to_date = bond_to_clock(place), bond_to_date(place)
        # A space alone shows little, so the pattern's other fields must then bear it out.
        if item.field is Field.MONTH:
            is_likely = not minutes and (to_clock is _Bond.MARK or months > 1)
            if to_clock > to_date and (is_likely or to_clock is _Bond.COLON):
                yield _Mixup(place, Field.MINUTE, "has a month in a minute's place")
                if bond(place, (), (Field.FRACTION,)) and items[place + 1].width == 2:
                    yield _Mixup(place + 1, Field.SECOND, "has a fraction in a second's place")
        elif to_date > to_clock and lacks_month and (has_date or to_date is _Bond.MARK):
            yield _Mixup(place, Field.MONTH, "has a minute in a month's place")


def _bonds(parts: list[Item | Literal]) -> list[_Bond]:
    """That of each item with the next."""
    places = [place for place, part in enumerate(parts) if isinstance(part, Item)]
    gaps = (parts[start + 1 : end] for start, end in pairwise(places))
    return [_bond_of("".join(p.text for p in gap if not isinstance(p, Item))) for gap in gaps]


def _bond_of(text: str) -> _Bond:
    if text in (":", "：", " : "):
        return _Bond.COLON
    return _Bond.SPACE if any(map(str.isspace, text)) else _Bond.MARK

"""CLDR's notation, from UTS #35: a run of one letter is a field, and its length is the width."""

from __future__ import annotations

import re

from .._errors import PatternError, quote
from .items import Field, FieldStyle, Item, Layout, Literal, NameForm, Part
from .moment import layout_of
from .skeletons import Run, Unit

_LONGEST_NUMBER = 12
_MOST_LISTED = 6
# From three letters on. Fewer are a number where the field has one, and else as three.
_NAME_WIDTHS = (FieldStyle.ABBREVIATED, FieldStyle.WIDE, FieldStyle.NARROW)


def _numbers(field: Field, longest: int) -> list[Item]:
    return [Item(field, width=width) for width in range(1, longest + 1)]


def _years(field: Field) -> list[Item]:
    years = _numbers(field, _LONGEST_NUMBER)
    years[1] = Item(field, FieldStyle.LAST_TWO, width=2)
    return years


def _names(field: Field, number: Field | None = None) -> list[Item]:
    styles = (*_NAME_WIDTHS, FieldStyle.SHORT) if field is Field.WEEKDAY else _NAME_WIDTHS
    first_two = _numbers(number, 2) if number else [Item(field, FieldStyle.ABBREVIATED)] * 2
    return first_two + [Item(field, style) for style in styles]


def _iso_offsets(field: Field) -> list[Item]:
    return [
        Item(field, FieldStyle.BASIC, width=1),
        Item(field, FieldStyle.BASIC, width=2),
        Item(field, FieldStyle.EXTENDED, width=2),
        Item(field, FieldStyle.BASIC, width=3),
        Item(field, FieldStyle.EXTENDED, width=3),
    ]


# What a letter means when it stands once, twice and so on. None is a length with no meaning.
_LETTERS: dict[str, list[Item] | list[Item | None]] = {
    "G": _names(Field.ERA),
    "y": _years(Field.YEAR),
    "u": _numbers(Field.YEAR, _LONGEST_NUMBER),
    "Y": _years(Field.WEEK_YEAR),
    "Q": _names(Field.QUARTER, Field.QUARTER),
    "q": _names(Field.QUARTER, Field.QUARTER),
    "M": _names(Field.MONTH, Field.MONTH),
    "L": _names(Field.MONTH, Field.MONTH),
    "w": _numbers(Field.WEEK, 2),
    "W": _numbers(Field.WEEK_OF_MONTH, 1),
    "d": _numbers(Field.DAY, 2),
    "D": _numbers(Field.DAY_OF_YEAR, 3),
    "F": _numbers(Field.WEEKDAY_IN_MONTH, 1),
    "g": _numbers(Field.JULIAN_DAY, _LONGEST_NUMBER),
    "E": _names(Field.WEEKDAY),
    "e": _names(Field.WEEKDAY, Field.LOCALE_WEEKDAY),
    "c": [Item(Field.LOCALE_WEEKDAY)] * 2 + _names(Field.WEEKDAY)[2:],
    "a": _names(Field.PERIOD),
    "b": _names(Field.PERIOD_OR_NOON),
    "B": _names(Field.FLEXIBLE_PERIOD),
    "h": _numbers(Field.HOUR_TO_12, 2),
    "H": _numbers(Field.HOUR, 2),
    "K": _numbers(Field.HOUR_TO_11, 2),
    "k": _numbers(Field.HOUR_TO_24, 2),
    "m": _numbers(Field.MINUTE, 2),
    "s": _numbers(Field.SECOND, 2),
    "S": _numbers(Field.FRACTION, _LONGEST_NUMBER),
    "A": _numbers(Field.MILLISECOND_OF_DAY, _LONGEST_NUMBER),
    "z": [Item(Field.ZONE, FieldStyle.ABBREVIATED)] * 3 + [Item(Field.ZONE, FieldStyle.WIDE)],
    "Z": [
        *[Item(Field.OFFSET, FieldStyle.BASIC, width=3)] * 3,
        Item(Field.OFFSET, FieldStyle.LONG_GMT),
        Item(Field.OFFSET_OR_Z, FieldStyle.EXTENDED, width=3),
    ],
    "O": [
        Item(Field.OFFSET, FieldStyle.SHORT_GMT),
        None,
        None,
        Item(Field.OFFSET, FieldStyle.LONG_GMT),
    ],
    "v": [
        Item(Field.GENERIC_ZONE, FieldStyle.ABBREVIATED),
        None,
        None,
        Item(Field.GENERIC_ZONE, FieldStyle.WIDE),
    ],
    "V": [
        Item(Field.ZONE_PLACE, style)
        for style in (FieldStyle.NARROW, FieldStyle.SHORT, FieldStyle.ABBREVIATED, FieldStyle.WIDE)
    ],
    "X": _iso_offsets(Field.OFFSET_OR_Z),
    "x": _iso_offsets(Field.OFFSET),
}
_STANDING_ALONE = "qLc"
FIELDS = {
    letter * length: item._replace(
        token=letter * length,
        context=NameForm.STAND_ALONE if letter in _STANDING_ALONE else NameForm.FORMAT,
    )
    for letter, items in _LETTERS.items()
    for length, item in enumerate(items, 1)
    if item
}
# The locale's own hour, which only a skeleton can ask for.
_LOCALE_HOURS = {"J", "JJ", *(letter * length for letter in "jC" for length in range(1, 7))}
_PATTERN_HINT = f"; the letters are {' '.join(_LETTERS)}, and text goes in 'single quotes'"
_SKELETON_HINT = f"; the letters are {' '.join(_LETTERS)} j J C"
_PIECES = re.compile(
    r"(?P<field>(?P<letter>[A-Za-z])(?P=letter)*)|''|'(?P<quoted>(?:[^']|'')*+)'|[^A-Za-z']+|'"
)


def cldr_layout(pattern: str) -> Layout:
    parts: list[Part] = []
    for piece in _PIECES.finditer(pattern):
        if piece["field"] in FIELDS:
            parts.append(FIELDS[piece["field"]])
        elif piece["field"] in _LOCALE_HOURS:
            raise PatternError(f"{quote(piece[0])} in {quote(pattern)} is only for a Skeleton")
        elif piece["field"]:
            raise _unknown(piece[0], pattern, _PATTERN_HINT)
        elif piece[0] == "'":
            raise PatternError(f"a quote in {quote(pattern)} never closes; an apostrophe is ''")
        else:
            parts.append(Literal((piece["quoted"] or piece[0]).replace("''", "'")))
    return layout_of(parts)


def check_skeleton(skeleton: str) -> None:
    if not skeleton:
        raise PatternError('a skeleton needs a field, as in "yMMMd"')
    seen: set[Unit] = set()
    for piece in _PIECES.finditer(skeleton):
        if not piece["field"]:
            raise PatternError(
                f"{quote(piece[0])} in {quote(skeleton)} is not a field, and a skeleton has only "
                "fields; a CldrPattern has text too"
            )
        if piece[0] not in FIELDS and piece[0] not in _LOCALE_HOURS:
            raise _unknown(piece[0], skeleton, _SKELETON_HINT)
        unit = Run(piece["letter"]).unit
        if unit in seen:
            name = unit.name.lower().replace("_", " ")
            raise PatternError(f"the skeleton {quote(skeleton)} has two fields for the {name}")
        seen.add(unit)


def _unknown(field: str, pattern: str, hint: str) -> PatternError:
    same_letter = sorted(known for known in (*FIELDS, *_LOCALE_HOURS) if known[0] == field[0])
    if len(same_letter) > _MOST_LISTED:
        hint = f'; the longest is "{same_letter[-1]}"'
    elif same_letter:
        hint = f"; use one of {', '.join(same_letter)}"
    return PatternError(f"{quote(field)} in {quote(pattern)} is not a field of CLDR's{hint}")

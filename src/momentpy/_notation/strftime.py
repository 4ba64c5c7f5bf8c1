"""The notation of strftime: Python's directives and the usual extensions, alike on every system."""

from __future__ import annotations

import re
from collections.abc import Mapping

from .._errors import PatternError, quote
from .items import Field, FieldStyle, Item, Layout, Literal, Part
from .moment import layout_of, moment_layout

DIRECTIVES = {
    "Y": Item(Field.YEAR, width=4),
    "y": Item(Field.YEAR, FieldStyle.LAST_TWO, width=2),
    "C": Item(Field.CENTURY, width=2),
    "m": Item(Field.MONTH, width=2),
    "b": Item(Field.MONTH, FieldStyle.ABBREVIATED),
    "h": Item(Field.MONTH, FieldStyle.ABBREVIATED),
    "B": Item(Field.MONTH, FieldStyle.WIDE),
    "d": Item(Field.DAY, width=2),
    "e": Item(Field.DAY, FieldStyle.SPACED, width=2),
    "j": Item(Field.DAY_OF_YEAR, width=3),
    "a": Item(Field.WEEKDAY, FieldStyle.ABBREVIATED),
    "A": Item(Field.WEEKDAY, FieldStyle.WIDE),
    "w": Item(Field.DAYS_FROM_SUNDAY),
    "u": Item(Field.ISO_WEEKDAY),
    "U": Item(Field.SUNDAY_WEEK, width=2),
    "W": Item(Field.MONDAY_WEEK, width=2),
    "V": Item(Field.ISO_WEEK, width=2),
    "G": Item(Field.ISO_WEEK_YEAR, width=4),
    "g": Item(Field.ISO_WEEK_YEAR, FieldStyle.LAST_TWO, width=2),
    "p": Item(Field.PERIOD, FieldStyle.ABBREVIATED),
    "P": Item(Field.PERIOD, FieldStyle.LOWER_CASE),
    "H": Item(Field.HOUR, width=2),
    "k": Item(Field.HOUR, FieldStyle.SPACED, width=2),
    "I": Item(Field.HOUR_TO_12, width=2),
    "l": Item(Field.HOUR_TO_12, FieldStyle.SPACED, width=2),
    "M": Item(Field.MINUTE, width=2),
    "S": Item(Field.SECOND, width=2),
    "f": Item(Field.FRACTION, width=6),
    "z": Item(Field.OWN_OFFSET, FieldStyle.BASIC, width=3),
    ":z": Item(Field.OWN_OFFSET, FieldStyle.EXTENDED, width=3),
    "Z": Item(Field.ZONE, FieldStyle.ABBREVIATED),
    "s": Item(Field.UNIX_SECONDS),
}
_SHORTHANDS = {"F": "%Y-%m-%d", "D": "%m/%d/%y", "T": "%H:%M:%S", "R": "%H:%M", "r": "%I:%M:%S %p"}
_MACROS = {"x": "L", "X": "LTS", "c": "llll"}
_CHARACTERS = {"%": "%", "n": "\n", "t": "\t"}
_NAMES = " ".join((*DIRECTIVES, *_SHORTHANDS, *_MACROS))
_PIECES = re.compile(r"(?P<text>[^%]+)|%(?P<flag>[-#_0^EO]?)(?P<name>:*\d*.?)", re.DOTALL)


def strftime_layout(pattern: str, formats: Mapping[str, str]) -> Layout:
    """A pattern's parts. `formats` are the locale's, for %x, %X and %c."""
    parts: list[Part] = []
    for piece in _PIECES.finditer(pattern):
        token, flag, name = piece[0], piece["flag"], piece["name"]
        if piece["text"]:
            parts.append(Literal(token))
        elif name in _CHARACTERS and not flag:
            parts.append(Literal(_CHARACTERS[name]))
        elif name in _SHORTHANDS and not flag:
            parts += strftime_layout(_SHORTHANDS[name], formats).parts
        elif name in _MACROS and not flag:
            parts += moment_layout(_MACROS[name], formats).parts
        elif name in DIRECTIVES and (item := _flagged(DIRECTIVES[name], flag)):
            parts.append(item._replace(token=token))
        else:
            raise PatternError(
                f"{quote(token)} in {quote(pattern)} is not a directive; use one of "
                f'{_NAMES}, and "%%" is a percent sign'
            )
    return layout_of(parts)


def _flagged(item: Item, flag: str) -> Item | None:
    """An item with the padding that a flag asks for, or None if the flag does not suit it."""
    is_last_two = item.style is FieldStyle.LAST_TWO
    is_padded = (
        item.style in (FieldStyle.NUMBER, FieldStyle.SPACED) and item.field is not Field.FRACTION
    )
    if not flag or (flag == "0" and is_last_two):
        return item
    if flag in "-#" and (is_padded or is_last_two):  # "#" is how Windows spells "-".
        return item._replace(width=1)
    if flag in "_0" and is_padded:
        return item._replace(style=FieldStyle.SPACED if flag == "_" else FieldStyle.NUMBER)
    return None

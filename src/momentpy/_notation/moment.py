"""Moment's notation: its tokens, its macros and its escapes."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import groupby

from .._errors import PatternError
from .items import PATTERN_LIMIT, Compound, Field, FieldStyle, Item, Layout, Literal, Part

MACROS = ("LT", "LTS", "L", "LL", "LLL", "LLLL", "l", "ll", "lll", "llll")

_MEANINGS = {
    "N": Item(Field.ERA, FieldStyle.ABBREVIATED),
    "NN": Item(Field.ERA, FieldStyle.ABBREVIATED),
    "NNN": Item(Field.ERA, FieldStyle.ABBREVIATED),
    "NNNN": Item(Field.ERA, FieldStyle.WIDE),
    "NNNNN": Item(Field.ERA, FieldStyle.NARROW),
    "Y": Item(Field.YEAR, FieldStyle.ANY_LENGTH, width=4),
    "YY": Item(Field.YEAR, FieldStyle.LAST_TWO, width=2),
    "YYYY": Item(Field.YEAR, width=4),
    "YYYYY": Item(Field.YEAR, width=5),
    "YYYYYY": Item(Field.YEAR, FieldStyle.SIGNED, width=6),
    "y": Item(Field.ERA_YEAR),
    "yy": Item(Field.ERA_YEAR, width=2),
    "yyy": Item(Field.ERA_YEAR, width=3),
    "yyyy": Item(Field.ERA_YEAR, width=4),
    "yo": Item(Field.ERA_YEAR, FieldStyle.ORDINAL),
    "BB": Item(Field.BUDDHIST_YEAR, FieldStyle.LAST_TWO, width=2),
    "BBBB": Item(Field.BUDDHIST_YEAR, width=4),
    "Q": Item(Field.QUARTER),
    "Qo": Item(Field.QUARTER, FieldStyle.ORDINAL),
    "M": Item(Field.MONTH),
    "Mo": Item(Field.MONTH, FieldStyle.ORDINAL),
    "MM": Item(Field.MONTH, width=2),
    "MMM": Item(Field.MONTH, FieldStyle.ABBREVIATED),
    "MMMM": Item(Field.MONTH, FieldStyle.WIDE),
    "D": Item(Field.DAY),
    "Do": Item(Field.DAY, FieldStyle.ORDINAL),
    "DD": Item(Field.DAY, width=2),
    "DDD": Item(Field.DAY_OF_YEAR),
    "DDDo": Item(Field.DAY_OF_YEAR, FieldStyle.ORDINAL),
    "DDDD": Item(Field.DAY_OF_YEAR, width=3),
    "d": Item(Field.DAYS_FROM_SUNDAY),
    "do": Item(Field.DAYS_FROM_SUNDAY, FieldStyle.ORDINAL),
    "dd": Item(Field.WEEKDAY, FieldStyle.SHORT),
    "ddd": Item(Field.WEEKDAY, FieldStyle.ABBREVIATED),
    "dddd": Item(Field.WEEKDAY, FieldStyle.WIDE),
    "e": Item(Field.DAYS_INTO_WEEK),
    "E": Item(Field.ISO_WEEKDAY),
    "w": Item(Field.WEEK),
    "wo": Item(Field.WEEK, FieldStyle.ORDINAL),
    "ww": Item(Field.WEEK, width=2),
    "W": Item(Field.ISO_WEEK),
    "Wo": Item(Field.ISO_WEEK, FieldStyle.ORDINAL),
    "WW": Item(Field.ISO_WEEK, width=2),
    "gg": Item(Field.WEEK_YEAR, FieldStyle.LAST_TWO, width=2),
    "gggg": Item(Field.WEEK_YEAR, width=4),
    "ggggg": Item(Field.WEEK_YEAR, width=5),
    "GG": Item(Field.ISO_WEEK_YEAR, FieldStyle.LAST_TWO, width=2),
    "GGGG": Item(Field.ISO_WEEK_YEAR, width=4),
    "GGGGG": Item(Field.ISO_WEEK_YEAR, width=5),
    "A": Item(Field.PERIOD, FieldStyle.ABBREVIATED),
    "a": Item(Field.PERIOD, FieldStyle.LOWER_CASE),
    "H": Item(Field.HOUR),
    "HH": Item(Field.HOUR, width=2),
    "h": Item(Field.HOUR_TO_12),
    "hh": Item(Field.HOUR_TO_12, width=2),
    "k": Item(Field.HOUR_TO_24),
    "kk": Item(Field.HOUR_TO_24, width=2),
    "m": Item(Field.MINUTE),
    "mm": Item(Field.MINUTE, width=2),
    "s": Item(Field.SECOND),
    "ss": Item(Field.SECOND, width=2),
    **{"S" * width: Item(Field.FRACTION, width=width) for width in range(1, 10)},
    "Z": Item(Field.OFFSET, FieldStyle.EXTENDED, width=2),
    "ZZ": Item(Field.OFFSET, FieldStyle.BASIC, width=2),
    "z": Item(Field.ZONE, FieldStyle.ABBREVIATED),
    "zz": Item(Field.ZONE, FieldStyle.WIDE),
    "X": Item(Field.UNIX_SECONDS),
    "x": Item(Field.UNIX_MILLISECONDS),
}
TOKENS = {token: item._replace(token=token) for token, item in _MEANINGS.items()}

# Moment takes these as one token, which matters after a backslash and when it parses.
_COMPOUNDS = {
    "hmm": ("h", "mm"),
    "Hmm": ("H", "mm"),
    "hmmss": ("h", "mm", "ss"),
    "Hmmss": ("H", "mm", "ss"),
    "eHHmm": ("e", "HH", "mm"),
}
# Moment also takes "w|" and "W|" as one, and prints them as they stand.
_UNITS = TOKENS.keys() | _COMPOUNDS.keys() | {"w|", "W|"}
_LONGEST_UNIT = max(map(len, _UNITS))
_SPECIAL = frozenset("\\]ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz")
_SHORTER = {"MMMM": "MMM", "MM": "M", "DD": "D", "dddd": "ddd"}
_EXPANDED_LIMIT = 32 * PATTERN_LIMIT


def expand_macros(pattern: str, formats: Mapping[str, str]) -> str:
    """Replace L, LT and the like with a locale's patterns, which may hold macros themselves."""
    for _ in MACROS:
        if "L" not in pattern and "l" not in pattern:
            return pattern
        expanded = "".join(formats.get(unit, unit) for unit in _split(pattern, MACROS, "Ll"))
        if expanded == pattern:
            return pattern
        if len(expanded) > _EXPANDED_LIMIT:
            break
        pattern = expanded
    raise PatternError("the locale's formats refer to one another without end")


def shorten(pattern: str) -> str:
    """The pattern of `ll`, given that of `LL`."""
    return "".join(_SHORTER.get(unit, unit) for unit in _split(pattern, _UNITS))


def join_accents(pattern: str) -> str:
    """Rejoin letters that were saved apart from their accents, or "à" would be the token "a"."""
    if not any("\u0300" <= character <= "\u036f" for character in pattern):
        return pattern
    from unicodedata import normalize

    parts = groupby(_split(pattern, ()), lambda unit: unit[0] == "[")
    return "".join(
        "".join(units) if is_bracketed else normalize("NFC", "".join(units))
        for is_bracketed, units in parts
    )


def escape(text: str) -> str:
    """A pattern that prints this text."""
    return "\\[".join(
        part if _SPECIAL.isdisjoint(part) else f"[{part}]" for part in text.split("[")
    )


def moment_layout(pattern: str, formats: Mapping[str, str]) -> Layout:
    """A pattern's parts as Moment counts them, with bare text a character at a time."""
    expanded = expand_macros(pattern, formats)
    parts: list[Part] = []
    for unit in _split(expanded, _UNITS):
        if unit in TOKENS:
            parts.append(TOKENS[unit])
        elif unit in _COMPOUNDS:
            parts.append(Compound(unit, tuple(TOKENS[token] for token in _COMPOUNDS[unit])))
        elif len(unit) > 1 and unit[0] == "[":
            parts.append(Literal(unit[1:-1], is_localized=True))
        elif text := unit.replace("\\", ""):
            parts.append(Literal(text, is_localized=True))
    return Layout(tuple(parts), expanded)


def layout_of(parts: Sequence[Part]) -> Layout:
    """Another notation's parts, with as much of Moment's text as a locale's rules look at."""
    return Layout(tuple(parts), "".join(map(_moment_text, Layout(tuple(parts)).flattened())))


def exact_pattern(layout: Layout) -> str | None:
    """The Moment pattern for another notation's layout, if each of its items has a token."""
    tokens = {item._replace(token=""): token for token, item in reversed(TOKENS.items())}
    texts = [
        escape(part.text) if isinstance(part, Literal) else tokens.get(part._replace(token=""))
        for part in layout.flattened()
    ]
    return None if None in texts else "".join(filter(None, texts))


def _moment_text(part: Item | Literal) -> str:
    if isinstance(part, Literal):
        import re

        # Rules expect words in brackets, and spaces and marks outside them.
        return re.sub(r"\w+(?: \w+)*", r"[\g<0>]", part.text)
    same_field = [item for item in TOKENS.values() if item.field is part.field]
    nearest = max(
        same_field,
        key=lambda item: (item.style is part.style, item.width == part.width),
        default=None,
    )
    return nearest.token if nearest else "?"


def _split(pattern: str, units: Collection[str], escapable: str = "") -> Iterator[str]:
    """Cut a pattern into bracketed text, units and characters.

    A backslash joins what follows it; if `escapable` is given, only when that starts with one.
    """
    start = 0
    while start < len(pattern):
        end = _bracket_end(pattern, start) if pattern[start] == "[" else 0
        if not end:
            follower = pattern[start + 1 : start + 2]
            first = start + (pattern[start] == "\\" and (not escapable or follower in escapable))
            end = first + 1
            # An escaped "e" stands alone, even before "HHmm".
            if pattern[first:end] in _SPECIAL and not pattern.startswith("\\e", start):
                lengths = range(_LONGEST_UNIT, 1, -1)
                end = next((first + n for n in lengths if pattern[first : first + n] in units), end)
        yield pattern[start:end]
        start = end


def _bracket_end(pattern: str, start: int) -> int:
    """Where the [bracketed text] that opens at `start` ends, or 0 if it never closes."""
    next_opening = pattern.find("[", start + 1)
    return pattern.rfind("]", start, len(pattern) if next_opening < 0 else next_opening) + 1

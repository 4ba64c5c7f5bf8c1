"""Pattern text to tokens, for both formatting and parsing."""

from collections.abc import Collection, Iterator, Mapping
from enum import Enum
from itertools import groupby
from typing import NamedTuple

from ._errors import PatternError

PATTERN_LIMIT = 1024
_EXPANDED_LIMIT = 32 * PATTERN_LIMIT

MACROS = ("LT", "LTS", "L", "LL", "LLL", "LLLL", "l", "ll", "lll", "llll")
DATE_TOKENS = frozenset(
    "Y YY YYYY YYYYY YYYYYY BB BBBB y yo yy yyy yyyy N NN NNN NNNN NNNNN Q Qo M Mo MM MMM MMMM "
    "D Do DD DDD DDDo DDDD d do dd ddd dddd e E w wo ww W Wo WW "
    "gg gggg ggggg GG GGGG GGGGG X x".split()
)
TIME_TOKENS = frozenset(
    [*"A a H HH h hh k kk m mm s ss Z ZZ z zz".split(), *("S" * n for n in range(1, 10))]
)
TOKENS = DATE_TOKENS | TIME_TOKENS

# Moment takes these as one token, which matters after a backslash and when it parses.
COMPOUNDS = {
    "hmm": ("h", "mm"),
    "Hmm": ("H", "mm"),
    "hmmss": ("h", "mm", "ss"),
    "Hmmss": ("H", "mm", "ss"),
    "eHHmm": ("e", "HH", "mm"),
}
# Moment also takes "w|" and "W|" as one, and prints them as they stand.
_UNITS = TOKENS | COMPOUNDS.keys() | {"w|", "W|"}
_LONGEST_UNIT = max(map(len, _UNITS))
_SPECIAL = frozenset("\\]ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz")
_SHORTER = {"MMMM": "MMM", "MM": "M", "DD": "D", "dddd": "ddd"}


class Standard(Enum):
    """A fixed form of date that can stand where a pattern does. Pickles name this class."""

    ISO_8601 = "ISO 8601"
    RFC_2822 = "RFC 2822"

    def __repr__(self) -> str:
        return f"momentpy.{self.name}"


class Piece(NamedTuple):
    """A token, or text that stands for itself."""

    text: str
    is_token: bool


def check_pattern(pattern: object) -> str:
    if not isinstance(pattern, str):
        raise TypeError(f"a pattern is a str, not {type(pattern).__name__}")
    if len(pattern) > PATTERN_LIMIT:
        raise PatternError(
            f"the pattern has {len(pattern):,} characters; the limit is {PATTERN_LIMIT:,}"
        )
    return pattern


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


def scan(expanded: str) -> list[Piece]:
    """The pieces as Moment counts them: compounds whole, and bare text a character at a time."""
    pieces = []
    for unit in _split(expanded, _UNITS):
        if unit in TOKENS or unit in COMPOUNDS:
            pieces.append(Piece(unit, True))
        elif len(unit) > 1 and unit[0] == "[":
            pieces.append(Piece(unit[1:-1], False))
        elif text := unit.replace("\\", ""):
            pieces.append(Piece(text, False))
    return pieces


def tokenize(expanded: str) -> list[Piece]:
    """Single tokens, and the whole runs of text between them."""
    pieces: list[Piece] = []
    for piece in scan(expanded):
        if piece.is_token:
            pieces += [Piece(token, True) for token in COMPOUNDS.get(piece.text, (piece.text,))]
        elif pieces and not pieces[-1].is_token:
            pieces[-1] = Piece(pieces[-1].text + piece.text, False)
        elif piece.text:
            pieces.append(piece)
    return pieces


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

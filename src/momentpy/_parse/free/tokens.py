"""What the lexer gives: stretches of folded text, and the kinds of thing that each may be."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache

# Punctuation that a date may hold. Any other is unknown.
MARKS = ".,:;/\\-+_|@()[]'\"«»„「」【】·•・।።།"
# Longer runs of digits are all alike: only a fraction of a second can be one.
_WIDEST = 21


class Kind(Enum):
    """What a token can be, before its neighbours are looked at."""

    SPACE = auto()
    MARK = auto()
    NUMBER = auto()
    NUMERAL = auto()  # a NUMBER that is not in digits: "十九"
    UNKNOWN = auto()

    MONTH = auto()
    ROMAN_MONTH = auto()
    ROMAN_LETTER = auto()  # "I", "V" or "X", each of which is a word in some language
    WEEKDAY = auto()
    ERA = auto()
    YEAR_UNIT = auto()  # "年", "г."
    MONTH_UNIT = auto()
    DAY_UNIT = auto()
    ORDINAL = auto()  # "th"
    DAY_WORD = auto()  # "fifth"
    FILLER = auto()  # "of"

    JOINER = auto()  # "at"
    HOUR_MARK = auto()  # "h" in "14h30", and "Uhr" after a whole time
    MINUTE_MARK = auto()
    SECOND_MARK = auto()
    HALF_PAST = auto()  # "半" after an hour
    PERIOD = auto()
    PERIOD_LETTER = auto()  # one letter of AM or PM, which is a PERIOD only as in "2:30p"
    NOON = auto()
    MIDNIGHT = auto()

    UNIVERSAL = auto()  # "UTC", which an offset may follow
    ZULU = auto()  # "Z"
    ZONE = auto()

    __hash__ = object.__hash__  # Enum's own is slow, and kinds are looked up all the time.


@dataclass(frozen=True, slots=True, eq=False)
class Form:
    """All that the grammar knows of a token. A row of forms is a text's shape.

    `form_of` makes one object of each, so that shapes hash quickly. `kinds` may hold those of
    another enumeration, for a lexicon that knows more words than a date's.
    """

    kinds: frozenset[Enum]
    width: int = 0  # of a number
    mark: str = ""


@cache
def _shared(kinds: frozenset[Enum], width: int, mark: str) -> Form:
    return Form(kinds, width, mark)


def form_of(*kinds: Enum, width: int = 0, mark: str = "") -> Form:
    return _shared(frozenset(kinds), min(width, _WIDEST), mark)


SPACE = form_of(Kind.SPACE)
UNKNOWN = form_of(Kind.UNKNOWN)
ZONE = form_of(Kind.ZONE)

Shape = tuple[Form, ...]


def kinds_in(forms: Iterable[Form]) -> frozenset[Enum]:
    """All that any of some tokens can be."""
    return frozenset().union(*[form.kinds for form in forms])

"""Stretches that would not be taken, whatever they read as. A first reading of each is slow."""

from __future__ import annotations

import re

from ..free.tokens import Kind
from .checks import is_glued_number
from .passage import Passage
from .words import SHORT_NUMBERS, Code

_is_counts_and_units = re.compile("(?=.*u)[1-3nuf ,]+|4 ?u|u ?4").fullmatch
# A date has one phrase at most. These are two, or a unit that has nothing to go with.
_has_stray_phrase = re.compile(
    r"""
      [Nlsu] .* [MAWTD/] .* [Nlsu] | l.*[lNs] | [Ns].*l
    | (?: \A | [MAWTwpND,/] ) [ .-]* u [ .-]* (?: \Z | [MAWTwpND,/] )
    """,
    re.VERBOSE,
).search
_ends_in_lone_weekday = re.compile("[^lN]*w").fullmatch  # a short one, with no "next"
_has_period_before_day = re.compile(r"p (?:[12]\. ?[MA]|[DW])").match
_units_in = re.compile(Code.UNIT).finditer
_NUMERIC_DATE = "D===$"
_has_long_number = re.compile(r"\d{3}").search
_is_unpadded = re.compile(r"(?:\d\.\d\d?|\d\d\.\d)\.\d\d").fullmatch


def is_hopeless(passage: Passage, start: int, stop: int) -> bool:
    codes = passage.codes[start:stop]
    if codes == _NUMERIC_DATE:
        return _is_other_number(passage, start, stop)
    if codes[0] == Code.UNIT and not passage.words.may_lead(passage.piece(start)):
        return True
    if _has_period_before_day(codes) and passage.can_be(start, Kind.FILLER):
        return True  # The German "am" of "am 5. März" would be trimmed.
    if _is_counts_and_units(codes) and _has_idle_units(passage, start, codes):
        return True
    if _ends_in_lone_weekday(codes) and passage.is_in_small_letters(stop - 1):
        return True  # "On Sept 9 we left"
    if _has_stray_phrase(codes) and _has_stray_phrase(_phrase_codes(passage, start, codes)):
        return True
    return is_glued_number(passage, stop)


def _is_other_number(passage: Passage, start: int, stop: int) -> bool:
    """With two digits for its year, a date has the locale's separator, and is no version."""
    text = passage.text(start, stop)
    if _has_long_number(text):
        return False
    if passage.piece(start + 1) not in passage.words.separators:
        return True
    # Unlike "Apache 2.2.16", it is padded, or has a word such as "on" before it.
    return bool(_is_unpadded(text)) and passage.is_unknown_word(passage.before(start))


def _has_idle_units(passage: Passage, start: int, codes: str) -> bool:
    """As "3 weeks" and "een van de" have, and "the 5th" has not."""
    for unit in _units_in(codes):
        token = start + unit.start()
        if not passage.words.is_idle(passage.piece(token)):
            return False
        if passage.can_be(token, Kind.ORDINAL) and passage.code(token - 1) in SHORT_NUMBERS:
            return False
    return True


def _phrase_codes(passage: Passage, start: int, codes: str) -> str:
    """A phrase's word that a date may have too becomes a filler."""
    piece, is_own = passage.piece, passage.words.is_only_in_phrases
    return "".join(
        Code.FILLER if code in "Nlsu" and not is_own(piece(token)) else code
        for token, code in enumerate(codes, start)
    )

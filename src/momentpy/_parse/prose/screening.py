"""Stretches that would not be taken, whatever they read as. A first reading of each is slow."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import lru_cache

from ..free.tokens import Kind
from .passage import Passage
from .words import SHORT_NUMBERS, Code, ProseKind

# It is given the tokens of a stretch, and tells whether that is hopeless.
Screen = Callable[[Passage, range], bool]

# A date has one phrase at most. These are two, or a unit that has nothing to go with.
_STRAY_PHRASE = re.compile(
    r"""
      [Nlsu] .* [MAWTD/] .* [Nlsu] | l.*[lNs] | [Ns].*l
    | (?: \A | [MAWTwpND,/] ) [ .-]* u [ .-]* (?: \Z | [MAWTwpND,/] )
    """,
    re.VERBOSE,
)
_has_long_number = re.compile(r"\d{3}").search
_is_unpadded = re.compile(r"(?:\d\.\d\d?|\d\d\.\d)\.\d\d").fullmatch
_has_more_than_name = re.compile("[1-9n$uN]").search


def is_hopeless(passage: Passage, start: int, stop: int) -> bool:
    tokens = range(start, stop)
    for screen in _screens_for(passage.codes[start:stop]):  # noqa: SIM110  # `any` is slower.
        if screen(passage, tokens):
            return True
    return False


@lru_cache(maxsize=4096)
def _screens_for(codes: str) -> list[Screen]:
    return [screen for regex, screen in _SCREENS.items() if regex.search(codes)]


def _is_other_number(passage: Passage, tokens: range) -> bool:
    """With two digits for its year, a date has the locale's separator, and is no version."""
    text = passage.text(tokens.start, tokens.stop)
    if _has_long_number(text):
        return False
    if passage.piece(tokens[1]) not in passage.words.separators:
        return True
    # Unlike "Apache 2.2.16", it is padded, or has a word such as "on" before it.
    return bool(_is_unpadded(text)) and passage.is_unknown_word(passage.before(tokens.start))


def _starts_with_ending(passage: Passage, tokens: range) -> bool:
    return not passage.words.may_lead(passage.piece(tokens.start))


def _starts_with_filler(passage: Passage, tokens: range) -> bool:
    """The German "am" of "am 5. März" would be trimmed."""
    return passage.can_be(tokens.start, Kind.FILLER)


def _has_idle_words(passage: Passage, tokens: range) -> bool:
    """As "about 3 weeks" and "een van de" have, and "the 5th" has not."""
    for token in tokens:
        if passage.code(token) not in "us":
            continue
        if not passage.words.is_idle(passage.piece(token)):
            return False
        if passage.code(token - 1) in SHORT_NUMBERS and passage.can_be(token, Kind.ORDINAL):
            return False
    return True


def _has_idle_side(passage: Passage, tokens: range) -> bool:
    """The "last" of "last minute" has no week, month or year to go with."""
    pieces, words = list(map(passage.piece, tokens)), passage.words
    return any(map(words.is_only_side, pieces)) and not any(map(words.takes_side, pieces))


def _ends_in_small_letters(passage: Passage, tokens: range) -> bool:
    """As a short weekday does in "On Sept 9 we left"."""
    return passage.is_in_small_letters(tokens[-1])


def _ends_in_count(passage: Passage, tokens: range) -> bool:
    """The last word of "6 July, and a" is no day and no hour."""
    kinds = (Kind.NUMERAL, Kind.DAY_WORD, Kind.WEEKDAY, ProseKind.HALF)
    return not (passage.can_be(tokens[-1], *kinds) or passage.is_number(tokens[-2]))


def _ends_in_doubt(passage: Passage, tokens: range) -> bool:
    """With no month to bear it out, a doubtful word at either end needs a cue."""
    words, start, stop = passage.words, tokens.start, tokens.stop
    edges = [passage.piece(at) for at in (start, stop - 1) if passage.code(at) != Code.WEEKDAY]
    if not any(map(words.is_doubtful, edges)) or passage.is_cued(start):
        return False
    has_month = passage.has(start, stop, Kind.MONTH, Kind.MONTH_UNIT)
    return not (has_month and _has_more_than_name(passage.codes, start, stop))


def _has_stray_phrase(passage: Passage, tokens: range) -> bool:
    """A phrase's word that a date may have too counts as a filler."""
    piece, is_own = passage.piece, passage.words.is_only_in_phrases
    codes = (
        Code.FILLER if code in "Nlsu" and not is_own(piece(token)) else code
        for token, code in zip(tokens, map(passage.code, tokens), strict=True)
    )
    return _STRAY_PHRASE.search("".join(codes)) is not None


# Each screen, and the codes of the stretches that it is for.
_SCREENS: dict[re.Pattern[str], Screen] = {
    re.compile(r"\AD===\$\Z"): _is_other_number,
    re.compile(r"\Au"): _starts_with_ending,
    re.compile(r"\Ap (?:[12]\. ?[MA]|[DW])"): _starts_with_filler,
    re.compile(r"\A(?:(?=.*u)[1-3nusf ,]+|4 ?u|u ?4|N[ ']u)\Z"): _has_idle_words,
    re.compile(r"\A(?=.*l)[^NMAWw]+\Z"): _has_idle_side,
    re.compile(r"\A[^lN]*w\Z"): _ends_in_small_letters,
    re.compile(r"[^u ,f][ ,f]*n\Z"): _ends_in_count,
    re.compile(r"\A(?!.*[DG4])(?:[NlswMA].*|.*[NlswMA])\Z"): _ends_in_doubt,
    _STRAY_PHRASE: _has_stray_phrase,
}

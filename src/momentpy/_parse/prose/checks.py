"""Whether a stretch that can be read as a date is one where it stands. In doubt, it is not."""

from __future__ import annotations

import re

from ..free.roles import TIME_ROLES, Role
from ..free.tokens import Kind
from ..phrases.reading import Way
from ..text.folding import is_unspaced
from ..text.vocabulary import key_of
from .date_checks import date_holds
from .passage import Passage
from .pieces import is_piece
from .reading import DATE_ROLES, Stretch
from .sighting import Sighting
from .time_checks import time_holds
from .words import COUNTS, Code, ProseKind

_NEVER_BEFORE, _NEVER_AFTER = frozenset("_@#$€£¥\\"), frozenset("_@%€\\")
_USUAL_ABBREVIATION = 3
_LONG_ABBREVIATIONS = (4, 5)  # "Tues", "Thurs"
_has_short_name = re.compile("[Aw]").search
_has_digits = re.compile("[1-9$]").search
_OF_A_NUMBER = (Kind.HOUR_MARK, Kind.ORDINAL, Kind.DAY_UNIT, Kind.YEAR_UNIT)


def is_set_apart(passage: Passage, start: int, stop: int) -> bool:
    """Whether a stretch is not just a piece of a name, a number, an address or a fixed phrase."""
    return not (
        _is_glued_at_start(passage, start)
        or _is_glued_at_stop(passage, stop)
        or passage.can_be(passage.before(start, " .:"), ProseKind.NOT_AFTER)
    )


def _is_glued_at_start(passage: Passage, start: int) -> bool:
    before = passage.piece(start - 1)
    if passage.code(start) == Code.UNIT and passage.is_number(passage.before(start)):
        is_in_name = passage.is_number(start - 1) and passage.is_one_letter(start)  # "0.93R6"
        return is_in_name or passage.can_be(start, *_OF_A_NUMBER)
    if before == " ":
        return False
    if _ends_unspaced_word(passage, start):
        return True
    if before in ("/", "-", ".") and passage.is_unknown_word(start - 2):
        return before == "/" or passage.is_number(start)  # "COVID-19", but not "mid-March"
    if before.isascii() and before.isalpha():
        return passage.is_number(start)  # "v2024.01.15"
    is_counted = passage.code(start - 1) == Code.SPELLED and is_unspaced(before[0])  # "一周一次"
    return is_counted or before in _NEVER_BEFORE


def _ends_unspaced_word(passage: Passage, start: int) -> bool:
    """A unit with no number ends "開始日", and is no Sunday there."""
    if passage.code(start) != Code.UNIT or not passage.is_unknown_word(start - 1):
        return False
    word = passage.piece(start)
    is_counted = passage.code(passage.after(start + 1)) in COUNTS
    return len(word) == 1 and is_unspaced(word) and not is_counted


def _is_glued_at_stop(passage: Passage, stop: int) -> bool:
    following = passage.piece(stop)
    if following in _NEVER_AFTER or passage.splits_character(stop):
        return True
    if not (following.isalnum() and following.isascii()):
        return False
    if passage.is_number(stop):
        return passage.is_one_letter(stop - 1)  # "7.4p1"
    return passage.is_unknown_word(stop) and passage.is_number(stop - 1)  # "68k"


def is_trusted(passage: Passage, stretch: Stretch) -> bool:
    seen, way = Sighting(passage, stretch), stretch.found.way
    if way is Way.COUNTED and not _count_holds(seen):
        return False
    if way is Way.NAMED and not seen.roles and any(map(passage.is_one_letter, seen.tokens)):
        return False  # In Spanish "está a", the letter is no year.
    if _has_short_name(seen.codes) and not _has_digits(seen.codes) and _has_lookalike(seen):
        return False
    if way is Way.NUMBERED and Role.YEAR not in seen.roles:
        return False  # "Q3" and "week 5" may count anything.
    if not (seen.roles.isdisjoint(TIME_ROLES) or time_holds(seen)):
        return False
    if not (seen.roles.isdisjoint(DATE_ROLES) or date_holds(seen)):
        return False
    if is_piece(seen):
        return False
    return way is Way.WHOLE or not (_goes_on(seen) or _is_in_doubt(seen))


def _has_lookalike(seen: Sighting) -> bool:
    """Whether a word only looks like a short name: "next we", "dieser Dienst", "il primo dice"."""
    passage = seen.passage
    for token, code in zip(seen.tokens, seen.codes, strict=True):
        word = passage.piece(token)
        if code == Code.SHORT_MONTH and passage.words.is_cut_short(Kind.MONTH, word):
            return True
        if code == Code.SHORT_WEEKDAY and not _is_short_weekday(passage, token):
            return True
    return False


def _is_short_weekday(passage: Passage, token: int) -> bool:
    word, is_small = passage.piece(token), passage.is_in_small_letters(token)
    if passage.words.is_cut_short(Kind.WEEKDAY, word):
        is_usual = len(word) == _USUAL_ABBREVIATION
        return len(word) in _LONG_ABBREVIATIONS or (is_usual and not is_small)
    return len(word) >= _USUAL_ABBREVIATION or not is_small


def _count_holds(seen: Sighting) -> bool:
    passage = seen.passage
    previous = passage.before(seen.start, " -")
    before = passage.code(previous)
    if seen.codes[0] in COUNTS + "G" and before in COUNTS:
        # The end of "forty two days ago" or of "2-3 days ago"
        return before != Code.SPELLED and passage.code(seen.start - 1) != "-"
    if before in COUNTS and passage.piece(previous) in map(passage.piece, seen.tokens):
        return False  # "De 15 em 15 dias" is every 15 days.
    # "In 3D" and "in 1990s"
    return not passage.is_one_letter(seen.last) or passage.can_be(seen.last, Kind.HOUR_MARK)


def _goes_on(seen: Sighting) -> bool:
    """Whether what follows changes its sense: "in a week-long", "the last Monday in May"."""
    passage, is_time = seen.passage, seen.stretch.is_bare_time
    is_hyphened = passage.code(seen.stop) == "-" and passage.is_unknown_word(seen.stop + 1)
    if is_hyphened and seen.found.way is not Way.PARTIAL:
        return passage.text(seen.stop, seen.stop + 1) == "-"  # and not a dash
    if any(map(passage.is_number, seen.tokens)) and not (is_time and seen.roles == {Role.HOUR}):
        return False
    word = passage.after(seen.stop)
    if passage.can_be(word, ProseKind.NOT_BEFORE):
        return True
    if passage.code(word) not in Code.SMALL + Code.FILLER or passage.is_link(word):
        return False
    month = passage.after(word + 1)
    return passage.code(month) == Code.MONTH and not passage.is_number(passage.after(month + 1))


def _is_in_doubt(seen: Sighting) -> bool:
    """A doubtful word at either end needs a cue, unless the rest of the stretch bears it out."""
    passage, words, is_alone = seen.passage, seen.passage.words, seen.start == seen.last
    if is_alone and key_of(passage.piece(seen.start)) in words.doubtful_capitals:
        is_noun = seen.text.istitle() and not passage.starts_sentence(seen.start)
        return is_noun and not seen.is_announced
    for edge in {seen.start, seen.last}:
        if passage.code(edge) == Code.WEEKDAY and not is_alone:
            continue
        if passage.code(edge) == Code.SPELLED and passage.can_be(edge, Kind.MONTH):
            continue  # The doubt is over the month, and "otto giorni fa" has none.
        is_borne_out = seen.stretch.is_dated and (
            passage.code(edge) != Code.SHORT_WEEKDAY or passage.text(edge, edge + 1).istitle()
        )
        if not is_borne_out and passage.is_word(edge) and words.is_doubtful(passage.piece(edge)):
            return not seen.is_announced
    return False

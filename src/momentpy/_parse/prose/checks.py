"""Whether a stretch that can be read as a date is one where it stands. In doubt, it is not."""

from __future__ import annotations

from ..free.roles import TIME_ROLES, Role
from ..free.tokens import Kind
from ..phrases.reading import Way
from ..text.folding import is_unspaced
from ..text.vocabulary import key_of
from .date_checks import date_holds
from .passage import Passage
from .reading import DATE_ROLES, Stretch
from .sighting import Sighting
from .time_checks import time_holds
from .words import COUNTS, Code, ProseKind

_NEVER_BEFORE, _NEVER_AFTER = frozenset("_@#$€£¥\\"), frozenset("_@%€\\")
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
        return passage.can_be(start, *_OF_A_NUMBER)
    if before in ("/", "-", ".") and passage.is_unknown_word(start - 2):
        return before == "/" or passage.is_number(start)  # "COVID-19", but not "mid-March"
    if before.isascii() and before.isalpha():
        return passage.is_number(start)  # "v2024.01.15"
    is_counted = passage.code(start - 1) == Code.SPELLED and is_unspaced(before[0])  # "一周一次"
    return is_counted or before in _NEVER_BEFORE


def _is_glued_at_stop(passage: Passage, stop: int) -> bool:
    after = passage.piece(stop)
    if after.isascii() and passage.is_unknown_word(stop):
        return passage.is_number(stop - 1)
    return after in _NEVER_AFTER or passage.splits_character(stop)


def is_trusted(passage: Passage, stretch: Stretch) -> bool:
    seen, way = Sighting(passage, stretch), stretch.found.way
    if way is Way.COUNTED and not _count_holds(seen):
        return False
    if way is Way.NAMED and not seen.roles and any(map(passage.is_one_letter, seen.tokens)):
        return False  # In Spanish "está a", the letter is no year.
    if way is Way.NUMBERED and Role.YEAR not in seen.roles:
        return False  # "Q3" and "week 5" may count anything.
    if not (seen.roles.isdisjoint(TIME_ROLES) or time_holds(seen)):
        return False
    if not (seen.roles.isdisjoint(DATE_ROLES) or date_holds(seen)):
        return False
    return way is Way.WHOLE or not (_goes_on(seen) or _is_in_doubt(seen))


def _count_holds(seen: Sighting) -> bool:
    passage = seen.passage
    before = passage.code(passage.before(seen.start, " -"))
    if seen.codes[0] in COUNTS + "G" and before in COUNTS:
        # The end of "forty two days ago" or of "2-3 days ago"
        return before != Code.SPELLED and passage.code(seen.start - 1) != "-"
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
        code = passage.code(edge)
        if code == Code.WEEKDAY and not is_alone:
            continue
        is_borne_out = seen.stretch.is_dated and (
            code != Code.SHORT_WEEKDAY or passage.text(edge, edge + 1).istitle()
        )
        if not is_borne_out and passage.is_word(edge) and words.is_doubtful(passage.piece(edge)):
            return not seen.is_announced
    return False

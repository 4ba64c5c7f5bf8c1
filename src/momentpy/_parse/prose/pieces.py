"""Whether a stretch is only a piece of a longer expression, and would be wrong without the rest."""

from __future__ import annotations

import re
import unicodedata
from datetime import date

from ..free.roles import Role
from ..free.tokens import Kind
from ..phrases.reading import Way
from ..text.folding import is_unspaced
from ..text.vocabulary import key_of
from .passage import Passage
from .sighting import Sighting
from .words import COUNTS, MONTHS, SHORT_NUMBERS, Code, ProseKind

_NEAR_WEEKS = (-14, -7, 7, 14, 21)  # in days
_LAST_ORDINAL = date.max.toordinal()
_ends_in_numbered = re.compile(r"u ?[12][ ,fp]{1,4}\Z").search
_starts_with_numbered = re.compile("[ ,fs]{1,5}(u) ?[12]").match
_SMALL_NUMBERS = SHORT_NUMBERS + Code.SPELLED
_DAYS = _SMALL_NUMBERS + "G"


def is_piece(seen: Sighting) -> bool:
    if seen.passage.is_altered(seen.start, seen.stop):
        return True
    if seen.codes[-1] == Code.SIDE and _goes_with_next(seen.last, seen.passage):
        return True
    if Role.WEEKDAY in seen.roles and _is_other_weekday(seen):
        return True
    if seen.stretch.is_phrase_for_day and _has_other_day(seen):
        return True
    if seen.found.way is Way.COUNTED:
        return _is_part_of_count(seen) or _counts_from_noun(seen)
    if seen.found.precision == "week":
        return _leaves_weekday(seen)
    if seen.found.precision == "hour" or seen.codes[-1] == Code.INSTANT:
        return _leaves_minutes(seen)
    return seen.codes[0] in MONTHS and _belongs_to_day_before(seen)


def _is_other_weekday(seen: Sighting) -> bool:
    if not seen.passage.typed.isascii() and _has_letter_for_weekday(seen):
        return True
    return seen.stretch.is_bare_weekday and (
        _is_counted(seen)
        or _leaves_day(seen)
        or _leaves_side(seen)
        or _counts_from_other(seen)
        or _is_in_week(seen)
    )


def _goes_with_next(side: int, passage: Passage) -> bool:
    """As in "all week this has been" and "Freitag letzte Chance"."""
    word = passage.after(side + 1)
    is_noun = passage.is_word(word) and passage.code(word) in Code.UNKNOWN + Code.UNIT
    return is_noun and key_of(passage.piece(side)) in passage.words.leading_sides


def _leaves_side(seen: Sighting) -> bool:
    """That of "Friday last semester" is not the nearest Friday."""
    passage, side = seen.passage, seen.passage.after(seen.stop)
    return passage.can_be(side, ProseKind.LAST, ProseKind.NEXT) and _goes_with_next(side, passage)


def _has_letter_for_weekday(seen: Sighting) -> bool:
    """One character at either end belongs to the word that it touches: "3時金沢", "3点一起"."""
    passage = seen.passage
    for edge, step in ((seen.start, -1), (seen.last, 1)):
        if is_unspaced(passage.piece(edge)[0]) and _is_lone_weekday(edge, passage):
            at = passage.origin(edge)
            if _script(passage.typed[at]) == _script(passage.typed[at + step : at + step + 1]):
                return True
    return False


def _is_lone_weekday(token: int, passage: Passage) -> bool:
    """Unlike the 日 of "5日", the 五 of "五点" and that of "下下周五"."""
    if not passage.can_be(token, Kind.WEEKDAY) or len(passage.text(token, token + 1)) > 1:
        return False
    is_of_number = passage.is_number(passage.before(token)) or passage.code(token + 1) == Code.UNIT
    return not is_of_number and not passage.has_weekday(token - 1, token + 1)


def _script(character: str) -> str:
    return character and unicodedata.name(character, "").partition(" ")[0]


def _is_part_of_count(seen: Sighting) -> bool:
    """As in "2 and a half years ago", "in 2 weeks and a half", and "7月5日前"."""
    passage = seen.passage
    before, after = passage.before(seen.start), passage.after(seen.stop)
    if passage.code(before) in Code.NAME + Code.WEEKDAY and passage.is_altered(before, before + 1):
        return True  # "el viernes en ocho días"
    if passage.can_be(seen.start - 1, Kind.MONTH_UNIT):
        return passage.code(seen.start - 2) in COUNTS
    if seen.codes[0] in COUNTS and passage.can_be(before, ProseKind.AND):
        return passage.code(passage.before(before)) in COUNTS
    if passage.can_be(after, ProseKind.AND):
        return passage.can_be(passage.after(after + 1), ProseKind.HALF)
    return passage.can_be(after, Kind.HALF_PAST)


def _counts_from_noun(seen: Sighting) -> bool:
    """ "出発の3日前" is 3 days before leaving."""
    link = seen.start - 1
    is_lead = seen.passage.code(link) == Code.FILLER and seen.passage.can_be(link, ProseKind.LEAD)
    return is_lead and is_unspaced(seen.passage.piece(link)[0])


def _is_counted(seen: Sighting) -> bool:
    """As in "the second Tuesday", "a Monday" and "第2火曜日"."""
    passage = seen.passage
    before = passage.before(seen.start)
    if passage.code(before) == Code.SPELLED:
        word = passage.before(before)  # It is no count in "at five Friday" or "ci sei sabato".
        return not (passage.is_unknown_word(word) or passage.is_joiner(word))
    if passage.code(before) == "." or passage.can_be(before, Kind.ORDINAL):
        return passage.code(before - 1) == "1"
    return passage.code(seen.start - 1) == "1"


def _leaves_day(seen: Sighting) -> bool:
    """A weekday is not read without its day, as in "Friday the 13th" when that is no Friday."""
    passage = seen.passage
    day = passage.after(seen.stop, " ,(f")
    if passage.code(day) not in _DAYS or passage.link_after(seen.stop) is not None:
        return False
    if passage.code(day) == Code.SPELLED:  # "Tuesday the eleventh"
        is_ordinal = passage.can_be(day, Kind.DAY_WORD) and passage.has(
            seen.stop, day, ProseKind.LEAD
        )
        return is_ordinal and not passage.is_word(passage.after(day + 1))
    if passage.code(day) == "G":  # "Freitag, den 26.6."
        return passage.piece(day + 1) == "/" or passage.piece(day + 3) == "."
    if passage.marks_day(day + 1):
        return True
    following = passage.after(day + 1)
    if passage.piece(following) == "%":
        return False
    is_hour = passage.has(seen.stop, day, Kind.JOINER) or passage.code(following) in "up-:"
    if is_hour or not passage.is_unknown_word(following):
        return not is_hour
    # It more likely counts something, as in "On Friday 20 people came", unless it fits the day.
    number, ordinal = int(passage.piece(day)), seen.found.value.toordinal()
    others = (ordinal + days for days in _NEAR_WEEKS if 0 < ordinal + days <= _LAST_ORDINAL)
    return any(date.fromordinal(each).day == number for each in others)


def _has_other_day(seen: Sighting) -> bool:
    """As in "next Friday the 26th" and "ontem (22)", when those are the 19th and the 16th."""
    passage = seen.passage
    day = passage.after(seen.stop, " ,(f")
    if passage.code(day) not in SHORT_NUMBERS + "G" or passage.link_after(seen.stop) is not None:
        return False
    numbers = (day, day + 2) if passage.code(day) == "G" else (day,)
    if seen.found.value.day in (int(passage.piece(each)) for each in numbers):
        return False
    if passage.has_weekday(seen.start, seen.stop):
        return _leaves_day(seen)
    end = passage.after(day + 1, "=$u")
    if passage.code(day - 1) == "(":
        return passage.code(end) == ")" and _leaves_day(seen)
    return passage.marks_day(day + 1) and not passage.is_unknown_word(passage.after(end))


def _counts_from_other(seen: Sighting) -> bool:
    """As in "the Friday before Christmas", but not "Friday before 5pm" or "Friday after work"."""
    passage = seen.passage
    word = passage.after(seen.stop)
    if not passage.can_be(word, ProseKind.AFTER, ProseKind.BEFORE):
        return False
    other = passage.after(word + 1, " f")
    if passage.code(other) in SHORT_NUMBERS:
        return passage.code(passage.after(other + 1, " .uf")) in MONTHS
    is_ended = not (passage.is_word(other) or passage.is_number(other))
    return is_ended or passage.code(other) in MONTHS or passage.can_be(other, ProseKind.IDIOM)


def _is_in_week(seen: Sighting) -> bool:
    """As in "week 28 on Tuesday". With no year, such a week is not taken."""
    passage = seen.passage
    if before := _ends_in_numbered(passage.codes, max(0, seen.start - len("u 2 f ")), seen.start):
        return passage.words.may_lead(passage.piece(before.start()))
    after = _starts_with_numbered(passage.codes, seen.stop)
    return after is not None and not passage.can_be(after.start(1), Kind.HOUR_MARK, Kind.FILLER)


def _leaves_weekday(seen: Sighting) -> bool:
    """A form of a weekday that is not known follows the week: "haftaya perşembeye"."""
    passage, word = seen.passage, seen.passage.after(seen.stop)
    return passage.is_unknown_word(word) and passage.words.has_weekday(passage.piece(word))


def _leaves_minutes(seen: Sighting) -> bool:
    """As in "a las 10 y veinte", and in "om 10 voor 8", where 10 is not even the hour."""
    passage = seen.passage
    word = passage.after(seen.stop)
    if passage.can_be(word, Kind.HALF_PAST):
        return True
    if passage.code(word) not in "fsb" or passage.can_be(word, ProseKind.RANGE):
        return False
    number = passage.after(word + 1, " f")
    if not (seen.ends_in_digits or passage.can_be(word, ProseKind.AND)):
        return False
    return passage.code(number) in _SMALL_NUMBERS and not passage.is_word(passage.after(number + 1))


def _belongs_to_day_before(seen: Sighting) -> bool:
    """The month of "28 June - 3 July" does, and that of "20 June last"."""
    passage = seen.passage
    if passage.code(passage.before(seen.start, " u")) not in SHORT_NUMBERS:
        return False
    if seen.found.way is Way.NAMED:
        return True
    return "-" in seen.codes or passage.code(passage.after(seen.stop)) in MONTHS

"""Whether what was read as a day, a month or a year is one, and enough to count as a date."""

from __future__ import annotations

import re

from ..free.roles import TIME_ROLES, Role
from ..free.tokens import Kind
from ..phrases.reading import Way
from ..phrases.words import PhraseKind
from ..text.folding import is_unspaced
from ..text.vocabulary import key_of
from .reading import LIKELY_YEARS
from .sighting import Sighting
from .words import COUNTS, MONTHS, SHORT_NUMBERS, Code, ProseKind

_LAST_DAY = 31
_has_nth_weekday = re.compile("1[.uf] W").search  # "the 2nd Tuesday"
_is_plain_day_and_month = re.compile("[12n] ?,? ?[MA]|[12]u [MA]|[MA][ .,]*[12n]").fullmatch


def date_holds(seen: Sighting) -> bool:
    roles = seen.roles
    if seen.stretch.is_dated and not seen.has(Kind.MONTH, Kind.MONTH_UNIT):
        return _numbers_hold(seen)
    if Role.YEAR in roles and not _year_holds(seen):
        return False
    if seen.found.way not in (Way.PARTIAL, Way.WHOLE):
        return not (Role.DAY in roles and seen.ends_in_digits and seen.is_before_word)
    if not seen.stretch.is_dated:
        return _day_holds(seen) if Role.DAY in roles else _weekday_holds(seen)
    if Role.DAY not in roles:
        return Role.YEAR in roles and not _leaves_day(seen)
    if _has_word_after_day(seen) or _takes_number_of_next(seen):
        return False
    return Role.YEAR in roles or (_day_and_month_hold(seen) and not _leaves_year(seen))


def _numbers_hold(seen: Sighting) -> bool:
    """An all-numeric date is whole, and has a full year or the locale's own separator."""
    if "D" not in seen.codes or not {Role.YEAR, Role.DAY} <= seen.roles:
        return False
    if "century" not in seen.found.assumed:
        return True
    separator = seen.passage.piece(seen.start + seen.codes.index("D") + 1)
    return separator in seen.passage.words.separators


def _year_holds(seen: Sighting) -> bool:
    passage, codes = seen.passage, seen.codes
    if seen.found.value.year not in LIKELY_YEARS and not seen.has(Kind.ERA):
        return False
    if codes[-1] == "4" and passage.words.is_year_first:
        # It starts the next date in "december 20. - 2027. október 16."
        return passage.code(passage.after(seen.stop, " .")) not in MONTHS
    if "century" not in seen.found.assumed or codes[-1] != "2" or codes[-2] in "'-/.":
        return True
    # Two digits at the end: "5 Mar 24", but not "March 5, 24 people" nor "5 March, 16 April".
    following = passage.after(seen.stop, " -")
    if ", f" in codes or passage.code(following) in MONTHS + Code.UNIT + COUNTS:
        return False
    is_terse = Code.SHORT_MONTH in codes and "," not in codes
    return is_terse or not passage.is_word(following)


def _weekday_holds(seen: Sighting) -> bool:
    """With no day or month. A bare year is refused here too."""
    has_time = not seen.roles.isdisjoint(TIME_ROLES)
    if seen.codes == Code.WEEKDAY and _is_in_proper_name(seen):
        return False
    return Role.YEAR not in seen.roles and (Code.WEEKDAY in seen.codes or has_time)


def _is_in_proper_name(seen: Sighting) -> bool:
    """As in "Juan Domingo Perón", where the language writes its weekdays with no capital."""
    passage = seen.passage
    if not (passage.words.has_small_weekdays and seen.text.istitle()) or seen.is_cued:
        return False
    is_also_name = key_of(passage.piece(seen.start)) in passage.words.doubtful_capitals
    if passage.starts_sentence(seen.start) and not is_also_name:
        return False  # "Lunedì Marco parte"
    return any(
        passage.is_unknown_word(word)
        and passage.text(word, word + 1).istitle()
        and not passage.starts_sentence(word)
        for word in (passage.before(seen.start), passage.after(seen.stop))
    )


def _day_holds(seen: Sighting) -> bool:
    """With no month: "Friday the 13th", "on the 15th"."""
    passage = seen.passage
    if _has_nth_weekday(seen.codes) and not seen.has(Kind.DAY_UNIT):
        return False
    if Code.WEEKDAY in seen.codes:
        return seen.has(Kind.ORDINAL, Kind.DAY_UNIT) or not seen.is_before_word
    is_linked = passage.is_linked(seen.start, seen.stop)
    if is_linked or passage.is_number(passage.after(seen.stop, " ,")):
        return False  # Another day of the range or the list has the month.
    is_ordinal = seen.codes[0] in SHORT_NUMBERS and seen.has(Kind.ORDINAL)
    return is_ordinal and seen.is_announced and not is_unspaced(passage.piece(seen.last)[0])


def _has_word_after_day(seen: Sighting) -> bool:
    """As in "I ordered 2 on June 3", where the first number is no day."""
    passage = seen.passage
    word = passage.after(seen.start + 1)
    if seen.codes[0] not in COUNTS or passage.code(passage.after(word + 1)) not in MONTHS:
        return False
    if passage.marks_day(word):  # Folded, the ending of "1º" is also Spanish for "or".
        return False
    return passage.can_be(word, ProseKind.LEAD, ProseKind.AND, PhraseKind.SMALL)


def _takes_number_of_next(seen: Sighting) -> bool:
    """A month may be a person or a verb: "I met April on 3 July", "I told Jan 3 days ago"."""
    passage = seen.passage
    if seen.codes[0] not in MONTHS or Role.YEAR in seen.roles:
        return False
    if _is_before_unit(seen):
        return True
    month, word = _month_after(seen), passage.after(seen.start + 1)
    if not passage.can_be(word, ProseKind.LEAD, ProseKind.CUE, Kind.JOINER):
        return month is not None and passage.code(passage.after(month + 1)) == "4"
    is_introduced = seen.is_cued or passage.can_be(passage.before(seen.start), PhraseKind.SMALL)
    is_article = passage.words.is_month_first and not passage.is_cued(passage.after(word + 1))
    return month is not None or not (is_introduced or is_article)  # "March the 3rd" holds.


def _is_before_unit(seen: Sighting) -> bool:
    passage, unit = seen.passage, seen.passage.after(seen.stop)
    is_unit = passage.code(unit) == Code.UNIT and passage.can_be(unit, PhraseKind.UNIT)
    if not (seen.ends_in_digits and is_unit):
        return False
    return not (seen.is_cued and passage.words.is_idle(passage.piece(unit)))


def _month_after(seen: Sighting) -> int | None:
    passage, month = seen.passage, seen.passage.after(seen.stop, " .f")
    if passage.code(month) not in MONTHS or passage.link_after(seen.stop) is not None:
        return None
    is_other_word = passage.words.is_doubtful(passage.piece(month))
    return None if is_other_word and passage.is_in_small_letters(month) else month


def _day_and_month_hold(seen: Sighting) -> bool:
    """With no year, a plain number beside a month may count something else."""
    passage, codes = seen.passage, seen.codes
    if not _is_plain_day_and_month(codes):
        return True
    if "," in codes:
        return False
    month = seen.start if codes[0] in MONTHS else seen.last
    is_listed = month == seen.start and passage.can_be(passage.after(seen.stop), ProseKind.AND)
    if not (seen.is_before_word or is_listed) or is_unspaced(passage.piece(month)[0]):
        return True
    is_capital = passage.text(month, month + 1)[0].isupper()
    if passage.words.is_doubtful(passage.piece(month)) and not (is_capital or seen.is_cued):
        return False  # "These 5 may be", "You may 2 or 3 times"
    if month == seen.last or is_listed:
        return True
    before = passage.before(seen.start)
    if passage.code(before) in SHORT_NUMBERS and passage.is_cued(before):
        return False  # "On 5 March 20 people came"
    if passage.can_be(before, PhraseKind.SMALL):
        return passage.code(before) != Code.SMALL and seen.is_cued  # "In March 20 people came"
    return seen.is_cued or (passage.words.is_month_first and Code.SPELLED not in codes)


def _leaves_day(seen: Sighting) -> bool:
    """Whether a month and year have a day beside them, as in "30 February 2024"."""
    passage = seen.passage
    if seen.codes[0] == "4":
        return passage.code(passage.after(seen.stop)) in SHORT_NUMBERS
    if passage.can_be(passage.before(seen.start), ProseKind.LEAD, ProseKind.AND):
        return False
    return passage.code(passage.before(seen.start, " .-/uf")) in SHORT_NUMBERS


def _leaves_year(seen: Sighting) -> bool:
    """Whether a day and month have a year beside them, as in "February 29, 2023"."""
    passage = seen.passage
    after, before = passage.after(seen.stop, " ,.-/f"), passage.before(seen.start, " .")
    if passage.code(after) == "4" and int(passage.piece(after)) in LIKELY_YEARS:
        return True
    era = passage.after(after + 1)
    if after == seen.stop + 1 and passage.code(after) == "2" and passage.code(era) in "sf":
        return int(passage.piece(after)) > _LAST_DAY  # "le 3 mars 98 à Lyon"
    if (
        passage.code(after) in COUNTS
        and passage.is_unknown_word(era)
        and len(passage.piece(era)) > 1
        and passage.text(era, era + 1).isupper()
    ):
        return True  # "5 March 44 BC"
    return passage.can_be(before, Kind.YEAR_UNIT) and passage.code(before - 1) in COUNTS

"""Whether what was read as a time of day is one, and no score, verse, price or length."""

from __future__ import annotations

import re

from ..free.roles import Role
from ..free.tokens import Kind
from ..phrases.words import PhraseKind
from ..text.folding import is_unspaced
from .sighting import Sighting
from .times import may_be_next_day
from .words import MONTHS, Code, ProseKind

_has_colon = re.compile(r"\d ?[:：] ?\d").search


def time_holds(seen: Sighting) -> bool:
    passage, is_alone = seen.passage, seen.stretch.is_bare_time
    if is_alone and _is_beside_date(seen):
        return False
    if not is_alone and may_be_next_day(seen.stretch, seen.stretch, passage):
        return False
    if Role.HOUR not in seen.roles or Code.INSTANT in seen.codes:
        return not is_alone or (seen.is_cued and not seen.text.istitle())  # "dans le Midi"
    if _has_initial_for_period(seen) or (is_alone and "D" in seen.codes):
        return False
    if _has_preposition_for_period(seen):
        return False
    if not is_alone and _ends_in_other_number(seen):
        return False
    if any(map(passage.is_joiner, seen.tokens)):
        return True
    if is_alone:
        has_more_than_hour = Role.MINUTE in seen.roles or not seen.ends_in_digits
        if has_more_than_hour and (seen.is_cued or _is_in_range(seen)):
            return True
    elif "\n" in seen.text:
        return False  # The time more likely belongs to another line's date.
    elif _has_colon(seen.text):
        return True
    if Role.PERIOD in seen.roles:
        # "7 pm", but not "a 2 night stay"
        return not seen.has(ProseKind.DAY_PART) or seen.has(Kind.HOUR_MARK) or "C" in seen.codes
    return _has_clock_mark(seen)


def _ends_in_other_number(seen: Sighting) -> bool:
    """A bare hour may end a range, or count something: "am 8. Juli um 11 Prozent"."""
    passage = seen.passage
    if not seen.ends_in_digits or not seen.roles.isdisjoint((Role.MINUTE, Role.PERIOD)):
        return False
    if not passage.is_joiner(joiner := passage.before(seen.last)):
        return False
    following = passage.after(seen.stop, " .f")
    if not seen.stretch.is_dated:
        return passage.code(following) in MONTHS  # "de hoy al 23 de octubre"
    return (
        (passage.can_be(joiner, ProseKind.RANGE) and Role.YEAR not in seen.roles)
        or passage.is_unknown_word(passage.after(seen.stop))
        or passage.code(following) in MONTHS + Code.UNIT
    )


def _is_beside_date(seen: Sighting) -> bool:
    """The time of a date that was passed over, as in "am 5.3. um 10 Uhr", is not today's."""
    passage = seen.passage
    before, after = passage.before(seen.start, " ,.f"), passage.after(seen.stop, " ,f")
    if passage.code(after) in "DG" + Code.SHORT_WEEKDAY and passage.link_after(seen.stop) is None:
        return passage.code(passage.after(seen.stop)) == Code.FILLER
    if passage.code(before) == "$":
        return not passage.codes.endswith("C=$", 0, before + 1)
    return passage.code(before) in MONTHS or passage.marks_day(before)


def _has_initial_for_period(seen: Sighting) -> bool:
    """As in "5 a day"."""
    if Role.PERIOD not in seen.roles or seen.has(Kind.HOUR_MARK):
        return False
    is_initial = seen.passage.is_one_letter(seen.last) and seen.codes[-2:-1] == " "
    return is_initial or not seen.has(Kind.PERIOD, Kind.PERIOD_LETTER, PhraseKind.NAME)


def _has_preposition_for_period(seen: Sighting) -> bool:
    """As in the German "2 am Tisch"."""
    is_both = seen.codes[-2:] == f" {Code.PERIOD}" and seen.passage.can_be(seen.last, Kind.FILLER)
    return is_both and seen.is_before_word


def _is_in_range(seen: Sighting) -> bool:
    """As both clocks are in "10:00-11:00"."""
    passage = seen.passage
    before, after = passage.link_before(seen.start), passage.link_after(seen.stop)
    follows_clock = before is not None and passage.codes.endswith("C=$", 0, before + 1)
    precedes_clock = after is not None and passage.code(after) == "C"
    return seen.codes[0] == "C" and (follows_clock or precedes_clock)


def _has_clock_mark(seen: Sighting) -> bool:
    """Whether a word shows the hour to be no length: "Uhr" does, and "h" only with more."""
    passage, is_alone = seen.passage, seen.stretch.is_bare_time
    mark = next((each for each in seen.tokens if passage.can_be(each, Kind.HOUR_MARK)), None)
    if mark is None:
        return False
    word, has_minute = passage.piece(mark), Role.MINUTE in seen.roles
    if is_unspaced(word[0]):
        # "3点" is also three points, and "一点" is "a little".
        return not is_alone or len(word) > 1 or (has_minute and Code.SPELLED not in seen.codes)
    is_terse = passage.is_number(mark - 1) and passage.words.grammar.hour_cycle == "h23"  # "10h"
    return not passage.can_be(mark, PhraseKind.UNIT) or ((has_minute or is_terse) and not is_alone)

"""From a text to the plans for reading it. Its digits have no say, so the plans can be kept."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate, pairwise
from typing import NamedTuple

from ..._calendars.base import Calendar
from ..._calendars.gregorian import GREGORIAN
from ..._locale.grammar import ROOT
from ..._locale.stock import stock_locale
from ..._time.units import MICROSECONDS
from ..failure import Code
from ..free.calendars import calendars_of
from ..free.conventions import Conventions
from ..free.outlines import may_be_whole
from ..free.reader import wide_attempt
from ..free.roles import MONTH_ROLES, TIME_ROLES, Misfit, Outline, Role
from ..free.tokens import SPACE, UNKNOWN, Kind
from ..policy import SMART
from ..standards import is_stamp
from ..text.folding import ends_word, fold, is_unspaced, level
from ..text.source import Source
from .beside import DATE_ROLES, Beside, Fields
from .plans import Alone, AtTime, Partial, Plan, Refusal, Within
from .reading import Way
from .sense_checks import (
    in_written_orders,
    is_clock,
    is_sensible,
    is_surely_dotted_time,
    may_be_time,
)
from .senses import (
    Counted,
    NearWeekday,
    Numbered,
    Period,
    Relative,
    Sense,
    Shift,
    Spot,
    Unclear,
    WeekdayOfWeek,
)
from .spotting import PUNCTUATION, Spotter
from .words import PhraseWords, phrase_words

# No text has more phrases than this that are worth a try, and each try lexes all of it.
_MOST_SPOTS = 16
MOST_CHARACTERS = 200  # of a phrase, less its spaces
_YEAR_WIDTH = 4
_DAYS = (Period, NearWeekday, WeekdayOfWeek)
# Such a log has English months, whatever the language of its reader.
_SYSLOG = re.compile(r"[a-z]{3} +[0-9]{1,2} [0-9]{2}:[0-9]{2}:[0-9]{2}(?:\.[0-9]+)?")
_ISO_START = re.compile(" *[0-9]{4}-[0-9w]")
_has_long_number = re.compile("[0-9]{4}").search
_BARE_YEAR = re.compile(" *[0-9]{4} *")
# The fields that may stand beside a phrase for each unit. With none, a weekday does.
_STATED_WITHIN: dict[str, tuple[set[Role], ...]] = {
    "year": ({Role.MONTH}, {Role.MONTH, Role.DAY}),
    "month": ({Role.DAY},),
    "week": (set(),),
    "day": (set(), {Role.MONTH, Role.DAY}, {Role.YEAR, Role.MONTH, Role.DAY}),
}


class Plans(NamedTuple):
    """Those that give a value must agree."""

    each: tuple[Plan, ...]
    may_be_whole: bool  # so that what `parse` reads comes first
    is_general: bool  # whether they hold whatever the digits


def plans_for(source: Source, words: PhraseWords) -> Plans:
    if len(source.text) - source.text.count(" ") > MOST_CHARACTERS:
        return Plans((), may_be_whole=True, is_general=True)
    planner = _Planner(source, words)
    for spot in planner.spotter.spots()[:_MOST_SPOTS]:
        if plans := planner.around(spot):
            is_phrase = all(isinstance(plan, Alone | AtTime) for plan in plans)
            return Plans(plans, not is_phrase, planner.is_general(plans))
    plans = planner.partial()
    if not plans and _SYSLOG.fullmatch(source.text):
        plans = _Planner(source, phrase_words(stock_locale(ROOT)._grammar)).partial()
    # Numbers that are all fields of part of a date are too few for a whole one, but by ISO 8601.
    is_part = all(
        plan.traits.roles.isdisjoint(TIME_ROLES) and not _is_whole(plan) for plan in plans
    )
    tries_whole = not (plans and is_part) and planner.has_fields_enough()
    tries_whole |= _ISO_START.match(source.text) is not None
    if words.grammar.calendar_system is GREGORIAN and _BARE_YEAR.fullmatch(source.text):
        tries_whole = True  # Elsewhere it is a year of the calendar that was asked for.
    return Plans(plans, tries_whole, planner.is_general(plans))


def _is_whole(plan: Plan) -> bool:
    return {Role.YEAR, Role.DAY} <= plan.traits.roles


class _Planner:
    def __init__(self, source: Source, words: PhraseWords) -> None:
        self._source, self._words, self._grammar = source, words, words.grammar
        self.spotter = Spotter(source, words)
        self._besides: dict[tuple[int, int, Calendar], tuple[Beside, Conventions]] = {}

    def is_general(self, plans: tuple[Plan, ...]) -> bool:
        text, words = self._source.text, self._words
        if not any(map(str.isdigit, text)):
            return True
        if words.depends_on_digits(text):
            return False
        if plans and all(isinstance(p, Alone) and p.traits.way is Way.COUNTED for p in plans):
            return True
        dates = words.date_lexicon(self._grammar.calendar_system.name)
        return not dates.depends_on_digits(text) and all(plan.is_general for plan in plans)

    def has_fields_enough(self) -> bool:
        """Whether the text has as many numbers and names as a whole date needs."""
        text, calendars = self._source.text, (GREGORIAN, *calendars_of(self._grammar).others)
        if _has_long_number(text) or is_stamp(text):  # Machines' forms have words of their own.
            return True
        shapes = (self._beside(0, 0, each)[0].after for each in calendars)
        return any(UNKNOWN in shape or may_be_whole(shape) for shape in shapes)

    def _beside(self, start: int, end: int, calendar: Calendar) -> tuple[Beside, Conventions]:
        if (key := (start, end, calendar)) not in self._besides:
            attempt = wide_attempt(self._grammar, calendar.name, SMART)
            lexicon = self._words.date_lexicon(calendar.name)
            beside = Beside(self._source, start, end, lexicon, attempt.grammar)
            self._besides[key] = beside, attempt.conventions
        return self._besides[key]

    def _fields(self, outline: Outline, beside: Beside, *, on_day: bool = False) -> Fields:
        period = outline.find(Role.PERIOD)
        if period and (on_day or outline.find(Role.DAY, Role.WEEKDAY)):
            is_evening = self._words.is_evening(beside.pieces[period.start])
            return Fields(outline, beside, is_evening=is_evening)
        return Fields(outline, beside)

    def around(self, spot: Spot) -> tuple[Plan, ...]:
        """The plans in which a spot is the text's phrase."""
        text = self._source.text
        if _is_entangled(spot, text):
            return ()
        is_alone = not (text[: spot.start] + text[spot.end :]).strip(PUNCTUATION)
        if not is_alone and self._is_inside_word(spot):
            return ()
        is_count = all(isinstance(sense, Counted | Shift) for sense in spot.senses)
        is_length = is_count and bool(self.spotter.length_in(spot.start, spot.end))
        if is_length and not is_alone:
            return ()
        plans: list[Plan] = []
        is_alone = is_alone or self._adds_nothing(spot)
        # Where "week" is also "Sunday", it is the week unless a time goes with it.
        weeks = [each for each in spot.senses if isinstance(each, Period) and each.unit == "week"]
        for sense in dict.fromkeys(map(self._unless_date, (is_alone and weeks) or spot.senses)):
            if isinstance(sense, Unclear):
                plans.append(Refusal(sense))
            elif isinstance(sense, Numbered):
                plans += self._numbered(sense, spot, is_alone)
            elif is_alone:
                plans.append(Alone(sense, self._grammar, is_length=is_length))
            elif sense.unit not in MICROSECONDS and not self._has_loose_sign(spot):
                plans += list(self._at_time(sense, spot)) or self._within(sense, spot)
        return tuple(plans)

    def _is_inside_word(self, spot: Spot) -> bool:
        """As "mañana" is in "de la mañana", where it is not tomorrow."""
        pieces = self._words.date_lexicon(GREGORIAN.name).split(self._source.text)
        return any(
            start <= spot.start and spot.end <= end and end - start > spot.end - spot.start
            for start, end in pairwise(accumulate(map(len, pieces), initial=0))
        )

    def _adds_nothing(self, spot: Spot) -> bool:
        """Whether all else is an article before the phrase, or a part of the day that it names."""
        text = self._source.text
        after = text[spot.end :].strip(PUNCTUATION)
        if after:
            is_day = all(isinstance(s, _DAYS) and s.unit == "day" for s in spot.senses)
            if not (is_day and self._words.day_parts.meanings(after)):
                return False
        beside, _ = self._beside(spot.start, spot.end, GREGORIAN)
        return all(form is SPACE or Kind.FILLER in form.kinds for form in beside.before)

    def _has_loose_sign(self, spot: Spot) -> bool:
        """In "10:00 - 2 days" the hyphen is hardly a minus."""
        return self._source.text[spot.start] in "+-" and spot.start > 0

    def _unless_date(self, sense: Sense) -> Sense:
        """ "3月5日前" is "before 5 March", and not 3 months and 5 days ago."""
        if not isinstance(sense, Counted):
            return sense
        first = sense.steps[0].number
        is_year = sense.steps[0].unit == "year" and first.end - first.start == _YEAR_WIDTH
        if not is_year and [step.unit for step in sense.steps] != ["month", "day"]:
            return sense
        lexicon = self._words.date_lexicon(GREGORIAN.name)
        following = lexicon.tokens(self._source.text, self._source.skip_spaces(first.end))
        unit = next(following, None)
        if unit is None or (Kind.YEAR_UNIT if is_year else Kind.MONTH_UNIT) not in unit.form.kinds:
            return sense
        if is_year:
            return replace(sense, may_be_year=True)
        return Unclear(Code.AMBIGUOUS, "the numbers may be a date, and not a count", first.start)

    def _at_time(self, sense: Relative, spot: Spot) -> Iterator[Plan]:
        source, words = self._source, self._words
        is_count = isinstance(sense, Counted | Shift)
        beside, rules = self._beside(spot.start, spot.end, GREGORIAN)
        if UNKNOWN in beside.shape or not (is_count or sense.unit == "day"):
            return
        for start, end in ((0, spot.start), (spot.end, len(source.text))) if is_count else ():
            length = self.spotter.length_in(start, end)
            if length and not may_be_time(length, source):
                return
        phrase = source.typed_between(spot.start, spot.end)
        is_day_part = not is_count and bool(words.day_parts.meanings(phrase))
        times = beside.times(rules, in_period=True) if is_day_part else []
        for outline in times or beside.times(rules):
            if sense.unit != "day" and outline.find(Role.WEEKDAY):
                continue
            if is_day_part and words.is_evening(phrase):  # "tonight at midnight"
                fields = Fields(outline, beside, is_evening=True)
            else:
                fields = self._fields(outline, beside, on_day=True)
            yield AtTime(sense, fields, self._grammar)

    def _within(self, sense: Relative, spot: Spot) -> Iterator[Plan]:
        is_one_unit = not isinstance(sense, Counted) or len(sense.steps) == 1
        for outline, beside in self._dates(spot.start, spot.end) if is_one_unit else ():
            is_preferred = beside.grammar.calendar_system is self._grammar.calendar_system
            if (is_preferred or sense.unit == "day") and _fits_in(sense, outline, beside):
                yield Within(sense, self._fields(outline, beside), self._grammar)

    def _numbered(self, sense: Numbered, spot: Spot, is_alone: bool) -> Iterator[Plan]:
        if is_alone:
            beside, _ = self._beside(spot.start, spot.end, self._grammar.calendar_system)
            yield Partial(Fields(Outline(()), beside), self._grammar, sense)
            return
        allowed = {Role.ERA, Role.YEAR}
        if sense.unit == "week":
            allowed |= {*MONTH_ROLES, Role.WEEKDAY}
        for outline, beside in self._dates(spot.start, spot.end):
            if all(part.role in allowed and part.skip is None for part in outline.parts):
                yield Partial(Fields(outline, beside), self._grammar, sense)

    def _dates(self, start: int, end: int) -> Iterator[tuple[Outline, Beside]]:
        """In each calendar. With no year to tell them apart, the first that has the words is it."""
        needs_year = False
        for calendar in calendars_of(self._grammar).in_order:
            beside, rules = self._beside(start, end, calendar)
            try:
                outlines = [] if UNKNOWN in beside.shape else beside.dates(rules)
            except Misfit:
                continue
            for outline in in_written_orders(outlines, beside):
                if outline.find(Role.YEAR) or not needs_year:
                    yield outline, beside
            needs_year |= bool(outlines)

    def partial(self) -> tuple[Plan, ...]:
        """The plans in which the text has no phrase."""
        source = self._source
        dates = [
            Partial(self._fields(outline, beside), self._grammar)
            for outline, beside in self._dates(0, 0)
            if outline.find(*DATE_ROLES) or not outline.find(*TIME_ROLES)
            if is_sensible(outline, beside)
            if not outline.is_whole or beside.has(Kind.NUMERAL)
        ]
        beside, rules = self._beside(0, 0, GREGORIAN)
        if UNKNOWN in beside.shape or (dates and not beside.may_have_time):
            return tuple(dates)
        length = self.spotter.length_in(0, len(source.text))
        if length and not may_be_time(length, source):
            return tuple(dates)
        times = [
            Partial(self._fields(outline, beside), self._grammar)
            for outline in beside.times(rules)
            if is_clock(outline, beside, has_rival=bool(dates))
            if not self._has_other_sense(outline, beside)
        ]
        if dates and times and is_surely_dotted_time(source):
            dates = [plan for plan in dates if Role.HOUR in plan.traits.roles]
        return (*dates, *times) or tuple(self._before_day_part())

    def _before_day_part(self) -> Iterator[Plan]:
        """ "Friday evening" is read as the day."""
        text = self._source.text
        starts = (at for at in range(1, len(text)) if ends_word(text, at))
        start = next((at for at in starts if self._words.day_parts.meanings(text[at:])), None)
        for outline, beside in () if start is None else self._dates(start, len(text)):
            is_day = outline.find(Role.DAY, Role.WEEKDAY) and not outline.find(*TIME_ROLES)
            if is_day and is_sensible(outline, beside):
                yield Partial(Fields(outline, beside), self._grammar)

    def _has_other_sense(self, time: Outline, beside: Beside) -> bool:
        """German "Morgen" is tomorrow as well as morning, and French "min" is hardly midnight."""
        if period := time.find(Role.PERIOD):
            word = self._source.typed_between(*period.place(beside.starts))
            # Only an accent tells the Vietnamese for "evening" from "from now".
            is_direction = level(word) in self._words.counted.frame_words and fold(word) != level(
                word
            )
            return is_direction or bool(self._words.names.meanings(word))
        instant = time.find(Role.NOON, Role.MIDNIGHT)
        units = self._words.counted.units.after
        return bool(instant and units.meanings(beside.pieces[instant.start]))


def _is_entangled(spot: Spot, text: str) -> bool:
    """Whether a count runs into a sign, a range such as "2-3 days ago", or a word with digits."""
    if not any(isinstance(sense, Counted) for sense in spot.senses):
        return False
    before, after = text[: spot.start][-1:], text[spot.end :][:1]
    if text[spot.start].isdigit() and (before == "-" or _is_spaced_letter(before)):
        return True
    return after.isdigit() and _is_spaced_letter(text[spot.end - 1])


def _is_spaced_letter(character: str) -> bool:
    return character.isalpha() and not is_unspaced(character)


def _fits_in(sense: Relative, outline: Outline, beside: Beside) -> bool:
    """Whether some fields name one stretch of time within a year, a month, a week or a day."""
    unit, is_named = sense.unit, isinstance(sense, Period)
    stated = {Role.YEAR, Role.MONTH, Role.DAY}.difference(outline.missing)
    if unit == "month" and stated == {Role.DAY} and beside.has(Kind.FILLER) and is_named:
        return True  # "le 5 du mois prochain"
    return stated in _STATED_WITHIN.get(unit, ()) and is_sensible(outline, beside)

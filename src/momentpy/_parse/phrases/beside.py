"""The part of a text that is no phrase, read by the grammar for whole dates."""

from __future__ import annotations

import re
from collections.abc import Iterable
from datetime import timedelta
from functools import lru_cache
from itertools import accumulate

from ..._locale.grammar import Grammar
from ..._notation.items import Field
from ..failure import Code
from ..fields.build import Builder, builder_for, record_of
from ..fields.hours import time_of
from ..fields.record import Record
from ..fields.slots import Number, WeekdayName
from ..free.conventions import Conventions
from ..free.lexer import Lexicon
from ..free.outlines import outlines_of
from ..free.records import slot_for, typed_text_for
from ..free.roles import TIME_ROLES, Misfit, Outline, Part, Role
from ..free.tokens import SPACE, UNKNOWN, Form, Kind, form_of, kinds_in
from ..free.zone_tokens import with_zone
from ..policy import SMART
from ..text.source import Source

# Which calendar a year is in is settled before it is resolved.
POLICY = SMART._replace(doubts_years=False)
DATE_ROLES = frozenset(
    (Role.ERA, Role.YEAR, Role.MONTH, Role.MONTH_NAME, Role.ROMAN_MONTH, Role.DAY)
)
ZONE_ROLES = frozenset((Role.OFFSET, Role.UNIVERSAL, Role.ZONE))
DATE_SLOTS = (Number(Field.YEAR), Number(Field.MONTH), Number(Field.DAY))
# A time has at least one of these.
_CLOCK_MARKS = frozenset(":.@")
_CLOCK_KINDS = frozenset(
    (Kind.HOUR_MARK, Kind.PERIOD, Kind.NOON, Kind.MIDNIGHT, Kind.JOINER, Kind.ZULU)
)
_MONTH_ALONE = form_of(Kind.MONTH)
_AFTER_NOON = timedelta(hours=13)
_LOOSE_END = re.compile(r"[0-9]: *$")
# With this in a phrase's place, the time beside it may be any that a whole date can have.
_STAND_IN = (" ", "2000", "-", "01", "-", "01", " ")
_KEPT_OUTLINES = 512
_Supplied = tuple[tuple[Number, ...], bool]


class OutlineSlots:
    """An outline's slots and builders, which serve all wordings that have that outline."""

    def __init__(self, outline: Outline, lexicon: Lexicon, grammar: Grammar) -> None:
        self._grammar = grammar
        self.roles = frozenset(part.role for part in outline.parts)
        self.each = [slot_for(part, outline, lexicon, grammar) for part in outline.parts]
        self._builders: dict[_Supplied, Builder] = {}

    def builder(self, *supplied: Number, with_weekday: bool = True) -> Builder:
        """It takes the outline's texts, and then one for each slot that is `supplied`."""
        if (key := (supplied, with_weekday)) not in self._builders:
            own = [s if with_weekday or not isinstance(s, WeekdayName) else None for s in self.each]
            self._builders[key] = builder_for([*own, *supplied], self._grammar, POLICY)
        return self._builders[key]


_slots_of = lru_cache(maxsize=_KEPT_OUTLINES)(OutlineSlots)


class Fields:
    """The fields of an outline, for every text that differs from its own only in digits."""

    def __init__(self, outline: Outline, beside: Beside, *, is_evening: bool = False) -> None:
        source, lexicon = beside.source, beside.lexicon
        self.outline, self.grammar = outline, beside.grammar
        self.is_evening = is_evening  # of a day that the text names
        self.slots = _slots_of(outline, lexicon, self.grammar)
        self.roles = self.slots.roles
        self.starts: list[int] = []
        self.is_general = True  # or else some word has digits
        self._texts: list[str | slice] = []
        for part in outline.parts:
            text = typed_text_for(part, beside.pieces, beside.starts, source, lexicon)
            place = slice(*part.place(beside.starts))
            is_slice = source.text[place] == text and (part.width or part.role is Role.OFFSET)
            self._texts.append(place if is_slice else text)
            self.starts.append(place.start)
            self.is_general &= bool(is_slice) or not any(map(str.isdigit, source.text[place]))

    def texts(self, folded: str) -> list[str]:
        return [each if isinstance(each, str) else folded[each] for each in self._texts]

    def weekdays(self) -> tuple[int, ...] | None:
        """Those that its weekday's name stands for, if it has one."""
        for slot, text in zip(self.slots.each, self._texts, strict=True):
            if isinstance(slot, WeekdayName) and isinstance(text, str):
                return slot.days(text)
        return None

    def record(self, folded: str) -> Record:
        record = record_of(self.slots.each, self.texts(folded), self.starts, self.grammar, POLICY)
        if self.is_evening and time_of(record) < _AFTER_NOON:
            problem = "that hour of the night may be on the next day; name the day and the hour"
            raise record.failure(Code.AMBIGUOUS, Field.HOUR, problem)
        return record


class Beside:
    """A text's tokens, less those of the phrase from `start` to `end`. A space stands for that."""

    def __init__(
        self, source: Source, start: int, end: int, lexicon: Lexicon, grammar: Grammar
    ) -> None:
        self.source, self.lexicon, self.grammar = source, lexicon, grammar
        before, self.before = self._lexed(0, start)
        after, self.after = self._lexed(end, len(source.text))
        self.pieces = [*before, source.text[start:end], *after]
        self.shape = [*self.before, SPACE, *self.after]
        self.starts = list(accumulate(map(len, self.pieces), initial=0))
        self._gap, self._kinds = len(before), kinds_in(self.shape)

    def _lexed(self, start: int, end: int) -> tuple[list[str], tuple[Form, ...]]:
        if start == end:
            return [], ()
        pieces = self.lexicon.split(self.source.text[start:end])
        shape = self.lexicon.shape(pieces)
        if UNKNOWN in shape:
            return with_zone(pieces, shape, self.source, self.lexicon, start)
        return pieces, shape

    def has(self, *kinds: Kind) -> bool:
        return not self._kinds.isdisjoint(kinds)

    def is_in_words(self, part: Part) -> bool:
        return Kind.NUMERAL in self.shape[part.start].kinds

    def is_damaged(self, outline: Outline) -> bool:
        """Whether a colon has lost its number, or a zone stands away from its time."""
        hour, zone = outline.find(Role.HOUR), outline.find(Role.ZONE)
        if hour and not outline.find(Role.MINUTE) and self.pieces[hour.start - 1] == ":":
            return True
        if hour and zone and zone.start < hour.start:
            apart = range(zone.stop, hour.start)
            weekday = outline.find(Role.WEEKDAY)
            if self._gap in apart or (weekday and weekday.start in apart):
                return True
        return _LOOSE_END.search(self.source.text) is not None

    def word_after(self, part: Part) -> Form:
        """The form of the word that follows a part, past one mark."""
        following = [form for form in self.shape[part.stop :] if form is not SPACE][:2]
        return next((form for form in following if not form.mark), SPACE)

    def between(self, first: Part, second: Part) -> str:
        return "".join(self.pieces[first.stop : second.start])

    def dates(self, rules: Conventions) -> list[Outline]:
        """The outlines that have a weekday or a field of a date. Raises Misfit."""
        outlines = outlines_of(self.shape, rules)
        return [each for each in outlines if each.find(Role.WEEKDAY, *DATE_ROLES)]

    @property
    def may_have_time(self) -> bool:
        """Whether it could be a time with no date."""
        has_word = not self._kinds.isdisjoint(_CLOCK_KINDS)
        is_marked = has_word or not _CLOCK_MARKS.isdisjoint(self.pieces)
        return is_marked and _MONTH_ALONE not in self.shape

    def times(self, rules: Conventions, *, in_period: bool = False) -> list[Outline]:
        """The outlines of a time with no date. `in_period` says that the phrase is a day period."""
        if not (self.may_have_time or (in_period and _MONTH_ALONE not in self.shape)):
            return []
        gap, stand_in = self._gap, list(self.lexicon.shape(_STAND_IN))
        if in_period:
            stand_in.insert(1, form_of(Kind.PERIOD))
        extra = len(stand_in) - 1
        # Beside a day period, the 8 of "at 8" is clear on any clock.
        rules = rules._replace(
            has_24_hours=rules.has_24_hours or in_period or self.has(Kind.PERIOD)
        )
        try:
            outlines = outlines_of([*self.before, *stand_in, *_announced(self.after)], rules)
        except Misfit:
            return []
        found = []
        for outline in outlines:
            dates = [part for part in outline.parts if part.role in DATE_ROLES]
            if len(dates) == 3 and all(gap < part.start < gap + extra for part in dates):
                parts = (part for part in outline.parts if part not in dates)
                found.append(Outline(tuple(_moved(parts, gap, extra)), outline.rank))
        found = [each for each in found if each.find(*TIME_ROLES) and self._is_clear(each)]
        # A word that may be a day period is one: Mongolian's for the afternoon is also "day".
        return [each for each in found if each.find(Role.PERIOD)] or found

    def _is_clear(self, time: Outline) -> bool:
        """ "Yesterday 2020" is hardly a time, and "at 3" is as likely to be in the afternoon."""
        hour = time.find(Role.HOUR)
        is_article = self.has(Kind.PERIOD_LETTER) and self.shape[-1].kinds == {Kind.FILLER}
        if self.is_damaged(time) or is_article:  # "5 a day"
            return False
        if hour is None or time.find(Role.PERIOD) or self.has(Kind.HOUR_MARK):
            return True
        if hour.skip is not None:
            return self.has(Kind.JOINER, Kind.ZULU)
        return hour.width == 2 or time.find(Role.MINUTE) is not None


def _announced(shape: tuple[Form, ...]) -> tuple[Form, ...]:
    """The end of "evening 7" as if it were "evening at 7"."""
    match shape:
        case (*start, period, gap, hour) if gap is SPACE and hour.width in (1, 2):
            if Kind.PERIOD in period.kinds:
                return (*start, period, form_of(Kind.JOINER), hour)
    return shape


def _moved(parts: Iterable[Part], gap: int, extra: int) -> Iterable[Part]:
    """Parts as they count once the stand-in is one token again."""
    for part in parts:
        shift = min(max(part.start - gap, 0), extra)
        yield part._replace(start=part.start - shift, stop=part.stop - shift)

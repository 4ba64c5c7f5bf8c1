"""Reading a whole date, part of one or a phrase, in one locale."""

from __future__ import annotations

import re
from datetime import MAXYEAR, MINYEAR, datetime
from functools import lru_cache

from ..._cache import Budget
from ..._calendars.base import NoSuchDayError
from ..._locale.grammar import Grammar
from ..._notation.items import HOUR_FIELDS, Field
from ..._time.zones import localize
from ..failure import TEXT_LIMIT, Code, Failure, most_telling, too_long
from ..fields.build import Builder
from ..fields.record import Record
from ..free.lexer import Lexicon
from ..free.reader import FreeReader
from ..free.roles import Role
from ..policy import SMART, Context, Prefer
from ..text.folding import fold
from ..text.masks import MASK
from ..text.source import Source, is_blank, plain_digits
from .complaints import complaint_about
from .planning import Plans, plans_for
from .plans import Plan, now_in
from .reading import Found, Traits, Way
from .words import phrase_words

_KEPT_PLANS = Budget(8192)
_FEWEST_DIGITS = 3  # of a whole date, beside its clock
_CLOCK = re.compile(rb"1+[:h]11")
_YEAR = b"1111"
_LONGEST_KEPT = 256  # in bytes
_WHOLE_PRECISIONS = {
    "microsecond": {Field.FRACTION},
    "second": {Field.SECOND, Field.UNIX_SECONDS},
    "minute": {Field.MINUTE},
    "hour": HOUR_FIELDS,
    "day": {Field.DAY, Field.DAY_OF_YEAR, Field.ISO_WEEKDAY},
    "week": {Field.ISO_WEEK},
    "month": {Field.MONTH},
}
_WHOLE_ROLES = {
    Field.YEAR: Role.YEAR,
    Field.MONTH: Role.MONTH,
    Field.DAY: Role.DAY,
    Field.WEEKDAY: Role.WEEKDAY,
    Field.HOUR: Role.HOUR,
    Field.MINUTE: Role.MINUTE,
    Field.SECOND: Role.SECOND,
}


class PhraseReader:
    """A text's plans are kept for all texts that differ from it only in digits. No value is."""

    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self._whole = FreeReader(grammar, SMART)
        self._plans: dict[bytes | str, Plans] = {}
        self._whole_traits: dict[bytes, Traits] = {}
        self._shape_traits: dict[tuple[Builder, ...], Traits] = {}

    @property
    def lexicon(self) -> Lexicon:
        return phrase_words(self._grammar).lexicon

    def read(self, text: str, context: Context) -> Found | None:
        """It words no message, so that failing is cheap."""
        if len(text) > TEXT_LIMIT:
            return None
        plain = plain_digits(text, self._grammar) if self._grammar.glyphs else text
        masked = plain.encode("utf-8", "surrogatepass").translate(MASK)
        plans = self._plans.get(masked) or self._plans.get(plain)
        if plans is None and not _looks_whole(masked):
            plans = self._plan(text, plain, masked)
        if plans is None or plans.may_be_whole:
            if found := self._read_whole(text, masked, context):
                return found
            plans = plans or self._plan(text, plain, masked)
        try:
            return _found_by(plans.each, fold(plain), context)
        except Failure:
            return None

    def _plan(self, text: str, plain: str, masked: bytes) -> Plans:
        plans = plans_for(Source(text, self._grammar, folded=True), phrase_words(self._grammar))
        if len(masked) <= _LONGEST_KEPT:
            _KEPT_PLANS.store(self._plans, masked if plans.is_general else plain, plans)
        return plans

    def _read_whole(self, text: str, masked: bytes, context: Context) -> Found | None:
        if (value := self._whole.read(text, context)) is None:
            return None
        if (traits := self._whole_traits.get(masked)) is None:
            if (traits := self._new_traits(text, masked, context)) is None:
                return None
            _KEPT_PLANS.store(self._whole_traits, masked, traits)
        return Found(_in_zone_of_now(value, context), *traits)

    def _new_traits(self, text: str, masked: bytes, context: Context) -> Traits | None:
        """Wordings of one shape have the same builders, and the same traits."""
        builders = self._whole.builders(masked)
        if traits := self._shape_traits.get(builders):
            return traits
        if (record := self._whole.record(text, context)) is None:
            return None
        traits = _traits_of(record)
        return _KEPT_PLANS.store(self._shape_traits, builders, traits) if builders else traits

    def find(self, text: str, context: Context) -> Found:
        """Raises a Failure, at a position in the text as it was typed."""
        if found := self.read(text, context):
            return found
        if len(text) > TEXT_LIMIT:
            raise too_long(text)
        if is_blank(text):
            raise Failure(Code.EMPTY, "the text is empty")
        source, words = Source(text, self._grammar, folded=True), phrase_words(self._grammar)
        plans = plans_for(source, words)
        try:
            if found := _found_by(plans.each, source.text, context):
                return found
        except Failure as failure:
            raise source.as_typed(failure) from None
        whole = self._whole.explain(text, context)
        raise whole if whole.understood else source.as_typed(complaint_about(source, words))


def _looks_whole(masked: bytes) -> bool:
    """Other texts are planned first. Only its plans can tell the calendar of a bare year."""
    digits = _CLOCK.sub(b"", masked).count(b"1")
    return digits >= _FEWEST_DIGITS and not (digits == len(_YEAR) and _YEAR in masked)


def _found_by(plans: tuple[Plan, ...], folded: str, context: Context) -> Found | None:
    if len(plans) == 1:
        return _run(plans[0], folded, context)
    found: dict[datetime, Found] = {}
    failures = []
    for plan in plans:
        try:
            if each := _run(plan, folded, context):
                found.setdefault(each.value, each)
        except Failure as failure:
            failures.append(failure)
    if len(found) > 1:
        return _preferred(list(found.values()), context)
    if failures and not found:
        raise most_telling(failures)
    return next(iter(found.values()), None)


def _run(plan: Plan, folded: str, context: Context) -> Found | None:
    try:
        value = plan.value(folded, context)
        return None if value is None else Found(_in_zone_of_now(value, context), *plan.traits)
    except OverflowError:
        raise Failure(Code.OUT_OF_RANGE, f"the year is outside {MINYEAR} to {MAXYEAR}") from None
    except NoSuchDayError as error:
        raise Failure(Code.OUT_OF_RANGE, str(error)) from None


def _in_zone_of_now(value: datetime, context: Context) -> datetime:
    now = context.now
    if now is None or now.tzinfo is None or value.tzinfo:
        return value
    return localize(value, now.tzinfo)


def _preferred(readings: list[Found], context: Context) -> Found:
    """Some languages have one word for yesterday and tomorrow, which `prefer` may settle."""
    now = now_in(context).replace(tzinfo=None)
    past = [each for each in readings if each.value.replace(tzinfo=None) <= now]
    future = [each for each in readings if each not in past]
    are_phrases = all(each.way in (Way.NAMED, Way.COUNTED) for each in readings)
    choices = " or ".join(each.value.isoformat(" ") for each in readings[:2])
    if not (are_phrases and len(past) == len(future) == 1):
        raise Failure(Code.AMBIGUOUS, f"it could be {choices}")
    if context.prefer not in (Prefer.PAST, Prefer.FUTURE):
        raise Failure(Code.AMBIGUOUS, f'it could be {choices}; pass prefer="past" or "future"')
    return past[0] if context.prefer is Prefer.PAST else future[0]


def _traits_of(record: Record) -> Traits:
    stated = record.starts.keys()
    precision = next(
        (unit for unit, fields in _WHOLE_PRECISIONS.items() if not stated.isdisjoint(fields)),
        "year",
    )
    roles = {role for field, role in _WHOLE_ROLES.items() if field in stated}
    if record.named_month:
        roles = roles - {Role.MONTH} | {Role.MONTH_NAME}
    assumed = frozenset(["century"] if record.short_years else [])
    return Traits(precision, assumed, Way.WHOLE, frozenset(roles))


phrase_reader = lru_cache(maxsize=256)(PhraseReader)

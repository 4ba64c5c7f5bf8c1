"""Whole dates with no pattern: the standard forms, then the locale's own words, then wider ones."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import datetime
from functools import lru_cache

from ..._calendars.gregorian import GREGORIAN
from ..._locale.grammar import ROOT, Grammar
from ..._locale.preferences import with_calendar
from ..._locale.stock import stock_locale
from ..failure import TEXT_LIMIT, Code, Failure, too_long
from ..policy import Context, Policy
from ..standards import StandardForms, is_stamp, iso_reader
from ..text.folding import fold
from ..text.source import Source, plain_digits
from .attempts import Attempt
from .calendars import Evidence, calendars_of
from .conventions import Conventions, conventions_of
from .runs import check_run, is_run
from .tokens import UNKNOWN
from .words import date_lexicon

_KEPT_ATTEMPTS = 192


class FreeReader:
    """The reader for text with no pattern. It holds no tables, so that many may be kept."""

    def __init__(self, grammar: Grammar, policy: Policy) -> None:
        self._grammar, self._policy = grammar, policy
        self._calendars = calendars_of(grammar)
        self._forms = StandardForms(None, policy)
        doubted = self._calendars.doubted_years() if policy.doubts_years else []
        self.read = iso_reader(self._read, doubted)

    def _read(self, text: str, context: Context) -> datetime | None:
        if len(text) > TEXT_LIMIT:
            return None
        grammar, policy = self._grammar, self._policy
        plain = plain_digits(text, grammar)
        folded = fold(plain) if policy.folds else plain
        if self._forms.find(folded):
            value = self._standard(folded, context, explains=False)
            if isinstance(value, datetime):
                return value
            if not is_run(folded):
                return None
        if not policy.folds:
            return None
        own = own_attempt(grammar, policy)
        pieces = own.lexicon.split(folded)
        shape = own.lexicon.shape(pieces)
        plans = () if UNKNOWN in shape else own.plans(shape)
        if plans and (value := own.value(plans, pieces, text, context)):
            return value
        source = Source(text, grammar, folded=True)
        for attempt in self._wider_attempts(folded, own_words_fit=bool(plans)):
            pieces, shape = attempt.lex(source)
            plans = () if UNKNOWN in shape else attempt.plans(shape)
            if plans and (value := attempt.value(plans, pieces, text, context)):
                return value
        return None

    def _wider_attempts(self, folded: str, *, own_words_fit: bool) -> Iterator[Attempt]:
        """Each is made only when those before it have failed, since it loads CLDR's words."""
        grammar, policy, preferred = self._grammar, self._policy, self._calendars.preferred
        if is_stamp(folded):
            for calendar in (GREGORIAN, *self._calendars.others):
                if calendar.has_gregorian_months:
                    yield _stamp_attempt(grammar, calendar.name, policy)
        for calendar in dict.fromkeys((preferred, GREGORIAN, *self._calendars.others)):
            if calendar is not preferred or not own_words_fit:
                yield wide_attempt(grammar, calendar.name, policy)

    def _standard(
        self, text: str, context: Context, *, explains: bool
    ) -> datetime | Failure | None:
        """None if the text is in no standard form, or fails where no reason is asked for."""
        found = self._forms.find(text)
        if found is None:
            return None
        calendar = GREGORIAN
        if self._policy.doubts_years:
            if failure := check_run(text, self._grammar):
                return failure
            if not self._calendars.are_plain and (year := found.year) is not None:
                try:
                    calendar = self._calendars.choose(year, Evidence(4, is_standard=True), context)
                except Failure as failure:
                    return failure
        grammar = in_calendar(self._grammar, calendar.name)
        return found.outcome(grammar, context) if explains else found.value(grammar, context)

    def explain(self, text: str, context: Context) -> Failure:
        if len(text) > TEXT_LIMIT:
            return too_long(text)
        source = Source(text, self._grammar, folded=self._policy.folds)
        return source.as_typed(self._failure(source, context))

    def _failure(self, source: Source, context: Context) -> Failure:
        standard = self._standard(source.text, context, explains=True)
        if not self._policy.folds and not isinstance(standard, Failure):
            return source.expected("ISO 8601, RFC 2822 or another standard form", 0)
        # A run of digits that another calendar claims is best explained in that one.
        is_final = not (self._policy.folds and self._calendars.others and is_run(source.text))
        if isinstance(standard, Failure) and is_final:
            return standard
        own = own_attempt(self._grammar, self._policy)
        shape = own.lexicon.shape(own.lexicon.split(source.text))
        fits = UNKNOWN not in shape and bool(own.plans(shape))
        attempts = [own] if fits else []
        attempts += self._wider_attempts(source.text, own_words_fit=fits)
        failures = [each for each in (a.explain(source, context) for a in attempts) if each]
        if isinstance(standard, Failure):
            failures.append(standard)
        return max(failures, key=_weight, default=source.expected("a date", 0))


def _weight(failure: Failure) -> tuple[bool, bool, int]:
    """An attempt that knew every word has more to say than one that stopped at the first."""
    is_stopped = failure.code is Code.UNKNOWN_WORD
    return failure.understood, not is_stopped, failure.position if is_stopped else 0


def in_calendar(grammar: Grammar, calendar: str) -> Grammar:
    return grammar if grammar.calendar_system.name == calendar else with_calendar(grammar, calendar)


@lru_cache(maxsize=_KEPT_ATTEMPTS)
def own_attempt(grammar: Grammar, policy: Policy) -> Attempt:
    """With the locale's own words, in the calendar that it prefers."""
    lexicon, calendars = date_lexicon(grammar, False), calendars_of(grammar)
    return Attempt(lexicon, _conventions(grammar, grammar), grammar, calendars, policy)


@lru_cache(maxsize=_KEPT_ATTEMPTS)
def wide_attempt(grammar: Grammar, calendar: str, policy: Policy) -> Attempt:
    """With CLDR's words too."""
    variant = in_calendar(grammar, calendar)
    lexicon, calendars = date_lexicon(variant, True), calendars_of(grammar)
    return Attempt(lexicon, _conventions(grammar, variant), variant, calendars, policy)


@lru_cache(maxsize=_KEPT_ATTEMPTS)
def _stamp_attempt(grammar: Grammar, calendar: str, policy: Policy) -> Attempt:
    """With the root locale's words, which programs write whatever the user's language."""
    root, variant = stock_locale(ROOT)._grammar, in_calendar(grammar, calendar)
    lexicon, conventions = date_lexicon(root, False), conventions_of(root)
    return Attempt(lexicon, conventions, variant, calendars_of(grammar), policy, is_standard=True)


def _conventions(grammar: Grammar, variant: Grammar) -> Conventions:
    """People keep their usual order in any calendar. One that is asked for brings its own too."""
    has_short_years = any(100 in each.usual_years for each in calendars_of(grammar).others)
    usual = conventions_of(in_calendar(grammar, GREGORIAN.name), has_short_years=has_short_years)
    if variant.calendar_system is GREGORIAN or variant is not grammar:
        return usual
    own = conventions_of(variant, has_short_years=has_short_years)
    return own._replace(
        orders=tuple(dict.fromkeys(own.orders + usual.orders)), short_year_first=True
    )

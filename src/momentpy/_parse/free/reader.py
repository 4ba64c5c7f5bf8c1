"""Whole dates with no pattern: the standard forms, then the locale's own words, then wider ones."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from ..._calendars.gregorian import GREGORIAN
from ..._locale.dialect import ROOT, Dialect
from ..._locale.home import in_home
from ..._locale.preferences import with_calendar
from ..._locale.stock import stock_locale
from ..._notation.patterns import Standard
from ..failure import TEXT_LIMIT, Code, Failure, too_long
from ..fields.record import Record
from ..fields.resolver import resolve
from ..fields.years import with_century
from ..policy import NO_CONTEXT, Context, Policy
from ..reader import Read
from ..standards import FormMatch, StandardForms, is_stamp, iso_reader
from ..text.masks import MASK, as_ones
from ..text.source import Source, plain_digits
from .attempts import Attempt
from .calendars import Evidence, calendars_of
from .complaints import unix_time
from .conventions import Conventions, conventions_of
from .doubts import as_range, is_dashed_range
from .lunar import lunar_record, lunar_signs
from .runs import check_run, is_run, is_short_run
from .templates import Slicing, Template, Templates, cut_for, value_of
from .tokens import UNKNOWN, Shape
from .words import date_lexicon
from .zone_tokens import may_name_zone_by_digits

_TEMPLATES = Templates()


class _Lexed(NamedTuple):
    attempt: Attempt
    pieces: list[str]
    shape: Shape


class FreeReader:
    """The reader for text with no pattern. It holds no tables, so that many may be kept."""

    def __init__(self, dialect: Dialect, policy: Policy) -> None:
        self._dialect, self._policy = dialect, policy
        self._calendars = calendars_of(dialect)
        self._lunar_signs = lunar_signs(dialect) if policy.folds else None
        self._forms = StandardForms(None, with_century(policy))
        doubted = self._calendars.doubted_years() if policy.doubts_years else []
        self.read = iso_reader(self._read, doubted)

    def _read(self, text: str, context: Context) -> datetime | None:
        plain = plain_digits(text, self._dialect) if self._dialect.glyphs else text
        masked = plain.encode("utf-8", "surrogatepass").translate(MASK)
        if template := _TEMPLATES.get((self, masked)):
            value = value_of(template.cuts, plain, context)
            if value or template.is_complete:
                return value
        if len(text) > TEXT_LIMIT:
            return None
        value, template = self._read_anew(self._source(text), plain, context)
        if template:
            _TEMPLATES.keep(self, masked, template)
        return value

    def for_wording(self, sample: str) -> Read:
        """`read`, for texts that differ from a sample only in their digits, with no look-up."""
        self.read(sample, NO_CONTEXT)
        template = _TEMPLATES.get((self, sample.encode("utf-8", "surrogatepass").translate(MASK)))
        if template is None or len(template.cuts) > 1 or self._dialect.glyphs or not template.cuts:
            return self.read
        (fields_of, build, _, _), otherwise = template.cuts[0], self.read
        return lambda text, context: build(fields_of(text), context) or otherwise(text, context)

    def _source(self, text: str) -> Source:
        return Source(text, self._dialect, folded=self._policy.folds)

    def _as_lunar(self, source: Source, context: Context) -> Record | Failure | None:
        """None, unless a word shows the date to be lunar. It is then read in no other way."""
        if self._lunar_signs and self._lunar_signs.search(source.text):
            return lunar_record(source, self._policy, context)
        return None

    def _read_anew(
        self, source: Source, plain: str, context: Context
    ) -> tuple[datetime | None, Template | None]:
        """The value, and the template if the text's digits had no say in how it was cut."""
        if lunar := self._as_lunar(source, context):
            return None if isinstance(lunar, Failure) else resolve(lunar, context), None
        if is_dashed_range(source.typed):
            return None, None
        if found := self._forms.find(source.text):
            dialect = self._dialect_for(found, context)
            if not isinstance(dialect, Failure) and (value := found.value(dialect, context)):
                return value, self._standard_template(found, source)
            if not is_run(source.text):
                return None, None
        if not self._policy.folds:
            return None, None
        cuts: list[Slicing] = []
        is_general = not (found or self._forms.find(as_ones(source.text)))
        for attempt, pieces, shape in self.attempts(source):
            is_general &= not attempt.lexicon.depends_on_digits(source.text)
            is_general &= not may_name_zone_by_digits(pieces, shape)
            if more := attempt.cuts(pieces, shape, source, cuts[-1].rank + 1 if cuts else 0):
                cuts += more
                if value := value_of(cuts, plain, context):
                    return value, Template(tuple(cuts), False) if is_general else None
        return None, Template(tuple(cuts), True) if is_general else None

    def _standard_template(self, found: FormMatch, source: Source) -> Template | None:
        is_plain = self._calendars.are_plain and not is_short_run(source.text)
        if is_plain and (compiled := found.compiled(self._dialect)):
            build, places = compiled
            fields = [source.accented(*place) for place in places]
            # The standards' slots take no hidden marks or wide letters, which folding removed.
            if all(map(str.isascii, fields)):
                return Template((cut_for(fields, places, source, build, 0),), False)
        return None

    def attempts(self, source: Source) -> Iterator[_Lexed]:
        """Each is made only when those before it have failed, since it loads CLDR's words."""
        dialect, policy, preferred = self._dialect, self._policy, self._calendars.preferred
        own = own_attempt(dialect, policy)
        pieces, shape = own.lex(source, with_cldr=False)
        own_words_fit = UNKNOWN not in shape and bool(own.plans(shape))
        if own_words_fit:
            yield _Lexed(own, pieces, shape)
        calendars = self._calendars.in_order
        if is_stamp(source.text):
            for calendar in (each for each in calendars if each.has_gregorian_months):
                attempt = _stamp_attempt(dialect, calendar.name, policy)
                yield _Lexed(attempt, *attempt.lex(source))
        for calendar in calendars:
            if calendar is not preferred or not own_words_fit:
                attempt = wide_attempt(dialect, calendar.name, policy)
                yield _Lexed(attempt, *attempt.lex(source))

    def _dialect_for(self, found: FormMatch, context: Context) -> Dialect | Failure:
        """The dialect in whose calendar a standard form counts."""
        calendar = GREGORIAN
        if self._policy.doubts_years:
            is_iso = found.form.standard is Standard.ISO_8601
            if is_iso and (failure := check_run(found.match.string, self._dialect)):
                return failure
            if not self._calendars.are_plain and (year := found.year) is not None:
                named_in = GREGORIAN if found.has_month_name else None
                evidence = Evidence(4, named_in, is_standard=True, is_instant=found.is_instant)
                try:
                    calendar = self._calendars.choose(year, evidence, context)
                except Failure as failure:
                    return failure
        return in_calendar(self._dialect, calendar.name)

    def record(self, text: str, context: Context) -> Record | None:
        """The fields behind the value that `read` gives, if it gives one. This is slow."""
        if self.read(text, context) is None:
            return None
        source = self._source(text)
        if isinstance(lunar := self._as_lunar(source, context), Record):
            return lunar
        if found := self._forms.find(source.text):
            dialect = self._dialect_for(found, context)
            if not isinstance(dialect, Failure) and found.value(dialect, context):
                return found.record(dialect, context)
        records = (each.attempt.record(source, context) for each in self.attempts(source))
        return next(filter(None, records), None)

    def explain(self, text: str, context: Context) -> Failure:
        if len(text) > TEXT_LIMIT:
            return too_long(text)
        source = self._source(text)
        return source.as_typed(self._failure(source, context))

    def _failure(self, source: Source, context: Context) -> Failure:
        if isinstance(lunar := self._as_lunar(source, context), Failure):
            return lunar
        if is_dashed_range(source.typed) and (failure := as_range(source)):
            return failure
        standard = None
        if found := self._forms.find(source.text):
            dialect = self._dialect_for(found, context)
            outcome = dialect if isinstance(dialect, Failure) else found.outcome(dialect, context)
            standard = outcome if isinstance(outcome, Failure) else None
        if not self._policy.folds:
            return standard or source.expected("ISO 8601, RFC 2822 or another standard form", 0)
        if standard and not is_run(source.text):
            return standard
        reasons = [each.attempt.explain(source, context) for each in self.attempts(source)]
        # A run of digits is best explained as ISO 8601, unless another calendar or order claims it.
        is_disputed = any(reason and reason.code is Code.AMBIGUOUS for reason in reasons)
        if standard and not (self._calendars.others or is_disputed):
            return standard
        failures = filter(None, (unix_time(source), *reasons, standard, as_range(source)))
        return max(failures, key=_weight, default=source.expected("a date", 0))


def _weight(failure: Failure) -> tuple[bool, bool, int]:
    """An attempt that knew every word has more to say than one that stopped at the first."""
    is_stopped = failure.code is Code.UNKNOWN_WORD
    return failure.understood, not is_stopped, failure.position if is_stopped else 0


def in_calendar(dialect: Dialect, calendar: str) -> Dialect:
    return dialect if dialect.calendar_system.name == calendar else with_calendar(dialect, calendar)


@in_home(10)
def own_attempt(dialect: Dialect, policy: Policy) -> Attempt:
    """With the locale's own words, in the calendar that it prefers."""
    lexicon, calendars = date_lexicon(dialect, False), calendars_of(dialect)
    return Attempt(lexicon, _conventions(dialect, dialect), dialect, calendars, policy)


@in_home(60)
def wide_attempt(dialect: Dialect, calendar: str, policy: Policy) -> Attempt:
    """With CLDR's words too."""
    variant = in_calendar(dialect, calendar)
    lexicon, calendars = date_lexicon(variant, True), calendars_of(dialect)
    return Attempt(lexicon, _conventions(dialect, variant), variant, calendars, policy)


@in_home(10)
def _stamp_attempt(dialect: Dialect, calendar: str, policy: Policy) -> Attempt:
    """With the root locale's words, which programs write whatever the user's language."""
    root, variant = stock_locale(ROOT)._dialect, in_calendar(dialect, calendar)
    lexicon, conventions = date_lexicon(root, False), conventions_of(root)
    return Attempt(lexicon, conventions, variant, calendars_of(dialect), policy, is_standard=True)


def _conventions(dialect: Dialect, variant: Dialect) -> Conventions:
    """People keep their usual order in any calendar. One that is asked for brings its own too."""
    has_short_years = any(100 in each.usual_years for each in calendars_of(dialect).others)
    usual = conventions_of(in_calendar(dialect, GREGORIAN.name), has_short_years)
    if variant.calendar_system is GREGORIAN or variant is not dialect:
        return usual
    own = conventions_of(variant, has_short_years)
    return own._replace(
        orders=tuple(dict.fromkeys(own.orders + usual.orders)), short_year_first=True
    )

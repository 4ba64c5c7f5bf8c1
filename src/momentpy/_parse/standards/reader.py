"""Reading the standard forms."""

from __future__ import annotations

import re
from datetime import datetime
from functools import cache, lru_cache
from typing import NamedTuple

from ..._cache import lazy_attribute
from ..._calendars.gregorian import GREGORIAN
from ..._locale.dialect import Dialect
from ..._locale.preferences import with_calendar
from ..._notation.items import Field
from ..._notation.patterns import Standard
from ..._time.zones import in_zone
from ..failure import TEXT_LIMIT, Code, Failure, too_long
from ..fields.build import Builder, builder_for, record_of
from ..fields.record import Record, ZoneName, ZoneSetting
from ..fields.resolver import resolve
from ..fields.slots import (
    MonthName,
    NamedZone,
    Number,
    Slot,
    UtcOffset,
    WeekdayName,
    Year,
    fraction,
)
from ..policy import NO_CONTEXT, Context, Policy
from ..text.source import Source
from ..zones import zone_named
from .forms import MONTHS, WEEKDAYS, Form, forms_for, forms_with_comments
from .iso import iso_reader

_CALENDAR_TAG = re.compile(r"\[!?u-ca=", re.IGNORECASE)
_COMMENT_PIECE = re.compile(r"[^()\\\s]+|\\.|.", re.DOTALL)  # A backslash quotes what follows it.
_GROUP_NAME = re.compile(r"\?P<\w+>")
# Until then, places kept their own mean time, up to 16 hours from Greenwich's.
_LAST_YEAR_OF_FAR_OFFSETS = 1911


def _mail_year(digits: str) -> int:
    year = int(digits)
    return year if len(digits) == 4 else year + (2000 if year < 50 else 1900)


_SLOTS: dict[str, Slot] = {
    "year": Number(Field.YEAR),
    "short_year": Year(is_doubted=False),
    "mail_year": Number(Field.YEAR, _mail_year),
    "month": Number(Field.MONTH),
    "month_name": MonthName(lambda name: (MONTHS.index(name.title()) + 1,)),
    "day": Number(Field.DAY),
    "day_of_year": Number(Field.DAY_OF_YEAR),
    "weekday": WeekdayName(lambda name: (WEEKDAYS.index(name.title()),)),
    "iso_week": Number(Field.ISO_WEEK),
    "iso_weekday": Number(Field.ISO_WEEKDAY),
    "hour": Number(Field.HOUR),
    "minute": Number(Field.MINUTE),
    "second": Number(Field.SECOND),
    "fraction": Number(Field.FRACTION, fraction),
    "offset": UtcOffset(),
    "far_offset": UtcOffset(is_unbounded=True),
    "zone": NamedZone(ZoneSetting.BRACKETS),
    "mail_zone": NamedZone(ZoneSetting.MAIL_FORM),
    "rfc_zone": NamedZone(ZoneSetting.RFC_2822),
    "unix": Number(Field.UNIX_SECONDS, lambda milliseconds: int(milliseconds) * 1000),
}


def _are_general(fields: dict[str, str]) -> bool:
    """Whether the same groups would serve any digits and any context."""
    has_seconds = fields.get("offset", "").count(":") > 1  # The regex takes only some seconds.
    return not ("zone" in fields or has_seconds or len(fields.get("mail_year", "")) == 2)


class FormMatch(NamedTuple):
    """A text in one of the forms."""

    match: re.Match[str]
    form: Form
    policy: Policy
    is_asked_for: bool  # whether the caller named its standard

    @property
    def year(self) -> int | None:
        """The year, if it could be another calendar's. A text that names one counts as ISO does."""
        fields = self.match.groupdict()
        if fields.get("iso_week") or _CALENDAR_TAG.search(self.match.string):
            return None
        digits = fields.get("year") or fields.get("mail_year") or ""
        return int(digits) if len(digits) == 4 else None

    @property
    def has_month_name(self) -> bool:
        return "month_name" in self.match.re.groupindex

    @property
    def is_instant(self) -> bool:
        """Whether it has a zone, and a T or an English month, as hardly any but machines write."""
        fields = self.match.groupdict()
        has_t = bool(fields.get("hour")) and self.match.string[self.match.start("hour") - 1] in "Tt"
        has_zone = any(fields.get(name) for name in ("offset", "zone", "mail_zone"))
        return has_zone and (has_t or self.has_month_name)

    def _groups(self, context: Context) -> tuple[dict[str, str], tuple[str, ...]]:
        """The groups that took part, and the slot of each. Raises Failure."""
        fields = {name: text for name, text in self.match.groupdict().items() if text}
        if self.form.amend:
            fields = self.form.amend(fields)
        year = fields.get("year", "")
        renamed = {}
        if len(year) == 2:
            renamed["year"] = "short_year"
        elif year and int(year) <= _LAST_YEAR_OF_FAR_OFFSETS:
            renamed["offset"] = "far_offset"
        if (context.prefer or self.policy.first_year) and len(fields.get("mail_year", "")) == 2:
            renamed["mail_year"] = "short_year"
        if self.is_asked_for and "mail_zone" in fields:
            renamed["mail_zone"] = "rfc_zone"
        return fields, tuple(map(renamed.get, fields, fields) if renamed else fields)

    def value(self, dialect: Dialect, context: Context) -> datetime | None:
        if self.form.amend or self.match.groupdict().get("zone"):
            outcome = self.outcome(dialect, context)
            return outcome if isinstance(outcome, datetime) else None
        fields, slots = self._groups(context)
        return _builder(slots, dialect, self.policy)(list(fields.values()), context)

    def compiled(self, dialect: Dialect) -> tuple[Builder, list[tuple[int, int]]] | None:
        """A builder and the places of its texts, if they serve any digits and any context."""
        if self.form.amend:
            return None
        fields, slots = self._groups(NO_CONTEXT)
        if not _are_general(fields) or "far_offset" in slots:
            return None
        return _builder(slots, dialect, self.policy), list(map(self.match.span, fields))

    def slots(self) -> list[tuple[Slot, str]] | None:
        """Each slot with its text, if a date that they give is right for any digits and context."""
        if self.form.amend:
            return None
        fields, names = self._groups(NO_CONTEXT)
        if not _are_general(fields):
            return None
        slots = (_SLOTS["offset" if name == "far_offset" else name] for name in names)
        return list(zip(slots, fields.values(), strict=True))

    def record(self, dialect: Dialect, context: Context) -> Record:
        """Raises Failure."""
        fields, slots = self._groups(context)
        own = self.match.re.groupindex  # An amendment may add fields.
        starts = [max(self.match.start(name), 0) if name in own else 0 for name in fields]
        texts = list(fields.values())
        return record_of([_SLOTS[name] for name in slots], texts, starts, dialect, self.policy)

    def outcome(self, dialect: Dialect, context: Context) -> datetime | Failure:
        fields = self.match.groupdict()
        try:
            record = self.record(dialect, context)
            if fields.get("zone") and fields.get("offset") in ("Z", "z", "-00:00") and record.zone:
                # In RFC 9557 these give the instant, and leave the offset to the zone.
                name, record.zone = record.zone, None
                return _shown_in(name, resolve(record, NO_CONTEXT), dialect, context)
            return resolve(record, context)
        except Failure as failure:
            return failure


def _shown_in(name: ZoneName, instant: datetime, dialect: Dialect, context: Context) -> datetime:
    try:
        zone = zone_named(name, instant.replace(tzinfo=None), dialect, context.zone)
        return in_zone(instant, context.zone or zone)
    except OverflowError:
        raise Failure(Code.OUT_OF_RANGE, "the year is outside 1 to 9999") from None


@lru_cache(maxsize=512)
def _builder(slots: tuple[str, ...], dialect: Dialect, policy: Policy) -> Builder:
    return builder_for([_SLOTS[name] for name in slots], dialect, policy)


class _Regexes(NamedTuple):
    any_form: re.Pattern[str]
    forms: dict[Form, re.Pattern[str]]
    with_comments: dict[Form, re.Pattern[str]]


@cache
def _regexes(only: Standard | None, is_strict: bool) -> _Regexes:
    """Outside strict mode, case and outer space are free."""
    flags, space = (re.ASCII, "") if is_strict else (re.ASCII | re.IGNORECASE, " *+")
    forms = forms_for(only, is_strict=is_strict)

    def compiled(regex: str) -> re.Pattern[str]:
        return re.compile(f"{space}(?:{regex}){space}", flags)

    return _Regexes(
        compiled(_GROUP_NAME.sub("?:", "|".join(form.regex for form in forms))),
        {form: compiled(form.regex) for form in forms},
        {form: compiled(form.regex) for form in forms_with_comments(only, is_strict=is_strict)},
    )


class StandardForms:
    """One standard's forms, or all. It takes text that is folded, if the policy folds."""

    def __init__(self, only: Standard | None, policy: Policy) -> None:
        self._only = only
        self._policy = policy._replace(doubts_years=False)

    @lazy_attribute
    def _regexes(self) -> _Regexes:
        return _regexes(self._only, not self._policy.folds)

    def find(self, text: str) -> FormMatch | None:
        any_form, forms, with_comments = self._regexes
        if any_form.fullmatch(text):
            return self._first_of(forms, text)
        if with_comments and ("(" in text or not text.isprintable()):
            return self._first_of(with_comments, _without_comments(text))
        return None

    def _first_of(self, forms: dict[Form, re.Pattern[str]], text: str) -> FormMatch | None:
        for form, regex in forms.items():
            if match := regex.fullmatch(text):
                return FormMatch(match, form, self._policy, is_asked_for=self._only is not None)
        return None


def _without_comments(text: str) -> str:
    """Blank out RFC 2822's comments, which nest, and its folded lines. Positions stay."""
    pieces, depth = [], 0
    for piece in _COMMENT_PIECE.findall(text):
        depth += piece == "("
        pieces.append(" " * len(piece) if depth > 0 or piece.isspace() else piece)
        depth -= piece == ")"
    return text if depth else "".join(pieces)


class StandardReader:
    """ISO 8601 or RFC 2822 in place of a pattern. Their years are Gregorian in every locale."""

    def __init__(self, standard: Standard, dialect: Dialect, policy: Policy) -> None:
        is_gregorian = dialect.calendar_system is GREGORIAN
        self._dialect = dialect if is_gregorian else with_calendar(dialect, GREGORIAN.name)
        self._standard, self._folds = standard, policy.folds
        self._forms = StandardForms(standard, policy)
        self.read = iso_reader(self._read) if standard is Standard.ISO_8601 else self._read

    def _read(self, text: str, context: Context) -> datetime | None:
        if len(text) > TEXT_LIMIT:
            return None
        found = self._forms.find(Source(text, self._dialect, folded=self._folds).text)
        return found and found.value(self._dialect, context)

    def explain(self, text: str, context: Context) -> Failure:
        if len(text) > TEXT_LIMIT:
            return too_long(text)
        source = Source(text, self._dialect, folded=self._folds)
        found = self._forms.find(source.text)
        outcome = found and found.outcome(self._dialect, context)
        if isinstance(outcome, Failure):
            return source.as_typed(outcome)
        return source.as_typed(source.expected(f"a date in {self._standard.value} form", 0))

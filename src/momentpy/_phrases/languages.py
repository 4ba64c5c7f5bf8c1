"""The `languages` of a call: reading a text in other locales than the caller's."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple

from .._cache import Budget
from .._errors import LocaleNotFoundError, warn_missing
from .._locale.dialect import Dialect
from .._locale.lookup import Languages as Languages
from .._locale.lookup import Tags, find, ordered_by
from .._locale.model import Locale
from .._parse.failure import Code, Failure
from .._parse.text.folding import fold, is_letter
from .chart import Edge
from .expressions import Clock, Date, In, Week, Weekday
from .figures import STAMP
from .interpreter import interpret_in
from .language_index import cldr_knowing_all, knowing_all
from .meanings import Ambiguity, Meaning, Request, described
from .phrasebook import phrasebook
from .slots import Category
from .whole_text import has_any_parse, whole_text

ANY = "any"
_LONGEST_ABBREVIATION = 3

# A short word can be a hundred locales', and trying a text in each is slow. So the text, the locale
# and the zone are noted where the words make no sense, which is so whatever the date today.
_SENSELESS: dict[tuple[str, Dialect, Hashable], bool] = {}
_SENSELESS_BUDGET = Budget(8192)


class Others(NamedTuple):
    """The locales that a caller listed, or None for any."""

    listed: Sequence[Locale] | None

    def for_text(self, text: str, indexed: Callable[[str], Sequence[str]]) -> Sequence[Locale]:
        return [*map(find, indexed(fold(text)))] if self.listed is None else self.listed


class InLocale(NamedTuple):
    locale: Locale
    meaning: Meaning
    edge: Edge | None = None


def others_for(languages: Languages) -> Others:
    if languages == ANY:
        return Others(None)
    if isinstance(languages, str | Locale):
        languages = [languages]
    if not isinstance(languages, Iterable) or isinstance(languages, bytes):
        raise TypeError(f'languages is a list of tags or "any", not {type(languages).__name__}')
    return Others([*filter(None, map(_locale_for, languages))])


def own_locale(locale: Tags, others: Others | None) -> Locale:
    """Where only languages are named, they say in which order an all-numeric date is."""
    found = find(locale)
    return ordered_by(found, others.listed) if others and locale is None else found


def _locale_for(tag: str | Locale) -> Locale | None:
    """No other locale stands in for one that is missing."""
    try:
        return find(tag, strict=True)
    except LocaleNotFoundError as error:
        warn_missing(f"passing over one of the languages: {error}")
        return None


def read_in_any(text: str, own: Locale, others: Others, request: Request) -> InLocale:
    """In the caller's own locale, or else in all the others that can. Raises a Failure."""
    try:
        return InLocale(own, *interpret_in(text, phrasebook(own._dialect), request))
    except Failure as failure:
        reason = own_reason = failure
    # No word tells the language of an all-numeric text.
    if reason.code is Code.TOO_LONG or not has_words(text) or _is_length(text, own, request):
        raise reason
    candidates = [each for each in others.for_text(text, knowing_all) if each is not own]
    candidates = _worth_trying(text, candidates, request)
    readings, reason = _readings(text, candidates, request, reason)
    # A text that a bundled locale understands and refuses is not for a rarer language to read.
    is_settled = readings or reason.understood or others.listed is not None
    if not (is_settled or any(_is_length(text, each, request) for each in candidates)):
        candidates = _worth_trying(text, map(find, cldr_knowing_all(fold(text))), request)
        readings, reason = _readings(text, candidates, request, reason)
        if text.isascii() and sum(map(is_letter, text)) <= _LONGEST_ABBREVIATION:
            # Too many short words are a month or a weekday in one language or another.
            readings = [each for each in readings if not (each.edge and each.edge.rule.is_doubtful)]
    if not readings:
        raise reason
    # Nor does a word tell the order of an all-numeric date beside it.
    own_stamps = _stamps(text, own, request)
    if own_stamps and any(_stamps(text, each.locale, request) != own_stamps for each in readings):
        raise own_reason
    return agreed(readings)


def _stamps(text: str, locale: Locale, request: Request) -> list[object]:
    """What the all-numeric dates in a text are."""
    edges = whole_text(text, phrasebook(locale._dialect), request.context).chart.edges
    return [edge.value for edge in edges if edge.rule is STAMP]


def has_words(text: str) -> bool:
    return any(map(is_letter, text))


def _readings(
    text: str, locales: Sequence[Locale], request: Request, reason: Failure
) -> tuple[list[InLocale], Failure]:
    """With the failure of the first locale that understood the text, such as "30 février"."""
    readings = []
    for locale in locales:
        try:
            readings.append(
                InLocale(locale, *interpret_in(text, phrasebook(locale._dialect), request))
            )
        except Failure as failure:
            if not failure.understood:
                _note_if_senseless(text, locale._dialect, request)
            elif not reason.understood:
                problem = f"{failure.problem} (read in {locale.name})"
                reason = Failure(failure.code, problem, failure.position)
    # A bare length is a date only for those who ask for the locale that writes it so.
    readings = [each for each in readings if not (each.edge and each.edge.rule.key == "bare_count")]
    may_be_length = readings and all(map(_may_be_length, readings))
    if may_be_length and any(_is_length(text, locale, request) for locale in locales):
        return [], reason
    return readings, reason


def _worth_trying(text: str, locales: Iterable[Locale], request: Request) -> list[Locale]:
    zone = request.context.zone
    if not isinstance(zone, Hashable):  # as dateutil's are not
        return list(locales)
    return [each for each in locales if (text, each._dialect, zone) not in _SENSELESS]


def _note_if_senseless(text: str, dialect: Dialect, request: Request) -> None:
    context = request.context
    if isinstance(context.zone, Hashable) and not has_any_parse(text, phrasebook(dialect), context):
        _SENSELESS_BUDGET.store(_SENSELESS, (text, dialect, context.zone), True)


def _may_be_length(reading: InLocale) -> bool:
    """Turkish "2 hafta" is Uzbek for week 2, and German "2 sek" Lithuanian for Sunday the 2nd."""
    match reading.edge and reading.edge.value:
        case Week() | Clock() | Date(None, None) | In((Weekday(), Date(None, None))):
            return True
    return False


def _is_length(text: str, locale: Locale, request: Request) -> bool:
    try:
        whole = whole_text(text, phrasebook(locale._dialect), request.context)
        return bool(whole.of(Category.LENGTH))
    except Failure:
        return False


def agreed(readings: Sequence[InLocale]) -> InLocale:
    """The first reading. Raises a Failure if another gives another date."""
    first = readings[0]
    for other in readings[1:]:
        if _value(first) != _value(other):
            choices = (f"{described(e.meaning)} in {e.locale.name}" for e in (first, other))
            problem = f"it could be {' or '.join(choices)}; pass a locale"
            raise Ambiguity(problem, [first.meaning, other.meaning])
    return first


def _value(reading: InLocale) -> tuple[object, ...]:
    period = reading.meaning.period
    value = reading.meaning.shown(period.value or period.start)
    return value, value.utcoffset(), period.side

"""The `languages` of a call: reading a text in other locales than the caller's."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from ..._errors import LocaleNotFoundError, warn_missing
from ..._locale.lookup import find
from ..._locale.model import Locale
from ..failure import TEXT_LIMIT, Code, Failure
from ..free.roles import Role
from ..free.tokens import Kind
from ..policy import Context
from ..text.folding import fold
from ..text.source import Source
from .language_index import cldr_knowing_all, knowing_all
from .reader import phrase_reader
from .reading import Found, Way
from .spotting import PUNCTUATION, Spotter
from .words import phrase_words

ANY = "any"
_LONGEST_ABBREVIATION = 3
Languages = str | Locale | Iterable[str | Locale] | None


class Others(NamedTuple):
    """The locales that a caller listed, or None for any."""

    listed: Sequence[Locale] | None

    def for_text(self, text: str, indexed: Callable[[str], Sequence[str]]) -> Sequence[Locale]:
        return [*map(find, indexed(fold(text)))] if self.listed is None else self.listed


class InLocale(NamedTuple):
    locale: Locale
    found: Found


def others_for(languages: Languages) -> Others:
    if languages == ANY:
        return Others(None)
    if isinstance(languages, str | Locale):
        languages = [languages]
    if not isinstance(languages, Iterable) or isinstance(languages, bytes):
        raise TypeError(f'languages is a list of tags or "any", not {type(languages).__name__}')
    return Others([*filter(None, map(_locale_for, languages))])


def _locale_for(tag: str | Locale) -> Locale | None:
    """No other locale stands in for one that is missing."""
    try:
        return find(tag, strict=True)
    except LocaleNotFoundError as error:
        warn_missing(f"passing over one of the languages: {error}")
        return None


def read_in_any(text: str, own: Locale, others: Others, context: Context) -> InLocale:
    """In the caller's own locale, or else in all the others that can. Raises a Failure."""
    if found := phrase_reader(own._grammar).read(text, context):
        return InLocale(own, found)
    if len(text) > TEXT_LIMIT or is_length(text, own):
        raise _reason(text, own, (), context)
    candidates = others.for_text(text, knowing_all)
    if readings := _readings(text, [each for each in candidates if each is not own], context):
        return agreed(readings)
    reason = _reason(text, own, candidates, context)
    # A text that a bundled locale understands and refuses is not for a rarer language to read.
    if others.listed is not None or reason.understood:
        raise reason
    if any(is_length(text, locale) for locale in candidates):
        raise reason
    return _read_in_cldr(text, own, context)


def _read_in_cldr(text: str, own: Locale, context: Context) -> InLocale:
    candidates = [find(name) for name in cldr_knowing_all(fold(text))]
    readings = _readings(text, candidates, context)
    word = text.strip(PUNCTUATION)
    if word.isascii() and len(word) <= _LONGEST_ABBREVIATION:
        # Too many short words are a month or a weekday in one language or another.
        readings = [each for each in readings if each.found.way is not Way.PARTIAL]
    if readings:
        return agreed(readings)
    raise _reason(text, own, candidates, context)


def _readings(text: str, locales: Sequence[Locale], context: Context) -> list[InLocale]:
    """A bare length is a date only for those who ask for the locale that writes it so."""
    readings = []
    for locale in locales:
        found = phrase_reader(locale._grammar).read(text, context)
        is_date = found and found.way is not Way.LENGTH
        if found and is_date and not is_all_numeric(text, InLocale(locale, found)):
            readings.append(InLocale(locale, found))
    is_weak = readings and all(_may_be_length(each.found) for each in readings)
    return [] if is_weak and any(is_length(text, locale) for locale in locales) else readings


def _may_be_length(found: Found) -> bool:
    """Turkish "2 hafta" is Uzbek for week 2, and German "2 sek" Lithuanian for Sunday the 2nd."""
    if found.way is Way.NUMBERED:
        return found.precision == "week" and not found.roles
    return found.way is Way.PARTIAL and found.roles in ({Role.DAY, Role.WEEKDAY}, {Role.HOUR})


def is_length(text: str, locale: Locale) -> bool:
    """Whether a text is amounts of time and nothing else, such as "2 min"."""
    source = Source(text.strip(PUNCTUATION), locale._grammar, folded=True)
    return bool(Spotter(source, phrase_words(locale._grammar)).length_in(0, len(source.text)))


def _reason(text: str, own: Locale, candidates: Sequence[Locale], context: Context) -> Failure:
    """The failure of a locale that understood the text, such as "30 février", or else the own."""
    failures = []
    for locale in (own, *candidates):
        try:
            phrase_reader(locale._grammar).find(text, context)
        except Failure as failure:
            if failure.understood:
                problem = failure.problem + ("" if locale is own else f" (read in {locale.name})")
                return Failure(failure.code, problem, failure.position)
            failures.append(failure)
    return failures[0]


def agreed(readings: Sequence[InLocale]) -> InLocale:
    """The first reading. Raises a Failure if another gives another date."""
    first = readings[0]
    for other in readings[1:]:
        one, another = first.found.value, other.found.value
        if (one, one.utcoffset()) != (another, another.utcoffset()):
            choices = (f"{each.found.value} in {each.locale.name}" for each in (first, other))
            raise Failure(Code.AMBIGUOUS, f"it could be {' or '.join(choices)}; pass a locale")
    return first


def is_all_numeric(text: str, reading: InLocale) -> bool:
    """Whether no word tells the month, so that the language cannot tell the order of the fields."""
    if Role.MONTH not in reading.found.roles:
        return text.isascii() and text.lower() == text.upper()
    lexicon = phrase_reader(reading.locale._grammar).lexicon
    shape = lexicon.shape(lexicon.split(fold(text)))
    return all(form.kinds.isdisjoint((Kind.MONTH, Kind.MONTH_UNIT)) for form in shape)

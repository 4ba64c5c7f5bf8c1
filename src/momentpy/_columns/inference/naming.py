"""The patterns that say how a column was read, drafted from its samples."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping
from datetime import datetime
from typing import NamedTuple

from ..._calendars.gregorian import GREGORIAN
from ..._locale.dialect import ROOT
from ..._locale.model import Locale
from ..._locale.stock import stock_locale
from ..._notation.moment import expand_macros
from ..._notation.patterns import AnyPattern, Standard
from ..._parse.free.calendars import calendars_of
from ..._parse.parser import parser_for
from ..._parse.policy import Context
from .candidates import Candidate, Rivals, YearCheck, in_calendar_of
from .drafts import Draft, as_literal, layout_of, merged
from .lexed import sketches_of
from .verdict import Verdict

_LONG_DATES = ("LL", "LLL", "LLLL", "dddd, LL")
_MOST_DRAFTED = 64


class Sample(NamedTuple):
    """A text, and how it was read."""

    value: datetime
    rivals: Rivals
    candidate: Candidate


class Named(NamedTuple):
    """What makes a Pattern."""

    pattern: AnyPattern | None
    locale: Locale
    first_year: int | None = None


def patterns_for(
    samples: Mapping[str, Sample], verdict: Verdict, context: Context
) -> dict[Named, list[str]]:
    """Few patterns that give the samples their values, the widest first, each with its texts.

    Texts that no tokens spell, such as those with "noon", get no pattern and their order.
    """
    first_year = verdict.first_year
    offered = [*_drafted(samples, verdict), *_stock(verdict.survey.locales.home)]
    reads: dict[Named, list[str]] = {}
    for each in dict.fromkeys(offered):
        read = parser_for(each.pattern, each.locale._dialect, "smart", first_year).read
        values = {text: read(text, context) for text in samples}
        if any(value and value != samples[text].value for text, value in values.items()):
            continue
        reads[each] = [text for text, value in values.items() if value]
        if len(reads[each]) == len(samples):
            return {each._replace(first_year=first_year): reads[each]}
    named: dict[Named, list[str]] = {}
    left = set(samples)
    while reads:
        widest = max(reads, key=lambda each: len(left.intersection(reads[each])))
        if texts := [text for text in reads.pop(widest) if text in left]:
            named[widest._replace(first_year=first_year)] = texts
            left.difference_update(texts)
    for text in filter(left.__contains__, samples):
        pattern, locale, *_ = samples[text].candidate
        named.setdefault(Named(pattern, locale, first_year), []).append(text)
    return named


def _drafted(samples: Mapping[str, Sample], verdict: Verdict) -> Iterator[Named]:
    """One for each layout, the most common first, and then those that were candidates as such."""
    home = verdict.survey.locales.home
    layouts: dict[tuple[Draft, Locale, str], list[Draft]] = defaultdict(list)
    given = []
    for text, (_, rivals, candidate) in samples.items():
        language = candidate.locale._base or candidate.locale if rivals.is_foreign else home
        for draft, locale in _drafts(rivals.bare(text), candidate, language):
            layouts[layout_of(draft), locale, " ".join(rivals.label.split())].append(draft)
        if candidate.pattern and not rivals.label:
            given.append(Named(candidate.pattern, candidate.locale))
    common = sorted(layouts.items(), key=lambda layout: len(layout[1]), reverse=True)
    for (_, locale, label), drafts in common[:_MOST_DRAFTED]:
        yield Named(as_literal(label and f"{label} ") + merged(drafts), locale)
    yield from given


def _drafts(text: str, candidate: Candidate, language: Locale) -> Iterator[tuple[Draft, Locale]]:
    for sketch in sketches_of(text, language._dialect):
        is_in_order = sketch.order == candidate.order or not (sketch.order and candidate.order)
        if sketch.meaning is not candidate.meaning or not is_in_order:
            continue
        if (draft := sketch.spelled()) is None:
            continue
        own = sketch.lexed.attempt.dialect.calendar_system
        written = sketch.year()
        for calendar in (
            calendars_of(language._dialect).in_order if sketch.lexed.is_stamp else [own]
        ):
            if written is None or YearCheck(language._dialect, calendar, written[1])(written[0]):
                locale = stock_locale(ROOT) if sketch.lexed.is_stamp else language
                yield draft, in_calendar_of(locale, calendar)


def _stock(home: Locale) -> Iterator[Named]:
    """The standards, and the locale's long dates, whose words may be glued to one another."""
    yield from (Named(standard, home) for standard in (Standard.ISO_8601, Standard.RFC_2822))
    for calendar in (GREGORIAN, *calendars_of(home._dialect).others):
        locale = in_calendar_of(home, calendar)
        for macro in _LONG_DATES:
            yield Named(expand_macros(macro, locale._dialect.formats), locale)

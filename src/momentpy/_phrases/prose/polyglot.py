"""Finding dates in the caller's locale, and in other languages where that finds less."""

from __future__ import annotations

from typing import NamedTuple

from ..._locale.model import Locale
from ..._parse.failure import Failure
from ..._parse.text.folding import is_letter
from ..expressions import Date, Grain, layers_of
from ..language_index import with_anchor_in
from ..languages import InLocale, Others, agreed
from ..meanings import Request
from ..phrasebook import phrasebook
from .finder import Find, Finder
from .spans import core_of

# Under "any", shorter words in Latin letters are too often another language's.
_FEWEST_LETTERS = 6
_LAST_LATIN = "\u024f"


class FindIn(NamedTuple):
    locale: Locale
    find: Find

    @property
    def place(self) -> range:
        return range(*self.find.place_of(core_of(self.find.edge)))


class Polyglot:
    def __init__(self, own: Locale, others: Others | None, request: Request) -> None:
        self._own, self._others, self._request = own, others, request
        self._finders: dict[Locale, Finder] = {}

    def finds_in(self, passage: str) -> list[FindIn]:
        finds = self._in(self._own, passage)
        if self._others is None:
            return finds
        locales = [
            each for each in self._others.for_text(passage, with_anchor_in) if each is not self._own
        ]
        foreign = [each for locale in locales for each in self._in(locale, passage)]
        foreign = [each for each in foreign if self._shows_language(each, passage)]
        disputed: list[range] = []
        for longest in sorted(foreign, key=lambda each: -len(each.place)):
            place = longest.place
            rivals = [each for each in finds if _overlap(each.place, place)]
            if any(_overlap(each, place) for each in disputed):
                continue
            if not all(_is_inside(each.place, place) for each in rivals):
                continue
            alike = [each for each in foreign if each.place == place]
            finds = [each for each in finds if each not in rivals] if rivals else finds
            try:
                agreed([InLocale(each.locale, each.find.meaning) for each in alike])
                finds.append(alike[0])
            except (Failure, OverflowError):
                disputed.append(place)
        return sorted(finds, key=lambda each: each.place.start)

    def _in(self, locale: Locale, passage: str) -> list[FindIn]:
        if locale not in self._finders:
            self._finders[locale] = Finder(phrasebook(locale._dialect), self._request)
        return [FindIn(locale, find) for find in self._finders[locale].finds_in(passage)]

    def _shows_language(self, found: FindIn, passage: str) -> bool:
        """No word tells the order of an all-numeric date, and a short one tells little."""
        edge, place = found.find.edge, found.place
        letters = [*filter(is_letter, passage[place.start : place.stop])]
        last = layers_of(edge.value)[-1]
        if isinstance(last, Date) and last.month and not last.has_month_name:
            return any(letter > _LAST_LATIN for letter in letters)
        if self._others and self._others.listed is not None:
            return bool(letters)
        is_whole = isinstance(last, Date) and last.cycle is Grain.ONCE and last.grain is Grain.DAY
        is_telling = len(letters) >= _FEWEST_LETTERS or any(c > _LAST_LATIN for c in letters)
        return is_telling or (is_whole and bool(letters))


def _overlap(one: range, other: range) -> bool:
    return one.start < other.stop and other.start < one.stop


def _is_inside(inner: range, outer: range) -> bool:
    return outer.start <= inner.start and inner.stop <= outer.stop and inner != outer

"""Finding and settling the names of zones that need CLDR's data."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from datetime import datetime, tzinfo
from functools import cache

from ..._cldr.data import territory_of
from ..._cldr.store import nearest_identifier
from ..._cldr.zones import Length, Place, Season, atlas, zone_words
from ..._locale.dialect import ROOT, Dialect
from ..._locale.home import in_home
from ..text.folding import fold
from .abbreviations import spellings
from .index import Sense, ZoneIndex, bare_locations_of, names_of, places_of, qualified_names_of
from .offsets import offset_regex
from .senses import Candidate, candidates, english_of, own_candidates, place_of

# "PT" is the Pacific's even in Peru.
_FEWEST_INITIALS = 3


class ZoneSearch:
    """One locale's names, and after them the English ones, which are read everywhere."""

    def __init__(self, identifier: str) -> None:
        self._identifier = identifier
        self._languages = tuple(dict.fromkeys((identifier, ROOT)))
        self.country = territory_of(identifier)
        frames = (names_of(identifier).offset_frame, spellings().offset_frames.get(identifier))
        self.offset: re.Pattern[str] = offset_regex(fold(frame) for frame in frames if frame)

    def ends(self, text: str, start: int, *, places: bool) -> set[int]:
        indexes = self._indexes(text, start, places)
        found = {end for index in indexes for end in index.ends(text, start)}
        if offset := self.offset.match(text, start):
            found.add(offset.end())
        return found

    def bare_location_ends(self, text: str, start: int) -> list[int]:
        return bare_locations_of(self._identifier).ends(text, start)

    def senses(self, name: str, *, places: bool) -> tuple[Sense, ...]:
        indexes = self._indexes(name, 0, places)
        return next((senses for index in indexes if (senses := index.senses(name))), ())

    def is_abbreviation(self, name: str) -> bool:
        senses = self.senses(name, places=False)
        return bool(senses) and all(sense.length is Length.SHORT for sense in senses)

    def in_zone(self, name: str, is_generic: bool, wall: datetime, tz: tzinfo) -> list[Candidate]:
        """What an abbreviation means if it is the zone's own, in this language or English."""
        place = place_of(tz, wall)
        if place is None:
            return []
        for language in (*self._languages, english_of(place)):
            short = [s for s in names_of(language).names.senses(name) if s.length is Length.SHORT]
            if found := own_candidates(_of_kind(short, is_generic), wall, place):
                return found
        return []

    def by_initials(self, name: str, wall: datetime, tz: tzinfo) -> list[Candidate]:
        """What letters mean if they shorten the zone's English name, as "AST" does in Riyadh."""
        place = place_of(tz, wall) if name in _senses_by_initials() else None
        if place is None or _has_other_use(name, place):
            return []
        return own_candidates(_senses_by_initials()[name], wall, place)

    def by_initials_at_home(self, name: str, wall: datetime) -> list[Candidate]:
        """The same for the zones of the locale's country."""
        found = candidates(_senses_by_initials().get(name, ()), wall, self.country)
        at_home = (each for each in found if each.place.country == self.country)
        return [each for each in at_home if not _has_other_use(name, each.place)]

    def is_at_home(self, tz: tzinfo, wall: datetime) -> bool:
        """Whether a zone is in the locale's country."""
        place = place_of(tz, wall)
        return place is not None and place.country == self.country

    def in_locale(self, name: str, is_generic: bool, wall: datetime) -> list[Candidate]:
        """What one of the locale's own names may mean."""
        senses = names_of(self._identifier).names.senses(name)
        if is_generic and senses and all(sense.season is not Season.GENERIC for sense in senses):
            senses += places_of(self._identifier).senses(name)  # A country may name a metazone too.
        return self._candidates(senses, is_generic, wall)

    def anywhere(self, name: str, is_generic: bool, wall: datetime) -> list[Candidate]:
        return self._candidates(self.senses(name, places=True), is_generic, wall)

    def narrowed(
        self, found: list[Candidate], wall: datetime, tz: tzinfo | None
    ) -> list[Candidate]:
        """Of several zones that share a name, `tz`, or else those in the locale's country."""
        own = place_of(tz, wall)
        in_tz = [candidate for candidate in found if candidate.place is own]
        return in_tz or [each for each in found if each.place.country == self.country] or found

    def _candidates(
        self, senses: tuple[Sense, ...], is_generic: bool, wall: datetime
    ) -> list[Candidate]:
        return candidates(_of_kind(senses, is_generic), wall, self.country)

    def _indexes(self, text: str, start: int, places: bool) -> Iterator[ZoneIndex]:
        for language in self._languages:
            own = names_of(language)
            yield own.names
            if own.may_be_qualified(text, start):
                yield qualified_names_of(language)
        if places:
            yield from map(places_of, self._languages)


@in_home()
def search_for(dialect: Dialect) -> ZoneSearch:
    return ZoneSearch(nearest_identifier(dialect.cldr_name) or ROOT)


@cache
def _senses_by_initials() -> dict[str, list[Sense]]:
    senses: dict[str, list[Sense]] = {}
    for season in (Season.STANDARD, Season.DAYLIGHT):
        for owner, name in zone_words(ROOT).names[Length.LONG, season].items():
            initials = "".join(word[0] for word in name.split() if word[0].isupper()).lower()
            if len(initials) >= _FEWEST_INITIALS:
                senses.setdefault(initials, []).append(Sense(owner, season, Length.SHORT))
    return senses


def _has_other_use(letters: str, place: Place) -> bool:
    """Whether people there know the letters already, from their country or their own region.

    "WIT" is not Western Indonesia Time in Jakarta, nor "CEST" a standard time in Algiers.
    """
    metazones = {each.metazone for each in place.history[-1:]}
    for use in spellings().uses.get(letters, ()):
        history = atlas().by_any_name[use.zone].history
        if place.country in use.countries or any(m.metazone in metazones for m in history[-1:]):
            return True
    return False


def _of_kind(senses: Iterable[Sense], is_generic: bool) -> list[Sense]:
    """A name such as "CET" is both generic and standard. Only a pattern can ask for the first."""
    senses = list(senses)
    if is_generic or all(sense.length is Length.SHORT for sense in senses):
        return [each for each in senses if (each.season is Season.GENERIC) == is_generic] or senses
    return senses

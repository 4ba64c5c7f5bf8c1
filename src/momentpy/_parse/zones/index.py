"""CLDR's names of zones, by their folded text."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from ..._cldr.store import ROOT_IDENTIFIER, parent_of
from ..._cldr.zones import UNKNOWN_ZONE, Length, Season, atlas, zone_words
from ..._format.zone_names import ZoneNamer
from ..._resources import read_tables
from ..text.folding import ends_word, fold

_GAPS = " .-"
_WITHOUT_GAPS = str.maketrans("", "", _GAPS)
_HEAD = 2
# So long a name is not the start of another word: what follows is an ending, as in Telugu.
_SHORTEST_WITH_ENDING = 14


class Sense(NamedTuple):
    """What a name may mean. Its owner is a zone's IANA name, or a metazone."""

    owner: str
    season: Season
    length: Length


# Every language names the same things, so they share these.
_sense = lru_cache(maxsize=4096)(Sense)


def key_of_name(name: str) -> str:
    return fold(name).translate(_WITHOUT_GAPS)


class ZoneIndex:
    """A Vocabulary would do, but it takes several times the memory for a thousand long names."""

    def __init__(self, entries: Iterable[tuple[str, Sense]]) -> None:
        self._senses: dict[str, tuple[Sense, ...]] = {}
        for name, sense in entries:
            senses = self._senses.get(key := key_of_name(name), ())
            if sense not in senses:
                self._senses[key] = (*senses, sense)
        self._heads = {key[:_HEAD] for key in self._senses}
        self._longest = max(map(len, self._senses), default=0)

    def senses(self, folded: str) -> tuple[Sense, ...]:
        return self._senses.get(folded.translate(_WITHOUT_GAPS), ())

    def ends(self, text: str, start: int) -> list[int]:
        """Where each name that starts here in folded text ends."""
        found, key = [], ""
        for end in range(start + 1, len(text) + 1):
            if text[end - 1] in _GAPS and key:
                continue
            key += text[end - 1]
            if len(key) > self._longest or (len(key) == _HEAD and key not in self._heads):
                break
            if key in self._senses:
                is_in_word = not ends_word(text, end)
                if not is_in_word or len(key) >= _SHORTEST_WITH_ENDING:
                    found.append(end)
        return found


class LocaleNames(NamedTuple):
    """What may stand for a zone in any text of a locale."""

    names: ZoneIndex
    offset_frame: str  # "GMT{0}"
    qualifier_marks: frozenset[str]  # the brackets of "Mountain Time (Phoenix)"
    is_qualifier_last: bool

    def may_be_qualified(self, text: str, start: int) -> bool:
        """The index of such names is slow to make, and most brackets have nothing to do with it."""
        if self.qualifier_marks.isdisjoint(text):
            return False
        following = (text[end:].lstrip(_GAPS)[:1] for end in self.names.ends(text, start))
        return not (self.is_qualifier_last and self.qualifier_marks.isdisjoint(following))


@lru_cache(maxsize=64)
def names_of(identifier: str) -> LocaleNames:
    words = zone_words(identifier)
    entries = [
        (name, _sense(owner, season, length))
        for (length, season), names in words.names.items()
        for owner, name in names.items()
    ]
    entries += _former_names(identifier)
    # Where "Germany Time" is written "Germany", it is an ordinary word.
    if words.region_format != "{0}":
        entries += _locations(ZoneNamer(words, atlas(), {}))
    marks = frozenset(key_of_name(words.fallback_format.format("", "")))
    is_last = words.fallback_format.startswith("{1}")
    return LocaleNames(ZoneIndex(entries), words.offset_format.frame, marks, is_last)


@lru_cache(maxsize=16)
def bare_locations_of(identifier: str) -> ZoneIndex:
    """The locations that `names_of` leaves out."""
    words = zone_words(identifier)
    is_bare = words.region_format == "{0}"
    return ZoneIndex(_locations(ZoneNamer(words, atlas(), {})) if is_bare else ())


@lru_cache(maxsize=16)
def qualified_names_of(identifier: str) -> ZoneIndex:
    """Such as "Mountain Time (Phoenix)"."""
    words = zone_words(identifier)
    namer = ZoneNamer(words, atlas(), {})
    return ZoneIndex(
        (namer.qualified(name, place, metazone), _sense(place.name, Season.GENERIC, Length.LONG))
        for place in atlas().places.values()
        for metazone in {membership.metazone for membership in place.history}
        for length in Length
        if (name := words.names[length, Season.GENERIC].get(metazone))
    )


@lru_cache(maxsize=16)
def places_of(identifier: str) -> ZoneIndex:
    """Cities, countries and identifiers, which are zones only where a pattern asks for one."""
    namer = ZoneNamer(zone_words(identifier), atlas(), {})
    places = [place for place in atlas().places.values() if place.name != UNKNOWN_ZONE]
    names = [(place.short_id, place) for place in places]
    names += [(namer.city_of(place), place) for place in places if place.country]
    names += [(name, place) for name, place in atlas().by_any_name.items() if "/" not in name]
    entries = [(name, _sense(place.name, Season.GENERIC, Length.LONG)) for name, place in names]
    return ZoneIndex((*entries, *_locations(namer)))


def _locations(namer: ZoneNamer) -> Iterator[tuple[str, Sense]]:
    for place in atlas().places.values():
        if location := namer.location_of(place):
            yield location, _sense(place.name, Season.GENERIC, Length.LONG)


def _former_names(identifier: str) -> Iterator[tuple[str, Sense]]:
    """Browsers lag behind Babel's CLDR, and people use a few names that CLDR lacks."""
    tables = read_tables("zone-names-former.tsv")
    while identifier != ROOT_IDENTIFIER:
        for name, row in tables.get(identifier, {}).items():
            for owner, season, length in map(str.split, row.split(";")):
                yield name, _sense(owner, Season(season), Length(length))
        identifier = parent_of(identifier)

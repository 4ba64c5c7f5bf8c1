"""From what CLDR says a name means to zones and offsets at a wall-clock time."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta, timezone, tzinfo
from typing import NamedTuple

from ..._cldr.store import identifiers
from ..._cldr.zones import Place, Season, atlas, is_daylight
from ..._format.zone_names import iana_name_of
from ..._time.zones import combine, get_zone
from .abbreviations import times_around
from .index import Sense

_USUAL_SAVING = timedelta(hours=1)


class Candidate(NamedTuple):
    """`zone` is a fixed offset, unless the name is a generic one."""

    zone: tzinfo
    place: Place


def place_of(zone: tzinfo | None, wall: datetime) -> Place | None:
    return atlas().by_any_name.get(iana_name_of(combine(wall, wall.time(), zone)))


def english_of(place: Place) -> str:
    """CLDR's English for a zone's country, which knows the abbreviations used there."""
    return identifiers().get(f"en-{place.country}".lower(), "en")


def candidates(senses: Iterable[Sense], wall: datetime, country: str) -> list[Candidate]:
    return [candidate for sense in senses for candidate in _candidates(sense, wall, country)]


def own_candidates(senses: Iterable[Sense], wall: datetime, place: Place) -> list[Candidate]:
    """What the senses mean in one zone, if they are its names."""
    zone = get_zone(place.name)
    for local in times_around(wall, zone):
        membership = place.membership_at(local)
        for sense in senses:
            if sense.owner == place.name or (membership and sense.owner == membership.metazone):
                if sense.season is Season.GENERIC:
                    return [Candidate(zone, place)]
                if _is_in_season(local, place, sense):
                    return [_fixed(local, place)]
    return []


def _candidates(sense: Sense, wall: datetime, country: str) -> list[Candidate]:
    zones = atlas()
    members = zones.members.get(sense.owner, [])
    best_known = zones.places.get(zones.golden_zone(sense.owner, country) or sense.owner)
    if best_known is None and not members:
        return []
    best_known = best_known or members[0]
    if sense.season is Season.GENERIC:
        return [Candidate(get_zone(best_known.name), best_known)]
    return (
        list(_in_force(sense, wall, [best_known]))
        or list(_in_force(sense, wall, members))
        or _out_of_season(sense, wall, best_known)
    )


def _in_force(sense: Sense, wall: datetime, members: list[Place]) -> Iterator[Candidate]:
    clocks = (wall.time(), wall.time().replace(fold=1))
    for place in members:
        zone = get_zone(place.name)
        for clock in clocks:
            local = combine(wall, clock, zone)
            membership = place.membership_at(local)
            is_named = sense.owner == place.name or (
                membership is not None and membership.metazone == sense.owner
            )
            if is_named and is_daylight(local, membership) == (sense.season is Season.DAYLIGHT):
                yield _fixed(local, place)
                break


def _out_of_season(sense: Sense, wall: datetime, place: Place) -> list[Candidate]:
    """A standard time's name keeps its offset in summer, and a daylight time's in winter."""
    times = list(times_around(wall, get_zone(place.name)))
    for local in times:
        if _is_in_season(local, place, sense):
            return [_fixed(local, place)]
    saving = _USUAL_SAVING if sense.season is Season.DAYLIGHT else -_USUAL_SAVING
    return [Candidate(timezone((times[0].utcoffset() or timedelta()) + saving), place)]


def _is_in_season(local: datetime, place: Place, sense: Sense) -> bool:
    return is_daylight(local, place.membership_at(local)) == (sense.season is Season.DAYLIGHT)


def _fixed(local: datetime, place: Place) -> Candidate:
    return Candidate(timezone(local.utcoffset() or timedelta()), place)

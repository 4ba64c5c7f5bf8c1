"""CLDR's time zones: where they are, which metazones they have used, and their names.

A metazone is a time that several zones share, such as "Europe_Central". Names belong to it.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from functools import cache, lru_cache
from typing import NamedTuple

from .._resources import read_tables
from .data import territory_of
from .rows import nearest_row
from .store import lookup

WORLD = "001"
UTC_ZONE = "Etc/UTC"
UNKNOWN_ZONE = "Etc/Unknown"
_USUAL_HOUR_FORMAT = "+HH:mm;-HH:mm"
_NO_NAME = "∅∅∅"  # CLDR's way to withdraw a name that a parent locale has
_NO_TIME, _DAY = timedelta(), timedelta(days=1)
_FIRST_START = "1970-01-01 00:00"
_LAST_END = "9999-12-31 23:59"


class Length(StrEnum):
    LONG = "long"
    SHORT = "short"


class Season(StrEnum):
    GENERIC = "generic"
    STANDARD = "standard"
    DAYLIGHT = "daylight"


class Membership(NamedTuple):
    """A time during which a zone used a metazone."""

    metazone: str
    start: float  # in Unix time
    end: float
    # Given where the IANA database disagrees with people about which season is the standard one.
    daylight_offset: timedelta | None
    whole_years: range  # those that it covers on any clock


class Place(NamedTuple):
    """A zone, under its current IANA name."""

    name: str
    short_id: str
    country: str | None
    stands_for_country: bool
    history: tuple[Membership, ...]

    def membership_at(self, value: datetime) -> Membership | None:
        for membership in self.history:
            if value.year in membership.whole_years:  # This spares working out the instant.
                return membership
        instant = value.timestamp()
        for membership in reversed(self.history):
            if membership.start <= instant:
                return membership if instant < membership.end else None
        return None

    @property
    def default_city(self) -> str | None:
        return self.name.rpartition("/")[2].replace("_", " ") if self.country else None


class Atlas:
    """What is true of zones in every language, from the tables of `zones.tsv`."""

    def __init__(self, tables: Mapping[str, Mapping[str, str]]) -> None:
        countries = {name: row.partition(" ")[2] for name, row in tables["zones"].items()}
        zone_counts = Counter(countries.values())
        primary = set(tables["primary zones"].values())
        self.places = {
            name: Place(
                name,
                short_id=tables["zones"][name].partition(" ")[0],
                country=country or None,
                stands_for_country=zone_counts[country] == 1 or name in primary,
                history=_history(tables["metazones"].get(name, "")),
            )
            for name, country in countries.items()
        }
        aliases = {alias: self.places[name] for alias, name in tables["aliases"].items()}
        self.by_any_name = self.places | aliases
        self.members: dict[str, list[Place]] = {}  # by metazone, at any time
        for place in self.places.values():
            for metazone in {membership.metazone for membership in place.history}:
                self.members.setdefault(metazone, []).append(place)
        self._golden = {
            metazone: dict(pair.split("=") for pair in row.split())
            for metazone, row in tables["golden zones"].items()
        }
        self._hour_formats = tables["hour formats"]
        self._region_formats = tables["region formats"]

    def golden_zone(self, metazone: str, country: str | None) -> str | None:
        """The zone that people in a country think of when they hear a metazone's name."""
        zones = self._golden.get(metazone, {})
        return zones.get(country or WORLD) or zones.get(WORLD)

    def hour_format(self, identifier: str) -> str:
        return nearest_row(self._hour_formats, identifier) or _USUAL_HOUR_FORMAT

    def region_format(self, identifier: str) -> str:
        return nearest_row(self._region_formats, identifier) or "{0}"


class OffsetFormat(NamedTuple):
    """How a locale writes an offset: `frame` is like "GMT{0}", and the others like "+HH:mm"."""

    frame: str
    ahead: str
    behind: str


class ZoneWords(NamedTuple):
    """One locale's words for zones. Patterns have CLDR's "{0}" and "{1}"."""

    country: str  # the locale's own
    names: Mapping[tuple[Length, Season], Mapping[str, str]]  # each by zone and by metazone
    cities: Mapping[str, str]
    countries: Mapping[str, str]
    region_format: str  # "{0} Time"
    fallback_format: str  # "{1} ({0})"
    offset_format: OffsetFormat

    @property
    def has_names(self) -> bool:
        return any(self.names[Length.LONG, season].keys() - {UTC_ZONE} for season in Season)


@cache
def atlas() -> Atlas:
    return Atlas(read_tables("zones.tsv"))


@lru_cache(maxsize=8)
def zone_words(identifier: str) -> ZoneWords:
    zones = dict(lookup(identifier, "time_zones"))
    names: dict[tuple[Length, Season], dict[str, str]] = {
        (length, season): {} for length in Length for season in Season
    }
    for owner, entry in (dict(lookup(identifier, "meta_zones")) | zones).items():
        for length in Length:
            for season, name in entry.get(length, {}).items():
                if name != _NO_NAME:
                    names[length, season][owner] = name
    territories = lookup(identifier, "territories")
    countries = {place.country for place in atlas().places.values() if place.country}
    formats = lookup(identifier, "zone_formats")
    return ZoneWords(
        country=territory_of(identifier),
        names=names,
        cities={zone: entry["city"] for zone, entry in zones.items() if "city" in entry},
        countries={code: territories[code] for code in countries if code in territories},
        region_format=atlas().region_format(identifier),
        fallback_format=formats["fallback"] % {"0": "{0}", "1": "{1}"},
        offset_format=OffsetFormat(
            formats["gmt"] % "{0}", *atlas().hour_format(identifier).split(";")
        ),
    )


def is_daylight(value: datetime, membership: Membership | None) -> bool:
    if membership is not None and membership.daylight_offset is not None:
        return value.utcoffset() == membership.daylight_offset
    zone = value.tzinfo  # Asking the zone takes half as long as asking the value.
    return zone is not None and (zone.dst(value) or _NO_TIME) > _NO_TIME


def _history(row: str) -> tuple[Membership, ...]:
    return tuple(_membership(*period.split(",")) for period in row.split(";") if period)


def _membership(metazone: str, start: str = "", end: str = "", daylight: str = "") -> Membership:
    first = datetime.fromisoformat(start or _FIRST_START).replace(tzinfo=UTC)
    last = datetime.fromisoformat(end or _LAST_END).replace(tzinfo=UTC)
    return Membership(
        metazone,
        first.timestamp(),
        last.timestamp(),
        timedelta(hours=int(daylight)) if daylight else None,
        range((first + _DAY).year + 1, (last - _DAY).year),
    )

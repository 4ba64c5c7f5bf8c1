"""The names of time zones, by the rules of UTS #35."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping
from datetime import UTC, date, datetime, timedelta, tzinfo
from functools import lru_cache

from .._choices import ZoneStyle
from .._cldr.store import nearest_identifier
from .._cldr.zones import (
    UNKNOWN_ZONE,
    UTC_ZONE,
    Atlas,
    Length,
    Membership,
    Place,
    Season,
    ZoneWords,
    atlas,
    is_daylight,
    zone_words,
)
from .._locale.dialect import ROOT, Dialect
from .._locale.home import in_home
from .._locale.lookup import Tags, find
from .._notation.items import Field, FieldStyle, Item
from .._time.zones import combine, get_zone, in_zone
from .digits import digits_of
from .relative import stand_in
from .styled import unknown_style
from .values import Instant, as_datetime

_STYLES = ("long", "short", "city")
_NO_TIME = timedelta()
# A zone has seasons if it has daylight time within 184 days. None lasts under a month.
_SEASON_PROBES = [timedelta(days=sign * days) for days in range(184, 0, -31) for sign in (1, -1)]
_PROBED_YEARS = range(2, 9999)


def zone_name(
    tz: tzinfo | str,
    locale: Tags = None,
    *,
    at: date | Instant | None = None,
    style: ZoneStyle = "long",
) -> str:
    """Name a time zone: "Central European Time", or with `at` the time then in force.

    `style` is "long", "short" or "city". A naive `at` is a time in that zone.

    >>> import momentpy as mp
    >>> mp.zone_name("Europe/Vienna", "de", style="city")
    'Wien'
    """
    if style not in _STYLES:
        raise unknown_style(style, _STYLES)
    dialect, zone = find(locale)._dialect, get_zone(tz)
    value = datetime.now(zone) if at is None else in_zone(as_datetime(at, "at"), zone)
    namer = namer_for(dialect)
    if not namer.has_names:
        namer = namer_for(stand_in(dialect, "zone name"))
    length = Length.LONG if style == "long" else Length.SHORT
    if style == "city":
        # An offset says more of a zone that has no city than "Unknown Location" does.
        place = namer.place_of(value)
        return namer.city(value) if place.country else namer.specific(value, length)
    return namer.generic(value, length) if at is None else namer.specific(value, length)


def zone_writer(item: Item, dialect: Dialect) -> Callable[[datetime], str]:
    """What writes one of CLDR's fields `z`, `v`, `V` and `O`. A naive value gives no text."""
    namer = namer_for(dialect)
    write = _method_for(item, namer)
    is_in_words = item.style is FieldStyle.WIDE or item.field is Field.GENERIC_ZONE

    def write_zone(value: datetime) -> str:
        zone = value.tzinfo
        return "" if zone is None or zone.utcoffset(value) is None else write(value)

    def write_stand_in(value: datetime) -> str:
        return zone_writer(item, stand_in(dialect, "zone name"))(value)

    return write_stand_in if is_in_words and not namer.has_names else write_zone


def _method_for(item: Item, namer: ZoneNamer) -> Callable[[datetime], str]:
    length = Length.LONG if item.style in (FieldStyle.WIDE, FieldStyle.LONG_GMT) else Length.SHORT
    if item.field is Field.ZONE:
        return lambda value: namer.specific(value, length)
    if item.field is Field.GENERIC_ZONE:
        return lambda value: namer.generic(value, length)
    if item.field is Field.ZONE_PLACE:
        return {
            FieldStyle.NARROW: namer.short_id,
            FieldStyle.SHORT: namer.iana_name,
            FieldStyle.ABBREVIATED: namer.city,
            FieldStyle.WIDE: namer.location,
        }[item.style]
    return lambda value: namer.offset(value, length)


@in_home(200)
def namer_for(dialect: Dialect) -> ZoneNamer:
    identifier = nearest_identifier(dialect.cldr_name)
    words = zone_words(identifier or ROOT)
    has_names = identifier is not None and words.has_names
    return ZoneNamer(words, atlas(), digits_of(dialect), has_names)


class ZoneNamer:
    """Names the zones of aware datetimes in one locale."""

    def __init__(
        self, words: ZoneWords, zones: Atlas, digits: Mapping[int, str], has_names: bool = True
    ) -> None:
        self.has_names = has_names
        self._words = words
        self._atlas = zones
        self._digits = digits
        # A table that fills as offsets are met, since the world uses few of those that can be.
        self._offset_text = lru_cache(maxsize=128)(self._new_offset_text)

    def place_of(self, value: datetime) -> Place:
        return self._atlas.by_any_name.get(iana_name_of(value)) or self._atlas.places[UNKNOWN_ZONE]

    def short_id(self, value: datetime) -> str:
        """As "deber"."""
        return self.place_of(value).short_id

    def iana_name(self, value: datetime) -> str:
        """As "Europe/Berlin". A fixed offset has no such name, and is written as an offset."""
        return iana_name_of(value) or self.offset(value, Length.LONG)

    def city(self, value: datetime) -> str:
        """As "Berlin"."""
        return self.city_of(self.place_of(value))

    def location(self, value: datetime) -> str:
        """As "Germany Time" or "Chicago Time"."""
        return self.location_of(self.place_of(value)) or self.offset(value, Length.LONG)

    def specific(self, value: datetime, length: Length) -> str:
        """As "Pacific Daylight Time" or "PDT"."""
        place = self.place_of(value)
        membership = place.membership_at(value)
        season = Season.DAYLIGHT if is_daylight(value, membership) else Season.STANDARD
        names = self._words.names[length, season]
        name = names.get(place.name) or (membership and names.get(membership.metazone))
        return name or self.offset(value, length)

    def generic(self, value: datetime, length: Length) -> str:
        """As "Pacific Time" or "PT"."""
        place = self.place_of(value)
        if place.name == UTC_ZONE:
            return self.specific(value, length)
        name = self._words.names[length, Season.GENERIC].get(place.name)
        if not name and (membership := place.membership_at(value)):
            name = self._metazone_name(value, place, membership, length)
        return name or self.location_of(place) or self.offset(value, length)

    def offset(self, value: datetime, length: Length) -> str:
        """As "GMT+01:00" or "GMT+1"."""
        zone = value.tzinfo
        return self._offset_text((zone and zone.utcoffset(value)) or _NO_TIME, length)

    def _new_offset_text(self, offset: timedelta, length: Length) -> str:
        total = int(offset.total_seconds())
        frame, ahead, behind = self._words.offset_format
        sign, _, rest = (behind if total < 0 else ahead).replace("HH", "H").partition("H")
        separator, _, ending = rest.partition("mm")
        hours, minutes, seconds = abs(total) // 3600, abs(total) // 60 % 60, abs(total) % 60
        text = f"{hours:02}" if length is Length.LONG else str(hours)
        if length is Length.LONG or minutes or seconds:
            text += f"{separator}{minutes:02}"
            text += f"{separator}{seconds:02}{ending}" if seconds else ending
        return frame.format(sign + text.translate(self._digits))

    def city_of(self, place: Place) -> str:
        cities = self._words.cities
        return cities.get(place.name) or place.default_city or cities.get(UNKNOWN_ZONE, "Unknown")

    def location_of(self, place: Place) -> str | None:
        if place.country is None:
            return None
        return self._words.region_format.format(self._area(place, place.stands_for_country))

    def qualified(self, name: str, place: Place, metazone: str) -> str:
        """As "Mountain Time (Phoenix)", for a zone whose clocks are not its metazone's."""
        is_golden = self._atlas.golden_zone(metazone, place.country) == place.name
        return self._words.fallback_format.format(self._area(place, is_golden), name)

    def _area(self, place: Place, as_country: bool) -> str:
        country = self._words.countries.get(place.country or "") if as_country else None
        return country or self.city_of(place)

    def _metazone_name(
        self, value: datetime, place: Place, membership: Membership, length: Length
    ) -> str | None:
        metazone = membership.metazone
        generic = self._words.names[length, Season.GENERIC].get(metazone)
        standards = self._words.names[length, Season.STANDARD]
        standard = standards.get(place.name) or standards.get(metazone)
        is_distinct = standard and standard.casefold() != (generic or "").casefold()
        if is_distinct and not _has_seasons(value, place, membership):
            return standard
        golden = self._atlas.golden_zone(metazone, self._words.country)
        if generic is None or golden is None or golden == place.name:
            return generic
        there = combine(value, value.time(), get_zone(golden))
        if there.utcoffset() == value.utcoffset() and bool(there.dst()) == bool(value.dst()):
            return generic
        return self.qualified(generic, place, metazone)


def iana_name_of(value: datetime) -> str:
    """The name of a value's zone, whichever library made it, or "" if it has none."""
    zone = value.tzinfo
    # zoneinfo and new dateutil have `key`, pytz has `zone`, and old dateutil only a path.
    name = getattr(zone, "key", None) or getattr(zone, "zone", None)
    name = name or getattr(zone, "_filename", None)
    if not isinstance(name, str):
        is_utc = zone is UTC or (zone is not None and zone.utcoffset(None) == _NO_TIME)
        return "UTC" if is_utc else ""
    if name[:1] != "/" and "zoneinfo" not in name:
        return name
    # /etc/localtime is a link. Links within the database are zones in their own right.
    path = name if "zoneinfo" in name else os.path.realpath(name)
    return path.replace(os.sep, "/").partition("zoneinfo/")[2]


def _has_seasons(value: datetime, place: Place, membership: Membership) -> bool:
    if value.dst() or is_daylight(value, membership) or value.year not in _PROBED_YEARS:
        return True
    return _has_daylight_near(place.name, value.toordinal())


@lru_cache(maxsize=1024)
def _has_daylight_near(zone_key: str, day: int) -> bool:
    zone, midnight = get_zone(zone_key), datetime.fromordinal(day)
    return any(zone.dst(midnight + shift) for shift in _SEASON_PROBES)

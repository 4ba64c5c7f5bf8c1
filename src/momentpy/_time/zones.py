"""Finding zones, and placing wall-clock times in them."""

from __future__ import annotations

import os
import sys
import time
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import cache, lru_cache

from .._errors import ZoneNotFoundError, quote
from .._resources import read_tables

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_DAY = timedelta(days=1)
_NAME_LIMIT = 255
_LIKENESS_OF_TYPO = 0.8
_OFFSET = r"(?:utc|gmt)?([-+−])([01]?\d|2[0-3])(?::?([0-5]\d))?"
# Probes stay this far inside datetime's range, so that they cannot overflow.
_FIRST_PROBE = datetime(1, 1, 4)
_LAST_PROBE = datetime(9999, 12, 28)

# combine(value, value.time(), zone) is value.replace(tzinfo=zone), in a third of the time.
combine = datetime.combine
# ZoneInfo and its subclasses, noted as they are met: importing zoneinfo takes milliseconds.
_zoneinfo_types: set[type] = set()


def get_zone(tz: tzinfo | str) -> tzinfo:
    """The zone for an IANA name in any letter case, or for an offset such as "+05:30"."""
    if isinstance(tz, str):
        return zone_named(tz)
    if isinstance(tz, tzinfo):
        return tz
    raise TypeError(
        f'tz is a tzinfo, an IANA name or an offset ("+05:30"), not {type(tz).__name__}'
    )


@lru_cache(maxsize=1024)
def zone_named(text: str) -> tzinfo:
    import re
    import zoneinfo

    if len(text) > _NAME_LIMIT:
        raise ZoneNotFoundError(f"{quote(text)} is not an IANA time zone")
    try:
        return zoneinfo.ZoneInfo(text)
    except (zoneinfo.ZoneInfoNotFoundError, ValueError, OSError, TypeError):
        typed = text.strip().lower()
    if offset := re.fullmatch(_OFFSET, typed.replace(" ", ""), re.ASCII):
        sign, hours, minutes = offset.groups("0")
        size = timedelta(hours=int(hours), minutes=int(minutes))
        return timezone(size if sign == "+" else -size)
    if typed == "z":
        return UTC
    if typed.startswith(("+", "-", "−")):
        raise ZoneNotFoundError(f'{quote(text)} is not an offset from "-23:59" to "+23:59"')
    # Like moment-timezone, take a name in any letter case.
    typed, names = typed.replace(" ", "_"), _names_by_lower_case()
    if typed in names:
        return zoneinfo.ZoneInfo(names[typed])
    raise ZoneNotFoundError(f"{quote(text)} is not an IANA time zone{_hint(typed)}")


def _hint(typed: str) -> str:
    if uses := read_tables("zone-spellings.tsv")["abbreviations"].get(typed):
        zones = " or ".join(f'"{use.split()[1]}"' for use in uses.split(";"))
        return f"; did you mean {zones}, where those letters are used?"
    import difflib

    cities = {name.rpartition("/")[2]: name for name in reversed(_names_by_lower_case().values())}
    # Letters or offsets that are spelled nearly alike are hours apart, as are Mumbai and Dubai.
    places = {city.lower(): name for city, name in cities.items() if not city.isupper()}
    if near := difflib.get_close_matches(typed.rpartition("/")[2], places, 1, _LIKENESS_OF_TYPO):
        return f'; did you mean "{places[near[0]]}"?'
    return '; give a name such as "Europe/Paris", or an offset'


@cache
def _names_by_lower_case() -> dict[str, str]:
    import zoneinfo

    return {name.lower(): name for name in sorted(zoneinfo.available_timezones())}


class _System:
    """The system's zone, and the `time.tzname` it goes with, which `time.tzset()` replaces."""

    zone: tzinfo = UTC
    tzname: object = None


def system_zone() -> tzinfo:
    if _System.tzname is not (tzname := time.tzname):
        from .system import load_system_zone

        _System.zone = load_system_zone(os.environ.get("TZ"))
        _System.tzname = tzname
    return _System.zone


def system_offset(wall: datetime) -> timedelta:
    """The offset with which a naive time is the instant that `moment()` takes it for."""
    zone = _System.zone if _System.tzname is time.tzname else system_zone()
    if type(zone) in _zoneinfo_types and not wall.fold:
        return zone.utcoffset(wall)  # type: ignore[return-value]
    placed = localize(wall, zone)
    # A skipped time was moved on by the gap, and has the offset from before it.
    return (placed.utcoffset() or timedelta()) - (without_zone(placed) - wall)


def with_system_offset(wall: datetime) -> datetime:
    return combine(wall, wall.time(), timezone(system_offset(wall)))


def without_zone(value: datetime) -> datetime:
    return combine(value, value.time())


def localize(wall: datetime, zone: tzinfo) -> datetime:
    """Place a naive time in a zone.

    A skipped time moves forward by the gap. A repeated one is the earlier, unless its fold is 1.
    """
    if not wall.fold:
        # In both cases ZoneInfo gives the offset from before the change.
        if type(zone) in _zoneinfo_types and (offset := zone.utcoffset(wall)) is not None:
            try:
                return zone.fromutc(combine(wall, wall.time(), zone) - offset)
            except OverflowError:  # In UTC it is before year 1 or after 9999.
                return combine(wall, wall.time(), zone)
        if type(zone) is timezone:
            return combine(wall, wall.time(), zone)
        is_zoneinfo = isinstance(zone, getattr(sys.modules.get("zoneinfo"), "ZoneInfo", ()))
        if is_zoneinfo and type(zone) not in _zoneinfo_types:
            _zoneinfo_types.add(type(zone))
            return localize(wall, zone)
    return _localize_by_probing(wall, zone)


def relocalize(wall: datetime, zone: tzinfo) -> datetime:
    """`localize`, for a time that was made with the zone, which is quicker than adding it."""
    if type(zone) in _zoneinfo_types and (offset := zone.utcoffset(wall)) is not None:
        try:
            return zone.fromutc(wall - offset)
        except OverflowError:
            return wall
    return localize(without_zone(wall), zone)


def _localize_by_probing(wall: datetime, zone: tzinfo) -> datetime:
    """Only conversions from UTC are used: they are the one thing that every tzinfo does alike."""
    if isinstance(zone, timezone) or not _FIRST_PROBE < wall < _LAST_PROBE:
        return wall.replace(tzinfo=zone, fold=0)
    before, after = _offset_at(wall - _DAY, zone), _offset_at(wall + _DAY, zone)
    if before != after:
        for offset in (after, before) if wall.fold else (before, after):
            if _offset_at(wall - offset, zone) == offset:
                return _from_utc(wall - offset, zone)
    return _from_utc(wall - before, zone)


def move_wall_clock(origin: datetime, wall: datetime) -> datetime:
    """Set a value's wall clock. In a repeated hour it keeps its offset, as in moment-timezone."""
    zone, offset = origin.tzinfo, origin.utcoffset()
    if zone is None or offset is None:
        return wall
    if _FIRST_PROBE < wall < _LAST_PROBE:
        placed = combine(wall, wall.time(), zone)
        moved = zone.fromutc(placed - offset)
        offset_there = moved.utcoffset() or timedelta()
        if offset_there == offset:
            return moved
        moved = zone.fromutc(placed - offset_there)
        if moved.utcoffset() == offset_there:
            return moved
    return localize(wall.replace(fold=0), zone)


def in_zone(value: datetime, zone: tzinfo) -> datetime:
    """Convert an aware value, or take a naive one to be in the zone."""
    own_zone = value.tzinfo
    if own_zone is None:
        return localize(value, zone)
    if own_zone is zone:
        return _normalized(value, zone)
    if own_zone is UTC:
        return zone.fromutc(combine(value, value.time(), zone))  # In half of astimezone's time.
    if type(own_zone) is not timezone and value.utcoffset() is None:
        return localize(without_zone(value), zone)
    return value.astimezone(zone)


def _normalized(value: datetime, zone: tzinfo) -> datetime:
    """A value in its own zone, where astimezone() would keep a time that never existed."""
    if type(zone) is timezone:
        return value
    wall = combine(value, value.time())
    # pytz ignores fold: it has a tzinfo for each offset, so its values are instants already.
    # Local mean time is what it gives to `tzinfo=pytz.timezone(...)`, where the clock is meant.
    if hasattr(zone, "normalize") and value.tzname() != "LMT":
        offset = value.utcoffset()
        if offset is not None and _FIRST_PROBE < wall < _LAST_PROBE:
            return _from_utc(wall - offset, zone)
    return localize(wall, zone)


def since_epoch(value: datetime) -> timedelta:
    """An instant that orders and subtracts rightly, which datetimes of one zone do not."""
    return value - EPOCH


def _from_utc(utc: datetime, zone: tzinfo) -> datetime:
    return zone.fromutc(combine(utc, utc.time(), zone))


def _offset_at(utc: datetime, zone: tzinfo) -> timedelta:
    return _from_utc(utc, zone).utcoffset() or timedelta()

"""A name for a zone that polars knows. It has no other kind of zone."""

from __future__ import annotations

from datetime import datetime, timedelta, timezone, tzinfo

from .._format.zone_names import iana_name_of
from .._time.zones import system_zone

_HOUR = timedelta(hours=1)
_WHOLE_HOURS = range(-12, 15)
# No Etc zone has these offsets, so a place that keeps one all year stands in.
_PLACES = {
    timedelta(hours=-9.5): "Pacific/Marquesas",
    timedelta(hours=4.5): "Asia/Kabul",
    timedelta(hours=5.5): "Asia/Kolkata",
    timedelta(hours=5.75): "Asia/Kathmandu",
    timedelta(hours=6.5): "Asia/Yangon",
    timedelta(hours=9.5): "Australia/Darwin",
}


def zone_key(zone: tzinfo) -> str | None:
    """The IANA name of a zone of any library, if it has one."""
    if type(zone).__name__ == "tzlocal":  # dateutil's
        zone = system_zone()
    return iana_name_of(datetime(2000, 1, 1, tzinfo=zone)) or None


def column_zone(zone: tzinfo) -> str | None:
    """The name of a zone with the same wall clock, if there is one."""
    if (name := zone_key(zone)) or (offset := zone.utcoffset(None)) is None:
        return name
    hours, rest = divmod(offset, _HOUR)
    # POSIX counts westwards.
    return f"Etc/GMT{-hours:+}" if not rest and hours in _WHOLE_HOURS else _PLACES.get(offset)


def required_zone(zone: tzinfo) -> str:
    if (name := column_zone(zone)) is None:
        problem = f"polars has no zone for {zone}"
        raise ValueError(f'{problem}: pass an IANA name for tz, such as "America/St_Johns"')
    return name


def stand_in_offset(zone: tzinfo | None) -> timezone | None:
    """The offset, if a place stands in for it. The place had another one long ago."""
    offset = None if zone is None or zone_key(zone) else zone.utcoffset(None)
    return timezone(offset) if offset in _PLACES else None

"""Finding zones, and placing wall-clock times in them."""

from __future__ import annotations

from datetime import UTC, datetime, timedelta, timezone, tzinfo

from .._errors import ZoneNotFoundError, did_you_mean, quote

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_DAY = timedelta(days=1)
_NAME_LIMIT = 255
# Probes stay this far inside datetime's range, so that they cannot overflow.
_FIRST_PROBE = datetime(1, 1, 4)
_LAST_PROBE = datetime(9999, 12, 28)


def get_zone(tz: tzinfo | str) -> tzinfo:
    if isinstance(tz, tzinfo):
        return tz
    if not isinstance(tz, str):
        raise TypeError(f"tz is a tzinfo or an IANA name, not {type(tz).__name__}")
    import zoneinfo

    try:
        return zoneinfo.ZoneInfo(tz[: _NAME_LIMIT + 1])
    except (zoneinfo.ZoneInfoNotFoundError, ValueError, OSError, TypeError):
        names = sorted(zoneinfo.available_timezones())
    # Like moment-timezone, take a name in any letter case.
    typed = tz[: _NAME_LIMIT + 1].strip().lower().replace(" ", "_")
    for name in names:
        if name.lower() == typed:
            return zoneinfo.ZoneInfo(name)
    cities = [name for name in names if name.lower().endswith("/" + typed)]
    hint = f'; did you mean "{cities[0]}"?' if cities else did_you_mean(tz, names)
    raise ZoneNotFoundError(f"{quote(tz)} is not an IANA time zone{hint}")


def system_zone() -> tzinfo:
    from dateutil import tz

    # gettz() knows the zone's history, which tzlocal() does not. As in libc, a bad TZ means UTC.
    return tz.gettz() or UTC


def with_system_offset(wall: datetime) -> datetime:
    """A naive time with the offset that the system gives it. This spares importing dateutil."""
    probe = min(max(wall, _FIRST_PROBE), _LAST_PROBE)
    offset = probe.replace(tzinfo=UTC, microsecond=0).timestamp()
    offset -= probe.replace(microsecond=0).timestamp()
    return wall.replace(tzinfo=timezone(timedelta(seconds=offset)))


def localize(wall: datetime, zone: tzinfo) -> datetime:
    """Place a naive time in a zone.

    A skipped time moves forward by the gap. A repeated one is the earlier, unless its fold is 1.
    Only conversions from UTC are used: they are the one thing that every tzinfo does alike.
    """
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
        moved = _from_utc(wall - _offset_at(wall - offset, zone), zone)
        if moved.replace(tzinfo=None) == wall:
            return moved
    return localize(wall.replace(fold=0), zone)


def in_zone(value: datetime, zone: tzinfo) -> datetime:
    """Convert an aware value, or take a naive one to be in the zone."""
    if value.utcoffset() is None:
        return localize(value.replace(tzinfo=None), zone)
    if value.tzinfo is zone:
        # astimezone() would keep a time that never existed.
        return localize(value.replace(tzinfo=None), zone)
    return value.astimezone(zone)


def since_epoch(value: datetime) -> timedelta:
    """An instant that orders and subtracts rightly, which datetimes of one zone do not."""
    return value - EPOCH


def _from_utc(utc: datetime, zone: tzinfo) -> datetime:
    return utc.replace(tzinfo=UTC).astimezone(zone)


def _offset_at(utc: datetime, zone: tzinfo) -> timedelta:
    return _from_utc(utc, zone).utcoffset() or timedelta()

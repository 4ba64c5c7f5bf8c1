"""The system's zone, found as the C library finds it.

The C library is not asked, since on Windows it fails for dates before 1970.
"""

from __future__ import annotations

import io
import os
import struct
import sys
from datetime import tzinfo
from typing import Any
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

_SYSTEM_FILE = "/etc/localtime"
_FILE_LIMIT = 1 << 20
# What the C library assumes when a rule names a daylight time and gives no dates for it.
_USUAL_CHANGES = ",M3.2.0,M11.1.0"


class _UnnamedZone(ZoneInfo):
    """A zone that has no IANA name, and so is pickled with its data."""

    data: bytes

    def __reduce__(self) -> tuple[Any, ...]:
        return zone_from_data, (self.data,)

    def __repr__(self) -> str:
        return "<the system's zone>"

    __str__ = __repr__


def zone_from_data(data: bytes) -> tzinfo:
    """The zone in the bytes of a TZif file."""
    zone = _UnnamedZone.from_file(io.BytesIO(data))
    zone.data = data
    return zone


zone_from_data.__module__ = "momentpy._pickles"


def load_system_zone(setting: str | None) -> tzinfo:
    """The zone for this value of TZ. As in the C library, one that makes no sense means UTC."""
    if setting is None and sys.platform == "win32":
        from dateutil.tz import tzwinlocal

        return tzwinlocal()
    name = _SYSTEM_FILE if setting is None else setting.removeprefix(":")
    if os.path.isabs(name):
        return _in_file(name) or ZoneInfo("UTC")
    return _named(name) or _by_rule(name) or ZoneInfo("UTC")


def _named(name: str) -> tzinfo | None:
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError, TypeError):
        return None


def _in_file(path: str) -> tzinfo | None:
    # A link into the zone database gives the zone's name.
    _, is_in_database, name = os.path.realpath(path).rpartition("/zoneinfo/")
    if is_in_database and (zone := _named(name)):
        return zone
    try:
        with open(path, "rb") as file:
            return zone_from_data(file.read(_FILE_LIMIT))
    except (OSError, ValueError, struct.error):
        return None


def _by_rule(rule: str) -> tzinfo | None:
    """POSIX's rules, such as `<+03>-3`, are read as the footer of a TZif file with no history."""
    # RFC 8536's header and data for one type of time, which come twice.
    block = b"TZif2" + bytes(15) + struct.pack(">6l", 0, 0, 0, 0, 1, 1) + bytes(7)
    for footer in (rule, rule + _USUAL_CHANGES) if rule else ():
        try:
            return zone_from_data(block * 2 + f"\n{footer}\n".encode("ascii"))
        except ValueError:
            continue
    return None

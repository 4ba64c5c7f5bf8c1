"""Intl's long and full time styles, which name the zone, are read with no pattern."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

import momentpy as mp
from tools.snapshots import INTL_TAGS

from ..intl_units import milliseconds

pytestmark = pytest.mark.oracle

ZONES = (
    "UTC Europe/Berlin Europe/London Europe/Moscow America/New_York America/Los_Angeles "
    "America/Sao_Paulo Asia/Kolkata Asia/Shanghai Asia/Tokyo Australia/Sydney Africa/Nairobi"
).split()
INSTANTS = [
    datetime(2024, 1, 25, 14, 30, 15, tzinfo=UTC),
    datetime(2021, 7, 28, 0, 5, 9, tzinfo=UTC),
]


@pytest.mark.parametrize("tag", INTL_TAGS)
def test_times_with_zone_names(oracle, tag):
    cases = [(at, zone, style) for at in INSTANTS for zone in ZONES for style in ("long", "full")]
    questions = [
        ("intl_zoned_time", milliseconds(at), zone, {"dateStyle": "long", "timeStyle": style})
        for at, zone, style in cases
    ]
    misses = []
    for (at, zone, _), text in zip(cases, oracle.ask(tag, questions), strict=True):
        details = mp.parse_details(text, None, tag)
        read = str(details.error) if details.error else details.value.isoformat()
        if read != at.astimezone(ZoneInfo(zone)).isoformat():
            misses.append((text, read))
    assert not misses, f"{len(misses)}: {misses[0]}"

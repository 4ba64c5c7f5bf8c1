"""The abbreviations of zones that hold in any language, which need no CLDR data."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from datetime import MAXYEAR, MINYEAR, datetime, timedelta, tzinfo
from functools import cache
from typing import NamedTuple

from ..._resources import read_tables
from ..._time.zones import get_zone, in_zone


class Use(NamedTuple):
    """One meaning that an abbreviation has today."""

    offset: timedelta
    zone: str  # the best known of those that use it
    countries: frozenset[str]

    def offset_at(self, abbreviation: str, wall: datetime) -> timedelta:
        """MSK is +03:00 today, but was +04:00 in 2012."""
        then = offset_in(get_zone(self.zone), abbreviation, wall)
        return self.offset if then is None else then


class Spellings(NamedTuple):
    """Abbreviations are in lower case."""

    uses: Mapping[str, tuple[Use, ...]]
    former: frozenset[str]  # those that no zone uses any more
    words: frozenset[str]  # those that are also everyday words
    offset_frames: Mapping[str, str]  # by locale, where browsers' differs from Babel's


@cache
def spellings() -> Spellings:
    tables = read_tables("zone-spellings.tsv")
    return Spellings(
        uses={
            name: tuple(_use(*use.split()) for use in row.split(";"))
            for name, row in tables["abbreviations"].items()
        },
        former=frozenset(tables["lists"]["former"].split()),
        words=frozenset(tables["lists"]["words"].split()),
        offset_frames=tables["offset frames"],
    )


def _use(minutes: str, zone: str, countries: str) -> Use:
    return Use(timedelta(minutes=int(minutes)), zone, frozenset(countries.split(",")))


def offset_in(zone: tzinfo, abbreviation: str, wall: datetime) -> timedelta | None:
    """The offset that a zone calls by this abbreviation at a time, or else in that year."""
    for local in times_around(wall, zone):
        if (local.tzname() or "").lower() == abbreviation:
            return local.utcoffset()
    return None


def times_around(wall: datetime, zone: tzinfo) -> Iterator[datetime]:
    """Either side of a repeated hour first, then the year's winter and summer."""
    if MINYEAR < wall.year < MAXYEAR:
        yield in_zone(wall, zone)
        yield in_zone(wall.replace(fold=1), zone)
    for month in (1, 7):
        yield in_zone(datetime(wall.year, month, 15), zone)

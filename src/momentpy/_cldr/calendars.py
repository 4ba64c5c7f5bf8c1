"""The names and date patterns of the calendars, and what joins a date to a time."""

from __future__ import annotations

from typing import NamedTuple

from .._calendars.base import EraNames
from .data import subtags, territory_of
from .supplement import GREGORIAN, rows, table

LENGTHS = ("full", "long", "medium", "short")


class Numbering(NamedTuple):
    """Where a locale's dates in some calendar do without digits."""

    hebrew: bool = False  # The day and the year are in letters.
    first_year: bool = False  # An era's year 1 is 元.


def month_names(
    identifier: str, calendar: str, context: str = "format", width: str = "wide"
) -> tuple[str, ...] | None:
    """In the order of `CalendarDate.month`. None if the calendar has the Gregorian months."""
    known = rows(identifier, calendar)
    # A row is left out where it equals the next of these.
    for key in (f"months {context} {width}", f"months format {width}", "months format wide"):
        if key in known:
            return tuple(known[key].split("|"))
    return None


def era_names(identifier: str, calendar: str) -> dict[int, EraNames]:
    """By CLDR's numbers. The Gregorian era is there only where Babel has it wrong."""
    return {
        int(key.removeprefix("era ")): EraNames(*names.split("|"))
        for key, names in rows(identifier, calendar).items()
        if key.startswith("era ")
    }


def date_pattern(identifier: str, calendar: str, length: str) -> str:
    """In CLDR's notation, for a calendar other than the Gregorian, whose patterns Babel has."""
    return rows(identifier, calendar)[f"date {length}"]


def numbering(identifier: str, calendar: str) -> Numbering:
    system = rows(identifier, calendar).get("numbering long")
    return Numbering(hebrew=system == "hebr", first_year=system == "jpanyear")


def glue(identifier: str, length: str) -> str:
    """A CLDR pattern with {1} for a date of this length and {0} for a time."""
    return rows(identifier, GREGORIAN)[f"at {length}"]


def first_calendar(territory: str) -> str:
    """The calendar that a browser writes in a region, unless it is asked for another."""
    return table("first-calendars.tsv", "calendars").get(territory, GREGORIAN)


def preferred_hour(identifier: str) -> str:
    """CLDR's letter for the hour that people prefer in a locale's region: "h", "H" or "K"."""
    letters = table("hour-cycles.tsv", "hours")
    language, territory = subtags(identifier).language, territory_of(identifier)
    return letters.get(f"{language}_{territory}") or letters.get(territory) or "H"

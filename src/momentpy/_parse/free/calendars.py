"""Which of a locale's calendars a date is in, going by its year."""

from __future__ import annotations

from datetime import date
from typing import NamedTuple

from ..._calendars import get_calendar
from ..._calendars.base import Calendar
from ..._calendars.gregorian import GREGORIAN
from ..._locale.dialect import ROOT, Dialect
from ..._locale.home import in_home
from ..failure import Code, Failure
from ..fields.years import mistaken_years
from ..policy import Context

# The years that are Gregorian in a run of digits, or where another calendar is preferred.
RECENT_YEARS = range(1900, 2200)
_FIRST_RECENT, _LAST_RECENT = date(RECENT_YEARS[0], 1, 1), date(RECENT_YEARS[-1], 12, 31)


class Evidence(NamedTuple):
    """What a text's shape shows of its calendar."""

    width: int  # of the year
    named_in: Calendar | None = None  # the calendar of its month's name
    era_in: Calendar | None = None
    is_standard: bool = False  # as machines write, who mean the Gregorian calendar if it can be
    is_packed: bool = False  # with a run of digits, which may well be no date at all
    is_instant: bool = False  # a stamp with a zone, which programs write in either calendar


class Calendars:
    """The calendars that a locale's dates may be in."""

    def __init__(self, dialect: Dialect) -> None:
        self._dialect = dialect
        self.preferred = dialect.calendar_system
        listed = (self.preferred, *map(get_calendar, dialect.customary))
        self.others = tuple(each for each in dict.fromkeys(listed) if each is not GREGORIAN)
        self.in_order = tuple(dict.fromkeys((self.preferred, GREGORIAN, *self.others)))
        self.are_plain = not (self.others or dialect.foreign_years or dialect.min_year > 1)

    def usual_years(self, calendar: Calendar) -> range:
        years, buddhist = calendar.usual_years, self._dialect.buddhist
        if buddhist and calendar.name == "buddhist":
            return range(buddhist.first_year, max(years.stop, buddhist.first_year + len(years)))
        return years

    def doubted_years(self) -> list[range]:
        """The years that are not simply Gregorian, even in the shape of ISO 8601."""
        years = [self.usual_years(calendar) for calendar in self.others]
        if foreign := self._dialect.foreign_years:
            years.append(range(foreign.first, foreign.last + 1))
        return years

    def choose(self, year: int, evidence: Evidence, context: Context) -> Calendar:
        """Raises a Failure, at position 0, for a year that shows no one calendar."""
        if evidence.era_in is not None:
            if evidence.era_in is GREGORIAN and evidence.width < 4 and year < 100:
                raise _too_short(year, evidence)
            if len(evidence.era_in.eras) > 1 and year in mistaken_years(evidence.era_in):
                raise Failure(Code.CONFLICT, f"{year} is a Gregorian year, and not one of the era")
            return evidence.era_in
        named = evidence.named_in
        if named is not None and not named.has_gregorian_months:
            return self._with_own_months(named, year, evidence)
        rivals = [each for each in self.others if named is None or each.has_gregorian_months]
        for calendar in rivals:
            if self._claims(calendar, year, evidence):
                if evidence.is_instant:
                    raise _either(f"{year:04}", calendar, self._instant_cure(calendar, evidence))
                return calendar
        self._check_rivals(rivals, year, evidence, context)
        self._check_gregorian(year, evidence)
        return GREGORIAN

    def _instant_cure(self, calendar: Calendar, evidence: Evidence) -> str:
        usual, language = "ISO_8601", self._dialect.name
        if evidence.named_in:  # The stamp's months are English.
            usual, language = f"the locale {language}-u-ca-{GREGORIAN.name}", ROOT
        own = f"a pattern and the locale {language}-u-ca-{calendar.name}"
        return f"give {usual} for the one, or {own} for the other"

    def _with_own_months(self, calendar: Calendar, year: int, evidence: Evidence) -> Calendar:
        is_usual = year in (calendar.usual_years or RECENT_YEARS) or evidence.width == 2
        if is_usual or calendar is self.preferred:
            return calendar
        problem = f"the month is of the {calendar.name} calendar, and the year {year} is not"
        raise Failure(Code.CONFLICT, problem)

    def _claims(self, calendar: Calendar, year: int, evidence: Evidence) -> bool:
        # 0001-01-01 is how programs say that there is no date.
        is_usual = evidence.width > 2 and year > 1 and year in self.usual_years(calendar)
        is_preferred = calendar is self.preferred and not evidence.is_standard
        if is_usual and calendar.name == "hebrew" and not is_preferred:
            problem = "a Hebrew date needs its month's name, since they are counted in two ways"
            raise Failure(Code.AMBIGUOUS, problem)
        if is_usual or not is_preferred or evidence.is_packed or calendar.name == "japanese":
            return is_usual
        return year not in RECENT_YEARS or not calendar.usual_years

    def _check_rivals(
        self, rivals: list[Calendar], year: int, evidence: Evidence, context: Context
    ) -> None:
        for calendar in () if evidence.is_standard else rivals:
            if evidence.width <= 2:
                could_be = calendar.name != "hebrew"
            elif calendar.usual_years or calendar.has_gregorian_months:
                could_be = False
            else:
                # Its years are close to the Gregorian ones, so only those yet to come are clear.
                today = context.clock(None).date()
                this_year = calendar.date_of(min(max(today, _FIRST_RECENT), _LAST_RECENT)).year
                could_be = RECENT_YEARS.start <= year <= this_year + 1
            if could_be:
                tags = (f"{self._dialect.name}-u-ca-{each.name}" for each in (GREGORIAN, calendar))
                clue = "give the whole year" if evidence.width <= 2 else "name the month"
                cure = f"{clue}, or read it in {' or '.join(tags)}"
                raise _either(f"{year:0{evidence.width}}", calendar, cure)

    def _check_gregorian(self, year: int, evidence: Evidence) -> None:
        foreign = self._dialect.foreign_years
        if evidence.width not in (2, 4) or (evidence.is_packed and year not in RECENT_YEARS):
            raise _too_short(year, evidence)
        # Two digits stand for a year of the century in which the range starts.
        whole = year if evidence.width == 4 or not foreign else foreign.first // 100 * 100 + year
        if foreign and foreign.first <= whole <= foreign.last:
            problem = f"{year} looks like a year of {foreign.name}: give a pattern if it is not"
            raise Failure(Code.AMBIGUOUS, problem)
        if evidence.width == 4 and year < self._dialect.min_year and not evidence.is_standard:
            problem = f"{year} looks like a year of another calendar: give a pattern if it is not"
            raise Failure(Code.AMBIGUOUS, problem)


def _either(year: str, calendar: Calendar, cure: str) -> Failure:
    return Failure(Code.AMBIGUOUS, f"the year {year} could be Gregorian or {calendar.name}: {cure}")


def _too_short(year: int, evidence: Evidence) -> Failure:
    found = f"{year:0{evidence.width}}"
    if evidence.is_packed:
        years = f"from {RECENT_YEARS[0]} to {RECENT_YEARS[-1]}"
        return Failure(
            Code.UNEXPECTED, f"expected a year {years} in a run of digits, found {found}"
        )
    return Failure(Code.UNEXPECTED, f'expected a four-digit year, found "{found}"')


@in_home()
def calendars_of(dialect: Dialect) -> Calendars:
    return Calendars(dialect)

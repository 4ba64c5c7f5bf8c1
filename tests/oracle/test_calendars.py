"""The calendars against Intl."""

import re
from datetime import date, timedelta

import pytest

from momentpy._calendars import CALENDAR_NAMES, get_calendar
from momentpy._calendars.base import CalendarDate

pytestmark = pytest.mark.oracle

FIRST, LAST = date(1900, 1, 1), date(2100, 12, 31)
ERAS = {"B.R.O.C.": 0, "Minguo": 1, "Meiji": 232, "Taishō": 233, "Shōwa": 234}
ERAS |= {"Heisei": 235, "Reiwa": 236}
HEBREW_MONTHS = (
    "Tishri,Heshvan,Kislev,Tevet,Shevat,Adar I,Adar,Nisan,Iyar,Sivan,Tamuz,Av,Elul,Adar II"
).split(",")


def intl_date(calendar, text):
    if calendar.name == "hebrew":
        day, month, year = re.match(r"(\d+) (.+) (\d+)", text).groups()
        return CalendarDate(0, int(year), HEBREW_MONTHS.index(month) + 1, int(day))
    month, day, year, era = re.fullmatch(r"(\d+)/(\d+)/(\d+) (.+)", text).groups()
    era = ERAS[era] if len(calendar.eras) > 1 else calendar.eras[0]
    return CalendarDate(era, int(year), int(month), int(day))


@pytest.mark.parametrize("name", CALENDAR_NAMES[1:])
def test_every_day_of_two_centuries(oracle, name):
    calendar = get_calendar(name)
    fields = {"era": "short", "year": "numeric", "month": "numeric", "day": "numeric"}
    question = ["intl_days", FIRST.isoformat(), (LAST - FIRST).days + 1, fields]
    [texts] = oracle.ask(f"en-u-ca-{name}", [question])
    for n, text in enumerate(texts):
        day, expected = FIRST + timedelta(n), intl_date(calendar, text)
        assert calendar.date_of(day) == expected
        assert calendar.day_of(expected) == day
    assert day == LAST

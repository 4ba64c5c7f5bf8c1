"""How Intl is asked for a day in a calendar, and what its answers mean."""

import re
from datetime import date, timedelta

from momentpy._calendars.base import CalendarDate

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


# The first days of the months that ICU starts a day off the almanacs, or numbers otherwise.
ICUS_SLIPS = {
    "chinese": """
        1917-03-23 1922-06-25 1954-02-03 1955-02-22 1987-07-26 1999-01-17 2012-08-17 2018-11-08
        2027-02-06 2030-02-03 2057-09-28 2070-03-12 1917-04-21 1922-07-24 1987-08-24
    """,
    "dangi": "2017-02-26",
}


def is_icus_slip(name, day):
    slips = map(date.fromisoformat, ICUS_SLIPS.get(name, "").split())
    return any(timedelta(-1) <= day - slip <= timedelta(30) for slip in slips)

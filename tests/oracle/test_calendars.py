"""The calendars against Intl."""

import re
from datetime import date, datetime, timedelta

import pytest

import momentpy as mp
from momentpy._calendars import CALENDAR_NAMES, LUNAR_NAMES, get_calendar
from tools import calendar_supplement

from ..calendars.intl_days import FIRST, LAST, intl_date, is_icus_slip
from ..intl_units import WIDELY_USED
from ..skeletons import intl_options

pytestmark = pytest.mark.oracle


@pytest.mark.parametrize("name", [name for name in CALENDAR_NAMES[1:] if name not in LUNAR_NAMES])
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


@pytest.mark.parametrize(("name", "last"), [("chinese", LAST), ("dangi", date(2051, 2, 10))])
def test_every_lunar_day_but_for_icus_slips(oracle, name, last):
    """tests/calendars/test_lunar.py checks the excused months against the almanacs."""
    first, fields = date(1900, 1, 31), {"year": "numeric", "month": "numeric", "day": "numeric"}
    question = ["intl_days", first.isoformat(), (last - first).days + 1, fields]
    [texts] = oracle.ask(f"en-u-ca-{name}", [question])
    for n, text in enumerate(texts):
        if not is_icus_slip(name, day := first + timedelta(n)):
            assert mp.format(day, "M/D/YYYY", f"en-u-ca-{name}") == text


def lacks_years_number(calendar, text):
    """Browsers may give a lunar year only its name. We always write its number."""
    return calendar in LUNAR_NAMES and not re.search(r"20[12]\d", text)


# The locales in which people write each calendar.
HOMES = {
    "persian": ("fa", "fa-AF", "ps"),
    "islamic-umalqura": ("ar", "ar-SA"),
    "hebrew": ("he",),
    "buddhist": ("th", "lo"),
    "roc": ("zh-TW",),
    "japanese": ("ja",),
    "ethiopic": ("am",),
}
AT_HOME = [(name, calendar) for calendar in HOMES for name in HOMES[calendar]]
DAYS = [datetime(2023, 9, 8) + timedelta(23 * n) for n in range(40)] + [datetime(2019, 11, 8)]
VALUES = [day.isoformat() for day in DAYS]


@pytest.mark.parametrize(("name", "calendar"), AT_HOME)
def test_what_browsers_print_is_read_with_no_pattern(oracle, name, calendar):
    questions = [("intl_each", VALUES, {"dateStyle": s}) for s in ("medium", "long", "full")]
    for texts in oracle.ask(f"{name}-u-ca-{calendar}", questions):
        for day, text in zip(DAYS, texts, strict=True):
            assert mp.parse(text, None, name) == day, text


@pytest.mark.parametrize("calendar", CALENDAR_NAMES[1:])
def test_skeletons_in_each_calendar(oracle, calendar):
    skeletons = ("yMd", "yMMM", "yMMMd", "yMMMMd", "yMMMMEEEEd", "MMMd")
    equal = []
    for name in WIDELY_USED:
        tag = f"{name}-u-ca-{calendar}-nu-latn"
        answers = oracle.ask(tag, [("intl_each", VALUES[6:7], intl_options(s)) for s in skeletons])
        for skeleton, [text] in zip(skeletons, answers, strict=True):
            ours = mp.format(DAYS[6], mp.Skeleton(skeleton), tag)
            if "y" in skeleton and lacks_years_number(calendar, text):
                assert "2023" in ours
            else:
                equal.append(ours == text)
    print(f"\n{calendar}: {sum(equal) / len(equal):.1%} of {len(equal)} skeletons")
    assert sum(equal) >= 0.97 * len(equal)


@pytest.mark.parametrize("calendar", CALENDAR_NAMES[1:])
def test_long_dates_in_each_calendar(oracle, calendar):
    """Those of a year and more, so that every month's name and two Japanese eras are in them."""
    for name in dict.fromkeys((*WIDELY_USED, *(name for name, _ in AT_HOME))):
        tag = f"{name}-u-ca-{calendar}"
        # Intl's Hebrew letters do not give way to a preference for digits.
        has_day_names = name.startswith("zh") and calendar in LUNAR_NAMES  # Nor do these.
        tag += "" if (name, calendar) == ("he", "hebrew") or has_day_names else "-nu-latn"
        [texts] = oracle.ask(tag, [("intl_each", VALUES[-20:], {"dateStyle": "long"})])
        for day, text in zip(DAYS[-20:], texts, strict=True):
            if name == "fa" and get_calendar(calendar).has_gregorian_months:
                text = text.replace("\u0654", "")  # CLDR 49 has dropped this mark from the names.
            if lacks_years_number(calendar, text):
                assert mp.parse(mp.format(day, "LL", tag), "LL", tag) == day
            else:
                assert mp.format(day, "LL", tag) == " ".join(text.split()), tag


def test_hebrew_letters_for_two_centuries(oracle):
    days = [datetime(1900, 1, 1) + timedelta(173 * n) for n in range(424)]
    question = ("intl_each", [day.isoformat() for day in days], {"dateStyle": "long"})
    [texts] = oracle.ask("he-u-ca-hebrew", [question])
    assert [mp.format(day, "LL", "he-u-ca-hebrew") for day in days] == texts
    assert [mp.parse(text, "LL", "he-u-ca-hebrew") for text in texts] == days


def test_the_supplement_is_what_its_tool_writes(oracle):
    for name, text in calendar_supplement.render(oracle).items():
        is_current = (calendar_supplement.GENERATED / name).read_text(encoding="utf-8") == text
        assert is_current, name

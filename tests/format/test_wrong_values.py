"""A value of the wrong type is told its cure, by every function that takes one."""

from datetime import date, datetime, timedelta

import pytest
from dateutil.relativedelta import relativedelta

import momentpy as mp

AT = datetime(2026, 3, 5, 14, 30)
TAKE_A_DATE = {
    "format": mp.format,
    "format with a pattern": lambda value: mp.format(value, "LL"),
    "Pattern.format": lambda value: mp.compile("LL").format(value),
    "from_now": mp.from_now,
    "now": lambda value: mp.from_now(AT, now=value),
    "calendar": mp.calendar,
    "format_recent": mp.format_recent,
    "a range's start": lambda value: mp.format_range(value, AT),
    "a range's end": lambda value: mp.format_range(AT, value),
    "zone_name": lambda value: mp.zone_name("UTC", at=value),
}


@pytest.mark.parametrize("call", TAKE_A_DATE.values(), ids=TAKE_A_DATE)
def test_in_place_of_a_date(call):
    for value, cure in [
        ("2026-03-05", r"parse\(text\)"),
        (1772717407, r"unix\(seconds\)"),
        (timedelta(3), r"humanize\(delta"),
        (relativedelta(months=1), r"humanize\(delta"),
        (mp.interpret("tomorrow"), r"its \.value"),
    ]:
        with pytest.raises(TypeError, match=cure):
            call(value)


def test_a_reading_in_place_of_a_moment():
    with pytest.raises(TypeError, match=r"its \.value"):
        mp.moment(mp.interpret("tomorrow"))


@pytest.mark.parametrize("call", [mp.humanize, mp.format_duration])
def test_in_place_of_a_length(call):
    for value, cure in [
        (AT, r"from_now\(value\)"),
        (date(2026, 3, 5), r"from_now\(value\)"),
        (mp.utc(AT), r"from_now\(value\)"),
        ("2h", r"parse_duration\(text\)"),
        (90, r"timedelta\(seconds="),
        (mp.interpret("tomorrow"), r"its \.value"),
    ]:
        with pytest.raises(TypeError, match=cure):
            call(value)


def test_thresholds_are_a_mapping():
    with pytest.raises(TypeError, match="thresholds is a mapping, not list"):
        mp.humanize(timedelta(1), thresholds=[("d", 7)])

"""Writing and reading lengths of time."""

import random
import warnings
from datetime import timedelta

import pandas
import pendulum
import pytest
from dateutil.relativedelta import relativedelta

import momentpy as mp

from ..questions import BUNDLED
from ..sweeps import swept

STYLES = ("long", "short", "narrow", "digital", "iso")
ALL_UNITS = ("year", "month", "week", "day", "hour", "minute", "second", "millisecond")
LONG = timedelta(hours=26, minutes=5)


@pytest.mark.parametrize(
    ("delta", "options", "text"),
    [
        (LONG, {}, "1 day, 2 hours, 5 minutes"),
        (LONG, {"style": "short"}, "1 day, 2 hr, 5 min"),
        (LONG, {"style": "narrow"}, "1d 2h 5m"),
        (LONG, {"style": "digital"}, "26:05:00"),
        (LONG, {"style": "digital", "locale": "hi"}, "26:05:00"),
        (LONG, {"style": "digital", "locale": "mr"}, "२६:०५:००"),
        (LONG, {"style": "iso", "locale": "hi"}, "P1DT2H5M"),
        (LONG, {"units": ["minutes", "h"]}, "26 hours, 5 minutes"),
        (LONG, {"units": "minute"}, "1,565 minutes"),
        (LONG, {"max_units": 2}, "1 day, 2 hours"),
        (-LONG, {}, "-1 day, 2 hours, 5 minutes"),
        (-LONG, {"style": "digital"}, "-26:05:00"),
        (-LONG, {"style": "iso"}, "-P1DT2H5M"),
        (timedelta(), {}, "0 seconds"),
        (timedelta(), {"style": "iso"}, "PT0S"),
        (timedelta(seconds=-0.4), {"style": "digital"}, "0:00:00"),
        (timedelta(seconds=20), {"units": ["hour", "minute"]}, "0 minutes"),
        (timedelta(400), {}, "400 days"),
        (timedelta(17), {"units": ["week", "day"]}, "2 weeks, 3 days"),
        (timedelta(seconds=2.5), {}, "3 seconds"),
        (timedelta(seconds=86399.5), {}, "1 day"),
        (timedelta(minutes=119.5), {"max_units": 2}, "2 hours"),
        (timedelta(minutes=90), {"max_units": 1}, "2 hours"),
        (timedelta(days=1, seconds=5), {"max_units": 2}, "1 day, 5 seconds"),
        (timedelta(seconds=1.25), {"units": ALL_UNITS, "style": "iso"}, "PT1.25S"),
        (timedelta(seconds=10), {"units": ALL_UNITS, "style": "iso"}, "PT10S"),
        (timedelta(seconds=1.25), {"units": ALL_UNITS, "style": "digital"}, "0:00:01.250"),
        (timedelta.max, {"style": "iso"}, "P999999999DT23H59M59.999999S"),
        (timedelta(seconds=1.5), {"style": "iso"}, "PT1.5S"),
        (-timedelta(microseconds=1), {"style": "iso"}, "-PT0.000001S"),
        (timedelta(days=1, milliseconds=20), {"style": "iso"}, "P1DT0.02S"),
        (relativedelta(months=14, microseconds=500), {"style": "iso"}, "P1Y2MT0.0005S"),
        (timedelta(seconds=1.5), {"style": "iso", "rounding": "up"}, "PT1.5S"),
        (timedelta(seconds=1.5), {"style": "iso", "max_units": 1}, "PT2S"),
        (timedelta(seconds=1.5), {"style": "iso", "units": ["second"]}, "PT2S"),
        (relativedelta(months=14, days=40), {}, "1 year, 2 months, 40 days"),
        (relativedelta(months=14), {"units": ["month"]}, "14 months"),
        (relativedelta(months=18), {"max_units": 1}, "2 years"),
        (relativedelta(months=11, days=16), {"max_units": 1}, "1 year"),
        (relativedelta(months=11, days=15), {"max_units": 1}, "11 months"),
        (relativedelta(years=1, months=2), {"style": "narrow"}, "1y 2m"),
        (relativedelta(months=2), {"style": "narrow"}, "2 mths"),
        (pendulum.duration(months=1, hours=2), {}, "1 month, 2 hours"),
        (pandas.Timedelta("90min"), {}, "1 hour, 30 minutes"),
    ],
    ids=str,
)
def test_writing(delta, options, text):
    assert mp.format_duration(delta, **options) == text


@pytest.mark.parametrize(
    ("delta", "options", "error", "message"),
    [
        (LONG, {"style": "tiny"}, ValueError, "long, short, narrow, digital, iso"),
        (LONG, {"units": ["fortnight"]}, ValueError, "year, month, week, day, hour"),
        (LONG, {"units": []}, ValueError, "units is empty"),
        (LONG, {"units": [1]}, TypeError, "list of names"),
        (LONG, {"units": ["month"]}, ValueError, "a week or less"),
        (LONG, {"max_units": 0}, ValueError, "from 1 up"),
        (LONG, {"max_units": "2"}, TypeError, "max_units is a number"),
        (relativedelta(months=1), {"units": ["day"]}, ValueError, "no fixed length"),
        (relativedelta(months=1), {"style": "digital"}, ValueError, "no fixed number of hours"),
        (relativedelta(months=1, days=-1), {}, ValueError, "differ in sign"),
        (relativedelta(month=1), {}, ValueError, "did you mean months="),
        (relativedelta(days=10**30), {}, ValueError, "too long to hold"),
        (pandas.NaT, {}, TypeError, "not NaTType"),
        (90, {}, TypeError, "timedelta or a relativedelta"),
    ],
    ids=str,
)
def test_what_cannot_be_written(delta, options, error, message):
    with pytest.raises(error, match=message):
        mp.format_duration(delta, **options)


@pytest.mark.parametrize("name", ["tlh", "bm"])
def test_a_language_without_words_warns(name):
    with pytest.warns(mp.LocaleNotFoundWarning, match="no words for this duration"):
        assert mp.format_duration(timedelta(hours=2), name) == "2 hours"
    assert mp.format_duration(timedelta(hours=2), name, style="digital") == "2:00:00"


@pytest.mark.parametrize(
    ("name", "text", "minutes"),
    [
        *(("en", text, 150) for text in ("2h30", "2h 30m", "2 HOURS AND 30 MINUTES.", "2:30 h")),
        *(("en", text, 150) for text in (" 2:30:00\n", "pt2,5h", "２ｈ３０", "+2.5 hr")),
        *(("en", text, 90) for text in ("1.5 hours", "1,5 hours", "90 min", "90m")),
        ("en", "an hour", 60),
        ("en", ".5h", 30),
        ("en", "5m30", 5.5),
        ("en", "1,500 min", 1500),
        ("en", "1.500 min", 1.5),
        ("en", "1.5 days", 2160),
        ("en", "−1 week", -10080),
        ("de", "1.500 Minuten", 1500),
        ("de", "1.5 Stunden", 90),
        ("de", "2 Std 30 Min", 150),
        ("fr", "1 500 minutes", 1500),
        ("fr", "2h30", 150),
        ("es", "2h30m", 150),
        ("es", "2 dias", 2880),
        ("fi", "kaksi tuntia", 120),
        ("ar", "ساعتان و٣٠ دقيقة", 150),
        ("sw", "saa 2 na dakika 30", 150),
        ("ja", "2時間30分", 150),
    ],
)
def test_reading(name, text, minutes):
    assert mp.parse_duration(text, name) == timedelta(minutes=minutes)


@pytest.mark.parametrize(
    ("text", "delta"),
    [
        ("1 year, 2 months", relativedelta(years=1, months=2)),
        ("1.5 years", relativedelta(months=18)),
        ("1y 2m", relativedelta(years=1, months=2)),
        ("2m 3d", relativedelta(months=2, days=3)),
        ("2m 3s", relativedelta(minutes=2, seconds=3)),
        ("-P1Y2WT1.5S", -relativedelta(years=1, days=14, seconds=1, microseconds=500_000)),
    ],
)
def test_reading_into_a_relativedelta(text, delta):
    assert mp.parse_duration(text, into=relativedelta) == delta


@pytest.mark.parametrize(
    ("name", "text", "code", "message"),
    [
        ("en", " ", "empty", "empty"),
        ("en", "1:30", "ambiguous", "hours and minutes, or minutes and seconds"),
        ("en", "1y 2m 3s", "ambiguous", "months or minutes"),
        ("fr", "1.500 h", "ambiguous", "what number"),
        ("en", "90", "incomplete", "a unit of time"),
        ("en", "2h 75", "out_of_range", "go up to 59"),
        ("en", "2 hours -3 minutes", "unexpected", '"-"'),
        ("en", "2 horses", "unknown_word", '"horses" is not a unit'),
        ("en", "2 hours ago", "unknown_word", '"ago"'),
        ("en", "a few seconds", "unknown_word", "amount of time"),
        ("en", "PT", "unknown_word", "PT"),
        ("en", "1h 2h", "conflict", "each unit comes once"),
        ("en", "1:75:00", "out_of_range", "up to 59"),
        ("en", "1 month", "out_of_range", "into=relativedelta"),
        ("en", "P1Y", "out_of_range", "into=relativedelta"),
        ("en", "1000000000 days", "out_of_range", "too long to hold"),
        ("en", "9" * 1000 + " s", "out_of_range", "at most 20 digits"),
        ("en", "9" * 1_000_000, "too_long", "limit"),
    ],
    ids=lambda value: value[:20],
)
def test_what_cannot_be_read(name, text, code, message):
    with pytest.raises(mp.ParseError, match=message) as caught:
        mp.parse_duration(text, name)
    assert caught.value.code == code


def test_bad_arguments_for_reading():
    with pytest.raises(TypeError, match="is a str"):
        mp.parse_duration(90)
    with pytest.raises(TypeError, match="timedelta or relativedelta"):
        mp.parse_duration("1h", into=int)
    with pytest.raises(mp.ParseError, match="part of a month"):
        mp.parse_duration("1.5 months", into=relativedelta)


def assert_round_trips(name, count):
    rng = random.Random(name)
    for _ in range(count):
        sign, style = rng.choice((1, 1, -1)), rng.choice(STYLES)
        units = rng.sample(ALL_UNITS[2 * (style == "digital") :], rng.choice((1, 1, 2, 3, 5)))
        counts = {unit + "s": sign * rng.choice((0, 1, 2, 3, 5, 11, 21, 12345)) for unit in units}
        microseconds = counts.pop("milliseconds", 0) * 1000
        delta = relativedelta(**counts, microseconds=microseconds)
        with warnings.catch_warnings(action="ignore", category=mp.LocaleNotFoundWarning):
            text = mp.format_duration(delta, name, style=style, units=ALL_UNITS)
        assert mp.parse_duration(text, name, into=relativedelta) == delta, (name, text)


@pytest.mark.parametrize(
    "name", [*swept(BUNDLED), *"am ha ee so qu ti chr gaa gsw mus ff-adlm".split()]
)
def test_what_is_written_is_read(name):
    assert_round_trips(name, 25)


@pytest.mark.parametrize(
    "delta", [timedelta(1, 7200), timedelta(hours=-1), timedelta(-40, 5, 17), timedelta.max]
)
def test_what_python_prints_is_read_in_any_locale(delta):
    assert mp.parse_duration(str(delta), "de") == delta


def test_halves_and_multiples():
    lengths = [
        mp.parse_duration(text) for text in ("half an hour", "a day and a half", "a fortnight")
    ]
    assert lengths == [timedelta(minutes=30), timedelta(hours=36), timedelta(14)]


def test_the_smallest_parts_of_a_long_length_are_exact():
    length = timedelta(days=999_999, seconds=86_399, microseconds=999_999)
    assert mp.format_duration(length, style="iso") == "P999999DT23H59M59.999999S"
    assert mp.format_duration(length, style="iso", max_units=1) == "P1000000D"


def test_months_leave_their_share_of_max_units_to_the_rest():
    length = relativedelta(months=2, days=3, hours=4, minutes=5)
    assert mp.format_duration(length, max_units=3) == "2 months, 3 days, 4 hours"
    assert mp.format_duration(length, units=["month"]) == "2 months"
    assert mp.format_duration(relativedelta(), units=["year", "month"]) == "0 months"
    with pytest.raises(ValueError, match="units must have month"):
        mp.format_duration(length, units=["year", "day"])
    with pytest.raises(ValueError, match=r"is not a length$"):
        mp.format_duration(relativedelta(weekday=0))
    with pytest.raises(TypeError, match="a list of names"):
        mp.format_duration(length, units=["day", 1])

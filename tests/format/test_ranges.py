"""Ranges. Expected texts are Intl's, or follow from CLDR's patterns where a comment says so."""

from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

import momentpy as mp

DAY = date(2026, 3, 5)
MORNING = datetime(2026, 3, 5, 9, 5)
BERLIN, NEW_YORK = ZoneInfo("Europe/Berlin"), ZoneInfo("America/New_York")


def written(*arguments, **options):
    """With plain spaces, which the snapshot does not overlook."""
    return " ".join(mp.format_range(*arguments, **options).split())


def test_the_default_skeleton_fits_the_ends():
    assert mp.format_range(DAY, date(2026, 3, 8)) == "Mar 5\u2009–\u20098, 2026"
    assert written(MORNING, MORNING + timedelta(hours=8)) == "Mar 5, 2026, 9:05 AM – 5:05 PM"
    assert written(DAY, MORNING) == "Mar 5, 2026, 12:00 – 9:05 AM"
    assert written(time(9), time(11, 30)) == "9:00 – 11:30 AM"


def test_a_skeleton_or_its_text():
    for skeleton in ("yMMMMd", mp.Skeleton("yMMMMd")):
        assert mp.format_range(DAY, date(2026, 3, 8), skeleton, "de") == "5.–8. März 2026"


@pytest.mark.parametrize(
    ("skeleton", "end", "expected"),
    [
        ("MMMd", date(2027, 3, 9), "Mar 5, 2026 – Mar 9, 2027"),
        ("d", date(2026, 4, 5), "3/5 – 4/5"),
        ("MMM", date(2027, 3, 9), "Mar 2026 – Mar 2027"),
        ("jm", date(2026, 3, 6), "3/5/2026, 12:00 AM – 3/6/2026, 12:00 AM"),
        ("E", date(2026, 3, 7), "Thu – Sat"),
        ("yQQQ", date(2026, 8, 1), "Q1 2026 – Q3 2026"),
        ("QQQ", date(2027, 1, 1), "Q1 2026 – Q1 2027"),
        ("yw", date(2026, 3, 9), "week 10 of 2026 – week 11 of 2026"),
    ],
)
def test_larger_fields_that_differ_are_added(skeleton, end, expected):
    assert written(DAY, end, skeleton) == expected


@pytest.mark.parametrize(
    ("skeleton", "expected"),
    [("yMMM", "Mar 2026"), ("yQQQ", "Q1 2026"), ("yw", "week 10 of 2026"), ("y", "2026")],
)
def test_ends_that_look_alike_are_written_once(skeleton, expected):
    assert written(DAY, date(2026, 3, 6), skeleton) == expected
    assert written(DAY, DAY, skeleton) == expected


def test_seconds_and_their_fractions():
    later = MORNING + timedelta(seconds=20)
    assert written(MORNING, later, "jm") == "9:05 AM"
    assert written(MORNING, later, "jms") == "9:05:00 AM – 9:05:20 AM"
    assert written(MORNING, MORNING + timedelta(milliseconds=20), "HmsS") == "09:05:00.0"
    assert written(MORNING, MORNING + timedelta(seconds=0.5), "HmsS") == "09:05:00.0 – 09:05:00.5"


def test_the_skeleton_is_kept_as_given():
    """These are CLDR's patterns for the skeletons, which Intl misses."""
    assert written(date(2024, 1, 5), date(2024, 1, 20), "yMMMd", "ja") == "2024年1月5日～20日"
    assert written(DAY, date(2026, 11, 1), "yMMMM", "pl") == "marzec–listopad 2026"


def test_times_cross_midnight():
    assert written(time(22), time(2)) == "10:00 PM – 2:00 AM"
    assert written(time(22), time(21)) == "10:00 PM – 9:00 PM"
    assert written(time(22), time(2), None, "de") == "22:00–02:00 Uhr"


def test_aware_ends_are_shown_in_one_zone():
    start, end = MORNING.replace(tzinfo=BERLIN), MORNING.replace(tzinfo=NEW_YORK)
    assert written(start, end, "Hm") == "09:05 – 15:05"
    assert written(start, end, "Hm", tz="UTC") == "08:05 – 14:05"
    assert written(start, end, "Hm", tz="Asia/Tokyo") == "17:05 – 23:05"
    assert written(time(9, tzinfo=UTC), time(10, tzinfo=UTC), "Hm", tz="+02:00") == "11:00 – 12:00"


def test_each_end_names_its_zone_when_the_clocks_change():
    start = datetime(2026, 11, 1, 1, 30, tzinfo=NEW_YORK)
    assert written(start, start.replace(fold=1), "jmz") == "1:30 AM EDT – 1:30 AM EST"
    assert written(start, start.replace(minute=45), "jmz") == "1:30 – 1:45 AM EDT"
    with pytest.raises(ValueError, match="before it starts"):
        mp.format_range(start.replace(fold=1), start.replace(minute=45))


def test_moments_bring_their_locale():
    start = mp.Moment(MORNING.replace(tzinfo=BERLIN), locale="de")
    assert mp.format_range(start, start.add(days=3), "yMMMMd") == "5.–8. März 2026"
    assert written(start, start.add(days=3), "yMMMMd", "en") == "March 5 – 8, 2026"


def test_preferences():
    assert written(time(9), time(17), None, "en-u-hc-h23") == "09:00 – 17:00"
    assert written(DAY, date(2026, 3, 8), "yMMMMd", "fa-u-ca-persian") == "۱۴ تا ۱۷ اسفند ۱۴۰۴"
    # The Persian year turns within a Gregorian month.
    assert (
        written(DAY, date(2026, 3, 25), "MMMMd", "fa-u-ca-persian-nu-latn")
        == "14 اسفند 1404 تا 5 فروردین 1405"
    )
    assert (
        written(date(2019, 4, 30), date(2019, 5, 1), "yMMMd", "en-u-ca-japanese")
        == "Apr 30, 31 Heisei – May 1, 1 Reiwa"
    )


def test_a_skeleton_that_the_locale_fixes():
    mp.define_locale("qq", {"parent": "en", "skeletons": {"MMMd": "D. MMM"}})
    assert written(DAY, date(2026, 3, 8), "MMMd", "qq") == "5. Mar – 8. Mar"
    assert written(DAY, DAY, "MMMd", "qq") == "5. Mar"
    assert written(DAY, date(2027, 3, 8), "MMMd", "qq") == "Mar 5, 2026 – Mar 8, 2027"


def test_a_locale_without_patterns_warns_each_time():
    for end in (DAY, date(2026, 3, 8), date(2026, 3, 8)):
        with pytest.warns(mp.LocaleNotFoundWarning, match="no patterns for skeletons"):
            mp.format_range(DAY, end, "yMd", "tlh")


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ((DAY, date(2026, 3, 4)), ValueError, "before it starts"),
        ((MORNING, MORNING.replace(tzinfo=UTC)), ValueError, "end is aware and the start is naive"),
        ((time(9, tzinfo=UTC), time(10)), ValueError, "start is aware and the end is naive"),
        ((DAY, time(9)), TypeError, "two times of day or two dates"),
        ((DAY, None), TypeError, "end is a datetime"),
        (("2026-03-05", DAY), TypeError, "start is a datetime"),
        ((time(9), time(10), "yMd"), mp.PatternError, "needs dates"),
        ((DAY, DAY, "yMMMi"), mp.PatternError, '"i"'),
        ((DAY, DAY, "MMM d"), mp.PatternError, "only fields"),
        ((DAY, DAY, ""), mp.PatternError, "needs a field"),
        ((DAY, DAY, mp.CldrPattern("d")), TypeError, "a Skeleton or its text"),
        ((date(1800, 1, 1), DAY, "y", "en-u-ca-japanese"), mp.PatternError, "1868-10-23"),
    ],
)
def test_bad_input(arguments, error, message):
    with pytest.raises(error, match=message):
        mp.format_range(*arguments)


@pytest.mark.parametrize(("text", "advice"), [("LL", "a macro"), ("de", 'locale="de"')])
def test_text_that_is_surely_not_meant_as_a_skeleton_warns(text, advice):
    with pytest.warns(mp.PatternWarning, match=advice) as caught:
        mp.format_range(DAY, DAY, text)
    assert caught[0].filename == __file__


@pytest.mark.filterwarnings("error")
def test_real_skeletons_do_not_warn():
    assert written(MORNING, MORNING, "ms") == "05:00"
    assert written(DAY, DAY, mp.Skeleton("LL")) == "03"


def test_a_day_period_keeps_its_narrow_space():
    assert (
        mp.format_range(time(9), time(9, 45), "hm", "es") == "9:00\u2009–\u20099:45\u202fa.\u202fm."
    )


def test_not_a_time():
    pandas = pytest.importorskip("pandas")
    with pytest.raises(TypeError, match="NaT"):
        mp.format_range(DAY, pandas.NaT)
    assert written(pandas.Timestamp(DAY), pandas.Timestamp(DAY), "MMMd") == "Mar 5"


@pytest.mark.parametrize(
    ("first", "last", "text"),
    [(11, 12, "11 AM – 12 PM"), (12, 13, "12 – 1 PM"), (10, 11, "10 – 11 AM")],
)
def test_noon_is_in_the_afternoon(first, last, text):
    assert " ".join(mp.format_range(time(first), time(last), "j").split()) == text


def test_the_name_of_a_lunar_year_is_no_era_that_a_range_must_add():
    """The New Year of 2026 is on 17 February."""
    text = mp.format_range(date(2026, 2, 16), date(2026, 2, 17), "yMd", "en-u-ca-chinese")
    assert " ".join(text.split()) == "12/29/2025 – 1/1/2026"

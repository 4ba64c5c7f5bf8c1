"""Mail dates and ISO 8601 in their rarer forms, a stated calendar, and the ends of time."""

from datetime import UTC, datetime

import pytest
import pytz

import momentpy as mp

MAIL = "Fri, 21 Nov 1997 09:55"


def read(text, pattern=None, locale="en", **options):
    """Twice, since a shape that is met again is read by compiled code."""
    outcomes = (mp.parse_details(text, pattern, locale, **options) for _ in range(2))
    (outcome,) = {each.value.isoformat() if each.value else each.error.code for each in outcomes}
    return outcome


@pytest.mark.parametrize("pattern", [None, mp.ISO_8601])
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2024-03-05T14.50Z", "2024-03-05T14:30:00+00:00"),
        ("2024-03-05T14,25", "2024-03-05T14:15:00"),
        ("2024-03-05T14:30.501", "2024-03-05T14:30:30.060000"),
        ("20240305T1430,5+01", "2024-03-05T14:30:30+01:00"),
        ("2024-W10-2T14.5", "2024-03-05T14:30:00"),
        ("2024-03-05T24.5", "out_of_range"),
        ("2022-07-08T14:00+02:00[CET]", "2022-07-08T14:00:00+02:00"),
        ("2022-07-08T14:00Z[CET]", "2022-07-08T16:00:00+02:00"),
        ("2022-07-08T14:00-04:00[EST5EDT]", "2022-07-08T14:00:00-04:00"),
        ("2022-07-08T14:00+01:00[CET]", "conflict"),
        ("2022-07-08T14:00+02:00[UTC]", "conflict"),
    ],
)
def test_iso_8601(text, pattern, expected):
    assert read(text, pattern) == expected


def test_a_dash_and_a_later_time_may_be_a_range():
    assert read("2024-03-05 09:00-08:00") == "2024-03-05T09:00:00-08:00"
    assert read("2024-03-05 09:00-12:00") == "ambiguous"
    assert read("2024-03-05 09:00-12:00", mp.ISO_8601) == "2024-03-05T09:00:00-12:00"
    assert read("2024-03-05T09:00-12:00") == "2024-03-05T09:00:00-12:00"


@pytest.mark.parametrize("pattern", [None, mp.RFC_2822])
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Mon, 01 Jan 0001 00:00:00 GMT", "0001-01-01T00:00:00+00:00"),
        ("1 Jan 101 00:00 GMT", "2001-01-01T00:00:00+00:00"),
        (f"{MAIL} P", "ambiguous"),
        (f"{MAIL} a", "ambiguous"),
        (f"{MAIL} N", "ambiguous"),
        (f"{MAIL} Z", "1997-11-21T09:55:00+00:00"),
        (f"{MAIL} -0800 (Pacific (winter) time)", "1997-11-21T09:55:00-08:00"),
        (rf"{MAIL} (a \) b) -0800", "1997-11-21T09:55:00-08:00"),
    ],
)
def test_mail(text, pattern, expected):
    assert read(text, pattern) == expected


@pytest.mark.parametrize(
    ("text", "pattern", "locale", "tz", "expected"),
    [
        (f"{MAIL} CST", mp.RFC_2822, "zh-CN", "Asia/Shanghai", "1997-11-21T23:55:00+08:00"),
        (f"{MAIL} CST", None, "zh-CN", "Asia/Shanghai", "1997-11-21T09:55:00+08:00"),
        (f"{MAIL} CST", None, "en", "Asia/Shanghai", "ambiguous"),
        (f"{MAIL} CST", None, "de", "America/Chicago", "1997-11-21T09:55:00-06:00"),
        (f"{MAIL} PST", None, "en", "Asia/Karachi", "ambiguous"),
        ("2026-03-05 14:30 AST", None, "ar-sa", "Asia/Riyadh", "2026-03-05T14:30:00+03:00"),
        ("2026-03-05 14:30 AST", None, "en", "Asia/Riyadh", "ambiguous"),
        ("2026-03-05 14:30 AST", None, "ar-sa", "UTC", "ambiguous"),
        ("2026-03-05 14:30 AST", None, "en", None, "2026-03-05T14:30:00-04:00"),
        ("2026-03-05 14:30 BST", None, "bn-bd", "Asia/Dhaka", "2026-03-05T14:30:00+06:00"),
        ("2026-03-05 14:30 BST", None, "bn-bd", None, "ambiguous"),
    ],
)
def test_letters_that_two_zones_use(text, pattern, locale, tz, expected):
    assert read(text, pattern, locale, tz=tz) == expected


@pytest.mark.parametrize(
    ("locale", "year"), [("fa", 1402), ("th", 2500), ("ar", 1492), ("he", 5784), ("ne", 2080)]
)
def test_a_stated_calendar_wins(locale, year):
    stamp, stated = f"{year}-10-12T10:00:00", f"{locale}-u-ca-gregory"
    assert read(f"{stamp}Z", None, locale) == "ambiguous"
    assert read(f"{stamp}+03:00", None, locale) == "ambiguous"
    assert read(f"{stamp}Z[u-ca=gregory]", None, locale) == f"{stamp}+00:00"
    assert read(f"{stamp}Z", mp.ISO_8601, locale) == f"{stamp}+00:00"
    assert read(stamp, None, stated) == stamp
    assert read(f"{year}/10/12 10:00", None, stated) == stamp
    assert read(f"12.10.{year} 10", "DD.MM.YYYY HH", stated) == stamp


def test_only_an_old_offset_has_seconds():
    assert read("28/11/2021، غرينتش+1:05:09 ص 1", None, "ar") == "out_of_range"
    assert read("28/11/1970، 1:00 ص غرينتش-0:44:30", None, "ar") == "1970-11-28T01:00:00-00:44:30"


def test_a_today_before_the_year_1_is_a_parse_error():
    now = datetime.min.replace(tzinfo=UTC)
    assert read("Dec 31", "MMM D", now=now, tz="America/New_York") == "out_of_range"


def test_a_mail_date_has_no_persian_year():
    assert read("15 Dec 1402 10:00 GMT", None, "fa") == "1402-12-15T10:00:00+00:00"


@pytest.mark.parametrize(
    ("text", "tag"),
    [
        ("15 Dec 2500 10:00 GMT", "th"),
        ("15 Dec 2500 10:00 EST", "lo"),
        ("15/Dec/2500:10:00:00 +0700", "th"),
        ("Wed Dec 15 10:00:00 UTC 2500", "th"),
        ("15 Dec 0112 10:00 GMT", "zh-tw"),
    ],
)
def test_a_machines_stamp_with_a_customary_year_has_two_readings(text, tag):
    assert read(text, None, tag) == "ambiguous"
    assert read(text, None, f"{tag}-u-ca-gregory")[:10] in ("2500-12-15", "0112-12-15")


@pytest.mark.parametrize("tz", ["UTC", "Asia/Tokyo", pytz.timezone("America/New_York")])
@pytest.mark.parametrize(
    ("text", "pattern"),
    [
        ("0001-01-01T00:00:00+14:00", None),
        ("9999-12-31T23:59:59-12:00", mp.ISO_8601),
        ("9999-12-31T24:00", None),
        ("9999-12-31T23:00[America/Chicago]", None),
        ("0001-01-01 00:00 Asia/Tokyo", "YYYY-MM-DD HH:mm z"),
        ("31 Dec 9999 23:59:59 PST", mp.RFC_2822),
        ("9999-W52-7", None),
        ("253402300800", "X"),
    ],
)
def test_past_the_ends_of_time_is_a_parse_error(text, pattern, tz):
    if tz == "Asia/Tokyo" and text.endswith(tz):
        assert read(text, pattern, tz=tz).startswith("0001-01-01T00:00")
    else:
        assert read(text, pattern, tz=tz) == "out_of_range"
        assert mp.try_parse(text, pattern, tz=tz) is None


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1 Jan 49 00:00 GMT", "2049-01-01T00:00:00+00:00"),
        ("1 Jan 50 00:00 GMT", "1950-01-01T00:00:00+00:00"),
        ("1911-12-31T00:00+15:00", "1911-12-31T00:00:00+15:00"),
        ("1912-01-01T00:00+15:00", "out_of_range"),
        ("1960-01-01T00:00:00-00:44:30", "1960-01-01T00:00:00-00:44:30"),
        ("2024-03-05 09:00-09:00", "2024-03-05T09:00:00-09:00"),
        ("2024-03-05-12:30", "ambiguous"),
        ("2024-03-05-13:00", "2024-03-05T13:00:00"),
        ("2024-03-05+01:00", "2024-03-05T00:00:00+01:00"),
        ("2024-03-05T14:30+00:00Z", "2024-03-05T14:30:00+00:00"),
        ("2024-03-05T14:30+01:00Z", "conflict"),
        ("051430Z MAR 24", "2024-03-05T14:30:00+00:00"),
        ("D:20240305143015-03'30'", "2024-03-05T14:30:15-03:30"),
        ("20240305143015.000000-210", "2024-03-05T14:30:15-03:30"),
        ("2016-12-31T23:59:60Z", "2016-12-31T23:59:59+00:00"),
        ("2017-01-01T05:29:60+05:30", "2017-01-01T05:29:59+05:30"),
        ("2016-12-31T23:59:60+05:30", "out_of_range"),
    ],
)
def test_both_sides_of_what_programs_write(text, expected):
    assert read(text) == expected


def test_what_was_learnt_of_a_mail_date_does_not_fix_its_century():
    now = datetime(2026, 6, 17)
    for prefer, year in ((None, 2040), ("past", 1940), (None, 2040), ("past", 1940)):
        assert mp.parse("1 Jan 40 00:00 GMT", now=now, prefer=prefer).year == year

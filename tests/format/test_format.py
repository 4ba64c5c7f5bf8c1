"""What the snapshots do not show: kinds of value, zones, Python's own tokens, and bad input."""

from datetime import UTC, date, datetime, time, timedelta, timezone
from zoneinfo import ZoneInfo

import pandas as pd
import pytest

import momentpy as mp

VALUE = datetime(2026, 3, 5, 14, 30, 7, 89_123)
BERLIN = ZoneInfo("Europe/Berlin")


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (VALUE, "2026-03-05T14:30:07"),
        (VALUE.replace(tzinfo=UTC), "2026-03-05T14:30:07Z"),
        (VALUE.replace(tzinfo=BERLIN), "2026-03-05T14:30:07+01:00"),
        (VALUE.replace(tzinfo=timezone(-timedelta(minutes=30))), "2026-03-05T14:30:07-00:30"),
        (date(987, 3, 5), "0987-03-05"),
        (time(14, 30), "14:30:00"),
        (pd.Timestamp("2026-03-05 14:30:07.000000001"), "2026-03-05T14:30:07"),
    ],
    ids=str,
)
def test_no_pattern_gives_iso_8601_in_ascii(value, text):
    assert mp.format(value, None, "ar") == mp.format(value, mp.ISO_8601, "hi") == text


def test_rfc_2822_is_never_translated():
    text = mp.format(VALUE, mp.RFC_2822, "de", tz=BERLIN)
    assert text == "Thu, 05 Mar 2026 14:30:07 +0100"


def test_microseconds_and_buddhist_years():
    assert mp.format(VALUE, "S SSS SSSS SSSSSS SSSSSSSSS") == "0 089 0891 089123 089123000"
    assert mp.format(VALUE, "BBBB BB", "th") == "2569 69"


def test_a_date_is_its_midnight_and_a_time_has_no_date():
    assert mp.format(date(2026, 3, 5), "LLL", "de") == "5. März 2026 00:00"
    assert mp.format(time(14, 30), "LT [Day]") == "2:30 PM Day"
    for pattern in ("LL", "dddd", "X"):
        with pytest.raises(mp.PatternError, match="needs a date"):
            mp.format(time(14, 30), pattern)


@pytest.mark.parametrize("value", [None, "2026-03-05", 1772721000, pd.NaT, timedelta(1)], ids=repr)
def test_anything_else_is_a_type_error(value):
    for call in (mp.format, mp.from_now, mp.calendar, mp.compile("LL").format):
        with pytest.raises(TypeError):
            call(value)


def test_tz_places_a_naive_value_and_converts_an_aware_one():
    assert mp.format(VALUE, "HH:mm Z z", tz="Asia/Tokyo") == "14:30 +09:00 JST"
    assert mp.format(VALUE.replace(tzinfo=UTC), "HH:mm ZZ z", tz=BERLIN) == "15:30 +0100 CET"
    assert mp.format(datetime(2026, 3, 29, 2, 30), "HH:mm Z", tz=BERLIN) == "03:30 +02:00"
    assert mp.format(datetime(2026, 10, 25, 2, 30), "HH:mm Z", tz=BERLIN) == "02:30 +02:00"


def test_without_any_zone_the_systems_is_used(system_zone):
    system_zone("America/New_York")
    assert mp.format(datetime(2026, 1, 1), "Z X x") == "-05:00 1767243600 1767243600000"
    assert mp.format(datetime(1990, 7, 1), "Z") == "-04:00"


def test_unix_times_lose_no_milliseconds():
    for ms in (1_001, -1, 253_402_300_799_999, 1_772_721_007_089):
        value = datetime(1970, 1, 1, tzinfo=UTC) + timedelta(milliseconds=ms)
        assert mp.format(value, "x X") == f"{ms} {ms // 1000}"


@pytest.mark.parametrize("text", ["'", '"""', "{}", "{0!r}", "%s %", "\n", "\0", "'''+1+'''", "😀"])
def test_text_in_a_pattern_stays_text(text):
    pattern = f"YYYY[{text}]MM[{text}]DD"
    assert mp.format(VALUE, pattern) == f"2026{text}03{text}05"
    assert mp.parse(f"2026{text}03{text}05", pattern, mode="strict") == datetime(2026, 3, 5)


def test_the_limit_on_patterns():
    assert mp.format(VALUE, "D " * 512) == "5 " * 512
    for call in (mp.compile, lambda p: mp.format(VALUE, p), lambda p: mp.try_parse("5", p)):
        with pytest.raises(mp.PatternError, match="the limit is 1,024"):
            call("D" * 1025)
        with pytest.raises(TypeError):
            call(b"D")


def test_kuwaits_weeks_start_on_sunday_and_count_from_new_year():
    for day in (date(2019, 1, 1) + timedelta(n) for n in range(0, 3000, 3)):
        assert mp.format(day, "gggg ww e", "ar-kw") == mp.format(day, "gggg ww e", "en")

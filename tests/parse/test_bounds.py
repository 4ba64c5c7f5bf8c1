"""The last value that is read, and the first that is refused."""

from datetime import date, datetime, timedelta

import pytest

import momentpy as mp


def refusal(*arguments, **options):
    with pytest.raises(mp.ParseError) as caught:
        mp.parse(*arguments, **options)
    return caught.value.code


@pytest.mark.parametrize("mode", ["strict", "smart"])
@pytest.mark.parametrize(
    ("pattern", "frame", "least", "most"),
    [
        ("YYYY-MM-DD", "2023-{:02}-01", 1, 12),
        ("YYYY-MM-DD", "2023-02-{:02}", 1, 28),
        ("YYYY-MM-DD", "2024-02-{:02}", 1, 29),
        ("YYYY-MM-DD", "1900-02-{:02}", 1, 28),
        ("YYYY-MM-DD", "2023-04-{:02}", 1, 30),
        ("YYYY DDDD", "2023 {:03}", 1, 365),
        ("YYYY DDDD", "2024 {:03}", 1, 366),
        ("YYYY Q", "2023 {}", 1, 4),
        ("GGGG WW", "2023 {:02}", 1, 52),
        ("GGGG WW", "2020 {:02}", 1, 53),
        ("GGGG WW E", "2023 10 {}", 1, 7),
        ("gggg ww e", "2023 10 {}", 0, 6),
        ("gggg ww d", "2023 10 {}", 0, 6),
        ("YYYY HH:mm", "2023 {:02}:01", 0, 23),
        ("YYYY HH:mm", "2023 10:{:02}", 0, 59),
        ("YYYY hh A", "2023 {:02} PM", 1, 12),
        ("YYYY-MM-DD", "{:04}-01-01", 1, 9999),
    ],
)
def test_a_fields_range(pattern, frame, least, most, mode):
    for text in map(frame.format, (least, most)):
        assert mp.format(mp.parse(text, pattern, mode=mode), pattern) == text
    for text in map(frame.format, (least - 1, most + 1)):
        assert refusal(text, pattern, mode=mode)


@pytest.mark.parametrize("pattern", [None, "D MMM YYYY HH:mm z"])
@pytest.mark.parametrize(
    ("last", "minutes", "refused"),
    [("GMT+5.59", 359, "GMT+5.60"), ("UTC-5:59", -359, "UTC-5:60"), ("GMT+14", 840, "GMT+16")],
)
def test_an_offset_in_the_place_of_a_name(pattern, last, minutes, refused):
    assert mp.parse(f"5 Mar 2026 14:30 {last}", pattern).utcoffset() == timedelta(minutes=minutes)
    assert refusal(f"5 Mar 2026 14:30 {refused}", pattern) == "out_of_range"


@pytest.mark.parametrize("pattern", [None, mp.ISO_8601, "YYYY-MM-DDTHH:mmZ"])
@pytest.mark.parametrize(
    ("last", "minutes", "refused"),
    [("+05:59", 359, "+05:60"), ("+14:00", 840, "+14:01"), ("-12:00", -720, "-12:01")],
)
def test_an_offset(pattern, last, minutes, refused):
    assert mp.parse(f"2026-03-05T14:30{last}", pattern).utcoffset() == timedelta(minutes=minutes)
    assert refusal(f"2026-03-05T14:30{refused}", pattern) == "out_of_range"


@pytest.mark.parametrize("pattern", [None, mp.ISO_8601, "YYYY-MM-DD", ["L", "YYYY-MM-DD"]])
def test_a_texts_length(pattern):
    longest, day = "2026-03-05".ljust(1024), datetime(2026, 3, 5)
    assert mp.parse(longest, pattern) == mp.try_parse(longest, pattern) == day
    assert mp.parse_details(longest, pattern).value == day
    assert refusal(longest + " ", pattern) == "too_long"
    assert mp.try_parse(longest + " ", pattern) is None


@pytest.mark.parametrize("pattern", ["YYYY-MM-DD", ["L", "YYYY-MM-DD"]])
def test_a_cells_length(pattern):
    cells = ["2026-03-05".ljust(length) for length in (1024, 1025)]
    compiled = mp.compile(pattern)
    assert compiled.parse(cells[0]) == datetime(2026, 3, 5)
    assert compiled.parse_many(cells, errors="null") == [datetime(2026, 3, 5), None]


@pytest.mark.parametrize(("read", "text"), [(mp.interpret, "today"), (mp.parse_duration, "2 days")])
def test_a_phrases_length(read, text):
    assert read(text.ljust(1024))
    with pytest.raises(mp.ParseError) as caught:
        read(text.ljust(1025))
    assert caught.value.code == "too_long"


def test_a_patterns_length():
    assert mp.format(date(2026, 3, 5), "YYYY".ljust(1024)) == "2026".ljust(1024)
    with pytest.raises(mp.PatternError, match="1,024"):
        mp.format(date(2026, 3, 5), "YYYY".ljust(1025))


@pytest.mark.parametrize("tag", ["th-u-ca-buddhist", "zh-tw-u-ca-roc"])
@pytest.mark.parametrize("month", ["00", "13"])
def test_the_months_of_a_calendar_that_has_gregorian_ones(tag, month):
    year = mp.format(date(2026, 3, 5), "YYYY", tag)
    assert mp.parse(f"{year}-12-05", "YYYY-MM-DD", tag) == datetime(2026, 12, 5)
    assert refusal(f"{year}-{month}-05", "YYYY-MM-DD", tag) == "out_of_range"

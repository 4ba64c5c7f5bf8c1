"""Columns in other notations and calendars, in far years, and in polars' every context."""

import random
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import numpy as np
import pandas as pd
import polars as pl
import pytest

import momentpy as mp

from .test_columns import VALUES, both

NOON = [datetime(2026, 3, 5, 12), datetime(2026, 3, 5, 12, 0, 1), datetime(2026, 3, 5)]
PATTERNS = [
    "LLLL Do YY N Z X",
    mp.StrftimePattern("%c %-d %e %j %U %W %G %V %y %C %I %p %f %z %:z %s"),
    mp.CldrPattern("G y yy QQQ LLLL d D EEEE F W h:mm:ss.SSS a b B X xxxxx O"),
    mp.CldrPattern("zzzz vvvv A"),
    mp.Skeleton("yMMMMEEEEdjm"),
]


@both
@pytest.mark.parametrize("tz", [None, "America/St_Johns", "+05:45"])
@pytest.mark.parametrize(
    "locale",
    [
        "de",
        "zh-tw",
        "en-u-hc-h23-nu-thai-fw-sat",
        "fa-u-ca-persian",
        "he-u-ca-hebrew",
        "ja-u-ca-japanese",
    ],
)
def test_every_notation_and_preference(run, locale, tz):
    values = NOON + VALUES
    for pattern in PATTERNS:
        expected = [value and mp.format(value, pattern, locale, tz=tz) for value in values]
        assert run("format", values, pattern, locale, tz=tz) == expected


@pytest.mark.parametrize(
    "pattern",
    [mp.StrftimePattern("%A %-d %B %Y %X"), mp.CldrPattern("EEEE d MMMM y"), PATTERNS[-1], "L Z X"],
    ids=repr,
)
def test_polars_needs_no_python_for_other_notations(pattern):
    column = pl.col("at").moment.format(pattern, "de", tz="Europe/Berlin")
    assert "python" not in pl.LazyFrame({"at": NOON}).select(column).explain().lower()


@both
def test_a_day_outside_a_calendar(run):
    with pytest.raises(mp.PatternError):
        run("format", [datetime(1700, 1, 1)], "LL", "ar-u-ca-islamic-umalqura")


@both
@pytest.mark.parametrize("zone", ["Europe/Berlin", "America/Santiago", "Africa/Cairo"])
def test_daylight_time_in_far_years(run, zone):
    rng = random.Random(zone)
    walls = [
        datetime(year, month, 1) + timedelta(minutes=30 * rng.randrange(-480, 480))
        for year in (2038, 2098, 2099, 2100, 2101, 2104, 2400, 9998)
        for month in (3, 4, 5, 7, 9, 11)
        for _ in range(12)
    ]
    walls += [datetime(2150, 3, 29, 2, 30), datetime(2150, 10, 25, 2, 30)]
    aware = [wall.replace(tzinfo=UTC) for wall in walls]
    for values in (walls, aware):
        expected = [mp.format(value, "L LT Z X", tz=zone) for value in values]
        assert run("format", values, "L LT Z X", tz=zone) == expected
    assert run("format", aware, "L LT Z X", zone=zone) == expected


@pytest.mark.parametrize(
    ("pattern", "locale"), [("LL", "de"), ("N z L", "de"), (None, "de"), ("LL", "fa-u-ca-persian")]
)
@pytest.mark.parametrize("tz", [None, "Asia/Tokyo", "+01:00"])
def test_polars_aggregates_and_literals(pattern, locale, tz):
    early, late = datetime(2026, 3, 5), datetime(2026, 4, 1)
    frame = pl.DataFrame({"group": [1, 1, 2], "at": [early, late, early]})
    first, last = (mp.format(value, pattern, locale, tz=tz) for value in (early, late))

    def written(column):
        return column.moment.format(pattern, locale, tz=tz).alias("text")

    def texts(result):
        return result["text"].to_list()

    groups, latest = frame.group_by("group", maintain_order=True), written(pl.col("at").max())
    assert texts(groups.agg(latest)) == [last, first]
    assert texts(groups.agg(written(pl.col("at")))) == [[first, last], [first]]
    assert texts(frame.select(latest.over("group"))) == [last, last, first]
    assert texts(frame.with_columns(latest)) == [last] * 3
    assert texts(frame.with_columns(written(pl.lit(early)))) == [first] * 3
    assert texts(frame.with_columns(written(pl.lit(None)))) == [None] * 3
    assert texts(frame.clear().select(written(pl.col("at")))) == []


def test_polars_parses_aggregates_and_literals():
    frame = pl.DataFrame({"group": [1, 1], "a": ["5.3.2026", "6.3.2026"], "b": ["7.3.2026", None]})
    first, fifth = pl.col("a").first().moment.parse("L", "de"), datetime(2026, 3, 5)
    assert frame.group_by("group").agg(first)["a"].to_list() == [fifth]
    assert frame.select(first.over("group"))["a"].to_list() == [fifth] * 2
    assert frame.with_columns(a=pl.lit("2026-03-05").moment.parse())["a"].to_list() == [fifth] * 2
    two = frame.select(pl.col("a", "b").moment.parse("L", "de").moment.format("D"))
    assert two.rows() == [("5", "7"), ("6", None)]


@both
def test_parsing_other_notations(run):
    pattern = mp.StrftimePattern("%d. %B %Y %z")
    expected = [datetime(2026, 3, 4, 23, tzinfo=UTC)]
    assert run("parse", ["5. März 2026 +0100"], pattern, "de") == expected


@pytest.mark.parametrize("errors", ["raise", "null"])
def test_pandas_keeps_real_datetimes_among_texts(errors):
    day = datetime(2026, 3, 5)
    cells = ["5.3.2026", day, day.date(), pd.Timestamp(day), np.datetime64(day), pd.NaT]
    for tz in (None, "Asia/Tokyo"):
        parsed = pd.Series(cells).moment.parse("L", "de", errors=errors, tz=tz)
        assert parsed[:5].tolist() == [day.replace(tzinfo=tz and ZoneInfo(tz))] * 5
        assert pd.isna(parsed[5])
    assert pd.Series([day]).moment.parse("L", errors=errors).tolist() == [day]


def test_pandas_needs_tz_for_cells_in_different_zones():
    series = pd.Series([date(2026, 3, 5), mp.utc("2026-03-05T12:00")], index=["a", "b"])
    with pytest.raises(mp.ParseError, match=r"row a has no offset and row b has UTC.*pass tz"):
        series.moment.parse()
    assert series.moment.parse(tz="+01:00").dt.hour.tolist() == [0, 13]

"""Where a library's types hold more or less than Python's, and where polars sees only a group."""

from datetime import UTC, datetime, timedelta, timezone

import numpy as np
import pandas as pd
import polars as pl
import pytest
import pytz
from dateutil import tz as dateutil_tz

import momentpy as mp

from .test_columns import both

NOW = datetime(2026, 6, 17, 10)


@both
@pytest.mark.parametrize(
    "zone",
    [
        *(pytz.timezone("Europe/Berlin"), pytz.FixedOffset(120), pytz.utc),
        *(dateutil_tz.gettz("Asia/Tokyo"), dateutil_tz.tzoffset(None, 3600)),
        *("+01:00", "-11:00", "+14:00", "+05:30", timezone(timedelta(hours=9.5))),
    ],
    ids=str,
)
def test_a_day_is_kept_in_any_kind_of_zone(run, zone):
    texts = ["2026-03-05 00:00", "2026-07-05 23:59"]
    values = run("parse", texts, tz=zone)
    assert [mp.format(value, "YYYY-MM-DD HH:mm") for value in values] == texts
    assert values == [mp.parse(text, tz=zone) for text in texts]


def test_polars_formats_the_day_that_it_parsed(system_zone):
    system_zone("Asia/Tokyo")
    for zone in ("+01:00", pytz.timezone("Europe/Berlin"), dateutil_tz.tzlocal()):
        written = pl.col("at").moment.parse(tz=zone).moment.format("LL")
        assert pl.DataFrame({"at": ["2026-03-05"]}).select(written).item() == "March 5, 2026"
    own = pl.Series(["2026-03-05T00:30+01:00"]).moment.parse()
    assert own.moment.format("LLL").item() == "March 5, 2026 12:30 AM"


@pytest.mark.parametrize(("text", "zone"), [("2026-03-05", "-03:30"), ("1980-03-05", "+05:45")])
def test_an_offset_that_polars_cannot_name(text, zone):
    with pytest.raises(ValueError, match="pass an IANA name"):
        pl.Series([text]).moment.parse(tz=zone)


@pytest.mark.parametrize("year", ["58145", "10000", "-0221"])
def test_years_that_only_pandas_holds(year):
    far = pd.Timestamp(np.datetime64(f"{year}-06-01", "s"))
    calls = [
        lambda: mp.format(far, "LL"),
        lambda: mp.from_now(far),
        lambda: mp.moment(far),
        lambda: mp.read_column([far]),
        *(pd.Series([far], dtype=dtype).moment.format for dtype in (None, object)),
        *(
            lambda d=dtype: pd.Series([far], dtype=d).moment.format("LL")
            for dtype in (None, object)
        ),
        pd.Series([far]).moment.parse,
        pd.Series([far]).moment.from_now,
    ]
    for call in calls:
        with pytest.raises(OverflowError, match="outside 1 to 9999"):
            call()


@pytest.mark.parametrize(
    ("number", "dtype"),
    [
        (-719_163, pl.Date),
        (2_932_897, pl.Date),
        (2**62, pl.Datetime("ms")),
        (-(10**17), pl.Datetime),
    ],
    ids=str,
)
def test_years_that_only_polars_holds(number, dtype):
    far = pl.Series("at", [0, None, number]).cast(dtype)
    for call in (
        lambda: far.moment.format("LL"),
        far.moment.format,
        far.moment.from_now,
        far.moment.parse,
    ):
        with pytest.raises(OverflowError, match="outside 1 to 9999"):
            call()
    with pytest.raises(pl.exceptions.PolarsError, match="outside 1 to 9999"):
        far.to_frame().select(pl.col("at").moment.format("LL"))


def test_the_first_and_last_days_in_polars():
    ends = pl.Series("at", [-719_162, 2_932_896]).cast(pl.Date).to_frame()
    written = ends.select(pl.col("at").moment.format("YYYY-MM-DD"))
    assert written["at"].to_list() == ["0001-01-01", "9999-12-31"]


@pytest.mark.parametrize("pattern", [None, "L"])
def test_nanoseconds_are_kept(pattern):
    exact = pd.Timestamp("1969-03-05 14:30:07.123456789")
    for cells in (pd.Series([exact, None]), pd.Series([exact, "25.03.2026"])):
        assert cells.moment.parse(pattern, "de")[0] == exact
        assert cells.moment.parse(pattern, "de", tz="UTC")[0] == exact.tz_localize("UTC")
    with pytest.raises(OverflowError, match="nanoseconds"):
        pd.Series([exact, "25.03.2500"]).moment.parse(pattern, "de")
    column = pl.Series("at", [exact.value, None]).cast(pl.Datetime("ns"))
    assert column.moment.parse(pattern).equals(column)
    assert column.to_frame().select(pl.col("at").moment.parse(pattern))["at"].equals(column)


@both
@pytest.mark.parametrize("times", [1, 2100])
@pytest.mark.parametrize("pattern", [None, "YYYY-MM-DD HH:mm:ss"])
@pytest.mark.parametrize(
    ("text", "zone"),
    [("9999-12-31 23:59:59", "America/New_York"), ("0001-01-01 00:00:00", "Asia/Tokyo")],
)
def test_a_time_that_has_no_year_in_utc(run, times, pattern, text, zone):
    texts = ["2026-03-05 12:00:00", text] * times
    assert run("parse", texts, pattern, tz=zone, errors="null")[1] is None
    assert "NaT" in repr(pd.Series(texts).moment.parse(pattern, tz=zone, errors="null"))
    with pytest.raises(mp.ParseError, match="row 1: ") as caught:
        run("parse", texts, pattern, tz=zone)
    assert caught.value.code == "out_of_range"


@pytest.mark.parametrize("pattern", [None, "L"])
def test_an_error_has_the_rows_label(pattern):
    with pytest.raises(mp.ParseError) as caught:
        pd.Series(["5.3.2026", "bald"], index=["a", "b"]).moment.parse(pattern, "de")
    assert caught.value.row == "b"


FRAME = pl.DataFrame({"group": [1, 1, 2], "at": ["25/03/2026", "05/03/2026", "05/03/2026"]})


@pytest.mark.parametrize("engine", ["in-memory", "streaming"])
@pytest.mark.parametrize("pattern", [None, ["MM/DD/YYYY", "DD/MM/YYYY"]])
def test_polars_decides_over_every_chunk(pattern, engine):
    chunks = pl.concat([FRAME[2:]] * 50 + [FRAME], rechunk=False).lazy()
    months = chunks.with_columns(pl.col("at").moment.parse(pattern, "en").dt.month())
    for query in (months, months.filter(pl.col("group") == 2), months.head(1)):
        assert set(query.collect(engine=engine)["at"]) == {3}


@pytest.mark.parametrize("errors", ["raise", "null"])
@pytest.mark.parametrize("pattern", [None, ["MM/DD/YYYY", "DD/MM/YYYY"]])
def test_a_group_refuses_what_it_leaves_open(pattern, errors):
    dates = pl.col("at").moment.parse(pattern, "en", errors=errors)
    for query in (
        lambda: FRAME.select(dates.over("group")),
        lambda: FRAME.group_by("group").agg(dates),
    ):
        with pytest.raises(mp.ParseError, match=r"could be .*before grouping"):
            query()
    assert FRAME[:2].select(dates.over("group").dt.month())["at"].to_list() == [3, 3]


def test_a_group_takes_a_stated_order_but_no_century_of_its_own():
    months = pl.col("at").moment.parse(None, "en-x-dmy").over("group").dt.month()
    assert FRAME.select(months)["at"].to_list() == [3, 3, 3]
    years = FRAME.with_columns(at=pl.Series(["5 May 45", "5 May 55", "5 May 45"]))
    with pytest.raises(mp.ParseError, match="century"):
        years.select(pl.col("at").moment.parse().over("group"))


@both
def test_find(run):
    texts = ["Paid on 5 March 2026 and due 9 March 2026", "no date here", None, "see you tomorrow"]
    assert run("find", texts, now=NOW) == [datetime(2026, 3, 5), None, None, datetime(2026, 6, 18)]
    found = run("find", ["payé le 5 mars 2026"], languages=iter(["fr"]), tz="UTC")
    assert found == [datetime(2026, 3, 5, tzinfo=UTC)]


@both
def test_languages_go_with_no_pattern(run):
    with pytest.raises(TypeError, match="only with no pattern"):
        run("parse", ["5 mars 2026"], "LL", languages="any")


@pytest.mark.parametrize("unit", ["ms", "us", "ns"])
def test_polars_writes_each_unit_of_time_alike(unit):
    values = [datetime(2026, 3, 5, 14, 30, 7, 89000, UTC), datetime(1969, 7, 20, 20, 17, 0, 0, UTC)]
    series = pl.Series(values).dt.cast_time_unit(unit)
    for pattern in ("L LTS.SSS", "x", "L LT Z"):
        expected = [mp.format(value, pattern, tz="Australia/Sydney") for value in values]
        assert series.moment.format(pattern, tz="Australia/Sydney").to_list() == expected

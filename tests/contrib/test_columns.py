"""pandas, polars and Dask. Their results must equal the scalar ones."""

import random
from datetime import UTC, date, datetime, time, timedelta, timezone
from zoneinfo import ZoneInfo

import pandas as pd
import polars as pl
import pytest

import momentpy as mp
import momentpy.contrib.pandas
import momentpy.contrib.polars

from ..questions import BUNDLED, MACROS, TOKENS
from ..sweeps import VARIED_LOCALES, swept

_rng = random.Random(0)
VALUES = [
    *(
        datetime(1950, 1, 1) + timedelta(microseconds=_rng.randrange(27 * 10**14))
        for _ in range(40)
    ),
    *(
        datetime(year, 1, 1) + timedelta(day)
        for year in range(2019, 2026)
        for day in (-3, -1, 0, 2)
    ),
    *(datetime(2026, 3, 29, 2, 30), datetime(2026, 10, 25, 2, 30), datetime(2026, 10, 4, 2, 15)),
    None,
]
ALL_TOKENS = [*TOKENS, *MACROS, "BB", "BBBB"]
# Polars has no native form for these, and one of them makes a whole pattern go row by row.
BY_ROW = [token for token in ALL_TOKENS if token[0] in "yNgGzZXx"]
NATIVE = " ".join(token for token in ALL_TOKENS if token not in BY_ROW)


def with_pandas(method, values, *arguments, zone=None, **options):
    series = pd.Series(values, dtype="datetime64[us, UTC]" if zone else None)
    series = series.dt.tz_convert(ZoneInfo(zone)) if zone else series
    result = getattr(series.moment, method)(*arguments, **options)
    return [None if pd.isna(each) else each for each in result]


def with_polars(method, values, *arguments, zone=None, **options):
    column = pl.col("at").dt.convert_time_zone(zone) if zone else pl.col("at")
    expression = getattr(column.moment, method)(*arguments, **options)
    return pl.LazyFrame({"at": values}).select(expression).collect()["at"].to_list()


both = pytest.mark.parametrize("run", [with_pandas, with_polars])


@both
@pytest.mark.parametrize("locale", swept(BUNDLED, usual=VARIED_LOCALES[::2]))
def test_every_token_in_every_locale(run, locale):
    for pattern in (NATIVE, " ".join(BY_ROW)):
        expected = [value and mp.format(value, pattern, locale) for value in VALUES]
        assert run("format", VALUES, pattern, locale) == expected


@both
@pytest.mark.parametrize("zone", [None, "UTC", "America/St_Johns"])
@pytest.mark.parametrize(
    "tz", [None, "Europe/Berlin", "Australia/Lord_Howe", timezone(timedelta(hours=-3))], ids=str
)
def test_zones(run, zone, tz):
    values = [v and v.replace(tzinfo=UTC) for v in VALUES] if zone else VALUES
    local = [v and v.astimezone(ZoneInfo(zone)) for v in values] if zone else VALUES
    for pattern in ("LLL Z ZZ X x", "z", "[text]", None):
        expected = [value and mp.format(value, pattern, "ar", tz=tz) for value in local]
        assert run("format", values, pattern, "ar", zone=zone, tz=tz) == expected


@both
def test_dates_times_and_nothing(run):
    assert run("format", [date(2026, 3, 5), None], "LL", "fr") == ["5 mars 2026", None]
    assert run("format", [date(2026, 3, 5)]) == ["2026-03-05"]
    assert run("format", [time(14, 30), None], "LT") == ["2:30 PM", None]
    assert run("format", [None, None], "LL") == run("parse", [None, None], "LL") == [None, None]
    assert run("format", [], "LL") == run("parse", [], "LL") == []


@both
def test_parse(run):
    texts = ["5. MÄRZ 2026", None, " ", "1. Januar 0900", "5. mars 2026"]
    expected = [datetime(2026, 3, 5), None, None, datetime(900, 1, 1), None]
    assert run("parse", texts, "LL", "de", errors="null") == expected
    assert run("parse", ["5.März 2026"], "LL", "de", mode="strict", errors="null") == [None]
    with pytest.raises(mp.ParseError, match=r'row 4: .*"mars" is not a month in de'):
        run("parse", texts, "LL", "de")


@both
def test_parse_with_zones(run):
    texts = ["2026-10-25T02:30+02:00", "2026-10-25T02:30+01:00", "2026-03-29T02:30"]
    assert [value.isoformat() for value in run("parse", texts, tz="Europe/Berlin")] == [
        "2026-10-25T02:30:00+02:00",
        "2026-10-25T02:30:00+01:00",
        "2026-03-29T03:30:00+02:00",
    ]
    with pytest.raises(mp.ParseError, match="pass tz"):
        run("parse", texts)
    expected = [datetime(2026, 10, 25, 0, 30, tzinfo=UTC)]
    assert run("parse", texts[:1], "YYYY-MM-DDTHH:mmZ") == expected


def test_one_offset_and_no_pattern():
    texts = ["2026-10-25T02:30+02:00"]
    assert with_pandas("parse", texts)[0].isoformat() == "2026-10-25T02:30:00+02:00"
    # A lazy frame needs the column's type before it sees any text.
    with pytest.raises(mp.ParseError, match="pass tz"):
        with_polars("parse", texts)


def test_pandas_keeps_the_index_and_the_name():
    series = pd.Series(["5/3/26", "soon"], index=["a", "b"], name="due")
    parsed = series.moment.parse("L", "fr", errors="null", tz="Europe/Paris")
    assert str(parsed.dt.tz) == "Europe/Paris"
    expected = pd.Series(["5 mars 2026", None], index=["a", "b"], name="due")
    pd.testing.assert_series_equal(parsed.moment.format("LL", "fr"), expected)
    with pytest.raises(mp.ParseError, match="row b"):
        series.moment.parse("L", "fr")


@pytest.mark.parametrize(
    "dtype", ["datetime64[s]", "datetime64[ns]", "category", "timestamp[us][pyarrow]"]
)
def test_pandas_dtypes(dtype):
    series = pd.Series([datetime(2026, 3, 5), None]).astype(dtype)
    assert series.moment.format("LL", "it").fillna("-").tolist() == ["5 marzo 2026", "-"]


def test_polars_formats_without_calling_python():
    def plan(pattern):
        frame = pl.LazyFrame({"at": VALUES})
        return frame.select(pl.col("at").moment.format(pattern, "hi")).explain().lower()

    assert "python" not in plan(NATIVE)
    assert "python" in plan("NNNN")


def test_dask_on_a_local_cluster():
    import dask.dataframe as dd
    from dask.distributed import Client

    mp.define_locale("qq", {"parent": "de", "formats": {"LL": "D MMM [’]YY"}})
    pattern = mp.compile("LL", "qq")
    days = dd.from_pandas(pd.Series(pd.date_range("2026-03-01", periods=4)), npartitions=2)
    texts = days.map_partitions(
        lambda part: pd.Series(pattern.format_many(part), part.index), meta=(None, "str")
    )
    with Client(n_workers=1, host="127.0.0.1", dashboard_address=None):
        assert texts.compute().tolist() == [f"{day} März ’26" for day in range(1, 5)]

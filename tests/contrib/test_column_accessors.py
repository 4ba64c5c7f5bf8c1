"""The accessors on each kind of column, and the methods beside `format` and `parse`."""

from datetime import UTC, date, datetime, timedelta

import pandas as pd
import polars as pl
import pytest

import momentpy as mp

from .test_columns import both

NOW = datetime(2026, 6, 17, 10)
FIFTH = datetime(2026, 3, 5)
# A column of pairs is read singly, and one of 4200 by arithmetic.
short_and_long = pytest.mark.parametrize("times", [1, 2100])


def as_list(column):
    return [None if pd.isna(each) else each for each in column]


def test_a_pandas_index():
    parsed = pd.Index(["5.3.2026", None], name="due").moment.parse("L", "de")
    expected = pd.DatetimeIndex([FIFTH, None], name="due").as_unit("us")
    pd.testing.assert_index_equal(parsed, expected)
    written = parsed.moment.format("LL", "fr")
    assert (type(written), written.name, written[0]) == (pd.Index, "due", "5 mars 2026")
    assert as_list(parsed.moment.from_now(now=NOW)) == ["3 months ago", None]
    with pytest.raises(mp.ParseError, match="row 1"):
        pd.Index(["5.3.2026", "bald"]).moment.parse("L", "de")
    assert not hasattr(pd.MultiIndex.from_tuples([("a", "b")]), "moment")


def test_a_polars_series():
    parsed = pl.Series("^due$", ["5.3.2026", None]).moment.parse("L", "de")
    assert (parsed.name, parsed.to_list()) == ("^due$", [FIFTH, None])
    written = parsed.moment.format("LL", "fr")
    assert (written.name, written.to_list()) == ("^due$", ["5 mars 2026", None])
    assert parsed.moment.from_now(now=NOW).to_list() == ["3 months ago", None]
    # Unlike an expression, it can take its type from its texts.
    aware = pl.Series(["2026-03-05T01:00+01:00"]).moment.parse()
    assert aware.to_list() == [FIFTH.replace(tzinfo=UTC)]
    assert pl.Series(["5.3.2026"]).moment.parse(["L", "L Z"], "de").to_list() == [FIFTH]


@short_and_long
@pytest.mark.parametrize(
    "column",
    [
        *(pd.Series([20260305, None], dtype=dtype) for dtype in (float, "Int64", object)),
        *(pl.Series([20260305, None], dtype=dtype) for dtype in (pl.Int32, pl.Float64)),
        pl.Series(["20260305", None], dtype=pl.Categorical),
        pd.Series(["20260305", pd.NA], dtype="string"),
    ],
    ids=lambda column: str(column.dtype),
)
def test_numbers_are_read_as_their_digits(column, times):
    column = (pd if isinstance(column, pd.Series) else pl).concat([column] * times)
    pattern = mp.infer_pattern(column)
    assert pattern.pattern == "YYYYMMDD"
    assert as_list(column.moment.parse(pattern)) == [FIFTH, None] * times
    assert as_list(column.moment.parse()) == [FIFTH, None] * times


@both
@short_and_long
def test_unix_times(run, times):
    instant = datetime(2026, 3, 5, 13, 30, 7, tzinfo=UTC)
    assert run("parse", [1772717407, 1772717407] * times, "X") == [instant] * 2 * times
    later = instant + timedelta(seconds=0.25)
    assert run("parse", [1772717407.0, 1772717407.25] * times, "X") == [instant, later] * times


@both
def test_cells_that_are_no_text(run):
    with pytest.raises(TypeError, match=r"row 0: .* not bool"):
        run("parse", [True] * 4200, "X")


def test_floats_that_have_lost_digits():
    for column in (pd.Series([20260305], dtype="float32"), pl.Series([20260305], dtype=pl.Float32)):
        with pytest.raises(TypeError, match="32 cannot hold"):
            column.moment.parse()


def test_polars_chains_of_python_calls():
    frame = pl.DataFrame({"group": [1, 1], "at": ["5.3.2026", "4.3.2026"]})
    dates = pl.col("at").moment.parse("L", "de")
    again = dates.moment.format().moment.parse(tz="UTC").dt.day()
    assert frame.select(again)["at"].to_list() == [5, 4]
    latest = dates.max().moment
    texts = frame.group_by("group").agg(a=latest.from_now(now=NOW), b=latest.format("N"))
    assert texts.row(0) == (1, "3 months ago", "AD")


def test_polars_does_not_parse_again_for_each_field_that_it_writes():
    calls = []
    texts = pl.col("at").map_batches(lambda column: calls.append(1) or column, pl.String)
    written = texts.moment.parse("L", "de").moment.format("dddd, LL", "fr")
    assert pl.DataFrame({"at": ["5.3.2026"]}).select(written).item() == "jeudi, 5 mars 2026"
    assert len(calls) == 1


def test_periods_stand_for_their_starts():
    months = pd.PeriodIndex(["2026-03", None], freq="M")
    for column in (months, pd.Series(months), pd.Series(months, dtype=object)):
        assert as_list(column.moment.format("MMMM YYYY", "de")) == ["März 2026", None]
        assert as_list(column.moment.parse()) == [datetime(2026, 3, 1), None]
        assert as_list(column.moment.from_now(now=NOW)) == ["4 months ago", None]


@both
def test_compiled_patterns(run):
    pattern = mp.compile("LL", "de", mode="strict")
    assert run("parse", ["5. März 2026", "5.März 2026"], pattern, errors="null") == [FIFTH, None]
    assert run("format", [FIFTH], pattern) == ["5. März 2026"]
    for options in ({"locale": "fr"}, {"mode": "lenient"}):
        with pytest.raises(TypeError, match="its own locale and mode"):
            run("parse", ["5. März 2026"], pattern, **options)


@both
def test_now_and_prefer(run):
    assert run("parse", ["22.04.55"], "DD.MM.YY", now=NOW, prefer="past")[0].year == 1955
    assert run("parse", ["22.04."], "DD.MM.", now=NOW, prefer="future")[0].year == 2027


@both
def test_from_now(run):
    values = [NOW - timedelta(minutes=3), NOW + timedelta(days=40), None]
    assert run("from_now", values, "de", now=NOW) == ["vor 3 Minuten", "in einem Monat", None]
    assert run("from_now", values[:1], now=NOW, style="narrow") == ["3m ago"]
    assert run("from_now", values[1:2], now=NOW, suffix=False, thresholds={"d": 50}) == ["40 days"]
    for now in (datetime.now(), datetime.now(UTC), date.today()):
        assert run("from_now", [now - timedelta(days=3)]) == ["3 days ago"]


@both
def test_interpret(run):
    texts = ["gestern um 18:20", "März 2021", "5.3.2026", " ", None, "irgendwann"]
    expected = [datetime(2026, 6, 16, 18, 20), datetime(2021, 3, 1), FIFTH, None, None, None]
    assert run("interpret", texts, "de", now=NOW, errors="null") == expected
    with pytest.raises(mp.ParseError, match=r"row 5: .*irgendwann"):
        run("interpret", texts, "de", now=NOW)
    assert run("interpret", ["Friday"], now=NOW, prefer="past") == [datetime(2026, 6, 12)]
    found = run("interpret", ["hier", "demain"], now=NOW, languages=iter(["fr"]))
    assert [value.day for value in found] == [16, 18]


@both
def test_interpret_with_zones(run):
    for options in ({"now": NOW, "tz": "UTC"}, {"now": NOW.replace(tzinfo=UTC)}):
        found = run("interpret", ["2 hours ago", "2026-06-17T10:00+02:00"], **options)
        assert found == [datetime(2026, 6, 17, 8, tzinfo=UTC)] * 2
    with pytest.raises(mp.ParseError, match="pass tz"):
        run("interpret", ["yesterday", "2026-06-17T10:00+02:00"])


@both
def test_all_rows_have_one_now(run):
    one, other = run("interpret", ["1 hour ago", "60 minutes ago"])
    assert one == other


def test_an_inferred_pattern_on_dasks_partitions():
    import dask.dataframe as dd

    texts = pd.Series(["03/04/2026"] * 999 + ["25/04/2026"])
    parts, pattern = dd.from_pandas(texts, npartitions=4), mp.infer_pattern(texts)
    dates = parts.map_partitions(lambda part: part.moment.parse(pattern), meta=(None, "M8[us]"))
    assert dates.compute().dt.day.tolist() == [3] * 999 + [25]

"""`read_column`, and the same columns through `parse_many`, pandas and polars."""

import dataclasses
import json
import pickle
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from pathlib import Path

import pandas as pd
import polars as pl
import pytest

import momentpy as mp

from ..contrib.test_columns import with_pandas, with_polars
from ..questions import ROOT

NOW = datetime(2026, 6, 17, 10)
TABLES = (Path(__file__).parents[1] / "cases" / "tables.jsonl").read_text("utf-8").splitlines()


def shown(values):
    return [value and value.isoformat().removesuffix("T00:00:00") for value in values]


def read(texts, locale=None, **options):
    texts = texts.split("|") if isinstance(texts, str) else texts
    return shown(mp.read_column(texts, locale, now=NOW, **options).values)


def listed(expected):
    return [None if each == "-" else each for each in expected.split()]


def by_read_column(texts, locale, **options):
    return mp.read_column(texts, locale, **options).values


def by_pandas(texts, locale, **options):
    return with_pandas("parse", texts, None, locale, errors="null", **options)


def by_polars(texts, locale, **options):
    return with_polars("parse", texts, None, locale, errors="null", **options)


@pytest.mark.parametrize("run", [by_read_column, by_pandas, by_polars])
@pytest.mark.parametrize("padding", [0, 5000], ids=["singly", "by arrays"])
@pytest.mark.parametrize("case", [*map(json.loads, TABLES)], ids=lambda case: case["kind"])
def test_cases(run, case, padding):
    arguments = (case["texts"] + [None] * padding, case["locale"])
    options = {"now": NOW, **case.get("options", {})}
    if case["expected"] is None:
        with pytest.raises(mp.ParseError):
            run(*arguments, **options)
    else:
        found = [value and value.isoformat() for value in run(*arguments, **options)]
        assert found == case["expected"] + [None] * padding


@pytest.mark.parametrize(
    ("locale", "texts", "expected"),
    [
        # Day and month.
        ("en", "03/04/2026|25/4/26|5.6.2026 noon", "2026-04-03 2026-04-25 2026-06-05T12:00:00"),
        ("de", "03/04/2026|05/04/2026", "2026-04-03 2026-04-05"),
        (None, "01/01/2020|02/02/2020", "2020-01-01 2020-02-02"),
        ("de", "13/04/2026|04/13/2026|03/04/2026|04/04/2026", "2026-04-13 2026-04-13 - 2026-04-04"),
        ("en-x-dmy", "04/13/2026|03/04/2026|05/04/2026", "- 2026-04-03 2026-04-05"),
        ("es-US", "3/4/2026|25/4/2026", "2026-04-03 2026-04-25"),
        ("sv", "3/4/2026|4/25/2026", "2026-03-04 2026-04-25"),
        (None, "Fri 03/04/2026|05/04/2026", "2026-04-03 2026-04-05"),
        (None, "31/02/2026|03/04/2026|04/13/2026", "- 2026-03-04 2026-04-13"),
        (None, "13/04/2026 99:99|13/04/2026 10:00|03/04/2026", "- 2026-04-13T10:00:00 2026-04-03"),
        (None, "０３/０４/２０２６|２５/０４/２０２６", "2026-04-03 2026-04-25"),
        ("ar", "٠٣/٠٤/٢٠٢٦|٠٤/٢٥/٢٠٢٦", "2026-03-04 2026-04-25"),
        (None, "10:15 03/04/2026|10:15 25/04/2026", "2026-04-03T10:15:00 2026-04-25T10:15:00"),
        (None, "2026-01-02|2026-13-01|2026-03-04", "2026-01-02 - 2026-03-04"),
        (None, "2026-01-02|2026-13-01|2026-25-04", "2026-02-01 2026-01-13 2026-04-25"),
        # The place of a two-digit year.
        ("ko", "26.04.25|30.04.25|02.05.25", "2025-04-26 2025-04-30 2025-05-02"),
        ("ko", "26.04.25|26.04.30|26.05.02", "2026-04-25 2026-04-30 2026-05-02"),
        ("de", "98/04/25|01/02/03", "1998-04-25 2001-02-03"),
        ("de", "26.04.25|31.04.25|02.05.25", "2025-04-26 - 2025-05-02"),
        ("en-x-ymd", "081108 203615|081109 000117", "2008-11-08T20:36:15 2008-11-09T00:01:17"),
        ("en-x-dmy", "01/01/19|01/01/20|01/01/21", "2019-01-01 2020-01-01 2021-01-01"),
        ("de", "17/06/09", "2009-06-17"),
        (None, "2011-12|2012-01", "2011-12-01 2012-01-01"),
        # Centuries.
        (
            "de",
            "13.01.44|13.01.48|13.01.52|13.01.56|13.01.60",
            "1944-01-13 1948-01-13 1952-01-13 1956-01-13 1960-01-13",
        ),
        ("en", "5 Mar 30|5 Mar 45|5 Mar 52", "2030-03-05 2045-03-05 2052-03-05"),
        (
            "en",
            "5 Mar 55|5 Mar 90|5 Mar 20|5 Mar 2055",
            "1955-03-05 1990-03-05 2020-03-05 2055-03-05",
        ),
        # Labels.
        (
            None,
            "Posted on May 5, 2026|Posted on May 6, 2026|May 7, 2026",
            "2026-05-05 2026-05-06 2026-05-07",
        ),
        (None, "Due: 03/04/2026|Due: 25/04/2026|Paid 04/26/2026", "2026-04-03 2026-04-25 -"),
        (None, " Seen: 5 May 2026|SEEN:\u00a06 May 2026", "2026-05-05 2026-05-06"),
        (None, "before 5 May 2026|6 May 2026|7 May 2026", "- 2026-05-06 2026-05-07"),
        # Numbers and parts of dates count only in a column of their kind.
        (
            None,
            "5 May 2026|6 May 2026|7 May 2026|1999|May 2026",
            "2026-05-05 2026-05-06 2026-05-07 - -",
        ),
        (None, "5 May 2026|6 May 2026|1772717407|260505|31000", "2026-05-05 2026-05-06 - - -"),
        (
            None,
            "1989|1990|1989 Q2|1989 MAR|2019M07|Q3/2019",
            "1989-01-01 1990-01-01 1989-04-01 1989-03-01 2019-07-01 2019-07-01",
        ),
        (None, "1772717407089123", "2026-03-05T13:30:07.089123+00:00"),
        (None, "2023-07-14|45122|45123.5", "2023-07-14 2023-07-15 2023-07-16T12:00:00"),
        (None, "5032026|25122026|20260101", "2026-03-05 2026-12-25 2026-01-01"),
        ("th", "5/3/2569|25/3/2026", "2026-03-05 2026-03-25"),
        ("zh-tw", "99/12/31|100/01/01", "2010-12-31 2011-01-01"),
        (None, "2026-03-05 09:00-12:00|2026-03-05", "- 2026-03-05"),
        (
            None,
            "2026-03-05T09:00+01:00|2026-07-05T09:00+02:00",
            "2026-03-05T09:00:00+01:00 2026-07-05T09:00:00+02:00",
        ),
    ],
)
def test_columns(locale, texts, expected):
    assert read(texts, locale) == listed(expected)
    assert read(texts.split("|")[::-1], locale) == listed(expected)[::-1]


@pytest.mark.parametrize(
    ("locale", "texts", "code", "message"),
    [
        (None, "01/01/2020|01/02/2020", "ambiguous", "row 1 .*2020-01-02.* or 2020-02-01.*-x-dmy"),
        ("es-US", "03/04/2026", "ambiguous", "es-us-x-mdy"),
        ("ja", "03/04/2026", "ambiguous", "day or the month"),
        ("de", "01/01/19|01/01/20|01/01/21", "ambiguous", "where the year is.*de-x-ymd"),
        ("ko", "19.01.15|20.01.15|21.01.15", "ambiguous", "where the year is"),
        (None, "201003|201011", "ambiguous", "YYYYMM.*give one of these"),
        (None, "apple|pear|plum|fig|2026-03-05", "unknown_word", "few dates: row 0"),
        ("en", "17/06/09 20:10:40|17/06/09 20:10:41", "ambiguous", "where the year is"),
        (None, "2010-11|2011-12|2012-13", "ambiguous", "spans of two years"),
        (None, "1.0834|1.0791", "unexpected", "no dates"),
        ("th", "x|25/3/69|26/3/69|27/3/69|28/3/69", "ambiguous", "row 1: .*buddhist"),
        (None, "N/A|N/A", "unknown_word", "no dates"),
        (None, "1999|5120|7301", "unexpected", "few dates"),
        (None, "45123|45124", "unexpected", "EXCEL"),
        (None, "Dec 11|Dec 12", "incomplete", 'prefer="past"'),
        (None, "2018-01-14 9:15:35:11|2018-01-14 9:15:35:24", "unexpected", "no dates"),
        (None, "nachm. 3:00 25/04/2026|nachm. 4:00 25/04/2026", "unknown_word", "no dates"),
    ],
)
def test_refusals(locale, texts, code, message):
    with pytest.raises(mp.ParseError, match=message) as caught:
        read(texts, locale)
    assert caught.value.code == code
    assert caught.value.text == texts.split("|")[caught.value.row]


def test_a_locale_that_is_selected_decides_and_a_missing_one_does_not():
    with mp.use_locale("de"):
        assert read("03/04/2026") == ["2026-04-03"]
    with pytest.warns(mp.LocaleNotFoundWarning), pytest.raises(mp.ParseError, match="ambiguous"):
        read("03/04/2026", "German")


def test_languages():
    assert read("03/04/2026", languages=["fr", "de"]) == ["2026-04-03"]
    assert read("03/04/2026|04/25/2026", languages=["fr", "de"]) == ["2026-03-04", "2026-04-25"]
    with pytest.raises(mp.ParseError, match="ambiguous"):
        read("03/04/2026", languages="any")
    # It is November in Czech and October in Croatian.
    assert read("5. listopada 2024|5. ožujka 2024", languages=["pl", "hr"])[0] == "2024-10-05"
    assert read("5 listopada 2024|5 marca 2024", languages=["pl", "hr"])[0] == "2024-11-05"
    column = mp.read_column(["5 listopada 2024", "2024-03-05"], languages=["pl", "hr"])
    assert column.failures[0].code == "ambiguous"
    assert mp.infer_pattern(["2 août 2024"], languages="any") == mp.compile("D MMMM YYYY", "fr")


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        (
            "Nov 5|Mar 2|Aug 9|Dec 30|Jan 2",
            "2024-11-05 2025-03-02 2025-08-09 2025-12-30 2026-01-02",
        ),
        ("Jan 9|Jan 2|Dec 30|Dec 1", "2026-01-09 2026-01-02 2025-12-30 2025-12-01"),
        ("Jun 10|Jun 17|Jun 25", "2025-06-10 2025-06-17 2025-06-25"),
        ("Dec 31|Jan 1|Dec 31|N/A|Jan 1", "2025-12-31 2026-01-01 2025-12-31 - 2026-01-01"),
        ("28.12.|03.01.", "2025-12-28 2026-01-03"),
        ("Wed Dec 31|Thu Jan 1|Mon Jan 2", "2025-12-31 2026-01-01 -"),
    ],
)
def test_rows_in_sequence_roll_over(texts, expected):
    assert read(texts, prefer="past") == listed(expected)


def test_shuffled_rows_with_no_year_are_each_in_the_past_year():
    days = [date(2026, 6, 17) - timedelta(n * n * 37 % 365) for n in range(60)]
    texts = [mp.format(day, "MMM D") for day in days]
    assert read(texts, prefer="past") == [day.isoformat() for day in days]


@pytest.mark.parametrize("run", [by_read_column, by_pandas, by_polars])
@pytest.mark.parametrize("zone", ["Europe/Berlin", "America/Sao_Paulo", "Australia/Lord_Howe"])
@pytest.mark.parametrize("minutes", [10, -10])
def test_a_year_of_clock_times_keeps_its_instants(run, zone, minutes):
    instants = [
        datetime(2016, 6, 1, tzinfo=UTC) + timedelta(minutes=minutes * n) for n in range(40_000)
    ]
    instants = [each for each in instants if each.month in (2, 3, 4, 10)][:14_000]
    texts = mp.compile("DD.MM.YYYY HH:mm").format_many(instants, tz=zone)
    assert len(set(texts)) < len(texts) or minutes > 0
    assert [value.astimezone(UTC) for value in run(texts, None, tz=zone)] == instants


@pytest.mark.parametrize(
    ("times", "offsets"),
    [
        ("01:00 02:00 02:00 03:00", "2 2 1 1"),
        ("01:00 01:00 02:00 02:00", "2 2 2 2"),
        ("02:50 n/a 02:10 02:20", "2 1 1"),
        ("02:50 02:10+02:00 02:55", "2 2 2"),
        ("02:50 02:10 03:00 01:00 02:10", "2 1 1 2 2"),
    ],
)
def test_passes_of_a_repeated_hour(times, offsets):
    texts = [f"2026-10-25T{time}" for time in times.split()]
    values = filter(None, mp.read_column(texts, tz="Europe/Berlin").values)
    assert " ".join(str(value.utcoffset().seconds // 3600) for value in values) == offsets


def test_cells_of_other_types():
    cells = [
        datetime(2026, 3, 5, 9),
        date(2026, 3, 6),
        46088,
        46089.5,
        Decimal(20260309),
        True,
        2026.1,
    ]
    column = mp.read_column([*cells, float("nan"), pd.NaT, " "])
    days = "2026-03-05T09:00:00 2026-03-06 2026-03-07 2026-03-08T12:00:00 2026-03-09"
    assert shown(column.values) == [*days.split(), *[None] * 5]
    assert "not bool" in str(column.failures[5]) and "as text" in str(column.failures[6])
    assert list(column.failures) == [5, 6]
    for empty in ([], [None, ""]):
        assert mp.read_column(empty) == mp.Column([None] * len(empty), (), {})
    days = pd.date_range("2026-03-05", periods=1, unit="ns")
    for dates in (days, days.to_numpy(), pl.Series(days)):
        assert read(dates) == ["2026-03-05"]
    with pytest.raises(TypeError, match="many texts"):
        mp.read_column("2026-03-05")


def test_a_float_with_a_fraction_is_only_a_count():
    assert shown(mp.compile(mp.EXCEL).parse_many([61.5])) == ["1900-03-01T12:00:00"]
    assert mp.compile("X").parse_many([1.5])[0].microsecond == 500_000
    for pattern in ("YYYY.MM", ["YYYY.MM", mp.ISO_8601]):
        assert mp.compile(pattern).parse_many([2026.1, "2026.10"], errors="null")[0] is None
    for run in (with_pandas, with_polars):
        with pytest.raises(mp.ParseError, match=r"row 0: .*as text"):
            run("parse", [2026.1] * 5000, "YYYY.MM")


def test_failures_name_their_row_and_cause():
    texts = ["13/04/2026", "31/04/2026", "04/13/2026", "03/04/2026", "31/04/2026", "9" * 2000]
    column = mp.read_column(texts)
    codes = {row: error.code for row, error in column.failures.items()}
    assert codes == {1: "out_of_range", 3: "ambiguous", 4: "out_of_range", 5: "too_long"}
    for row, error in column.failures.items():
        assert (error.row, error.text) == (row, texts[row])
        assert str(error).startswith(f"row {row}: ")
    assert "both orders" in str(column.failures[3])
    with pytest.raises(dataclasses.FrozenInstanceError):
        column.values = []


def test_the_patterns_read_other_rows_alike():
    column = mp.read_column(["Aug-61", "Mar-42", "Oct-12", "Jan-88"])
    (pattern,) = column.patterns
    assert pattern == mp.infer_pattern(
        ["Aug-61", "Mar-42", "Total", "Oct-12", "Jan-88"], errors="null"
    )
    assert [pattern.parse(text).year for text in ("Jan-40", "Jan-15")] == [1940, 2015]
    (pattern,) = mp.read_column(["25/04/2026 at noon"]).patterns
    assert pattern.parse("03/04/2026 at noon") == datetime(2026, 4, 3, 12)


def test_parse_many_with_no_pattern():
    assert shown(mp.compile(None).parse_many(["04-02-2023", "19-11-2022"]))[0] == "2023-02-04"
    assert shown(mp.compile(None, "en").parse_many(iter(["04-02-2023"]))) == ["2023-04-02"]
    assert shown(mp.compile(None, first_year=1800).parse_many(["5 May 26"])) == ["1826-05-05"]
    for pattern in (mp.compile(None), pickle.loads(pickle.dumps(mp.compile(None)))):
        with pytest.raises(mp.ParseError, match="ambiguous"):
            pattern.parse_many(["04-02-2023"], errors="null")
    with pytest.raises(mp.ParseError, match="row 1: ") as caught:
        mp.compile(None).parse_many(["19-11-2022", "N/A"])
    assert caught.value.row == 1


def test_the_last_of_many_rows_decides():
    texts = [f"03/04/2026 {n // 60 % 24}:{n % 60:02}" for n in range(40_000)]
    assert read([*texts, "13/04/2026"], "en")[0] == "2026-04-03"
    assert read([*texts, "04/13/2026"], "de")[0] == "2026-03-04"


def test_a_stored_column():
    column, excel, unchosen = pickle.loads((ROOT / "tests/stored/3/column.pickle").read_bytes())
    assert shown(column.values) == ["1942-11-19", "1961-02-04", None]
    assert column.patterns[0].parse("01-02-45") == datetime(1945, 2, 1)
    assert (column.failures[2].row, column.failures[2].text) == (2, "N/A")
    assert excel is mp.EXCEL
    with pytest.raises(mp.ParseError, match="ambiguous"):
        unchosen.parse_many(["04-02-2023"])

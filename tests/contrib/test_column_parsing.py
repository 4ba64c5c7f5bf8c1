"""Long columns are read by arithmetic on arrays. Each row must equal what `parse_many` gives."""

import random
from datetime import UTC, datetime, timedelta
from itertools import cycle

import pandas as pd
import polars as pl
import pytest
from dateutil.tz import gettz

import momentpy as mp
from momentpy._columns.reader import ColumnReader
from momentpy.contrib import _columns

from .test_columns import both, with_pandas, with_polars

NOW = datetime(2026, 6, 17, 10)
BERLIN = {"tz": "Europe/Berlin"}
# The locale, the pattern that writes the column, the one that reads it, and the options.
KINDS = [
    ("de", "LLL", "LLL", {}),
    ("de", "LLLL", "LLLL", BERLIN),
    ("de", "L LTS", "L LTS", {"mode": "strict"}),
    ("de", "lll", "LLL", {"mode": "lenient"}),
    ("de", "LLL", None, {"tz": "America/Santiago"}),
    ("de", "L LTS z", "L LTS z", BERLIN),
    ("en", "dddd, MMMM Do YYYY, h:mm:ss a", ..., {"tz": "Australia/Lord_Howe"}),
    ("en", "M/D/YY H:m", ..., {"mode": "strict"}),
    ("en", "M/D/YY LT", ..., {"prefer": "past", "now": NOW}),
    ("en", "MMM D HH:mm:ss", ..., {"prefer": "nearest", "now": NOW}),
    ("en", "MMM D HH:mm", ..., {"now": NOW}),
    ("en", "YYYY-MM-DDTHH:mm:ss.SSSZ", mp.ISO_8601, {"tz": "+05:45"}),
    ("en", "YYYY-MM-DD HH:mm:ss.SSSSSSSSS", None, {"tz": "UTC"}),
    ("en", "ddd, DD MMM YYYY HH:mm:ss ZZ", None, {"tz": "UTC"}),
    ("en", "YYYYMMDDHmm", ..., {}),
    ("en", "YYYY-DDDD kk:mm", ..., {}),
    ("en", "x", ..., {}),
    ("en", "X.SSS", "X", BERLIN),
    ("fr", "LLL", mp.StrftimePattern("%d %B %Y %H:%M"), {}),
    ("ru", "LLL", mp.CldrPattern("d MMMM y 'г'., H:mm"), {}),
    ("zh-cn", "LLL", "LLL", {}),
    ("ja", "MMMDo YYYY LT", ..., {}),
    ("hi", "L LT", ..., {}),
    ("th", "L LT", None, {}),
    ("fa-u-ca-persian", "LLLL", ..., {}),
    ("ja-u-ca-japanese", "LLL", ..., {}),
    ("de", "LLL", ["L", "LLL", mp.ISO_8601], {}),
    ("en", "D MMM YY HH:mm", None, {"tz": "Europe/Berlin"}),
    ("en", "[Seen: ]dddd, LL", None, {}),
    ("en", "YYYYMMDD", None, {}),
    ("fa-u-ca-persian", "L LT", None, {}),
]


@pytest.fixture(autouse=True)
def short_blocks(monkeypatch):
    """Short columns then span several blocks, and every shape in them gets a plan."""
    monkeypatch.setattr(_columns, "_BLOCK", 400)
    monkeypatch.setattr(_columns, "_FEWEST_ROWS", 1)
    monkeypatch.setattr("momentpy._columns.arrays.reader._ROWS_A_PLAN", 1)


@pytest.fixture
def read_singly(monkeypatch):
    """The texts that go to the scalar reader."""
    seen, read_rows = [], _columns.read_rows

    def spy(parser, texts, *rest):
        seen.extend(texts)
        return read_rows(parser, texts, *rest)

    def spy_on_reader(reader, texts, rows=None):
        seen.extend(texts if rows is not None else ())
        return values(reader, texts, rows)

    values = ColumnReader.values
    monkeypatch.setattr(_columns, "read_rows", spy)
    monkeypatch.setattr(ColumnReader, "values", spy_on_reader)
    return seen


def values(rng, count):
    """Half of them are near changes of the clock, of an era, or of the century that `now` gives."""
    edges = [datetime(2026, 3, 29), datetime(2026, 10, 25), datetime(2019, 5, 1), NOW]
    edges += [datetime(2026, 9, 6), datetime(2026, 10, 4), datetime(2024, 2, 29)]
    for _ in range(count // 2):
        yield rng.choice(edges) + timedelta(minutes=rng.randrange(-3000, 3000))
        yield datetime(1975, 1, 1) + timedelta(microseconds=rng.randrange(2 * 10**15))


def mutated(rng, text):
    at = rng.randrange(len(text))
    digits = [place for place, character in enumerate(text) if character.isdecimal()]
    digit = rng.choice(digits)
    pair = rng.choice(["00", "12", "13", "24", "29", "30", "31", "32", "59", "60", "99"])
    return rng.choice(
        [
            *(text[:digit] + rng.choice("0123456789") + text[digit + 1 :] for _ in range(4)),
            *[text[:digit] + pair + text[digit + 2 :]] * 4,
            text[:digit] + rng.choice("３٣一") + text[digit + 1 :],
            text[:at] + text[at + 1 :],
            text[:at] + rng.choice(" .-/:0\0\n\u00a0\u200e٣３²x") + text[at:],
            rng.choice([text.upper(), f" {text} ", text.replace(" ", ""), text.replace(".", "/")]),
            rng.choice([None, "", " ", "n/a", text * 99]),
        ]
    )


def written(locale, pattern, rng, count):
    return mp.compile(pattern, locale).format_many(values(rng, count), tz="Europe/Berlin")


def instants(found):
    return [value.astimezone(UTC) if value and value.tzinfo else value for value in found]


def check(run, texts, pattern, locale, mode="smart", **options):
    compiled = mp.compile(pattern, locale, mode=mode)
    expected = instants(compiled.parse_many(texts, errors="null", **options))
    found = instants(run("parse", texts, compiled, errors="null", **options))
    assert [row for row in zip(texts, found, expected, strict=True) if row[1] != row[2]] == []


@pytest.mark.parametrize(
    ("run", "locale", "writer", "reader", "options"),
    # The libraries take turns, since they differ only in a few operations on arrays.
    [(run, *kind) for run, kind in zip(cycle((with_pandas, with_polars)), KINDS)],
    ids=lambda each: getattr(each, "__name__", str(each)),
)
def test_untidy_and_bad_rows(run, locale, writer, reader, options, read_singly):
    rng = random.Random(writer)
    clean = written(locale, writer, rng, 240)
    texts = clean + [mutated(rng, text) for text in clean]
    check(run, texts, writer if reader is ... else reader, locale, **options)
    far_from_edges = clean[1::2]
    assert len(set(read_singly).intersection(far_from_edges)) < len(far_from_edges) / 4


@both
@pytest.mark.parametrize(
    "tz", ["Europe/Berlin", "America/Sao_Paulo", gettz("Africa/Cairo")], ids=str
)
def test_zones_in_far_years(run, tz):
    years = (1, 1893, 1945, 2018, 2150, 9999)
    days = [f"{y:04}-{m:02}-{d:02}" for y in years for m in (1, 3, 4, 11, 12) for d in (1, 4, 29)]
    texts = [f"{day} {time}" for day in days[15:-15] for time in ("00:00", "02:30", "23:30")]
    pattern = mp.compile("YYYY-MM-DD HH:mm")
    check(run, days, None, "en")
    result = (pd.Series if run is with_pandas else pl.Series)(texts).moment.parse(pattern, tz=tz)
    ticks = result.astype("int64") if run is with_pandas else result.cast(pl.Int64)
    assert list(ticks) == [v.timestamp() * 10**6 for v in pattern.parse_many(texts, tz=tz)]


@both
@pytest.mark.parametrize(
    ("pattern", "odd"),
    [
        ("YYYY-MM-DD HH:mmZ", "2026-02-30 10:00+01:00"),
        ("YYYY-MM-DD HH:mmZ", "2026-02-03 10:00+02:00"),
        (None, "2026-02-03 10:00"),
        (None, "soon"),
    ],
)
def test_errors_name_the_first_odd_row(run, pattern, odd):
    texts = [None, *(f"2026-03-05 10:{n % 60:02}+01:00" for n in range(900))]
    texts[555] = texts[777] = odd
    with pytest.raises(mp.ParseError, match="row 555") as expected:
        mp.compile(pattern).parse_many(texts)
    with pytest.raises(mp.ParseError) as found:
        run("parse", texts, pattern)
    assert (str(found.value), found.value.code) == (str(expected.value), expected.value.code)


@both
def test_a_shape_that_is_matched_but_has_no_plan(run):
    check(run, ["5. März 26"] * 300 + ["５. Mai 27", "7. Mai 2７"], "D. MMMM YY", "de")


@both
def test_the_whole_column_chooses_between_rivals(run):
    patterns, either = ["MM/DD/YYYY", "DD/MM/YYYY"], ["03/04/2026"] * 900
    assert run("parse", either, patterns)[0] == datetime(2026, 3, 4)
    assert run("parse", [*either, "25/04/2026"], patterns)[0] == datetime(2026, 4, 3)
    with pytest.raises(mp.ParseError, match=r"row 0: .*25/04/2026"):
        run("parse", [*either, "25/04/2026", "04/25/2026"], patterns)
    # Only a shape that is read by arithmetic shows which of these is meant.
    texts = [*["03/04/26"] * 900, "03/04/2026", "2026/04/03"]
    for column in (texts[:-1], texts):
        check(run, column, ["YY/MM/DD", "DD/MM/YYYY", "DD/MM/YY"], "en")
        check(run, column, ["MM/DD/YY", "YYYY/MM/DD", "DD/MM/YYYY"], "en")


@pytest.mark.parametrize("dtype", [object, "string[python]", "string[pyarrow]", "category"])
def test_pandas_kinds_of_text(dtype, read_singly):
    texts = [f"{day}.3.2026" for day in range(1, 32)] + [None, "5.3.\x002026"]
    series = pd.concat([pd.Series(texts, dtype=dtype)] * 2)
    expected = pd.Series([*pd.date_range("2026-03-01", "2026-03-31"), None, None] * 2)
    parsed = series.moment.parse("L", "de", errors="null")
    assert parsed.tolist() == expected.tolist()
    assert parsed.index.equals(series.index)
    assert len(read_singly) == 3


def test_pandas_without_pyarrow(in_new_process):
    program = """
import sys
sys.modules["pyarrow"] = None
import pandas as pd, momentpy.contrib.pandas
dates = pd.Series(["5. März 2026 14:30", None] * 2500).moment.parse("LLL", "de")
print(dates.moment.format("LLL", "fr")[998], dates.isna().sum())
"""
    assert in_new_process(program) == "5 mars 2026 14:30 2500"


def test_a_wrong_weekday_fails_in_a_long_column():
    texts = ["Thu 5 Mar 2026", "Fri 5 Mar 2026"] * 2500
    values = with_pandas("parse", texts, "ddd D MMM YYYY", errors="null")
    assert values == [datetime(2026, 3, 5), None] * 2500

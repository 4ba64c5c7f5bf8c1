"""Whole columns, and how their cost grows."""

import time
from itertools import product
from pathlib import Path

import numpy as np
import pandas as pd
import polars as pl

import momentpy as mp
import momentpy.contrib.pandas
import momentpy.contrib.polars

from .harness import Kind, Target, job, table, timed
from .processes import numbers, peak_megabytes

ROWS = 1_000_000
STRFTIME = "%A, %d. %B %Y %H:%M"
GERMAN_LLL = "%d. %B %Y %H:%M"
BERLIN = "Europe/Berlin"
# The locale and pattern of a column, and the directives that write the same fields in English.
OTHER_TEXTS = {
    "unpadded, AM and PM": ("en", "M/D/YYYY h:mm:ss A", "%m/%d/%Y %I:%M:%S %p"),
    "Russian with weekdays": ("ru", "LLLL", "%A, %d %B %Y, %H:%M"),
    "Persian calendar and digits": ("fa-u-ca-persian", "LLL", "%d %B %Y %H:%M"),
    "fractions and offsets": ("en", "DD.MM.YYYY HH:mm:ss.SSSSSS ZZ", "%d.%m.%Y %H:%M:%S.%f %z"),
}
DIRT = ("N/A", "Total {}", "pending", "#{}")
UNPATTERNED = "parse, with no pattern and dirt"
GROWTH = """
from benchmarks import columns
columns.print_cost({library!r}, {method!r}, {rows})
"""


def values(rows):
    return np.random.default_rng(0).integers(6 * 10**14, 2 * 10**15, rows).view("datetime64[us]")


def pandas_work(array):
    series = pd.Series(array, copy=False)
    return {
        "momentpy": lambda: series.moment.format("LLLL", "de"),
        "dt.strftime": lambda: series.dt.strftime(STRFTIME),
    }


def polars_work(array):
    frame = pl.DataFrame({"at": array})
    return {
        "momentpy": lambda: frame.select(pl.col("at").moment.format("LLLL", "de"))["at"],
        "dt.strftime": lambda: frame.select(pl.col("at").dt.strftime(STRFTIME))["at"],
    }


def _formatting(work):
    array = values(ROWS)
    sample = array[::997].tolist()
    expected = {
        "momentpy": [mp.format(value, "LLLL", "de") for value in sample],
        "dt.strftime": [value.strftime(STRFTIME) for value in sample],
    }
    contenders = work(array)
    for name, contender in contenders.items():
        assert list(contender()[::997]) == expected[name]
    yield Kind("naive", {name: timed(each, ROWS) for name, each in contenders.items()})


@job("pandas-format", "pandas: format 1M rows", Target("dt.strftime", 6), rounds=2)
def pandas_format():
    return _formatting(pandas_work)


@job("polars-format", "polars: format 1M rows", Target("dt.strftime", 1 / 2.5), rounds=3)
def polars_format():
    return _formatting(polars_work)


def pandas_parsing(texts, english, directives, pattern, locale, tz):
    ours, theirs = texts.to_pandas(), english.to_pandas()

    def own():
        dates = pd.to_datetime(theirs, format=directives)
        return dates.dt.tz_localize(tz, ambiguous="NaT", nonexistent="NaT") if tz else dates

    return {"momentpy": lambda: ours.moment.parse(pattern, locale, tz=tz), "to_datetime": own}


def polars_parsing(texts, english, directives, pattern, locale, tz):
    frame = pl.DataFrame({"ours": texts, "theirs": english})
    own = pl.col("theirs").str.to_datetime(directives.replace(".%f", "%.f"))
    if tz:
        own = own.dt.replace_time_zone(tz, ambiguous="earliest", non_existent="null")
    ours = pl.col("ours").moment.parse(pattern, locale, tz=tz)
    return {
        "momentpy": lambda: frame.select(ours).to_series(),
        "to_datetime": lambda: frame.select(own).to_series(),
    }


def _parsing(work, name, locale, pattern, directives, *, tz=None, rows=ROWS):
    instants = pl.Series(values(rows)).dt.replace_time_zone("UTC")
    texts = instants.moment.format(pattern, locale)
    english = instants.moment.format(mp.StrftimePattern(directives), "en")
    contenders = work(texts, english, directives, pattern, locale, tz)
    expected = mp.compile(pattern, locale).parse_many(texts[::997], tz=tz)
    for contender in contenders.values():
        pairs = zip(contender()[::997], expected, strict=True)
        # The libraries' own readers give null for a time that is skipped or repeated.
        assert sum(found != value for found, value in pairs) <= (1 if tz else 0)
    return Kind(name, {name: timed(each, rows) for name, each in contenders.items()})


def _german(work):
    yield _parsing(work, "naive", "de", "LLL", GERMAN_LLL)
    yield _parsing(work, "with tz", "de", "LLL", GERMAN_LLL, tz=BERLIN)


def _others(work):
    for name, kind in OTHER_TEXTS.items():
        yield _parsing(work, name, *kind, rows=ROWS // 4)


@job("pandas-parse", "pandas: parse 1M German `LLL`", Target("to_datetime", 3, True), rounds=2)
def pandas_parse():
    return _german(pandas_parsing)


@job("polars-parse", "polars: parse 1M German `LLL`", Target("to_datetime", 1 / 6, True), rounds=3)
def polars_parse():
    return _german(polars_parsing)


@job("pandas-parse-mix", "pandas: parse other patterns", Target("to_datetime"), rounds=1)
def pandas_parse_mix():
    return _others(pandas_parsing)


@job("polars-parse-mix", "polars: parse other patterns", Target("to_datetime"), rounds=3)
def polars_parse_mix():
    return _others(polars_parsing)


def with_dirt(texts):
    """One row in a hundred is no date, and half of those differ from all the others."""
    rows = np.random.default_rng(1).choice(len(texts), len(texts) // 100, replace=False)
    dirt = [DIRT[n % len(DIRT)].format(n) for n in range(len(rows))]
    return texts.clone().scatter(rows, dirt)


def _unpatterned(name, locale, pattern, directives):
    instants = pl.Series(values(ROWS))
    ours = with_dirt(instants.moment.format(pattern, locale or "en")).to_pandas()
    theirs = with_dirt(instants.moment.format(mp.StrftimePattern(directives), "en")).to_pandas()
    contenders = {
        "momentpy": lambda: ours.moment.parse(None, locale, errors="null"),
        "to_datetime": lambda: pd.to_datetime(theirs, format=directives, errors="coerce"),
    }
    found, expected = (contender() for contender in contenders.values())
    assert found.equals(expected.dt.as_unit("us")) and found.isna().sum() == ROWS // 100
    return Kind(name, {name: timed(each, ROWS) for name, each in contenders.items()})


@job(
    "pandas-dirty",
    "pandas: 1M German `LLL`, no pattern, 1% dirt",
    Target("to_datetime", 3),
    rounds=3,
)
def pandas_dirty():
    yield _unpatterned("German", "de", "LLL", GERMAN_LLL)


@job("pandas-order", "pandas: 1M day-first, no pattern, 1% dirt", Target("to_datetime"), rounds=2)
def pandas_order():
    yield _unpatterned("day first", None, "DD/MM/YYYY HH:mm", "%d/%m/%Y %H:%M")


def print_cost(library, method, rows):
    """The CPU time and the rise in peak memory of one call, in a process that does nothing else."""
    part = pl.Series(values(ROWS // 10))
    if method != "format":
        part = part.moment.format("LLL", "de")
    if method == UNPATTERNED:
        part = with_dirt(part)
    # Making it whole would leave freed memory behind, in which the call's own would hide.
    copies = rows // len(part)
    if library == "pandas":
        column = pd.concat([part.to_pandas()] * copies, ignore_index=True)
    else:
        column = pl.concat([part] * copies, rechunk=False)
    Path("/proc/self/clear_refs").write_text("5")  # This resets the peak to what is now resident.
    before, start = peak_megabytes(), time.process_time()
    if method == UNPATTERNED:
        column.moment.parse(None, "de", errors="null")
    else:
        getattr(column.moment, method)("LLL", "de")
    print(time.process_time() - start, peak_megabytes() - before)


def _least_cost(library, method, rows):
    """The time that the kernel takes to hand out memory varies severalfold from run to run."""
    runs = [numbers(GROWTH.format(library=library, method=method, rows=rows)) for _ in range(3)]
    return [min(each) for each in zip(*runs, strict=True)]


@table("column-growth", "from 1M to 10M rows", "time grows", "peak memory grows")
def growth():
    calls = product(("pandas", "polars"), ("format", "parse"))
    for library, method in (*calls, ("pandas", UNPATTERNED)):
        small, large = (_least_cost(library, method, rows) for rows in (ROWS, 10 * ROWS))
        yield f"{library} {method}", *(f"{b / a:.1f}×" for a, b in zip(small, large, strict=True))

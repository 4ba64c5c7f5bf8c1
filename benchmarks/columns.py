"""Whole columns, and how their cost grows."""

import numpy as np
import pandas as pd
import polars as pl

import momentpy as mp
import momentpy.contrib.pandas
import momentpy.contrib.polars

from .harness import Kind, Target, job, table, timed
from .processes import run

ROWS = 1_000_000
STRFTIME = "%A, %d. %B %Y %H:%M"
GROWTH = """
import time
from benchmarks import columns
from benchmarks.processes import peak_megabytes
work = columns.{library}_work(columns.values({rows}))["momentpy"]
before, start = peak_megabytes(), time.process_time()
work()
print({figure})
"""
FIGURES = {"time": "time.process_time() - start", "peak memory": "peak_megabytes() - before"}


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


@table("column-growth", "from 1M to 10M rows", "grows")
def growth():
    for library in ("pandas", "polars"):
        for label, code in FIGURES.items():
            small, large = (
                run(GROWTH.format(library=library, rows=rows, figure=code))
                for rows in (ROWS, 10 * ROWS)
            )
            yield f"{library} {label}", f"{large / small:.1f}×"

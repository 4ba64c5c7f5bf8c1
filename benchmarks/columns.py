"""Whole columns, and how their cost grows."""

import numpy as np
import pandas as pd
import polars as pl

import momentpy as mp
import momentpy.contrib.pandas
import momentpy.contrib.polars

from .processes import run
from .timing import Result, in_turns, timed

ROWS = 1_000_000
STRFTIME = "%A, %d. %B %Y %H:%M"
GROWTH = """
import resource, sys, time
sys.path.insert(0, {root!r})
from benchmarks import columns
work = columns.{library}_work(columns.values({rows}))["momentpy"]
before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
start = time.perf_counter()
work()
print({figure})
"""
FIGURES = {
    "time": "time.perf_counter() - start",
    "peak memory": "resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before",
}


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


def results():
    array = values(ROWS)
    sample = array[::997].tolist()
    expected = {
        "momentpy": [mp.format(value, "LLLL", "de") for value in sample],
        "dt.strftime": [value.strftime(STRFTIME) for value in sample],
    }
    for library, work, target in (("pandas", pandas_work, 6), ("polars", polars_work, 1 / 2.5)):
        contenders = work(array)
        for name, contender in contenders.items():
            assert list(contender()[::997]) == expected[name]
        seconds = in_turns({name: timed(each, ROWS) for name, each in contenders.items()}, 5)
        yield Result(f"{library} column, 1M rows", seconds, ("dt.strftime",), target)


def growth(root):
    """How many times as much 10M rows cost as 1M."""
    return {
        f"{library} {label}": run(
            GROWTH.format(root=root, library=library, rows=10 * ROWS, figure=code)
        )
        / run(GROWTH.format(root=root, library=library, rows=ROWS, figure=code))
        for library in ("pandas", "polars")
        for label, code in FIGURES.items()
    }

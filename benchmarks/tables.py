"""The command line on files: `convert` beside pandas, and how it and `infer` grow."""

from contextlib import redirect_stderr
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
import polars as pl

from momentpy._cli import main

from .columns import values
from .harness import Kind, Target, job, table, timed
from .processes import numbers

ROWS = 300_000
PANDAS = "read_csv, to_datetime, to_csv"
LAYOUTS = {"dates": "%d/%m/%Y", "dates with times": "%d/%m/%Y %H:%M:%S"}
COST = """
import contextlib, io, time
from momentpy._cli import main
with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
    assert main({!r}) == 0
from benchmarks.processes import peak_megabytes
print(time.process_time(), peak_megabytes())
"""


def statement(rows, directives):
    rng = np.random.default_rng(0)
    return pl.DataFrame(
        {
            "id": np.arange(rows),
            "booked": pl.Series(values(rows)).dt.strftime(directives),
            "payee": rng.choice(["Rent", "Smith, J.", "Corner shop", "Salary"], rows),
            "amount": rng.integers(-99_999, 99_999, rows) / 100,
        }
    )


def _contenders(folder, directives):
    source = str(folder / "in.csv")

    def ours():
        with redirect_stderr(StringIO()):
            assert main(["convert", source, "-o", str(folder / "ours.csv")]) == 0

    def theirs():
        frame = pd.read_csv(source)
        frame["booked"] = pd.to_datetime(frame["booked"], format=directives)
        frame.to_csv(folder / "theirs.csv", index=False)

    return {"momentpy": ours, PANDAS: theirs}


@job("convert", "`convert` 300,000 day-first rows", Target(PANDAS, 1, True), rounds=3)
def convert():
    for name, directives in LAYOUTS.items():
        with TemporaryDirectory() as path:
            folder = Path(path)
            statement(ROWS, directives).write_csv(folder / "in.csv")
            contenders = _contenders(folder, directives)
            for contender in contenders.values():
                contender()
            written = [
                pl.read_csv(folder / f"{who}.csv", try_parse_dates=True)
                for who in ("ours", "theirs")
            ]
            assert written[0].equals(written[1])
            yield Kind(name, {who: timed(each, ROWS) for who, each in contenders.items()})


def _cost(command, rows):
    with TemporaryDirectory() as folder:
        frame, source = statement(rows, LAYOUTS["dates with times"]), f"{folder}/in.csv"
        if command == "infer":
            frame.select("booked").write_csv(source, include_header=False)
            return numbers(COST.format([command, source]))
        frame.write_csv(source)
        return numbers(COST.format([command, source, "-o", source]))


@table("file-growth", "from 300,000 to 3M rows", "time grows", "peak memory")
def growth():
    for command in ("convert", "infer"):
        (time, memory), (later, more) = (_cost(command, rows) for rows in (ROWS, 10 * ROWS))
        yield f"`{command}`", f"{later / time:.1f}×", f"{memory:.0f} to {more:.0f} MB"

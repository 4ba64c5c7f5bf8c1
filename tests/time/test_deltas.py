"""Other libraries' durations and numbers, as amounts to move a Moment by."""

from datetime import timedelta
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pandas as pd
import pendulum
import pytest
from dateutil.relativedelta import relativedelta

import momentpy as mp
from momentpy._time.deltas import split_delta


@pytest.mark.parametrize("start", ["2026-01-31T12:00", "2026-03-28T12:00", "2026-10-26T00:30"])
@pytest.mark.parametrize(
    "parts",
    [{"months": 1}, {"years": 2, "months": -1}, {"days": 1}, {"hours": 24}, {"weeks": 1}],
    ids=str,
)
def test_a_pendulum_duration_moves_as_it_does_in_pendulum(start, parts):
    ours, theirs = mp.moment(start, tz="Europe/Berlin"), pendulum.parse(start, tz="Europe/Berlin")
    duration = pendulum.duration(**parts)
    assert (ours + duration).isoformat() == (duration + ours).isoformat()
    assert (ours + duration).isoformat() == theirs.add(**parts).isoformat()
    assert (ours - duration).isoformat() == theirs.subtract(**parts).isoformat()


@pytest.mark.parametrize(
    ("delta", "parts"),
    [
        (timedelta(40), (0, 0, timedelta(40))),
        (pd.Timedelta(hours=-1), (0, 0, timedelta(hours=-1))),
        (pendulum.duration(years=1, days=2.5, minutes=1), (12, 2, timedelta(minutes=721))),
        (-pendulum.duration(months=1, hours=1), (-1, 0, timedelta(hours=-1))),
        (pendulum.datetime(2026, 3, 1) - pendulum.datetime(2026, 2, 1), (0, 0, timedelta(28))),
        (relativedelta(years=1, weeks=1, hours=-1), (12, 7, timedelta(hours=-1))),
        (relativedelta(days=1.5), (0, 1, timedelta(hours=12))),
    ],
)
def test_splitting(delta, parts):
    assert split_delta(delta) == parts and type(split_delta(delta).elapsed) is timedelta


@pytest.mark.parametrize("kind", [np.int8, np.uint8, np.int64, np.float32, Decimal, Fraction])
def test_any_number_is_an_amount(kind):
    start = mp.utc("2026-03-05")
    assert str(start.subtract(kind(100), "hours")) == "2026-02-28T20:00:00Z"
    assert str(start.add(years=kind(100))) == "2126-03-05T00:00:00Z"


@pytest.mark.parametrize("amount", [True, np.True_, np.timedelta64(1, "ns"), "1", None])
def test_what_is_not_a_number(amount):
    with pytest.raises(TypeError, match="an amount is a number"):
        mp.utc().add(amount, "day")


def test_a_delta_goes_with_no_other_amount():
    with pytest.raises(TypeError, match="needs a unit"):
        mp.utc("2026-03-05").add(timedelta(1), days=1)


def test_each_part_of_a_pendulum_duration_is_kept_apart():
    duration = pendulum.duration(years=2, months=3, weeks=1, days=2, hours=5)
    assert split_delta(duration) == (27, 9, timedelta(hours=5))

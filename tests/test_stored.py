"""What users stored with an earlier release. The files in stored/ never change."""

import pickle
from datetime import datetime, timedelta

import momentpy as mp

from .questions import ROOT

FIRST = ROOT / "tests" / "stored" / "1"


def test_a_locale_file_of_the_first_format():
    mp.add_locale_dir(FIRST)
    value = datetime(2026, 3, 5, 14, 30)
    assert mp.format(value, "dddd, LL NNNN y e", "qq") == "Four، ५x Ces २०२६ New Age २६ ५"
    assert mp.calendar(value, "qq", now=value) == "now late"
    assert mp.humanize(timedelta(hours=-12), "qq", suffix=True) == "vor ix ii h"
    assert mp.parse("Quart 5z Cee anno 2569 upon 2:30 pm", None, "qq") == value


def test_pickles_of_the_first_format():
    stored = pickle.loads((FIRST / "values.pickle").read_bytes())
    months = {"moment": "ноябрь", "custom moment": "Ke", "cldr moment": "Novemba"}
    for key, month in months.items():
        assert stored[key].isoformat() == "2026-11-01T01:30:00-05:00"
        assert stored[key].format("MMMM z") == f"{month} EST"
    assert stored["pattern"].parse("५x Ces २०२६") == stored["pattern"].parse("2026-03-05")

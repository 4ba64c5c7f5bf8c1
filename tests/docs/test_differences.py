"""The oracle's excuses are the named rows of docs/differences.md, and no others."""

import re

import pytest

from .. import differences
from ..oracle import excuses, pins
from ..questions import ROOT

PAGE = (ROOT / "docs" / "differences.md").read_text(encoding="utf-8")
EXCUSES = {
    "Output": differences.EXCUSES,
    "Parsing": [
        *excuses.EXCUSES,
        excuses.rfc_2822_offset,
        excuses.rfc_5322_spaces,
        excuses.mail_year,
    ],
}


def names_under(heading):
    section = PAGE.partition(f"\n## {heading}\n")[2].partition("\n## ")[0]
    return re.findall(r"^\|.*\|.*\|.*\| `(\w+)` \|$", section, re.MULTILINE)


@pytest.mark.parametrize("heading", EXCUSES)
def test_each_excuse_is_one_named_row(heading):
    assert sorted(names_under(heading)) == sorted(each.__name__ for each in EXCUSES[heading])


def test_only_named_rows_are_pinned():
    assert set(pins.totals(pins.read())) <= {name for key in EXCUSES for name in names_under(key)}


@pytest.mark.parametrize(
    ("locale", "question", "theirs", "wrong"),
    [
        ("tr", ("format", "2024-05-19", "DDDo"), "140'üncü", "140'inci"),
        ("be", ("humanize", {"seconds": 2}, False, {"ss": 0}), "2 seconds", "2 секунд"),
        ("sv", ("humanize", {"days": 14}, False, {"w": 9}), "2 weeks", "14 dagar"),
        ("sv", ("humanize", {"days": 14}, False, {"w": 9}), "2 weeks", "3 veckor"),
        ("tlh", ("humanize", {"years": 4000}, False, None), "pagh DIS", "wa’SaD DIS"),
        ("ar-kw", ("format", "2024-02-09", "w"), "7", "5"),
        ("ko", ("calendar", "2026-06-12", "2026-06-17"), "지난주 금요일", "이번 주 금요일"),
        ("zh-tw", ("calendar", "2026-06-22", "2026-06-17"), "下星期一 00:00", "星期一 00:00"),
    ],
)
def test_no_excuse_takes_a_wrong_text(locale, question, theirs, wrong):
    assert not any(excuse(locale, question, theirs, wrong) for excuse in differences.EXCUSES)

"""Strict and lenient mode against the recorded answers of Moment's two modes."""

import json

import pytest

from tools.parse_snapshot import LOCALES, PATH

from ..oracle.cases import details_of, stamp

ROWS = [json.loads(line) for line in PATH.read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize("mode", ["strict", "lenient"])
@pytest.mark.parametrize("locale", LOCALES)
def test_whole_and_damaged_text(locale, mode):
    rows = [row for row in ROWS if (row[0], row[3]) == (locale, mode)]
    assert len(rows) > 30
    assert [row for row in rows if stamp(details_of(*row[:4]).value) != row[4]] == []

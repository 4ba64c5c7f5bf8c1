"""Texts that default settings once read wrongly, or refused for no good reason."""

import pytest

from .test_cases import read, rows


@pytest.mark.filterwarnings("ignore::momentpy.LocaleNotFoundWarning")
@pytest.mark.filterwarnings("ignore::momentpy.PatternWarning")
@pytest.mark.parametrize("case", rows("defaults"), ids=lambda row: f"{row['kind']} {row['text']}")
def test_a_default_is_right(case):
    allowed = [case["expected"], None] if case.get("may_refuse") else [case["expected"]]
    first = read(case)
    assert first in allowed
    assert read(case) == first

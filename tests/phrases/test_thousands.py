"""A dot within a count is never the end of an ordinal."""

from datetime import datetime

import pytest

import momentpy as mp

NOW = datetime(2026, 6, 17, 10)


def test_a_dot_that_groups_digits():
    assert mp.interpret("1.200 hilabete barru", "eu", now=NOW).value == NOW.replace(year=2126)


def test_a_dot_that_the_language_has_no_use_for():
    with pytest.raises(mp.ParseError, match=r'what number "1\.200" is') as caught:
        mp.interpret("dans 1.200 jours", "fr", now=NOW)
    assert caught.value.code == "ambiguous"

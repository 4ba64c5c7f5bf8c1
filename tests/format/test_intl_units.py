"""Durations, compact relative time and zone names against what Intl was recorded to write."""

import json

import pytest

from tools import unit_snapshot

from ..intl_units import our_answer

RECORDED = json.loads(unit_snapshot.PATH.read_text(encoding="utf-8"))


@pytest.mark.parametrize("tag", unit_snapshot.TAGS)
def test_as_intl_writes(tag):
    assert [our_answer(tag, question) for question in unit_snapshot.questions()] == RECORDED[tag]

"""Stamps and parts of dates, with no pattern, in every bundled locale."""

from datetime import datetime, timedelta

import pytest

from ..parse.test_stamps import misread_parts, unread_stamps
from ..questions import BUNDLED

pytestmark = [pytest.mark.oracle, pytest.mark.filterwarnings("ignore:the locale .* has no ")]

# Every English month and weekday, since any of them may be a word of another language.
VALUES = [datetime(2024, 1, 2, 1, 30, 15) + timedelta(days=30 * n, hours=2 * n) for n in range(12)]


@pytest.mark.parametrize("locale", BUNDLED)
def test_stamps(locale):
    assert list(unread_stamps(locale, VALUES)) == []


@pytest.mark.parametrize("locale", BUNDLED)
def test_parts_and_phrases_point_to_interpret(locale):
    assert list(misread_parts(locale)) == []

"""It needs no Moment, but builds every locale's words, which is too slow for the default run."""

import pytest

from tools import language_index

pytestmark = pytest.mark.oracle


def test_the_index_is_current():
    is_current = language_index.PATH.read_text(encoding="utf-8") == language_index.render()
    assert is_current, "run python -m tools.language_index"


def test_the_cldr_index_is_current():
    text = language_index.CLDR_PATH.read_text(encoding="utf-8")
    is_current = text == language_index.render_cldr()
    assert is_current, "run python -m tools.language_index"

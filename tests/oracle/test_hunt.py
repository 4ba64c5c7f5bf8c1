"""The whole hunt for misreadings."""

import os

import pytest

from ..hunt.run import HUNTS, hunt

pytestmark = pytest.mark.oracle
SAMPLES_IN_EACH_HUNT = 4000


@pytest.mark.parametrize("name", HUNTS)
def test_nothing_is_misread(name):
    samples_per_locale = SAMPLES_IN_EACH_HUNT // len(HUNTS[name].locales)
    catch = hunt(name, samples_per_locale, seed=os.environ.get("ORACLE_SEED", ""))
    assert catch.misread == []
    assert catch.read > catch.tried / 8

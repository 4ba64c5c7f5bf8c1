"""The whole hunt for misreadings."""

import os

import pytest

from ..hunt.run import HUNTS, hunt

pytestmark = pytest.mark.oracle


@pytest.mark.parametrize("name", HUNTS)
def test_nothing_is_misread(name):
    catch = hunt(name, seed=os.environ.get("ORACLE_SEED", ""))
    assert not catch.misread, "\n".join(catch.misread)
    assert catch.read > catch.tried / 8

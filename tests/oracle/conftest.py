import os
import random
from collections import Counter

import pytest

from . import pins
from .client import Oracle


def pytest_addoption(parser):
    parser.addoption("--repin", action="store_true", help="rewrite tests/oracle/excused.json")


def pytest_configure(config):
    # Under xdist the workers count, and the main process writes.
    if config.getoption("--repin") and not hasattr(config, "workerinput"):
        config.pluginmanager.register(pins.Recorder())


@pytest.fixture(scope="session")
def oracle():
    with Oracle() as client:
        yield client


@pytest.fixture
def rng(request):
    """Seeded by the test's name. Set ORACLE_SEED to try other inputs."""
    return random.Random(request.node.name + os.environ.get("ORACLE_SEED", ""))


@pytest.fixture
def excused(request):
    """Counts the cases that each excuse lets pass. On the default seed the counts are pinned."""
    counts = Counter()
    yield counts
    if os.environ.get("ORACLE_SEED"):
        return
    if request.config.getoption("--repin"):
        request.node.user_properties.append((pins.PROPERTY, (request.node.name, dict(counts))))
    else:
        advice = "see why the counts moved, then run: tox -e oracle -- --repin"
        assert dict(counts) == pins.read().get(request.node.name, {}), advice

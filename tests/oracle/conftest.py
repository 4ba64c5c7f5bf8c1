import os
import random

import pytest

from .client import Oracle


@pytest.fixture(scope="session")
def oracle():
    with Oracle() as client:
        yield client


@pytest.fixture
def rng(request):
    """Seeded by the test's name. Set ORACLE_SEED to try other inputs."""
    return random.Random(request.node.name + os.environ.get("ORACLE_SEED", ""))

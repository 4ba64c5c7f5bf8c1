import os
import subprocess
import sys
import time

import pytest

import momentpy as mp
from momentpy._locale import registry


@pytest.fixture(autouse=True)
def fresh_registry():
    """Undo whatever a test defined or selected."""
    yield
    registry._folders.clear()
    for name in {*registry._defined, *registry._waiting, *registry._files}:
        mp.reset_locale(name)
    registry.hits.clear()
    registry.misses.clear()
    mp.set_locale("en")


@pytest.fixture
def system_zone(monkeypatch):
    """Sets the zone of the process."""

    def set_zone(name):
        monkeypatch.setenv("TZ", name)
        time.tzset()

    yield set_zone
    monkeypatch.undo()
    time.tzset()


@pytest.fixture
def in_new_process():
    """Runs a program, and gives what it prints."""

    def run(program, **options):
        done = subprocess.run(
            [sys.executable, "-c", program],
            capture_output=True,
            encoding="utf-8",
            env={**os.environ, "PYTHONUTF8": "1"},
            **options,
        )
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    return run

"""Whether the tests catch one mutant."""

import os
import signal
from functools import cache
from pathlib import Path

import pytest

from . import sandbox

_QUICKEST = 5
_SECONDS_FOR_A_FILE = 0.2  # to import and collect it


class _Hang(BaseException):
    """A test has used far more time than the survey gave it."""


def _interrupt(*_):
    raise _Hang


class _Judge:
    """Runs the chosen functions in their order, and notes the first that fails."""

    def __init__(self, seconds):
        self.seconds = seconds
        self.killer = None

    def pytest_collection_modifyitems(self, items):
        places = {test: place for place, test in enumerate(self.seconds)}
        items[:] = [item for item in items if sandbox.function_of(item.nodeid) in places]
        items.sort(key=lambda item: places[sandbox.function_of(item.nodeid)])

    def pytest_runtest_setup(self, item):
        seconds = self.seconds[sandbox.function_of(item.nodeid)]
        signal.setitimer(signal.ITIMER_PROF, 5 + 2 * seconds)

    def pytest_runtest_logreport(self, report):
        if report.failed and not self.killer:
            self.killer = sandbox.function_of(report.nodeid)

    pytest_collectreport = pytest_runtest_logreport


def _file_of(test):
    return test.partition("::")[0]


def _run(seconds):
    judge = _Judge(seconds)
    signal.signal(signal.SIGPROF, _interrupt)
    signal.setitimer(signal.ITIMER_PROF, 20)
    files = [file for file in dict.fromkeys(map(_file_of, seconds)) if os.path.exists(file)]
    status = sandbox.run_pytest(["-x", *files], judge)
    passed = status in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED)
    return [] if passed else [judge.killer or "the import"]


@cache
def _passes_unmutated(test, seconds):
    return sandbox.in_child(_run, {test: seconds}) == []


def _within(cap, tests, survey):
    chosen = {}
    for test in tests:
        is_new_file = _file_of(test) not in map(_file_of, chosen)
        cost = survey.seconds[test] + is_new_file * _SECONDS_FOR_A_FILE
        if cost <= cap:
            chosen[test] = survey.seconds[test]
            cap -= cost
    return chosen


def _rounds(mutant, survey, cap):
    """The quickest tests of the line; then its others, and its module's, up to the cap."""
    lines = survey.lines[mutant.module]
    text = Path(mutant.module).read_text(encoding="utf-8").split("\n")[mutant.line - 1].strip()
    tests = sorted(lines, key=lambda test: (text not in lines[test], survey.seconds[test]))
    yield {test: survey.seconds[test] for test in tests[:_QUICKEST]}
    yield _within(cap, tests[_QUICKEST:], survey)


def _run_mutated(mutant, seconds):
    path = Path(mutant.module)
    source, status = path.read_bytes(), path.stat()
    path.write_bytes(mutant.applied_to(source))
    os.utime(path, (0, 0))  # so that the compiled file is out of date
    try:
        return sandbox.in_child(_run, seconds)
    finally:
        path.write_bytes(source)
        os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))


def killer_of(mutant, survey, cap):
    """A test that fails with the mutant and passes without it, or None."""
    for seconds in _rounds(mutant, survey, cap):
        while seconds and (outcome := _run_mutated(mutant, seconds)) != []:
            killer = outcome[0] if outcome else "a crash"
            if killer not in seconds or _passes_unmutated(killer, seconds[killer]):
                return killer
            del seconds[killer]
    return None

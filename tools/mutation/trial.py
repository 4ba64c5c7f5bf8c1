"""Whether the tests catch a mutant: first those nearest to it, and then the whole suite."""

import os
import signal
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import pytest

from . import sandbox

_QUICKEST = 5
_SECONDS_FOR_A_FILE = 0.2  # to import and collect it
_SECONDS_OF_A_HANG = 30  # of CPU time, in one case
_LONG_AGO = 10**9  # but after 1980, since a test zips the source


class _Hang(BaseException):
    """A test has used far more time than any should."""


def _interrupt(*_):
    raise _Hang


class _Judge:
    """Runs the chosen files, functions or cases in their order, and notes those that fail."""

    def __init__(self, tests):
        self.places = {test: place for place, test in enumerate(tests)}
        self.failures = []
        self.current = tests[0]

    def _place_of(self, item):
        names = (item.nodeid, sandbox.function_of(item.nodeid), _file_of(item.nodeid))
        return next((self.places[name] for name in names if name in self.places), None)

    def pytest_collection_modifyitems(self, items):
        chosen = [item for item in items if self._place_of(item) is not None]
        items[:] = sorted(chosen, key=self._place_of)

    def pytest_runtest_setup(self, item):
        self.current = item.nodeid
        signal.setitimer(signal.ITIMER_PROF, _SECONDS_OF_A_HANG)

    def pytest_runtest_logreport(self, report):
        if report.failed:
            self.failures.append(report.nodeid)

    pytest_collectreport = pytest_runtest_logreport


def _file_of(test):
    return test.partition("::")[0]


def _run(tests, options):
    judge = _Judge(tests)
    signal.signal(signal.SIGPROF, _interrupt)
    signal.setitimer(signal.ITIMER_PROF, _SECONDS_OF_A_HANG)
    status = sandbox.run_pytest([*options, *dict.fromkeys(map(_file_of, tests))], judge)
    passed = status in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED)
    return [] if passed else judge.failures or [judge.current]


@contextmanager
def _planted(mutants):
    """They must not overlap."""
    originals = {
        path: (path.read_bytes(), path.stat()) for path in {Path(m.module) for m in mutants}
    }
    for mutant in sorted(mutants, key=lambda mutant: -mutant.start):
        path = Path(mutant.module)
        path.write_bytes(mutant.applied_to(path.read_bytes()))
        os.utime(path, (_LONG_AGO, _LONG_AGO))  # so that the compiled file is out of date
    try:
        yield
    finally:
        for path, (source, status) in originals.items():
            path.write_bytes(source)
            os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))


def _failures(tests, mutants, *options):
    with _planted(mutants):
        failures = sandbox.in_child(_run, tests, options)
    return tests[:1] if failures is None else failures


@cache
def _passes_unmutated(test):
    return not _failures([test], [], "-x")


def _within(cap, tests, survey):
    chosen = []
    for test in tests:
        is_new_file = _file_of(test) not in map(_file_of, chosen)
        cost = survey.seconds[test] + is_new_file * _SECONDS_FOR_A_FILE
        if cost <= cap:
            chosen.append(test)
            cap -= cost
    return chosen


def nearby_killer(mutant, survey, cap):
    """Tries the quickest tests of its line; then its others, and its module's, up to the cap."""
    lines = survey.lines[mutant.module]
    text = Path(mutant.module).read_text(encoding="utf-8").split("\n")[mutant.line - 1].strip()
    tests = sorted(lines, key=lambda test: (text not in lines[test], survey.seconds[test]))
    tests = [test for test in tests if os.path.exists(_file_of(test))]
    for chosen in filter(None, (tests[:_QUICKEST], _within(cap, tests[_QUICKEST:], survey))):
        failures = _failures(chosen, [mutant], "-x")
        if failures and _passes_unmutated(failures[0]):
            return failures[0]
    return None


def kills_in(test_file, mutants):
    """Each mutant that the file kills, with a test that fails when it alone is planted.

    They are all planted at once, so that one run which passes stands for a run for each.
    """
    living, tests = list(mutants), [test_file]
    while living and tests and (tests := _failures(tests, living)):
        if culprit := _culprit(tests[0], living):
            living.remove(culprit)
            yield culprit, tests[0]
        else:
            del tests[0]


def _culprit(test, mutants):
    """Found by halving. None if the test fails anyway, or only for several together."""
    if not _passes_unmutated(test):
        return None
    while len(mutants) > 1:
        half = mutants[: len(mutants) // 2]
        mutants = half if _failures([test], half, "-x") else mutants[len(half) :]
    return mutants[0] if _failures([test], mutants, "-x") else None

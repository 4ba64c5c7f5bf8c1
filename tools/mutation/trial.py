"""Whether the tests catch a mutant."""

import os
import signal
from contextlib import contextmanager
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


@contextmanager
def planted(mutants):
    """They must not overlap."""
    originals = {
        path: (path.read_bytes(), path.stat()) for path in {Path(m.module) for m in mutants}
    }
    for mutant in sorted(mutants, key=lambda mutant: -mutant.start):
        path = Path(mutant.module)
        path.write_bytes(mutant.applied_to(path.read_bytes()))
        os.utime(path, (0, 0))  # so that the compiled file is out of date
    try:
        yield
    finally:
        for path, (source, status) in originals.items():
            path.write_bytes(source)
            os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))


def killer_among(seconds, mutant):
    """One of these tests that fails with the mutant and passes without it, or None."""
    seconds = dict(seconds)
    while seconds:
        with planted([mutant]):
            outcome = sandbox.in_child(_run, seconds)
        if outcome == []:
            break
        killer = outcome[0] if outcome else "a crash"
        # What fails may be the import of a file, and not one test.
        blamed = [test for test in seconds if killer in (test, _file_of(test))] or list(seconds)
        if _passes_unmutated(blamed[0], seconds[blamed[0]]):
            return killer
        for test in blamed:
            del seconds[test]
    return None


def killer_of(mutant, survey, cap):
    killers = (killer_among(seconds, mutant) for seconds in _rounds(mutant, survey, cap))
    return next(filter(None, killers), None)


class _Failures:
    def __init__(self):
        self.tests = []

    def pytest_runtest_logreport(self, report):
        if report.failed:
            self.tests.append(sandbox.function_of(report.nodeid))


def _failures(test_file):
    failures = _Failures()
    sandbox.run_pytest(["--tb=no", test_file], failures)
    return sorted(set(failures.tests))


def failing_together(mutants, test_files):
    """The tests that fail with all of them planted. One such run stands for a run for each."""
    with planted(mutants):
        return [test for file in test_files for test in sandbox.in_child(_failures, file) or []]


def killer_in(suspects, mutant, survey):
    """Only those that run the mutant's module are tried."""
    tests = sorted(survey.lines[mutant.module].keys() & suspects, key=survey.seconds.get)
    return killer_among({test: survey.seconds[test] for test in tests}, mutant)

"""Which lines each test function runs, and how long it takes."""

import json
from collections import defaultdict
from pathlib import Path

import coverage
import pytest

from . import sandbox


class _Recorder:
    def __init__(self, tracer):
        self.tracer = tracer
        self.seconds = defaultdict(float)
        self.failures = {}

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_protocol(self, item):
        test = sandbox.function_of(item.nodeid)
        if test not in self.seconds:
            self.tracer.switch_context(test)
        start = sandbox.cpu_seconds()
        result = yield
        self.seconds[test] += sandbox.cpu_seconds() - start
        return result

    def pytest_runtest_logreport(self, report):
        if report.failed:
            self.failures[report.nodeid] = report.longreprtext[-400:]

    pytest_collectreport = pytest_runtest_logreport


def _trace(test_file):
    package = sandbox.PACKAGE.resolve()
    tracer = coverage.Coverage(data_file=None, config_file=False, include=[f"{package}/*"])
    recorder = _Recorder(tracer)
    tracer.start()
    sandbox.run_pytest([test_file], recorder)
    tracer.stop()
    data = tracer.get_data()
    # Lines go by their text, so that a survey outlives edits that only move them.
    lines = defaultdict(lambda: defaultdict(list))
    for path in map(Path, data.measured_files()):
        texts = path.read_text(encoding="utf-8").split("\n")
        for number, tests in data.contexts_by_lineno(str(path)).items():
            if texts[number - 1].startswith(" "):
                module = str(path.relative_to(Path.cwd()))
                for test in filter(None, tests):
                    lines[test][module].append(texts[number - 1].strip())
    return {"seconds": recorder.seconds, "failures": recorder.failures, "lines": lines}


def record(folder, test_files):
    """Each file gets a new process: a line behind a cache shows only for its first caller."""
    folder.mkdir(parents=True, exist_ok=True)
    for test_file in test_files:
        traced = sandbox.in_child(_trace, test_file)
        (folder / f"{test_file.replace('/', '.')}.json").write_text(json.dumps(traced))
        print(f"{sum(traced['seconds'].values()):6.1f} s {test_file}", flush=True)
        for test in traced["failures"]:
            print(f"  fails: {test}", flush=True)


class Survey:
    """The tests that passed."""

    def __init__(self, folder):
        self.seconds = {}
        self.lines = defaultdict(dict)
        for path in sorted(folder.glob("*.json")):
            traced = json.loads(path.read_text())
            failing = set(map(sandbox.function_of, traced["failures"]))
            for test, modules in traced["lines"].items():
                if test not in failing:
                    self.seconds[test] = traced["seconds"][test]
                    for module, texts in modules.items():
                        self.lines[module][test] = set(texts)

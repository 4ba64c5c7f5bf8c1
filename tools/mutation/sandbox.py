"""A copy of the project, whose tests run in children of a process with the libraries imported."""

import compileall
import gc
import importlib
import json
import os
import shutil
import sys
import tempfile
import traceback
from contextlib import contextmanager
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PACKAGE = Path("src/momentpy")
_SLOW_IMPORTS = ("babel.dates", "dateutil.rrule", "django.forms", "jinja2", "pandas", "polars")
_OPTIONS = ("-qq", "--assert=plain", "--tb=line", "-p", "no:cacheprovider", "-p", "time_machine")


@contextmanager
def entered():
    """Makes the copy the working folder, and the one that is imported."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "project")
        unneeded = shutil.ignore_patterns(".git", ".venv", ".tox", ".*_cache", "node_modules")
        shutil.copytree(ROOT, copy, ignore=unneeded)
        (copy / PACKAGE / "_locale_data").symlink_to(copy / "locales")
        os.chdir(copy)
        compileall.compile_dir(".", quiet=2)
        sys.dont_write_bytecode = True
        sys.path[:0] = [str(copy / "src"), str(copy)]
        os.environ.update(
            PYTHONPATH=str(copy / "src"),
            PYTHONDONTWRITEBYTECODE="1",
            PYTEST_DISABLE_PLUGIN_AUTOLOAD="1",
        )
        for name in _SLOW_IMPORTS:
            importlib.import_module(name)
        gc.freeze()
        yield


def in_child(function, *arguments):
    """What the function returns in a fork, or None if the fork dies."""
    with tempfile.TemporaryFile("w+") as answer:
        if (child := os.fork()) == 0:
            try:
                os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
                json.dump(function(*arguments), answer)
                answer.flush()
            except Exception:
                traceback.print_exc()
            finally:
                os._exit(0)
        os.waitpid(child, 0)
        answer.seek(0)
        return json.loads(answer.read() or "null")


def run_pytest(arguments, plugin):
    return pytest.main([*_OPTIONS, *arguments], plugins=[plugin])


def function_of(test_id):
    return test_id.partition("[")[0]


def cpu_seconds():
    times = os.times()
    return times.user + times.system + times.children_user + times.children_system

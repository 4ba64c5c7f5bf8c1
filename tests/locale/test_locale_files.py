"""Every file in locales/. A new file is covered without touching a test."""

import json
import re
import tomllib
from datetime import datetime, timedelta

import pytest

import momentpy as mp
from momentpy._checks import check_file
from momentpy._locale.definitions import READING_TABLES
from momentpy._locale.files import read_bundled, read_bundled_table, read_definition
from momentpy._locale.migrations import migrated
from tools import locale_table, snapshots, tag_index, weekends

from ..differences import disagreements
from ..questions import BUNDLED, MACROS, ROOT, survey
from ..sweeps import swept

every_locale = pytest.mark.parametrize("name", BUNDLED)


def stated(name):
    return tomllib.loads((ROOT / "locales" / f"{name}.toml").read_text(encoding="utf-8"))


def test_there_are_as_many_as_moment_has():
    assert len(BUNDLED) == 140
    assert mp.available_locales("bundled") == BUNDLED


@every_locale
def test_schema_leaks_and_round_trip(name):
    assert check_file(str(ROOT / "locales" / f"{name}.toml")) == []


@every_locale
def test_reading_in_two_parts_gives_what_a_users_file_would(name):
    whole = dict(read_definition(str(ROOT / "locales" / f"{name}.toml")))
    parts = migrated(read_bundled(name))
    if parts.pop("words", None):
        tables = {title: read_bundled_table(name, title) for title in READING_TABLES}
        parts["words"] = ({title: table for title, table in tables.items() if table},)
    assert parts == whole


def test_writing_reads_no_small_words(in_new_process):
    program = """
import sys, datetime, momentpy
momentpy.format(datetime.date(2026, 3, 5), "LL", "de")
print("momentpy._locale.words" in sys.modules)
"""
    assert in_new_process(program) == "False"


@every_locale
def test_snapshot(name):
    recorded = json.loads(snapshots.path(name).read_text(encoding="utf-8"))
    assert list(recorded) == list(survey())
    for label, questions in survey().items():
        assert disagreements(name, questions, recorded[label]) == []


@pytest.mark.parametrize("name", swept(BUNDLED))
@pytest.mark.parametrize("mode", ["strict", "smart"])
def test_reads_what_it_writes(name, mode):
    values = [datetime(2023, 1, 1, 0, 7) + timedelta(days=16 * n, hours=n) for n in range(24)]
    for pattern in [*MACROS, "Do MMMM YYYY", "h:mm A"]:
        for value in values:
            text = mp.format(value, pattern, name)
            found = mp.parse(text, pattern, name, mode=mode, now=value)
            assert found.date() == value.date(), text
            if pattern not in ("L", "LL", "l", "ll", "Do MMMM YYYY"):
                assert found == value, text


@pytest.mark.parametrize("name", [name for name in BUNDLED if "parent" in stated(name)])
def test_a_regional_file_states_only_how_it_differs(name):
    own = stated(name)
    inherited = mp.get_locale(own["parent"])._definition
    repeated = [key for key, value in own.items() if inherited.get(key) == value]
    for table in ("formats", "calendar", "relative", "week"):
        repeated += [k for k, v in own.get(table, {}).items() if inherited[table].get(k) == v]
    # These go with the parent's words, so a file that replaces those must state them again.
    assert set(repeated) <= {"joiners", "fillers", "aliases", "variants", "words"}


@pytest.mark.parametrize(
    "generated", [tag_index, weekends, locale_table], ids=lambda tool: tool.PATH.name
)
def test_generated_file_is_current(generated):
    is_current = generated.PATH.read_text(encoding="utf-8") == generated.render()
    assert is_current, "run python -m tools"


def test_the_engine_names_no_language():
    names = "|".join(name for name in BUNDLED if name != "en")
    comparison = re.compile(rf"""(?:name|language|locale) (?:==|!=|in) \(?["'](?:{names})["']""")
    sources = (ROOT / "src").rglob("*.py")
    assert [path for path in sources if comparison.search(path.read_text(encoding="utf-8"))] == []

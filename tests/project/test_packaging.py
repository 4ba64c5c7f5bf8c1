"""Under tox, these look at a wheel that was built from the sdist."""

import shutil
import tomllib
from importlib import resources

from tools.tables import GENERATED, LOCALES, MARK

from ..questions import ROOT


def test_every_package_is_listed():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    folders = [
        path.parent.relative_to(ROOT / "src") for path in (ROOT / "src").rglob("__init__.py")
    ]
    found = {".".join(folder.parts) for folder in folders}
    found |= {"momentpy._locale_data", "momentpy._locale_data.generated"}
    assert set(project["tool"]["setuptools"]["packages"]) == found


def test_the_data_is_installed():
    installed = resources.files("momentpy._locale_data")
    for path in (*LOCALES.glob("*.*"), *GENERATED.glob("*.*")):
        assert installed.joinpath(*path.relative_to(LOCALES).parts).is_file(), path.name
    assert (resources.files("momentpy") / "py.typed").is_file()


def test_generated_files_stand_apart_and_say_so():
    assert {path.suffix for path in LOCALES.glob("*.*")} == {".toml", ".py"}
    tables = list(GENERATED.glob("*.tsv"))
    assert tables and all(path.read_text(encoding="utf-8").startswith(MARK) for path in tables)


def test_it_works_from_a_zip(tmp_path, in_new_process):
    unused = shutil.ignore_patterns("__pycache__", "contrib", "_locale_data")
    shutil.copytree(ROOT / "src" / "momentpy", tmp_path / "tree" / "momentpy", ignore=unused)
    shutil.copytree(ROOT / "locales", tmp_path / "tree/momentpy/_locale_data", ignore=unused)
    archive = shutil.make_archive(tmp_path / "library", "zip", tmp_path / "tree")
    program = ROOT / "tests" / "packaged_program.py"
    script = f"import runpy, sys; sys.path.insert(0, {archive!r}); runpy.run_path({str(program)!r})"
    assert in_new_process(script).startswith(archive)

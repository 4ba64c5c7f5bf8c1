"""Under tox, these look at a wheel that was built from the sdist."""

import tomllib
from importlib import resources

from .questions import ROOT


def test_every_package_is_listed():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    folders = [
        path.parent.relative_to(ROOT / "src") for path in (ROOT / "src").rglob("__init__.py")
    ]
    found = {".".join(folder.parts) for folder in folders} | {"momentpy._locale_data"}
    assert set(project["tool"]["setuptools"]["packages"]) == found


def test_the_data_is_installed():
    installed = {path.name for path in resources.files("momentpy._locale_data").iterdir()}
    assert {path.name for path in (ROOT / "locales").glob("*.*")} <= installed
    assert (resources.files("momentpy") / "py.typed").is_file()

"""The examples in the README and the manual."""

import asyncio
import doctest
import inspect
import os
import re
import subprocess
import sys
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import httpx
import pytest
import time_machine

import momentpy as mp
from momentpy._checks import check_file
from momentpy._notation.cldr import FIELDS
from momentpy._notation.strftime import DIRECTIVES

from ..contrib.test_templates import in_django
from ..questions import MACROS, ROOT, TOKENS

PAGES = {
    path: path.read_text(encoding="utf-8")
    for path in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
}


def blocks(language, text=None):
    text = text or "\n".join(PAGES.values())
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if ">>>" in PAGES[page]], ids=lambda page: page.name
)
def test_interactive_examples(page):
    in_django("")  # This gives Django its settings.
    source = "\n".join(blocks("pycon", PAGES[page]))
    examples = doctest.DocTestParser().get_doctest(source, {}, page.name, str(page), 0)
    assert doctest.DocTestRunner().run(examples) == (0, PAGES[page].count(">>> "))


def run_examples(thing):
    """Those of its own docstring. `testmod` would add the functions that have been used so far."""
    names = vars(mp) if thing is mp else {}
    examples = doctest.DocTestParser().get_doctest(thing.__doc__, names, thing.__name__, None, 0)
    return doctest.DocTestRunner().run(examples)


def test_the_packages_docstring():
    assert run_examples(mp) == (0, 2)


@pytest.mark.parametrize("name", [n for n in mp.__all__ if inspect.isfunction(getattr(mp, n))])
def test_each_function_has_an_example(name):
    failed, attempted = run_examples(getattr(mp, name))
    assert attempted and not failed


def test_the_example_of_a_style():
    assert run_examples(mp.Style) == (0, 3)


@pytest.mark.parametrize(
    "example", "".join(blocks("console")).split("$ ")[1:], ids=lambda e: e[:24]
)
def test_commands(example):
    command, _, output = example.partition("\n")
    environment = {**os.environ, "PATH": os.path.dirname(sys.executable) + os.pathsep + os.defpath}
    assert subprocess.check_output(command, shell=True, env=environment).decode() == output


@pytest.mark.parametrize("example", blocks("toml"), ids=lambda example: example.split()[1])
def test_locale_files(example, tmp_path):
    path = tmp_path / example.split()[1]
    path.write_text(example, encoding="utf-8")
    assert check_file(str(path)) == []


@pytest.mark.parametrize(
    "example", blocks("python"), ids=lambda example: "flask" if "flask" in example else "starlette"
)
def test_apps(example):
    names = {"__name__": "app"}
    exec(example, names)
    app, headers = names["app"], {"Accept-Language": "de"}
    with time_machine.travel(datetime(2026, 3, 5, 12, tzinfo=ZoneInfo("UTC"))):
        if "flask" in example:
            response = app.test_client().get("/", headers=headers)
        else:
            client = httpx.AsyncClient(transport=httpx.ASGITransport(app), headers=headers)
            response = asyncio.run(client.get("http://localhost/"))
    assert response.text == "Donnerstag, 5. März 2026"


def test_the_django_template():
    (example,) = blocks("django")
    at = datetime(2001, 3, 5, 14, 30)
    text = in_django(example, post={"at": at, "until": at + timedelta(3), "length": timedelta(3)})
    first, *rest = text.strip().splitlines()
    assert re.fullmatch(r"March 5, 2001 2:30 PM, \d+ years ago, 03/05/2001", first)
    assert [" ".join(line.split()) for line in rest] == [
        "5 mars 2001",
        "Mar 5, Mar 5 – 8, 2001",
        "3 days, Central European Time",
    ]


def checked_tokens(heading, notation):
    """Those in the table under a heading, each of which must give its example."""
    value, shown = datetime(2026, 3, 5, 14, 30, 7, 89_123), set()
    section = PAGES[ROOT / "docs" / "tokens.md"].split(f"## {heading}\n")[1].split("\n## ")[0]
    for row in re.findall(r"^\| [^`]* \| (`.*`) \| (`.*`) \|$", section, re.M):
        tokens, examples = (re.findall("`(.*?)`", cell) for cell in row)
        assert [mp.format(value, notation(t), tz="Europe/Berlin") for t in tokens] == examples
        shown.update(tokens)
    return shown


def test_the_tables_of_tokens():
    documented = {token for token in TOKENS + MACROS if not re.match("S|.+mm", token)}
    assert documented <= checked_tokens("Moment's tokens", str)
    directives = checked_tokens("strftime's directives", mp.StrftimePattern)
    assert {f"%{name}" for name in DIRECTIVES} <= directives
    fields = checked_tokens("CLDR's fields", mp.CldrPattern)
    assert {field[0] for field in FIELDS} == {field[0] for field in fields}


def test_links():
    for page, text in PAGES.items():
        for target, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", text):
            path = page.parent / target if target else page
            assert path.exists(), (page.name, target)
            headings = re.findall("^#+ (.*)", PAGES.get(path, ""), re.MULTILINE)
            slugs = [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]
            assert not anchor or anchor in slugs, (page.name, anchor)


def test_the_readme_counts_the_locales():
    names = mp.available_locales()
    languages = {name.partition("-")[0] for name in names}
    assert f"{len(names)}, in {len(languages)} languages" in PAGES[ROOT / "README.md"]
    assert f"adds {len(mp.available_locales('cldr'))} more" in PAGES[ROOT / "README.md"]

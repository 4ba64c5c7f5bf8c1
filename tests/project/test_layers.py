"""Imports point one way, as docs/architecture.md says, those inside functions too."""

import ast
from graphlib import TopologicalSorter
from importlib.util import resolve_name

from ..questions import ROOT

# Each may import from those before it.
LAYERS = [
    {"_errors", "_cache", "_choices", "_dateutil", "_forks", "_resources"},
    {"_time"},
    {"_calendars"},
    {"_notation"},
    {"_tokens", "_cldr"},
    {"_locale"},
    {"_format"},
    {"_parse"},
    {"_phrases"},
    {"_columns"},
    {"_pattern", "_moment"},
    {"_inference", "_pickles"},
    {""},  # the package itself
    {"_checks", "contrib", "_pyinstaller"},
    {"_cli"},
    {"__main__"},
]
SOURCE = ROOT / "src"
FILES = {
    ".".join(path.relative_to(SOURCE).with_suffix("").parts).removesuffix(".__init__"): path
    for path in (SOURCE / "momentpy").rglob("*.py")
}


def imported_by(module):
    path = FILES[module]
    package = module if path.name == "__init__.py" else module.rpartition(".")[0]
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), package)
            for alias in node.names:
                yield member if (member := f"{source}.{alias.name}") in FILES else source


IMPORTS = {module: set(imported_by(module)) & FILES.keys() for module in FILES}


def layer_of(module):
    part = [*module.split("."), ""][1]
    return next(place for place, parts in enumerate(LAYERS) if part in parts)


def test_no_layer_imports_a_later_one():
    upward = [
        (module, other)
        for module, others in IMPORTS.items()
        for other in others
        if layer_of(other) > layer_of(module)
    ]
    assert upward == []


def test_no_modules_import_each_other():
    assert set(TopologicalSorter(IMPORTS).static_order()) == FILES.keys()

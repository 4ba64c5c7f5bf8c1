"""Programs depend on these names and signatures."""

import inspect
from importlib import import_module

import pytest

import momentpy as mp

from ..questions import ROOT

CONTRIB = ("asgi", "django", "jinja", "pandas", "polars", "wsgi")
MODULES = [mp, *(import_module(f"momentpy.contrib.{name}") for name in CONTRIB)]


def public():
    for module in MODULES:
        for name in module.__all__:
            thing = getattr(module, name)
            yield f"{module.__name__}.{name}", thing
            for member in sorted(vars(thing)) if inspect.isclass(thing) else ():
                # Jinja gives every extension an identifier.
                if member[0] != "_" and member != "identifier":
                    yield f"{module.__name__}.{name}.{member}", getattr(thing, member)


def describe(name, thing):
    if inspect.isclass(thing) and issubclass(thing, BaseException):
        return f"{name}: {', '.join(base.__name__ for base in thing.__bases__)}"
    if not callable(thing):
        return name
    signature = inspect.signature(thing)
    bare = [each.replace(annotation=each.empty) for each in signature.parameters.values()]
    return f"{name}{inspect.Signature(bare)}"


def test_names_and_signatures():
    pinned = (ROOT / "tests" / "public_api.txt").read_text(encoding="utf-8").splitlines()
    assert [describe(*pair) for pair in public()] == pinned


def test_nothing_else_looks_public():
    assert {name for name in dir(mp) if name[0] != "_"} - {"contrib"} == set(mp.__all__)
    with pytest.raises(AttributeError):
        _ = mp.no_such_name


def test_every_public_name_has_a_docstring():
    assert [name for name, thing in public() if not (thing.__doc__ or "").strip()] == []

"""Programs depend on these names and signatures."""

import inspect
from importlib import import_module
from typing import Literal, get_args, get_origin, is_typeddict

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
    if get_origin(thing) is Literal:
        return f"{name} = {' '.join(get_args(thing))}"
    if is_typeddict(thing):
        return f"{name}: {', '.join(thing.__annotations__)}"
    if get_origin(thing) or not callable(thing):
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
    # An alias and a field's default can have none.
    things = [(n, thing) for n, thing in public() if thing is not None and not get_origin(thing)]
    assert [name for name, thing in things if not (thing.__doc__ or "").strip()] == []

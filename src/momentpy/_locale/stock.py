"""The locales that come with momentpy, untouched by anything that a program defines."""

from functools import cache
from typing import NamedTuple

from .files import bundled_paths, read_definition, tag_index
from .grammar import ROOT
from .model import Locale, make_locale
from .schema import Definition, merge


class Entry(NamedTuple):
    """A definition before merging, with where it came from."""

    source: str
    definition: Definition
    origin: str


def is_stock(name: str) -> bool:
    return name in bundled_paths() or name in tag_index().offered


@cache
def stock_entry(name: str) -> Entry:
    if path := bundled_paths().get(name):
        return Entry("bundled", read_definition(path), path)
    from .._cldr.definitions import cldr_definition

    identifier, *parent = tag_index().offered[name].split()
    return Entry("cldr", cldr_definition(identifier, *parent), f"CLDR's {identifier}")


@cache
def stock_locale(name: str) -> Locale:
    """Pickles name this function: keep it here."""
    source, definition, origin = stock_entry(name)
    parent = None if name == ROOT else definition.get("parent", ROOT)
    merged = merge(stock_locale(parent)._definition if parent else {}, definition)
    return make_locale(name, source, parent, merged, origin, (stock_locale, (name,)))

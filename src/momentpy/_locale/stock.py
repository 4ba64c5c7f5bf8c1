"""The locales that come with momentpy, untouched by anything that a program defines."""

from functools import cache
from typing import Any, NamedTuple

from .definitions import SMALL_WORDS, Definition, merge
from .dialect import ROOT
from .files import bundled_files, read_bundled
from .index import tag_index
from .model import Locale, make_locale


class Entry(NamedTuple):
    """A definition before merging, with where it came from."""

    source: str
    definition: Definition
    origin: str


def is_stock(name: str) -> bool:
    return name in bundled_files() or name in tag_index().offered


@cache
def stock_entry(name: str) -> Entry:
    if name in bundled_files():
        return Entry("bundled", read_bundled(name), bundled_files()[name])
    from .._cldr.definitions import language_definition

    identifier, _, parent = tag_index().offered[name].partition(" ")
    definition = _region(identifier, parent) if parent else language_definition(identifier)
    if calendar := tag_index().calendars.get(name):
        definition["calendars"] = [calendar]
    return Entry("cldr", definition, f"CLDR's {identifier}")


def _region(identifier: str, parent_name: str) -> dict[str, Any]:
    """A region from CLDR has the words of a bundled parent, except where CLDR gives it others."""
    from .._cldr.definitions import region_definition
    from .clocks import spaced_once

    parent = stock_locale(parent_name)
    definition = region_definition(identifier, parent._dialect.cldr_name)
    definition["formats"] = {
        key: spaced_once(pattern, parent._dialect) for key, pattern in definition["formats"].items()
    }
    months = parent._dialect.names["MMMM"]
    in_a_date = months.for_pattern(parent._dialect.formats["LL"])
    long_date = definition["formats"]["LL"]
    if "months" not in definition and months.for_pattern(long_date) != in_a_date:
        # The parent's rules know only its own way to set a day before the month: "Do", not "D.".
        day_and_month = long_date[long_date.index("D") : long_date.index("MMMM") + len("MMMM")]
        rule = {"match": day_and_month, "names": list(in_a_date)}
        definition["months"] = [rule, *parent._definition["months"]]
        for table in ("aliases", "variants"):
            definition[table] = parent._definition[table]
    small_words = {key: parent._definition[key] for key in SMALL_WORDS if key in parent._definition}
    return {"parent": parent_name, **small_words, **definition}


@cache
def stock_locale(name: str) -> Locale:
    source, _, origin = stock_entry(name)
    return make_locale(name, source, _parent(name), _merged(name), origin, (stock_locale, (name,)))


stock_locale.__module__ = "momentpy._pickles"


@cache
def _merged(name: str) -> Definition:
    parent = _parent(name)
    return merge(_merged(parent) if parent else {}, stock_entry(name).definition)


def _parent(name: str) -> str | None:
    return None if name == ROOT else stock_entry(name).definition.get("parent", ROOT)

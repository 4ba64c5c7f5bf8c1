"""Bringing a definition, as any release let it be written, into the one form that is merged."""

from collections.abc import Mapping
from typing import Any

from .._calendars import CALENDAR_ALIASES, CALENDAR_NAMES
from .conditions import RuleError
from .values import expect_table

# The keys of formats 1 and 2 that are now parts of others.
FORMER_KEYS = ("buddhist", "min_year")


def migrated(definition: Mapping[str, Any]) -> dict[str, Any]:
    """`calendars` and `foreign_years` as tables, which hold the former keys. Raises RuleError."""
    new = {key: value for key, value in definition.items() if key not in FORMER_KEYS}
    if "calendars" in new:
        new["calendars"] = _calendars_table(new["calendars"])
    if "buddhist" in definition:
        new["calendars"] = {**new.get("calendars", {}), "buddhist": definition["buddhist"]}
    if new.get("foreign_years") is False:
        new["foreign_years"] = {"from": False}
    if "min_year" in definition:
        stated = expect_table(new.get("foreign_years", {}))
        new["foreign_years"] = {**stated, "before": definition["min_year"]}
    if isinstance(new.get("words"), tuple):
        new["words"] = tuple(map(_as_layer, new["words"]))
    return new


def _as_layer(layer: object) -> object:
    """In a pickle of format 2, a file's layer is its `[words]` alone."""
    is_former = isinstance(layer, Mapping) and "words" not in layer and "phrases" not in layer
    return {"words": layer} if is_former else layer


def _calendars_table(value: object) -> dict[str, Any]:
    """A list replaces the parent's, so it turns off each calendar that it leaves out."""
    if isinstance(value, Mapping):
        return {CALENDAR_ALIASES.get(name) or name: use for name, use in value.items()}
    if not isinstance(value, list | tuple) or not all(isinstance(name, str) for name in value):
        raise RuleError('calendars: expected a list of names, such as ["persian"], or a table')
    listed = _calendars_table(dict.fromkeys(value, True))
    return listed | {name: False for name in CALENDAR_NAMES if name not in listed}

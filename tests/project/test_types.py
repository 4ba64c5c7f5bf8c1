"""Annotations at run time. mypy checks typed_program.py for the rest."""

import inspect
import re
from typing import get_args, get_type_hints

import pytest

import momentpy as mp
from momentpy._calendars import CALENDAR_ALIASES, CALENDAR_NAMES
from momentpy._locale.conditions import ORDINAL_TOKENS
from momentpy._locale.orders import ORDERS
from momentpy._locale.preferences import HOUR_CYCLES
from momentpy._locale.registry import SOURCES
from momentpy._notation.moment import MACROS
from momentpy._parse.failure import Code
from momentpy._parse.policy import MODES
from momentpy._time import fields
from momentpy._time.gregorian import WEEKDAYS
from momentpy._time.units import SIZES, unit_named

from .test_public_api import public


def annotated():
    """Each public class, function, method and property, and the classes' special methods."""
    for name, thing in public():
        if inspect.isclass(thing):
            yield name, thing
            special = ((key, each) for key, each in vars(thing).items() if key.startswith("__"))
            yield from (
                (f"{name}.{key}", each) for key, each in special if inspect.isfunction(each)
            )
        elif inspect.isfunction(function := getattr(thing, "fget", thing)):
            yield name, function


def test_all_annotations_can_be_evaluated():
    hints = {name: get_type_hints(thing) for name, thing in annotated()}
    assert hints["momentpy.parse"]["mode"] == mp.Mode
    assert hints["momentpy.Reading"]["precision"] == mp.Precision
    assert hints["momentpy.parse_recurrence"]["return"].__module__ == "dateutil.rrule"


def test_the_names_that_signatures_show_are_exported():
    functions = (each for name, each in annotated() if "contrib" not in name)
    texts = [
        text for f in functions if inspect.isfunction(f) for text in f.__annotations__.values()
    ]
    shown = set(re.findall(r"(?<![\w.'\"])[A-Z]\w+", " ".join(t for t in texts if type(t) is str)))
    standard = {"AbstractContextManager", "Any", "Iterable", "Mapping", "NoReturn", "None"}
    standard |= {"Literal", "Self", "SupportsFloat", "Unpack"}
    assert shown - standard - set(mp.__all__) == {"Recipe"}  # of `Locale.__reduce__`


@pytest.mark.parametrize(
    ("alias", "taken"),
    [
        (mp.Mode, MODES),
        (mp.ErrorCode, Code),
        (mp.LocaleSource, SOURCES),
        (mp.CalendarName, [*CALENDAR_NAMES, *CALENDAR_ALIASES]),
        (mp.HourCycle, HOUR_CYCLES),
        (mp.WeekdayName, WEEKDAYS),
        (mp.Order, ORDERS),
        (mp.Macro, MACROS),
        (mp.OrdinalToken, [*ORDINAL_TOKENS, *(f"{token}o" for token in ORDINAL_TOKENS), "DD"]),
        (mp.TimeUnit, [*SIZES, "isoWeek", "isoWeeks"]),
    ],
)
def test_a_literal_lists_what_the_code_takes(alias, taken):
    assert set(get_args(alias)) == set(taken)


def test_the_keywords_are_those_that_the_code_takes():
    assert set(map(unit_named, mp.Amounts.__annotations__)) == set(map(unit_named, SIZES))
    assert set(mp.Fields.__annotations__) == {*fields._DECIDES, *fields._CLOCK_FIELDS}

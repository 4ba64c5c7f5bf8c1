"""`interpret` gives what `parse` gives for a whole date."""

from datetime import datetime

import pytest

import momentpy as mp

from ..parse.test_cases import NOW, rows

FILES = ("no-pattern", "whole-dates", "zones", "defaults", "calendars", "wrong-dates")


def interpreted(case):
    options = {**case.get("options", {})}
    options["now"] = datetime.fromisoformat(options["now"]) if "now" in options else NOW
    try:
        return mp.interpret(case["text"], case["locale"], **options).value.isoformat()
    except mp.ParseError as error:
        return error.code


@pytest.mark.filterwarnings("ignore::momentpy.LocaleNotFoundWarning")
@pytest.mark.parametrize("name", FILES)
def test_what_parse_reads_has_the_same_value(name):
    cases = [case for case in rows(name) if case["expected"] and not case.get("pattern")]
    cases = [case for case in cases if not case.get("may_refuse")]
    assert cases
    assert [case | {"expected": interpreted(case)} for case in cases] == cases

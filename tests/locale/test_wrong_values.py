"""Each key of a definition refuses a wrong value, and the error names the key."""

import copy
import tomllib

import pytest

import momentpy as mp
from momentpy._checks import check_file

from ..questions import ROOT


def rule(when):
    return {"ordinal": [{"when": when, "text": "%d."}, {"text": "%d"}]}


def periods(*starts):
    return {"periods": [{"from": start, "text": f"p{start}"} for start in starts]}


def foreign(first, last):
    return {"foreign_years": {"from": first, "to": last, "name": "Elsewhere"}}


def phrases(key, value):
    return {"phrases": {key: value}}


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        (rule("token = D"), rule("token = X"), '"X" is not a token'),
        (rule("n % 10 = 1"), rule("token % 10 = D"), "token is not a number"),
        (rule("n = " + "9" * 12), rule("n = " + "9" * 13), "not a whole number"),
        (rule("n = 1"), rule("n = ١"), "ordinal"),
        (periods("00:00", "23:59"), periods("00:00", "24:00"), "not a time"),
        (periods("00:00", "12:59"), periods("00:00", "12:60"), "not a time"),
        (periods("00:00", "00:01"), periods("00:01", "12:00"), "start from"),
        (periods("00:00", "06:00"), periods("00:00", "06:00", "06:00"), "go up"),
        ({"week": {"first_day": 6}}, {"week": {"first_day": 7}}, "first_day"),
        ({"week": {"first_day": 0}}, {"week": {"first_day": -1}}, "first_day"),
        ({"week": {"first_day": "sun"}}, {"week": {"first_day": "sol"}}, "one of mon"),
        ({"week": {"min_days": 7}}, {"week": {"min_days": 8}}, "min_days"),
        ({"week": {"min_days": 1}}, {"week": {"min_days": 0}}, "min_days"),
        ({"digits": "abcdefghij"}, {"digits": "abcdefghi"}, "expected 10"),
        ({"digits": "abcdefghij"}, {"digits": "aacdefghij"}, "ten different"),
        ({"comma": "،"}, {"comma": "،،"}, "one character"),
        ({"skips_unknown_weekday": True}, {"skips_unknown_weekday": 1}, "true or false"),
        ({"aliases": {"months": {"x": 12}}}, {"aliases": {"months": {"x": 13}}}, "aliases"),
        ({"aliases": {"months": {"x": 1}}}, {"aliases": {"months": {"x": 0}}}, "aliases"),
        ({"aliases": {"weekdays": {"x": 7}}}, {"aliases": {"weekdays": {"x": 8}}}, "aliases"),
        ({"aliases": {"periods": {"x": "PM"}}}, {"aliases": {"periods": {"x": "y"}}}, "periods"),
        ({"ordinal": lambda n: ""}, {"ordinal": lambda n, b, c: ""}, "may take only"),
        (phrases("ago", ["{length} x"]), phrases("ago", ["{lenght} x"]), 'mean "length"'),
        (phrases("ago", ["{length} x"]), phrases("ago", ["{zzz} x"]), "the slots are .*when"),
        (phrases("ago", ["{length} x"]), phrases("ago", ["{zone} x"]), "no place here.*length"),
        (phrases("ago", ["{length} x"]), phrases("ago", ["x"]), "a slot is missing"),
        (phrases("now", ["x[y]"]), phrases("now", ["[y]"]), "can be blank"),
        (phrases("now", ["(x|y)"]), phrases("now", ["(x|y"]), "is missing"),
        (phrases("now", ["(x|y)"]), phrases("now", ["x|y)"]), "no partner"),
        (phrases("month", {"12": "x"}), phrases("month", {"13": "x"}), "from 1 to 12"),
        (phrases("part", {"29-30": "x"}), phrases("part", {"29-31": "x"}), "from 0 to 30"),
        (phrases("part", {"0-1": "x"}), phrases("part", {"1-1": "x"}), "the earlier first"),
        (foreign(1, 1), foreign(0, 1), "from: "),
        (foreign(9999, 9999), foreign(9999, 10_000), "to: "),
        (foreign(2000, 2000), foreign(2000, 1999), "to: "),
        (phrases("month", {"1": "x"}), phrases("month", {"0": "x"}), "from 1 to 12"),
    ],
)
def test_a_right_value_and_a_wrong_one(right, wrong, message):
    assert mp.define_locale("qq", right)
    with pytest.raises(mp.LocaleDefinitionError, match=message):
        mp.define_locale("qq", wrong)


def paths(value, above=()):
    """The way to each value of a table, and to the first of each list."""
    keys = value if isinstance(value, dict) else [0] if isinstance(value, list) and value else []
    for key in list(keys)[: 2 if above else None]:
        yield (*above, key)
        yield from paths(value[key], (*above, key))


@pytest.mark.parametrize("name", ["ja", "ru", "th", "zh-cn"])
def test_a_float_anywhere_is_refused_by_its_key(name):
    whole = tomllib.loads((ROOT / "locales" / f"{name}.toml").read_text(encoding="utf-8"))
    for top, *rest in paths({key: whole[key] for key in whole if key != "phrases"}):
        definition = copy.deepcopy({key: whole[key] for key in (top, "conditions") if key in whole})
        *way, last = top, *rest
        holder = definition
        for key in way:
            holder = holder[key]
        holder[last] = 1.5
        with pytest.raises(mp.LocaleDefinitionError, match=top):
            mp.define_locale("qq", {"parent": name} | definition)


@pytest.mark.parametrize(
    ("file", "text", "problem"),
    [
        ("my locale.toml", 'parent = "de"', "is named for its locale"),
        ("qq.toml", "monts = []", "monts"),
        ("qq.toml", f"months = {list('abcdefghijkl')}", "weekdays: missing"),
        ("qq.toml", f'parent = "de"\nmonths = {list("aacdefghijkl")}', "LL: "),
    ],
)
def test_what_check_finds(tmp_path, file, text, problem):
    (tmp_path / file).write_text(text)
    assert any(problem in each for each in check_file(str(tmp_path / file)))


def test_a_child_is_checked_before_its_parent_comes():
    with pytest.raises(mp.LocaleDefinitionError, match="months"):
        mp.define_locale("qq", {"parent": "qr", "months": ["one"]})

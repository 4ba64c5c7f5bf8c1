"""`ParseError.code` says what kind of fault a text has."""

import pickle

import pytest

import momentpy as mp

CASES = [
    ("", "L", "empty"),
    (" \n", "L", "empty"),
    ("", None, "empty"),
    ("1" * 1025, "L", "too_long"),
    ("1" * 1025, None, "too_long"),
    ("03/05/2026 and more", "L", "unexpected"),
    ("03?05/2026", "L", "unexpected"),
    ("Brumaire 5, 2026", "LL", "unknown_word"),
    ("03/05", "L", "incomplete"),
    ("March", "LL", "incomplete"),
    ("13/05/2026", "L", "out_of_range"),
    ("02/30/2026", "L", "out_of_range"),
    ("25:00", "HH:mm", "out_of_range"),
    ("Friday, March 5, 2026", "dddd, LL", "conflict"),
    ("13:30 AM", "HH:mm A", "conflict"),
]


@pytest.mark.parametrize("mode", ["strict", "smart"])
@pytest.mark.parametrize(("text", "pattern", "code"), CASES, ids=lambda each: str(each)[:24])
def test_codes(text, pattern, code, mode):
    with pytest.raises(mp.ParseError) as caught:
        mp.parse(text, pattern, mode=mode)
    assert caught.value.code == code
    assert type(caught.value.code) is str
    assert pickle.loads(pickle.dumps(caught.value)).code == code


def test_a_word_that_starts_two_names_is_ambiguous():
    assert mp.parse_details("5 jui 2024", "LL", "fr").error.code == "ambiguous"


def test_a_batch_keeps_the_code_of_its_row():
    with pytest.raises(mp.ParseError, match="row 1") as caught:
        mp.compile("L").parse_many(["03/05/2026", "02/30/2026"])
    assert caught.value.code == "out_of_range"

"""The `[phrases]` of a locale file."""

from datetime import datetime

import pytest

import momentpy as mp
from momentpy._cli import main
from momentpy._locale.templates import spellings_of

NOW = datetime(2026, 6, 17, 10)


def define(phrases, name="en-own"):
    return mp.define_locale(name, {"parent": "en", "phrases": phrases})


def value(text, locale):
    return mp.interpret(text, locale, now=NOW).value.isoformat(" ", "minutes")


@pytest.mark.parametrize(
    ("template", "expected"),
    [
        ("a|b c", ["a", "b c"]),
        ("mai[s|en]", ["mais", "maien", "mai"]),
        ("(a|[b] c) {when}", ["a {when}", "b c {when}", " c {when}"]),
    ],
)
def test_spellings(template, expected):
    assert spellings_of(template) == expected


@pytest.mark.parametrize(
    ("phrases", "message"),
    [
        ({"ago": ["{lenght} astern"]}, r'phrases.ago: .*unknown slot "\{lenght\}".*"length"'),
        (
            {"ago": ["{when} astern"]},
            r"phrases.ago: .*has no place here; this key takes \{length\}",
        ),
        ({"ago": ["astern"]}, "phrases.ago: .*a slot is missing"),
        ({"ago": ["({length} astern"]}, r'phrases.ago: .*a closing "\)" is missing'),
        ({"ago": ["{length}] astern"]}, "phrases.ago: .*has no partner"),
        ({"ago": ["{length astern"]}, "phrases.ago: .*has no partner"),
        ({"now": ["(a|b|c|d)" * 6]}, "phrases.now: .*over 2,000 spellings"),
        ({"now": ["(" * 20 + "a" + ")" * 20]}, "phrases.now: .*nest at most"),
        ({"now": ["[now]"]}, "phrases.now: .*can be blank"),
        ({"now": ["a " * 150]}, "phrases.now: .*at most 200 characters"),
        (
            {"now": [f"{n}" + "(a|b|c|d)" * 5 for n in range(120)]},
            "phrases.now: a file has at most",
        ),
        ({"agoo": ["{length} astern"]}, 'phrases: unknown key "agoo".*"ago"'),
        ({"unit": ["watch"]}, "phrases.unit: expected a table"),
        ({"unit": {"4 glasses": "watch"}}, 'phrases.unit."4 glasses": expected a unit'),
        ({"named_day": {"14-01": "Never"}}, 'phrases.named_day."14-01": expected a rule'),
        ({"named_day": {"martian 01-01": "Never"}}, '"martian" is not a calendar'),
        ({"zone": {"Mars/Olympus": "Mars time"}}, 'phrases.zone."Mars/Olympus"'),
    ],
)
def test_a_mistake_names_its_key(phrases, message):
    with pytest.raises(mp.LocaleDefinitionError, match=message):
        define(phrases)


def test_check_names_the_file_and_the_key(tmp_path, capsys):
    path = tmp_path / "en-own.toml"
    path.write_text('parent = "en"\n[phrases]\nago = ["{lenght} astern"]\n', encoding="utf-8")
    assert main(["check", str(path)]) == 1
    printed = "".join(capsys.readouterr())
    assert "en-own.toml" in printed and "phrases.ago" in printed


def test_a_childs_meaning_wins_and_an_empty_key_drops_the_parents():
    own = define({"named_day": {"01-07": "Christmas"}, "rolling_past": []})
    assert value("Christmas 2027", own) == "2027-01-07 00:00"
    assert value("Halloween 2027", own) == "2027-10-31 00:00"
    with pytest.raises(mp.ParseError):
        value("the past 3 days", own)


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        ("06-20 sat", "2027-06-26"),
        ("05 mon -1", "2027-05-31"),
        ("11 thu 4 +1", "2027-11-26"),
        ("easter +60", "2027-05-27"),
        ("chinese 08-15", "2027-09-15"),
        ("hebrew 01-01", "2027-10-02"),
    ],
)
def test_an_app_adds_a_named_day(rule, expected):
    assert value("Gala 2027", define({"named_day": {rule: "Gala"}})) == f"{expected} 00:00"


def test_syntax_in_words_stays_text():
    words = {"days": {"a|(b": 1}, "past": ["%s [{x}]"]}
    own = mp.define_locale("en-own", {"parent": "en", "words": words, "phrases": {"now": r"\(c\)"}})
    assert [value(text, own) for text in ("a|(b", "1 day [{x}]", "(c)")] == [
        "2026-06-18 00:00",
        "2026-06-16 10:00",
        "2026-06-17 10:00",
    ]


def test_glued_words_are_read_within_a_compound():
    own = define({"glued": ["eve"], "part": {"evening": "{weekday}~eve"}})
    assert value("Fridayeve", own) == "2026-06-19 18:00"
    assert mp.find_dates("Fridayevening", own, now=NOW) == []


@pytest.mark.parametrize(
    ("key", "template", "taken", "refused"),
    [
        ("number", "qq", "0 1000000", "-1 1000001 one"),
        ("ordinal", "qq", "-9 1000", "-10 1001"),
        ("month", "qq", "1 12", "0 13"),
        ("named_hour", "qq", "0 24", "-1 25"),
        ("minutes", "qq {hour}", "-59 59", "-60 60"),
        ("named_half", "qq", "1 2", "0 3"),
        ("weekday", "qq", "mon sun", "monday"),
        ("amount", "qq", "3/4 -1/4", "3/0"),
        ("part", "qq", "0-1 29-30 am", "5-5 29-31 dusk"),
        ("named_clock", "qq", "1:00 12:59", "0:30 13:00"),
    ],
)
def test_the_range_of_a_tables_keys(key, template, taken, refused):
    assert define({key: dict.fromkeys(taken.split(), template)}).name == "en-own"
    for each in refused.split():
        with pytest.raises(mp.LocaleDefinitionError, match=f"phrases.{key}.*expected"):
            define({key: {each: template}}, "en-other")


def test_what_a_tables_key_means():
    locale = define(
        {
            "named_clock": {"1:30": "qhalf", "3:00": "qthree"},
            "named_shift": {"1 day": "qafter {when}", "-2 days": "qbefore {when}"},
            "named_length": {"30 minutes": "qwhile"},
            "named_half": {"2": "qlate [{year}]"},
            "amount": {"-1/4": "qless {number}"},
            "named": {"1 week": "qnext [{weekday}]"},
        }
    )
    expected = {
        "tomorrow qhalf pm": ("2026-06-18 13:30", "minute"),
        "tomorrow qthree pm": ("2026-06-18 15:00", "hour"),
        "qafter 5 July": ("2026-07-06 00:00", "day"),
        "qbefore 5 July": ("2026-07-03 00:00", "day"),
        "in qwhile": ("2026-06-17 10:30", "minute"),
        "qlate": ("2026-07-01 00:00", "quarter"),
        "qlate 2030": ("2030-07-01 00:00", "quarter"),
        "in qless 1 hours": ("2026-06-17 10:45", "hour"),
        "qnext": ("2026-06-21 00:00", "week"),
        "qnext Friday": ("2026-06-26 00:00", "day"),
    }
    found = {t: (value(t, locale), mp.interpret(t, locale, now=NOW).precision) for t in expected}
    assert found == expected

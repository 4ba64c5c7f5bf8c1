"""The keys of a locale file that serve calendars, skeletons and reading."""

import pickle
from datetime import date, timedelta

import pytest

import momentpy as mp

from ..questions import ROOT


def dialect(name):
    return mp.get_locale(name, strict=True)._dialect


def test_a_locale_file_of_the_second_format():
    mp.add_locale_dir(ROOT / "tests" / "stored" / "2" / "locales")
    stored = dialect("qr")
    assert stored.customary == ("persian", "islamic-umalqura")
    assert stored.foreign_years == (2060, 2110, "Elsewhere")
    assert stored.skeletons == {"MMMd": "D/MMM"}
    assert stored.own_names == {"weekdays_min"}
    for word in ("samt", "und"):
        assert mp.parse_duration(f"1 Stunde {word} 5 Minuten", "qr") == timedelta(minutes=65)
    assert stored.words.units == {**dialect("de").words.units, "Mond": "month"}


def test_words_add_up_and_come_only_from_a_parent_that_is_named():
    mp.define_locale("de-a", {"parent": "de", "words": {"noon": ["Hochtag"], "midnight": []}})
    assert dialect("de-a").words.noon == ("Hochtag", "Mittag")
    assert dialect("de-a").words.midnight == ()
    assert "Uhr" in dialect("de-a").words.hour_marks
    mp.define_locale("qq", {"parent": "de", "months": list("abcdefghijkl")})
    assert "Uhr" in dialect("qq").words.hour_marks
    mp.define_locale("qr", {"months": list("abcdefghijkl")})
    assert dialect("qr").words.hour_marks == ()


def test_own_names_are_those_that_a_user_stated():
    assert dialect("de").own_names == set()
    mp.update_locale("de", {"months": list("abcdefghijkl")})
    mp.update_locale("de", {"weekdays": list("abcdefg")})
    child = mp.define_locale("de-a", {"parent": "de", "weekdays_min": list("abcdefg")})
    expected = {"months", "weekdays", "weekdays_min"}
    assert pickle.loads(pickle.dumps(child))._dialect.own_names == expected


def test_a_buddhist_table_makes_that_calendar_customary():
    assert dialect("th").customary == ("buddhist",)


@pytest.mark.parametrize(
    ("parent", "former", "current"),
    [
        ("ne", {"min_year": 1700}, {"foreign_years": {"before": 1700}}),
        ("th", {"buddhist": {"from": 2300}}, {"calendars": {"buddhist": {"from": 2300}}}),
    ],
)
def test_a_former_key_is_its_successor(parent, former, current):
    old = mp.define_locale("qq", {"parent": parent, **former})
    assert old == mp.define_locale("qq", {"parent": parent, **current})


def test_tables_of_calendars_and_years_keep_what_they_do_not_state():
    mp.define_locale("fa-a", {"parent": "fa", "calendars": {"islamic": True}})
    assert dialect("fa-a").customary == ("islamic-umalqura", "persian")
    mp.define_locale("fa-b", {"parent": "fa-a", "calendars": {"persian": False}})
    assert dialect("fa-b").customary == ("islamic-umalqura",)
    mp.define_locale("th-a", {"parent": "th", "buddhist": {"from": 2300}})
    assert dialect("th-a").buddhist == (2300, "พ.ศ.")
    mp.define_locale("ne-a", {"parent": "ne", "min_year": 1700})
    assert (dialect("ne-a").min_year, dialect("ne-a").foreign_years.first) == (1700, 2060)
    mp.define_locale("ne-b", {"parent": "ne-a", "foreign_years": False})
    assert (dialect("ne-b").min_year, dialect("ne-b").foreign_years) == (1700, None)


def test_a_phrase_tells_its_texts():
    assert set(dialect("en").ordinal.texts) == {"%dst", "%dnd", "%drd", "%dth"}
    mp.define_locale("qq", {"relative": {"dd": lambda n: "a pair" if n == 2 else f"{n} suns"}})
    assert dialect("qq").relative["dd"].texts == ("%d suns", "a pair")


@pytest.mark.parametrize(
    ("definition", "message"),
    [
        ({"calendars": ["mayan"]}, 'calendars: "mayan" is not one of'),
        ({"foreign_years": {"from": 9, "to": 1, "name": "x"}}, "foreign_years: to:"),
        ({"calendars": "persian"}, "calendars: expected a list of names"),
        ({"calendars": {"persian": "yes"}}, "persian: expected true or false"),
        ({"foreign_years": {"from": 9}}, 'the key "to" is missing'),
        ({"lunar": {"calendar": "hebrew"}}, "lunar: calendar: expected chinese, dangi or false"),
        ({"lunar": {"calendar": "dangi", "days": ["a"]}}, "expected 30 names"),
        ({"skeletons": {"MMM d": "D"}}, "is not a skeleton"),
        ({"skeletons": {"MMMd": ""}}, "skeletons.MMMd: the pattern is empty"),
        ({"words": {"hours": []}}, 'did you mean "hour_marks"'),
        ({"words": {"past": ["ago"]}}, "words.past: .* one %s"),
        ({"words": {"noon": [" "]}}, "words.noon: .* blank"),
        ({"words": {"units": {"x": "eon"}}}, "expected one of second"),
        ({"words": {"endings": {"x": 1}}}, "words.endings: .* the day that it stands for"),
        ({"words": {"alters": ["after next"]}}, "words.alters: .* one %s"),
        ({"words": {"days": {"x": "1"}}}, "expected a whole number"),
        ({"aliases": {"persian": {"x": 13}}}, "aliases.persian: .* from 1 to 12"),
        ({"own_names": ["months"]}, "unknown key"),
    ],
)
def test_a_wrong_value_is_named(definition, message):
    with pytest.raises(mp.LocaleDefinitionError, match=message):
        mp.define_locale("qq", definition)


@pytest.mark.parametrize(
    ("pattern", "text"),
    [
        ("[в]dddd", "впятницу"),
        ("[ В прошлую ] dddd", " В прошлую  пятницу"),
        ("[снова в] dddd", "снова в пятница"),
        ("[в] D dddd", "в 8 пятница"),
    ],
)
def test_a_form_that_follows_a_phrase(pattern, text):
    assert mp.format(date(2024, 3, 8), pattern, "ru") == text


@pytest.mark.parametrize(
    ("name", "parent", "lender"),
    [
        ("qq", {"parent": "de"}, "de"),
        ("qq", {}, "qq"),
        ("nds-firma", {"parent": "de"}, "nds-firma"),
    ],
)
def test_which_of_cldrs_locales_serves_one_with_its_own_months(name, parent, lender):
    mp.define_locale(name, {**parent, "months": [f"Mo{letter}" for letter in "abcdefghijkl"]})
    assert dialect(name).cldr_name == lender
    if lender == "de":
        assert mp.format(date(2026, 3, 5), mp.Skeleton("yMMMMd"), name) == "5. Moc 2026"


def test_a_callable_may_have_options_of_its_own():
    mp.define_locale("qq", {"relative": {"dd": lambda n, *, noun="suns": f"{n} {noun}"}})
    assert mp.humanize(timedelta(days=3), "qq") == "3 suns"

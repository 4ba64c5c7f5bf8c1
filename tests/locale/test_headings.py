"""`Locale.capitalize` and `Locale.direction`."""

import pytest

import momentpy as mp
from momentpy._cldr.store import lookup, nearest_identifier


@pytest.mark.parametrize(
    ("tag", "text", "expected"),
    [
        ("fr", "mars 2026", "Mars 2026"),
        ("fr", "5 mars", "5 mars"),
        ("fr", "été à 14 h UTC", "Été à 14 h UTC"),
        ("fr", "e\u0301te\u0301", "E\u0301te\u0301"),
        ("fr", "il y a", "Il y a"),
        ("es", "¿mañana?", "¿Mañana?"),
        ("tr", "iki gün önce", "İki gün önce"),
        ("tr-CY-u-hc-h12", "ılık", "Ilık"),
        ("az", "iyun", "İyun"),
        ("nl-BE", "ijsmaand", "IJsmaand"),
        ("nl", "in mei", "In mei"),
        ("nl", "’s middags", "’s Middags"),
        ("af", "'n uur gelede", "'n Uur gelede"),
        ("en", "'today'", "'Today'"),
        ("ka", "მარტი", "მარტი"),
        ("hr", "ǆ", "ǅ"),
        ("ja", "3月", "3月"),
        ("en", "", ""),
    ],
)
def test_capitalize(tag, text, expected):
    assert mp.get_locale(tag).capitalize(text) == expected


def test_capitals_are_checked():
    with pytest.raises(mp.LocaleDefinitionError, match="capitals"):
        mp.define_locale("qq", {"capitals": {"": "X"}})


def test_direction_is_cldrs():
    others = ["ps", "ckb", "sd", "sd-Deva", "pa-Arab", "uz-Arab", "ff-Adlm", "nqo", "syr", "ks"]
    for tag in [*mp.available_locales("bundled"), *others]:
        locale = mp.get_locale(tag)
        if identifier := nearest_identifier(locale._dialect.cldr_name):
            is_rtl = lookup(identifier, "character_order") == "right-to-left"
            assert locale.direction == ("rtl" if is_rtl else "ltr"), tag


def test_direction_follows_the_script_and_not_the_calendar():
    assert mp.get_locale("dv").direction == "rtl"
    assert mp.get_locale("yi-u-ca-persian").direction == "rtl"
    assert mp.get_locale("en-u-ca-hebrew-nu-arab").direction == "ltr"
    assert mp.define_locale("qq", {"weekdays": list("אבגדהוז")}).direction == "rtl"

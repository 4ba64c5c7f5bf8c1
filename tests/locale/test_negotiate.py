"""Accept-Language, by RFC 9110."""

import json
import random

import pytest

import momentpy as mp

from ..questions import ROOT

CASES = (ROOT / "tests" / "cases" / "negotiation.jsonl").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("case", [*map(json.loads, CASES)], ids=lambda case: case["header"])
def test_cases(case):
    assert mp.negotiate(case["header"], among=case["among"]).name == case["expected"]


@pytest.mark.parametrize(
    ("header", "among", "name"),
    [
        ("da, en-gb;q=0.8, en;q=0.7", None, "da"),
        ("en;q=0.5, fr-CH, de;q=0.9", None, "fr-ch"),
        ("de;q=0.8,fr;q=0.8", None, "de"),
        ("en-US,en-GB;q=0.9", None, "en"),
        ("fr ; Q=0.9 ,, de;q=0.1", None, "fr"),
        (b"zh-Hant-TW,zh;q=0.9", None, "zh-tw"),
        ("qq, it;q=0.001", None, "it"),
        ("de;q=0, fr;q=0.1", None, "fr"),
        ("de-XX, de;q=0, fr;q=0.1", None, "fr"),
        ("de-AT, de;q=0", None, "de-at"),
        ("de;q=2, it;q=x, es;q=-1, nl;q=nan, ../de, fr;q=0.1", None, "fr"),
        ("*", ["de", "en"], "en"),
        ("*", ["de", "fr"], "de"),
        ("en;q=0, *", ["en", "de"], "de"),
        ("*, de;q=0.5", ["de", "fr"], "fr"),
        ("ja, *;q=0.5, de;q=0.9", ["fr", "de"], "de"),
        ("pt-PT", ["en", "pt-br"], "pt-br"),
        ("es-AR, en;q=0.9", ["en", "es-us", "es"], "es"),
        ("en-IE, fr;q=0.9", ["fr", "en-ca", "en-au"], "en-au"),
        ("fr-XX, fr-CA", ["fr", "fr-ca"], "fr-ca"),
        ("en-AU, en-GB;q=0", ["en-gb", "en"], "en"),
        ("sr", None, "sr-cyrl"),
        ("sr", ["sr-cyrl", "sr"], "sr"),
        ("srp", None, "sr-cyrl"),
        ("kmr", None, "ku-kmr"),
        ("uz", None, "uz-latn"),
        ("ja", ["de", "fr"], "de"),
        ("", None, "en"),
        (None, None, "en"),
        (None, ["fr"], "fr"),
    ],
)
def test_choice(header, among, name):
    assert mp.negotiate(header, among=among).name == name


@pytest.mark.parametrize(
    ("header", "among", "calendar"),
    [
        ("en-u-ca-islamic", None, "gregory"),
        ("en-u-ca-islamic-umalqura-ca-japanese", None, "gregory"),
        ("qq-u-ca-islamic, de;q=0.5", None, "gregory"),
        ("ar-u-ca-islamic", ["en", "de"], "gregory"),
        ("ar-u-ca-islamic, en;q=0.5", ["en", "de"], "gregory"),
        ("fa-u-ca-japanese", None, "gregory"),
        ("fa-u-ca-persian", None, "persian"),
        ("ar-EG-u-ca-islamic", None, "islamic-umalqura"),
        ("th-u-ca-buddhist", ["en", "th"], "buddhist"),
        ("en-u-ca-hebrew", ["en", "en-u-ca-hebrew"], "hebrew"),
        ("en-u-ca-islamic", ["en-u-ca-hebrew"], "hebrew"),
        ("fa-u-ca-gregory", ["fa-u-ca-persian"], "gregory"),
    ],
)
def test_a_calendar_is_kept_only_if_it_is_customary_or_listed(header, among, calendar):
    assert mp.negotiate(header, among=among and iter(among)).calendar == calendar


def test_other_preferences_outlive_a_dropped_calendar():
    for header in ("en-u-ca-islamic-civil-hc-h23", "en-u-hc-h23-ca-islamic"):
        assert mp.negotiate(header) == mp.get_locale("en-u-hc-h23")


def test_the_sites_own_calendar_stays():
    with mp.use_locale("en-u-ca-hebrew"):
        assert mp.negotiate("qq-u-ca-islamic").calendar == "hebrew"


def test_a_custom_name_counts_as_its_language():
    mp.define_locale("de-haus", {"parent": "de"})
    mp.define_locale("sr-firma", {"parent": "sr"})
    assert mp.negotiate("de-AT, en;q=0.5", among=["en", "de-haus"]).name == "de-haus"
    assert mp.negotiate("sr-Latn, en;q=0.5", among=["en", "sr-firma"]).name == "sr-firma"
    assert mp.negotiate("sr-Cyrl, en;q=0.5", among=["en", "sr-firma"]).name == "en"


@pytest.mark.parametrize(
    ("header", "among", "name"),
    [
        ("de, fr;q=0.5", None, "fr"),
        ("de, fr;q=0.5", ["de", "fr"], "fr"),
        ("de-AT, fr;q=0.5", None, "fr"),
        ("ja", ["de", "it"], "it"),
        ("*", ["de", "it"], "it"),
        ("de", ["de"], "en"),
    ],
)
def test_a_broken_file_is_passed_over_with_a_warning(tmp_path, header, among, name):
    (tmp_path / "de.toml").write_text("months = 3")
    mp.add_locale_dir(tmp_path)
    with pytest.warns(mp.LocaleNotFoundWarning, match=r"passing over .*de\.toml: months"):
        assert mp.negotiate(header, among=among).name == name


def test_what_is_past_the_limits_is_ignored():
    assert mp.negotiate("qq," * 63 + "de").name == "de"
    assert mp.negotiate("qq," * 64 + "de").name == "en"
    assert mp.negotiate(" " * 8190 + "de").name == "de"
    assert mp.negotiate(" " * 8190 + "de;q=0").name == "en"


@pytest.mark.parametrize("kept", range(len("de;q=0")))
def test_a_refusal_that_the_limit_cuts_off_is_no_wish(kept):
    header = "fr;q=0.1,".ljust(8192 - kept) + "de;q=0"
    assert mp.negotiate(header).name == "fr"


def test_no_header_raises_or_warns(recwarn):
    rng = random.Random(0)
    parts = [*",;=-_*./\\@ \t\0\n%é\ud800", "q=", "0.5", "de", "zh", "Hant", "x", "u", "..", "1e9"]
    for _ in range(3000):
        header = "".join(rng.choices(parts, k=rng.randrange(24)))
        assert isinstance(mp.negotiate(header), mp.Locale)
        assert mp.negotiate(header, among=["de", "fr"]).name in ("de", "fr")
    assert not recwarn


def test_no_header_opens_a_file_outside_the_locale_folders(in_new_process, tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "outside.toml").write_text('parent = "de"')
    program = """
import sys, momentpy as mp
mp.add_locale_dir("mine")
mp.negotiate("qq")
opened = []
sys.addaudithook(lambda event, arguments: event == "open" and opened.append(arguments[0]))
print(mp.negotiate("../outside, outside, ..%2foutside, ./../outside.toml").name, opened)
"""
    assert in_new_process(program, cwd=tmp_path) == "en []"


def test_only_so_much_of_a_header_is_read():
    for entries, name in ((63, "de"), (64, "en")):
        assert mp.negotiate("qq," * entries + "de").name == name
    for length, name in ((8192, "de"), (8193, "en")):
        assert mp.negotiate("de".rjust(length)).name == name


def test_no_weight_is_a_weight_of_one():
    assert mp.negotiate("de;q=1, fr").name == "de"


def test_what_follows_a_wildcard_that_nothing_is_left_for():
    assert mp.negotiate("*, de;q=0.5, fr;q=0.4", among=["fr", "de"]).name == "de"


def test_a_site_that_has_only_what_is_refused_still_answers():
    assert mp.negotiate("de;q=0", among=["de", "fr"]).name == "fr"
    assert mp.negotiate("de;q=0, fr;q=0", among=["fr", "de"]).name == "fr"

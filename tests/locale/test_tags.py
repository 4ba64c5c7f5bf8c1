"""From tags to locales: fallback, `among`, and the warning on a miss."""

import json
import warnings
from datetime import datetime, timedelta

import babel
import pytest

import momentpy as mp

from ..questions import BUNDLED, ROOT

CASES = (ROOT / "tests" / "cases" / "tags.jsonl").read_text(encoding="utf-8").splitlines()
VALUE = datetime(2026, 3, 5, 14, 30)


def name_of(tags, **options):
    locale = mp.resolve_locale(tags, **options).locale
    return locale and locale.name


@pytest.mark.parametrize(
    "case", [*map(json.loads, CASES)], ids=lambda case: ascii(case["tags"])[:40]
)
def test_cases(case):
    assert name_of(case["tags"]) == case["expected"]


@pytest.mark.parametrize(
    ("tags", "chain"),
    [
        ("de", "de"),
        ("de-DE", "de-de de"),
        ("fr-XX", "fr-xx fr"),
        ("pt_BR.UTF-8", "pt-br"),
        ("iw-IL", "iw-il he-il he"),
        ("sr-RS", "sr-rs sr-cyrl"),
        ("sr_RS@latin", "sr-latn-rs sr"),
        ("zh-Hant-TW", "zh-hant-tw zh-tw"),
        ("de-CH-1996-u-nu-latn", "de-ch-1996-u-nu-latn de-ch-1996-u-nu de-ch-1996 de-ch"),
        (["fr-XX", "fr-CA"], "fr-xx fr-ca"),
        (["de-XX", "fr"], "de-xx de"),
        (["en-US", "en-GB"], "en-us en"),
        (["qq-AA", "qx", "it"], "qq-aa qq qx it"),
    ],
)
def test_whole_chains(tags, chain):
    locale, tried = mp.resolve_locale(tags)
    assert list(tried) == chain.split()
    assert locale.name == tried[-1]


@pytest.mark.parametrize(
    ("tag", "name"),
    [
        *(("C", "en"), ("POSIX", "en"), ("C.UTF-8", "en"), ("de_DE@euro", "de"), (" NL ", "nl")),
        *(("zh", "zh-cn"), ("zh-Hant", "zh-tw"), ("zh-Hant-HK", "zh-hk"), ("zh-hans", "zh-cn")),
        *(("no", "nb"), ("in", "id"), ("mo", "ro"), ("deu", "de"), ("ckb", "ku")),
        *(("uz-UZ", "uz-latn"), ("uz-Cyrl", "uz"), ("sr-Latn", "sr"), ("ha-NG", "ha")),
        *(
            ("es-AR", "es-ar"),
            ("pt-PT", "pt"),
            ("hy", "hy-am"),
            ("ku-IQ", "ku"),
            ("und", None),
            ("", None),
        ),
    ],
)
def test_tags_as_systems_give_them(tag, name):
    assert name_of(tag) == name


def test_an_exact_name_is_always_that_locale():
    assert [name for name in mp.available_locales() if name_of(name.upper()) != name] == []


def test_every_tag_of_cldr_keeps_its_language_and_script_or_misses():
    for identifier in babel.localedata.locale_identifiers():
        locale = mp.resolve_locale(identifier.replace("_", "-")).locale
        if locale and locale.source == "cldr" and locale.parent == "en" and identifier[:2] != "en":
            theirs = babel.Locale.parse(identifier)
            assert locale._dialect.cldr_name.split("_")[0] == theirs.language, identifier


@pytest.mark.parametrize(
    "tag",
    ["../de", "de/", "de\0", "-" * 20_000, "de-" + "a" * 300, "/etc/passwd", "dé", "\ud800"],
    ids=lambda tag: ascii(tag[:12]),
)
def test_a_malformed_tag_is_a_miss(tag):
    assert mp.resolve_locale(tag) == (None, ())
    with pytest.warns(mp.LocaleNotFoundWarning, match="not a well-formed tag") as caught:
        assert mp.get_locale(tag).name == "en"
    assert len(str(caught[0].message)) < 200


def test_other_kinds_of_argument():
    assert mp.get_locale(babel.Locale("pt", "BR")).name == "pt-br"
    assert mp.get_locale(babel.Locale("sr")).name == "sr-cyrl"
    assert mp.get_locale(["qq", mp.get_locale("ja")]).name == "ja"
    assert mp.get_locale(("qq", "fi")) is mp.get_locale("fi")
    with pytest.raises(TypeError, match="not int"):
        mp.get_locale(7)


@pytest.mark.parametrize(
    ("tags", "among", "name"),
    [
        ("de-AT", ["en", "de"], "de"),
        ("pt-PT", ["en", "pt-br"], "pt-br"),
        (["pt-PT", "en"], ["en", "pt-br"], "pt-br"),
        ("en", ["de", "en_GB"], "en-gb"),
        ("zh-HK", ["zh-cn", "zh-tw"], "zh-tw"),
        ("zh-TW", ["en", "zh-cn"], None),
        ("fr", ["de", "en"], None),
    ],
)
def test_among(tags, among, name):
    assert name_of(tags, among=among) == name


def test_a_miss_among_gives_the_current_locale_if_listed_or_else_the_first():
    with pytest.warns(mp.LocaleNotFoundWarning, match="among"):
        assert mp.get_locale("fr", among=["de", "en"]).name == "en"
        assert mp.get_locale("fr", among=["de", "it"]).name == "de"
    with pytest.raises(mp.LocaleNotFoundError):
        mp.get_locale("fr", among=["de"], strict=True)
    with pytest.raises(mp.LocaleNotFoundError, match="among names no locale"):
        mp.get_locale("fr", among=[])


ENTRY_POINTS = {
    "get_locale": lambda tag: mp.get_locale(tag),
    "set_locale": lambda tag: mp.set_locale(tag),
    "use_locale": lambda tag: mp.use_locale(tag),
    "format": lambda tag: mp.format(VALUE, "LL", tag),
    "from_now": lambda tag: mp.from_now(VALUE, tag),
    "humanize": lambda tag: mp.humanize(timedelta(1), tag),
    "calendar": lambda tag: mp.calendar(VALUE, tag),
    "parse": lambda tag: mp.parse("2026-03-05", None, tag),
    "try_parse": lambda tag: mp.try_parse("x", "LL", tag),
    "parse_details": lambda tag: mp.parse_details("x", "LL", tag),
    "compile": lambda tag: mp.compile("LL", tag),
    "moment": lambda tag: mp.moment("2026-03-05", locale=tag),
    "utc": lambda tag: mp.utc(locale=tag),
    "unix": lambda tag: mp.unix(0, tag),
    "with_locale": lambda tag: mp.utc().with_locale(tag),
}


@pytest.mark.parametrize("entry", ENTRY_POINTS)
def test_a_miss_warns_once_a_call_at_the_callers_line(entry):
    call = ENTRY_POINTS[entry]
    with warnings.catch_warnings(record=True, action="always") as caught:
        call("qq")
        call("qq")
    where = (mp.LocaleNotFoundWarning, __file__, call.__code__.co_firstlineno)
    assert [(w.category, w.filename, w.lineno) for w in caught] == [where, where]


def test_the_warning_names_what_was_asked_tried_and_used():
    with mp.use_locale("it"), pytest.warns(mp.LocaleNotFoundWarning) as caught:
        assert mp.format(VALUE, "MMMM", "qq_AA") == "marzo"
    assert 'no locale for "qq_AA" (tried "qq-aa", "qq"); using "it"' in str(caught[0].message)


@pytest.mark.parametrize(
    ("typed", "meant"), [("german", "de"), ("jp", "ja"), ("cz", "cs"), ("dee", "de")]
)
def test_a_near_name_is_suggested(typed, meant):
    with pytest.raises(mp.LocaleNotFoundError, match=f'did you mean "{meant}"'):
        mp.get_locale(typed, strict=True)


def test_a_miss_is_remembered_as_a_miss():
    with pytest.warns(mp.LocaleNotFoundWarning):
        assert mp.format(VALUE, "MMMM", "qq") == "March"
        mp.set_locale("de")
        assert mp.format(VALUE, "MMMM", "qq") == "März"
    mp.define_locale("qq", {"parent": "fr"})
    assert mp.format(VALUE, "MMMM", "qq") == "mars"


def test_import_reads_no_locale_and_a_locale_is_read_once(in_new_process):
    program = """
import os, sys
read = []
def note(event, arguments):
    if event == "open" and str(arguments[0]).endswith(".toml"):
        read.append(os.path.basename(arguments[0]))
sys.addaudithook(note)
import momentpy as mp
mp.available_locales()
print(read, mp.loaded_locales())
mp.get_locale("de-AT"), mp.get_locale("de-AT"), mp.get_locale("de")
print(sorted(read), mp.loaded_locales())
"""
    assert in_new_process(program).splitlines() == [
        "[] []",
        "['de-at.toml', 'de.toml', 'en.toml'] ['de', 'de-at', 'en']",
    ]


def test_bundled_locales_need_neither_babel_nor_dateutil(in_new_process):
    likely = babel.core.get_global("likely_subtags")
    homes = [f"{n}-{likely[n][-2:]}" for n in BUNDLED if n in likely and likely[n][-1].isalpha()]
    program = f"""
import sys, datetime, momentpy as mp
value = datetime.datetime(2026, 3, 5, 14, 30)
for tag in {BUNDLED + homes!r}:
    mp.format(value, "Z X", tag), mp.from_now(value, tag), mp.calendar(value, tag)
    mp.parse(mp.format(value, "LLLL", tag).lower(), "LLLL", tag)
    assert not {{"babel", "dateutil"}} & set(sys.modules), tag
print("neither")
"""
    assert in_new_process(program) == "neither"

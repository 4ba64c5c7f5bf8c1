from datetime import datetime

import pytest

import momentpy as mp
from momentpy._phrases.language_index import with_anchor_in
from momentpy._resources import read_tables
from tools import language_index

NOW = datetime(2026, 6, 17, 10)


def read(text, locale="en", languages="any"):
    reading = mp.interpret(text, locale, now=NOW, languages=languages)
    return str(reading.value).removesuffix(" 00:00:00"), reading.locale.name


def found(text, locale="en", languages="any"):
    readings = mp.find_dates(text, locale, now=NOW, languages=languages)
    return [(each.text, str(each.value.date())) for each in readings]


@pytest.mark.parametrize(
    ("text", "languages", "expected"),
    [
        ("5 марта 2026", "any", ("2026-03-05", "ru")),
        ("VOR ZWEI TAGEN", "any", ("2026-06-15 10:00:00", "de")),
        ("5 Jänner 2024", "any", ("2024-01-05", "de")),
        ("3小时前", "any", ("2026-06-17 07:00:00", "zh-cn")),
        ("5 mars", "any", ("2026-03-05", "fr")),
        ("어제", "any", ("2026-06-16", "ko")),
        ("5 février 2024 14:30 CET", "any", ("2024-02-05 14:30:00+01:00", "fr")),
        ("shalay", "any", ("2026-06-16", "so")),
        ("5 Diseembar 2024 14:30", "any", ("2024-12-05 14:30:00", "so")),
        ("abhinc 3 dies", "any", ("2026-06-14 10:00:00", "la")),
        ("尋日", "any", ("2026-06-16", "yue")),
        ("il y a 2 jours", ["de", "fr"], ("2026-06-15 10:00:00", "fr")),
        ("gestern", "de-AT", ("2026-06-16", "de-at")),
        ("5 listopada 2024", ("pl",), ("2024-11-05", "pl")),
        ("2024-12-25 um 14 Uhr", ["de"], ("2024-12-25 14:00:00", "de")),
        ("03/04/2026", ["de"], ("2026-03-04", "en")),
    ],
)
def test_text_is_read_in_the_language_that_knows_it(text, languages, expected):
    assert read(text, languages=languages) == expected


def test_the_own_locale_comes_first():
    assert read("5 listopada 2024", "hr", ["pl"]) == ("2024-10-05", "hr")


@pytest.mark.parametrize(
    ("text", "languages", "code", "message"),
    [
        ("5 listopada 2024", ["pl", "hr"], "ambiguous", "11-05.* in pl or 2024-10-05.* in hr"),
        ("25/12/2024", ["de", "fr"], "out_of_range", "25"),
        ("25.12.2024 um 14 Uhr", ["de"], "unknown_word", "um"),
        ("03.04.2024 um 14 Uhr", ["de"], "unknown_word", "um"),
        ("30 février 2024", "any", "out_of_range", "read in fr"),
        ("30 Febraayo 2024", "any", "out_of_range", "read in so"),
        ("shalay", ["fr"], "unknown_word", "shalay"),
        ("xim", "any", "unknown_word", "xim"),
        ("gestern", ["fr"], "unknown_word", "gestern"),
        ("gestern", [], "unknown_word", "gestern"),
        ("", "any", "empty", "empty"),
        ("hier " * 300, "any", "too_long", "limit"),
    ],
    ids=lambda each: str(each)[:20],
)
def test_refusals(text, languages, code, message):
    with pytest.raises(mp.ParseError, match=message) as caught:
        read(text, languages=languages)
    assert caught.value.code == code


@pytest.mark.parametrize("text", ["2 min", "2 min.", "(2 min.)", "2 s", "2 d", "2 mo", "2 h"])
def test_a_length_is_no_date_in_another_language(text):
    with pytest.raises(mp.ParseError):
        read(text)
    assert found(f"took {text} in all", languages=["gom-latn", "ja", "de"]) == []


@pytest.mark.parametrize(("text", "tag"), [("3 ڕۆژ", "ku"), ("2 நிமி.", "ta"), ("2 மா.", "ta")])
def test_a_bare_length_is_a_date_only_in_the_own_locale(text, tag):
    assert read(text, tag, None)[1] == tag
    for languages in ("any", [tag]):
        with pytest.raises(mp.ParseError):
            read(text, languages=languages)
        assert found(f"took {text} in all", languages=languages) == []


@pytest.mark.parametrize("text", ["7 sek", "2 hafta", "2 ч"])
def test_a_length_in_one_language_is_no_day_week_or_hour_in_another(text):
    with pytest.raises(mp.ParseError):
        read(text)


def test_languages_are_checked_whatever_the_text():
    with pytest.warns(mp.LocaleNotFoundWarning, match="passing over.*german") as caught:
        assert read("hier", languages=["german", "fr"]) == ("2026-06-16", "fr")
    assert caught[0].filename == __file__
    with pytest.raises(TypeError, match="list of tags"):
        mp.find_dates("", languages=5)


def test_prose_in_several_languages():
    text = "Sent March 1, 2024; gelesen vom 5. bis 8. März 2024; répondu hier; 25.12.2024 um 9 Uhr"
    assert found(text, languages=["de", "fr"]) == [
        ("March 1, 2024", "2024-03-01"),
        ("5.", "2024-03-05"),
        ("8. März 2024", "2024-03-08"),
        ("hier", "2026-06-16"),
    ]
    assert found("5 listopada 2024", languages=["pl", "hr"]) == []
    assert found("Ein schöner Morgen", languages=["nl", "de"]) == []


def test_any_language_takes_no_short_word_in_prose():
    assert found("hier, 3 out, вчера, demain") == [
        ("вчера", "2026-06-16"),
        ("demain", "2026-06-18"),
    ]


def test_any_loads_only_the_candidates(in_new_process):
    program = "import momentpy as mp; mp.interpret('vorgestern', languages='any')\n"
    assert in_new_process(program + "print(*sorted(mp.loaded_locales()))") == "de en"


def test_any_loads_only_the_candidates_from_cldr_and_none_for_prose(in_new_process):
    program = (
        "import momentpy as mp; mp.interpret('shalay', languages='any')\n"
        "assert not mp.find_dates('abhinc 3 annos', languages='any')\n"
        "print(*sorted(each for each in mp.loaded_locales() if each in ('so', 'la', 'zu')))"
    )
    assert in_new_process(program) == "so"


def test_the_cldr_index_is_current_in_some_languages():
    rows = read_tables(language_index.CLDR_PATH.name)["words"]
    for name in ("so", "yue"):
        is_current = language_index.cldr_row_of(name) == rows[name]
        assert is_current, "run python -m tools.language_index"


def test_the_index_is_current_in_some_languages():
    """tests/oracle/test_language_index.py checks the rest."""
    tables = read_tables(language_index.PATH.name)
    assert list(tables["anchors"]) == language_index.names()
    for name in ("de", "en", "es", "fr", "ja", "ru"):
        is_current = language_index.rows_of(name) == (
            tables["anchors"][name],
            tables["others"][name],
        )
        assert is_current, "run python -m tools.language_index"


@pytest.mark.parametrize("locale", ["bn", "bo", "gom-latn", "gu", "hi", "te"])
def test_a_time_is_read_as_the_locales_clock_writes_it(locale):
    for hour in (0, 2, 10, 23):
        value = datetime(2026, 6, 19, hour, 14)
        now = datetime(2026, 6, 17, 10)
        for text in (mp.format(value, "LLL", locale), mp.calendar(value, locale, now=now)):
            assert mp.interpret(text, locale, now=now).value == value, text


def test_a_short_word_shows_its_language_only_near_a_number():
    assert "de" in with_anchor_in("xq xq xq xq xq 5. mai xq xq xq xq xq")
    for text in ("{0}{1}mai", "mai{1}{0}"):
        assert "de" in with_anchor_in(text.format(5, " " * 9))
        assert "de" not in with_anchor_in(text.format(5, " " * 10))
    assert "de" in with_anchor_in("heute") and "ru" in with_anchor_in("мая")
    assert with_anchor_in("mars") == ()

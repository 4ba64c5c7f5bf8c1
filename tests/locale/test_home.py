"""What is compiled for a locale is built once, shared among preferences, and dropped together."""

import gc
import weakref
from datetime import datetime

import pytest

import momentpy as mp
from momentpy._locale import home
from momentpy._parse.free.words import date_lexicon
from momentpy._phrases.phrasebook import phrasebook

NOW = datetime(2026, 6, 17)


def dialect(tag):
    return mp.get_locale(tag)._dialect


def test_preferences_share_what_they_do_not_affect():
    plain, variant = dialect("en"), dialect("en-u-fw-tue-hc-h23-nu-thai")
    assert phrasebook(variant).rules is phrasebook(plain).rules
    assert date_lexicon(variant, False) is date_lexicon(plain, False)
    assert mp.interpret("this week", "en-u-fw-tue", now=NOW).start == datetime(2026, 6, 16)
    assert mp.interpret("this week", "en", now=NOW).start == datetime(2026, 6, 14)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("zh-cn", "zh-cn-u-nu-hanidec"),
        ("fa", "fa-u-ca-persian"),
        ("he-u-ca-hebrew", "he-u-ca-hebrew-nu-latn"),
    ],
)
def test_preferences_that_change_words_have_their_own(one, other):
    assert date_lexicon(dialect(one), False) is not date_lexicon(dialect(other), False)


def test_the_first_locale_is_dropped_whole_and_comes_back(monkeypatch):
    monkeypatch.setattr(home, "_HOMES", home._Homes())
    monkeypatch.setattr(home, "MOST_KILOBYTES", 250)
    built = []

    class Reader:
        def __init__(self, dialect):
            built.append(dialect.name)

    reader_for = home.in_home(100)(lambda dialect: Reader(dialect))
    qa, qb, qc = (mp.define_locale(name, {})._dialect for name in ("qa", "qb", "qc"))
    first = weakref.ref(reader_for(qa))
    for each in (qb, qa, qb):
        reader_for(each)
    assert built == ["qa", "qb"]
    reader_for(qc)
    gc.collect()
    assert first() is None and not qa.home
    for each in (qb, qc, qa):
        reader_for(each)
    assert built == ["qa", "qb", "qc", "qa"]


def test_regions_share_the_branches_that_are_equal():
    british, irish = (phrasebook(dialect(tag)).rules.root.children for tag in ("en-gb", "en-ie"))
    assert british["tomorrow"] is irish["tomorrow"]
    assert british["tomorrow"] is not british["yesterday"]


def test_a_refusal_in_other_languages_is_remembered_only_where_it_must_recur():
    for _ in range(2):
        with pytest.raises(mp.ParseError, match="read in fr"):
            mp.interpret("30 février 2026", "en", languages=["de", "fr"])
    text = "29 février de l'année prochaine"
    with pytest.raises(mp.ParseError):
        mp.interpret(text, "en", languages=["de", "fr"], now=NOW)
    reading = mp.interpret(text, "en", languages=["de", "fr"], now=NOW.replace(year=2027))
    assert reading.value == datetime(2028, 2, 29)

"""`Locale.tag` means the locale to a browser, and to momentpy."""

import pickle
from datetime import date

import pytest

import momentpy as mp


@pytest.mark.parametrize(
    ("asked", "name", "tag"),
    [
        ("sr-Latn", "sr", "sr-Latn"),
        ("sr-u-hc-h12", "sr", "sr-Latn-u-hc-h12"),
        ("sr-Cyrl", "sr-cyrl", "sr-cyrl"),
        ("uz", "uz", "uz-Cyrl"),
        ("pt", "pt", "pt-PT"),
        ("pt-BR", "pt-br", "pt-br"),
        ("ku", "ku", "ckb"),
        ("ku-kmr", "ku-kmr", "ku-Latn"),
        ("me", "me", "sr-Latn-ME"),
        ("ar-EG", "ar", "ar-EG"),
        ("ar_EG.UTF-8", "ar", "ar-EG"),
        ("ar-EG-u-hc-h23", "ar", "ar-EG-u-hc-h23"),
    ],
)
def test_the_tag(asked, name, tag):
    locale = mp.get_locale(asked)
    assert (locale.name, locale.tag, str(locale)) == (name, tag, tag)
    assert mp.get_locale(tag) == mp.get_locale([locale]) == locale
    assert pickle.loads(pickle.dumps(locale)) == locale
    with mp.use_locale(locale):
        assert mp.get_locale() == locale


def test_every_tag_leads_back():
    for name in mp.available_locales("bundled"):
        assert mp.get_locale(mp.get_locale(name).tag, strict=True).name == name


def test_a_users_locale_of_that_tag_is_another_locale():
    mp.define_locale("pt-PT", {"parent": "pt", "formats": {"L": "[mine]"}})
    with mp.use_locale("pt"):
        assert mp.format(date(2026, 3, 5), "L") == "05/03/2026"


def test_a_region_keeps_its_digits_through_negotiation():
    locale = mp.negotiate("ar-EG,ar;q=0.9", among=["en", "ar"])
    assert mp.format(date(2026, 3, 5), mp.Skeleton("d"), locale) == "٥"

"""Our way into Babel's data gives what Babel's public interface gives."""

import pickle
import tomllib

import pytest
from babel import Locale

from momentpy._cldr import store

from ..questions import ROOT

# A region, a parent by exception, a script that is not the likely one, and a variant.
IDENTIFIERS = ["de", "de_AT", "en_AU", "pt_AO", "zh_Hant_HK", "sr_Latn_BA", "ca_ES_VALENCIA"]


@pytest.mark.parametrize("identifier", IDENTIFIERS)
def test_inheritance_and_aliases(identifier):
    theirs = Locale.parse(identifier)
    for context in ("format", "stand-alone"):
        for width in ("wide", "abbreviated", "narrow"):
            assert (
                store.lookup(identifier, "months", context, width) == theirs.months[context][width]
            )
    for style, pattern in theirs.date_formats.items():
        assert str(store.lookup(identifier, "date_formats", style)) == str(pattern)
    assert store.lookup(identifier, "meta_zones") == theirs.meta_zones
    assert store.lookup(identifier, "months", "format", "no such width") is None


def test_babels_cache_stays_empty(in_new_process):
    program = """
from babel import localedata
from momentpy._cldr import store
print(store.lookup("de_AT", "months", "format", "wide", 1), len(localedata._cache))
"""
    assert in_new_process(program) == "Jänner 0"


@pytest.mark.parametrize("content", [None, b"{}", pickle.dumps({"months": {}})])
def test_another_layout_says_what_to_install(content, tmp_path, monkeypatch):
    path = tmp_path / "root.dat"
    if content:
        path.write_bytes(content)
    monkeypatch.setattr(store.localedata, "resolve_locale_filename", lambda name: path)
    with pytest.raises(ImportError, match=r"locale data of Babel .* pip install") as caught:
        store.stated("root")
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert project["dependencies"][0] in str(caught.value)

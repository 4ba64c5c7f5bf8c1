"""Our way into Babel's data gives what Babel's public interface gives."""

import pytest
from babel import Locale

from momentpy._cldr import store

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

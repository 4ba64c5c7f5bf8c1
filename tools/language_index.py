"""Generates languages*.tsv: the words by which `languages="any"` finds its candidates.

To rewrite only these files, run `python -m tools.language_index`. It needs no Node.
"""

from functools import cache

from momentpy._cldr.phrases import day_word, unit_rules
from momentpy._cldr.store import ROOT_IDENTIFIER, lookup
from momentpy._locale.dialect import ROOT
from momentpy._locale.files import bundled_files
from momentpy._locale.index import tag_index
from momentpy._locale.stock import stock_locale
from momentpy._parse.text.folding import fold, is_unspaced
from momentpy._phrases.language_index import CLDR_FILE_NAME, FILE_NAME, words_in
from momentpy._phrases.phrasebook import phrasebook
from momentpy._phrases.rules import Scope, is_slot, paths_from, unglued
from momentpy._phrases.slots import Category

from .tables import GENERATED, render_tables

PATH = GENERATED / FILE_NAME
CLDR_PATH = PATH.with_name(CLDR_FILE_NAME)
# Nobody's dates are in these, and their words would only dispute real ones.
_INVENTED = ("tlh", "tzl", "x-pseudo")
_ANCHORS = (Category.WHEN, Category.UNIT)
_SHORTEST_ANCHOR = 3


def names():
    """One locale for each language and script, which reads its other regions' names too.

    Of those that agree, the first is named as the reader, so the best supplied come first.
    """
    index = tag_index()
    served = {index.serves.get(index.written.get(name), name) for name in bundled_files()}
    real = served.intersection(bundled_files()).difference(_INVENTED)
    return sorted(real, key=lambda name: (-_stated_wordings(name), name))


def _stated_wordings(name):
    return sum(map(len, stock_locale(name)._dialect.read_wordings()))


@cache
def rows_of(name):
    """A locale's anchors, and its other words."""
    anchors, others = set(), set()
    for rule, symbols in paths_from(phrasebook(stock_locale(name)._dialect).rules.root):
        spellings = [unglued(symbol) for symbol in symbols if not is_slot(symbol)]
        has_slot = len(spellings) < len(symbols)
        is_cut_short = rule.scope is Scope.NOWHERE and not has_slot
        parts = words_in(fold(" ".join(spellings)))
        if not parts or is_cut_short or rule.category is Category.VETO:
            continue
        others.update(parts)
        longest = max(parts, key=len)
        is_telling = len(longest) >= _SHORTEST_ANCHOR or is_unspaced(longest[0])
        if is_telling and rule.category in _ANCHORS and (rule.is_idiom or not has_slot):
            anchors.update(parts if is_unspaced(longest[0]) else [longest])
    return " ".join(sorted(anchors)), " ".join(sorted(others - anchors))


def render():
    rows = {name: rows_of(name) for name in names()}
    return render_tables(
        {
            title: {name: row[column] for name, row in rows.items()}
            for column, title in enumerate(("anchors", "others"))
        }
    )


def cldr_names():
    """One locale for each language and script that only CLDR has, if it has words of its own."""
    index = tag_index()
    served = {name for key, name in index.serves.items() if key.count("-") == 1}
    languages = (name for name in served if " " not in index.offered.get(name, " "))
    return sorted(name for name in languages if _has_real_words(index.offered[name]))


def _has_real_words(identifier):
    months = ("months", "format", "wide", 1)
    return (
        lookup(identifier, *months) != lookup(ROOT_IDENTIFIER, *months)
        or day_word(identifier, "day", -1)
        or any("suffix" in r.get("when", "") and r["text"] for r in unit_rules(identifier, "day"))
    )


def cldr_row_of(name):
    """A language's words, less those that it inherits."""
    own, inherited = (set(" ".join(rows_of(each)).split()) for each in (name, ROOT))
    return " ".join(sorted(own - inherited))


def render_cldr():
    return render_tables({"words": {name: cldr_row_of(name) for name in cldr_names()}})


def write():
    PATH.write_text(render(), encoding="utf-8")
    CLDR_PATH.write_text(render_cldr(), encoding="utf-8")


if __name__ == "__main__":
    write()

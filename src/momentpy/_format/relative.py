"""Relative time in a locale's own phrases, which are Moment's."""

from functools import lru_cache, partial

from .._errors import warn_missing
from .._locale.grammar import ROOT, Grammar
from .._locale.stock import stock_locale
from .distance import Wording


def _own_wording(grammar: Grammar) -> Wording:
    # A table that fills as counts are met, so that a locale's rules run once for each.
    template_of = lru_cache(maxsize=256)(partial(_template, grammar))
    spell = grammar.numerals.spell if grammar.numerals else str
    glyphs = grammar.glyphs

    def word(unit: str, n: int, suffix: bool, future: bool) -> str | None:
        template = template_of(unit, n, suffix, future)
        if template is None:
            return None
        text = template.replace("%d", spell(n))
        return text.translate(glyphs) if glyphs else text

    return word


def _template(grammar: Grammar, unit: str, n: int, suffix: bool, future: bool) -> str | None:
    """A phrase within its frame, with "%d" for the count."""
    facts = {"n": n, "suffix": suffix, "future": future, "unit": unit}
    phrase = grammar.relative[unit](facts)
    if phrase is None:
        return _weeks(grammar, n, suffix, future) if unit in ("w", "ww") else None
    frame = grammar.relative["future" if future else "past"](facts) if suffix else None
    return (frame or "%s").replace("%s", phrase)


def _weeks(grammar: Grammar, n: int, suffix: bool, future: bool) -> str | None:
    """Most of Moment's locales have no words for weeks, so these are CLDR's."""
    from .styled import plain_weeks

    pattern = plain_weeks(grammar, n, suffix, future)
    return pattern and pattern.replace("{0}", "%d")


@lru_cache(maxsize=1024)
def wording_for(grammar: Grammar, style: str | None) -> Wording:
    if style is None:
        return _own_wording(grammar)
    from .styled import styled_wording

    return styled_wording(grammar, style)


def stand_in(grammar: Grammar, what: str) -> Grammar:
    """The root locale, for text that a language lacks."""
    warn_missing(f'the locale "{grammar.name}" has no words for this {what}; using "{ROOT}"')
    return stock_locale(ROOT)._grammar

"""Relative time in a locale's own phrases, which are Moment's."""

from functools import lru_cache
from typing import NamedTuple

from .._errors import warn_missing
from .._locale.conditions import RELATIVE_UNITS
from .._locale.grammar import ROOT, Grammar
from .._locale.rules import Phrase
from .._locale.stock import stock_locale
from .distance import Wording


class _Templates(NamedTuple):
    """A phrase that no rule varies, within its frames. Each may have a "%d"."""

    bare: str
    past: str
    future: str


class _Phrases:
    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self._phrases = grammar.relative
        self._past, self._future = (_constant(grammar.relative[key]) for key in ("past", "future"))
        self._templates = {
            unit: _Templates(text, self._past.replace("%s", text), self._future.replace("%s", text))
            for unit in RELATIVE_UNITS
            if (text := _constant(grammar.relative[unit])) and self._past and self._future
        }

    def word(self, unit: str, n: int, suffix: bool, future: bool) -> str | None:
        grammar = self._grammar
        if templates := self._templates.get(unit):
            text = (templates.future if future else templates.past) if suffix else templates.bare
            text = text.replace("%d", grammar.numerals.spell(n) if grammar.numerals else str(n))
        else:
            facts = {"n": n, "suffix": suffix, "future": future, "unit": unit}
            ruled = self._phrases[unit](facts)
            if ruled is None:
                return self._weeks(n, suffix, future) if unit in ("w", "ww") else None
            text = ruled.replace("%d", grammar.numerals.spell(n) if grammar.numerals else str(n))
            if suffix:
                frame = self._future if future else self._past
                frame = frame or self._phrases["future" if future else "past"](facts)
                text = (frame or "%s").replace("%s", text)
        return text.translate(grammar.glyphs) if grammar.glyphs else text

    def _weeks(self, n: int, suffix: bool, future: bool) -> str | None:
        """Most of Moment's locales have no words for weeks, so these are CLDR's."""
        from .styled import plain_weeks

        grammar = self._grammar
        pattern = plain_weeks(grammar, n, suffix, future)
        if pattern is None:
            return None
        number = grammar.numerals.spell(n) if grammar.numerals else str(n)
        return grammar.localize(pattern.replace("{0}", number))


def _constant(phrase: Phrase) -> str | None:
    return phrase.default if type(phrase) is Phrase and not phrase.rules else None


@lru_cache(maxsize=1024)
def wording_for(grammar: Grammar, style: str | None) -> Wording:
    if style is None:
        return _Phrases(grammar).word
    from .styled import styled_wording

    return styled_wording(grammar, style)


def stand_in(grammar: Grammar, what: str) -> Grammar:
    """The root locale, for text that a language lacks."""
    warn_missing(f'the locale "{grammar.name}" has no words for this {what}; using "{ROOT}"')
    return stock_locale(ROOT)._grammar

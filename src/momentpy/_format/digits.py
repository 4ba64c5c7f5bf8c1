"""The digits of text that comes from CLDR."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache

from .._locale.grammar import Grammar
from .conventions import cldr_grammar


@lru_cache(maxsize=256)
def digits_of(grammar: Grammar) -> Mapping[int, str]:
    """A table for `str.translate`. Unlike the locale's glyphs, it leaves commas alone."""
    glyphs = cldr_grammar(grammar).glyphs
    return {code: glyph for code, glyph in glyphs.items() if chr(code).isdigit()}

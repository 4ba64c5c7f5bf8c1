"""A locale's digits, for text that is otherwise CLDR's."""

from __future__ import annotations

from collections.abc import Mapping

from .._locale.grammar import Grammar


def digits_of(grammar: Grammar) -> Mapping[int, str]:
    """A table for `str.translate`. Unlike the locale's glyphs, it leaves commas alone."""
    return {code: glyph for code, glyph in grammar.glyphs.items() if chr(code).isdigit()}

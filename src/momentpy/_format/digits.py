"""The digits of text that comes from CLDR."""

from __future__ import annotations

from collections.abc import Mapping

from .._locale.dialect import Dialect
from .._locale.home import in_home
from .conventions import cldr_dialect


@in_home()
def digits_of(dialect: Dialect) -> Mapping[int, str]:
    """A table for `str.translate`. Unlike the locale's glyphs, it leaves commas alone."""
    glyphs = cldr_dialect(dialect).glyphs
    return {code: glyph for code, glyph in glyphs.items() if chr(code).isdigit()}

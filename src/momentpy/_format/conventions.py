"""A locale's digits and weeks, as each notation has them.

Moment's patterns have the locale's own. What comes from CLDR has CLDR's, and strftime has ASCII
digits. Preferences override them all.
"""

from __future__ import annotations

from .._locale.fields import digit_glyphs
from .._locale.grammar import Grammar
from .._locale.home import in_home
from .._notation.patterns import Notated, StrftimePattern
from .._time.gregorian import WeekRule

ASCII_DIGITS = "0123456789"


def writing_grammar(pattern: Notated, grammar: Grammar) -> Grammar:
    """The variant of a grammar in which a pattern is written."""
    if isinstance(pattern, str):
        return grammar
    if isinstance(pattern, StrftimePattern):
        return _with(grammar, ASCII_DIGITS, (grammar.base or grammar).week)
    return cldr_grammar(grammar)


def reading_grammar(pattern: Notated, grammar: Grammar) -> Grammar:
    """As `writing_grammar`. ASCII digits are always read, so it keeps the locale's beside them."""
    if isinstance(pattern, str | StrftimePattern):
        return grammar
    digits, week = _cldr_conventions(grammar)
    return _with(grammar, (grammar.base or grammar).localize(digits), week)


def cldr_grammar(grammar: Grammar) -> Grammar:
    """The variant of a grammar for text that comes from CLDR."""
    return _with(grammar, *_cldr_conventions(grammar))


@in_home()
def _cldr_conventions(grammar: Grammar) -> tuple[str, WeekRule]:
    """The digits and the week rule, before preferences. What a user's locale states comes first."""
    from .._cldr.data import usual_digits, week_of
    from .._cldr.store import nearest_identifier

    base = grammar.base or grammar
    digits, week = base.localize(ASCII_DIGITS), base.week
    if identifier := nearest_identifier(grammar.cldr_name):
        digits = digits if "digits" in base.own_names else usual_digits(identifier)
        week = week if "week" in base.own_names else week_of(base.territory)
    return digits, week


def _with(grammar: Grammar, digits: str, week: WeekRule) -> Grammar:
    base = grammar.base or grammar
    if digits == base.localize(ASCII_DIGITS) and week == base.week:
        return grammar
    from .._locale.preferences import with_preferences

    return with_preferences(_changed_base(base, digits, week), grammar.preferences)


@in_home()
def _changed_base(base: Grammar, digits: str, week: WeekRule) -> Grammar:
    marks = {code: glyph for code, glyph in base.glyphs.items() if not chr(code).isdigit()}
    return base._replace(glyphs=marks | digit_glyphs(digits), week=week)

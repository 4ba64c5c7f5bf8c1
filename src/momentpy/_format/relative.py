"""Relative time in a locale's own phrases, which are Moment's."""

from functools import lru_cache, partial

from .._errors import warn_missing
from .._locale.dialect import ROOT, Dialect
from .._locale.stock import stock_locale
from .distance import RelativeWriter


def _own_wording(dialect: Dialect) -> RelativeWriter:
    # A table that fills as counts are met, so that a locale's rules run once for each.
    template_of = lru_cache(maxsize=256)(partial(_template, dialect))
    spell = dialect.numerals.spell if dialect.numerals else str
    glyphs = dialect.glyphs

    def word(unit: str, n: int, suffix: bool, future: bool) -> str | None:
        template = template_of(unit, n, suffix, future)
        if template is None:
            return None
        text = template.replace("%d", spell(n))
        return text.translate(glyphs) if glyphs else text

    return word


def _template(dialect: Dialect, unit: str, n: int, suffix: bool, future: bool) -> str | None:
    """A phrase within its frame, with "%d" for the count."""
    facts = {"n": n, "suffix": suffix, "future": future, "unit": unit}
    phrase = dialect.relative[unit](facts)
    if phrase is None:
        return _weeks(dialect, n, suffix, future) if unit in ("w", "ww") else None
    frame = dialect.relative["future" if future else "past"](facts) if suffix else None
    return (frame or "%s").replace("%s", phrase)


def _weeks(dialect: Dialect, n: int, suffix: bool, future: bool) -> str | None:
    """Most of Moment's locales have no words for weeks, so these are CLDR's."""
    from .styled import plain_weeks

    pattern = plain_weeks(dialect, n, suffix, future)
    return pattern and pattern.replace("{0}", "%d")


@lru_cache(maxsize=1024)
def wording_for(dialect: Dialect, style: str | None) -> RelativeWriter:
    if style is None:
        return _own_wording(dialect)
    from .styled import styled_wording

    return styled_wording(dialect, style)


def stand_in(dialect: Dialect, what: str) -> Dialect:
    """The root locale, for text that a language lacks."""
    warn_missing(f'the locale "{dialect.name}" has no words for this {what}; using "{ROOT}"')
    return stock_locale(ROOT)._dialect

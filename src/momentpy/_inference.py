"""The public function that finds a column's pattern."""

from __future__ import annotations

from collections.abc import Iterable

from ._columns.inference import Column, best_candidate
from ._columns.inference.candidates import Rank
from ._locale.grammar import ROOT
from ._locale.lookup import Tags, find
from ._locale.stock import stock_locale
from ._pattern import Pattern


def infer_pattern(texts: Iterable[object], locale: Tags = None) -> Pattern:
    """Find the one pattern that reads every text of a column that is not blank or null.

    Where several orders of day and month fit every row, a `locale` that is given decides.
    Otherwise, and where no pattern fits, it raises a ParseError that names the rivals or the rows.
    """
    if isinstance(texts, str | bytes):
        raise TypeError(f"infer_pattern takes many texts, not one {type(texts).__name__}")
    home = find(locale)
    found = best_candidate(Column(texts), home._grammar, has_locale=locale is not None)
    if found.rank is Rank.FOREIGN:
        home = stock_locale(ROOT)
    if (calendar := found.grammar.calendar_system.name) != home.calendar:
        home = home.with_options(calendar=calendar)
    return Pattern(found.pattern, home)

"""Counts of units in CLDR's words: "3 min. ago", "2 hr"."""

from __future__ import annotations

from .._cldr.data import plain_spaces
from .._cldr.store import nearest_identifier
from .._cldr.units import OTHER, Plurals, UnitWords, Width, unit_words
from .._errors import did_you_mean, quote
from .._locale.conditions import RELATIVE_UNITS
from .._locale.dialect import Dialect
from .._locale.home import in_home
from .._time.units import unit_named
from .digits import digits_of
from .distance import RelativeWriter

_UNITS_BY_KEY = {key: unit_named(key[0]) for key in RELATIVE_UNITS}
_FEW_SECONDS = "s"


class Counter:
    """Puts whole numbers into one locale's patterns."""

    def __init__(self, words: UnitWords, dialect: Dialect) -> None:
        self.words = words
        self._plural_of = words.plural_of
        self._digits = digits_of(dialect)
        self.symbols = words.symbols.get("0".translate(self._digits), words.symbols["0"])
        self._first_grouped = 10 ** (words.group_sizes[0] + words.minimum_grouping - 1)

    def fill(self, patterns: Plurals, n: int) -> str:
        pattern = patterns.get(self._plural_of(n)) or patterns[OTHER]
        number = str(n) if n < self._first_grouped else self._grouped(str(n))
        return pattern.replace("{0}", number.translate(self._digits) if self._digits else number)

    def _grouped(self, digits: str) -> str:
        size, later_size = self.words.group_sizes
        groups = []
        while digits:
            groups.append(digits[-size:])
            digits, size = digits[:-size], later_size
        return self.symbols.group.join(reversed(groups))


@in_home(20)
def counter_for(dialect: Dialect) -> Counter | None:
    """None for a language that CLDR lacks."""
    identifier = nearest_identifier(dialect.cldr_name)
    return Counter(unit_words(identifier), dialect) if identifier else None


def unknown_style(style: object, styles: tuple[str, ...]) -> ValueError:
    hint = did_you_mean(str(style), styles)
    return ValueError(f"{quote(str(style))} is not one of the styles {', '.join(styles)}{hint}")


def styled_wording(dialect: Dialect, style: str) -> RelativeWriter:
    if style not in tuple(Width):
        raise unknown_style(style, tuple(Width))
    counter = counter_for(dialect)
    if counter is None:
        return lambda unit, n, suffix, future: None
    amounts, relative = counter.words.amounts[Width(style)], counter.words.relative[Width(style)]
    now = relative["second"].named.get(0)

    def word(key: str, n: int, suffix: bool, future: bool) -> str | None:
        unit = _UNITS_BY_KEY[key]
        if not suffix:
            patterns = amounts[unit]
        elif key == _FEW_SECONDS and now:
            return now
        else:
            patterns = relative[unit].future if future else relative[unit].past
        return counter.fill(patterns, n) if patterns else None

    return word


def plain_weeks(dialect: Dialect, n: int, suffix: bool, future: bool) -> str | None:
    """CLDR's pattern for so many weeks, with plain spaces as in Moment's phrases."""
    if (counter := counter_for(dialect)) is None:
        return None
    words = counter.words
    relative = words.relative[Width.LONG]["week"]
    if suffix:
        patterns = relative.future if future else relative.past
    else:
        patterns = words.amounts[Width.LONG]["week"] if "week" in words.named_units else {}
    return plain_spaces(patterns.get(words.plural_of(n)) or patterns[OTHER]) if patterns else None

"""A pattern bound to a locale, for one value or many."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from datetime import MAXYEAR, date, datetime, time

from ._choices import Errors, Mode, Preference
from ._columns.batches import read_rows
from ._columns.cells import plain_cell
from ._errors import PatternError
from ._format.api import format_value
from ._format.compiler import formatter_for
from ._format.values import Instant, Zone
from ._locale.lookup import Tags, as_found, find, is_chosen
from ._locale.model import Locale
from ._notation.mistakes import warn_if_mistaken
from ._notation.patterns import AnyPattern
from ._parse.details import Patterns
from ._parse.failure import TEXT_LIMIT
from ._parse.parser import Listed, Parser, checked_patterns, parser_for
from ._parse.policy import context_for, policy_for
from ._time.zones import get_zone

_Arguments = tuple[Patterns, Locale, str, int | None]
_FIRST_YEARS = range(100, MAXYEAR - 98)


class Pattern:
    """A compiled pattern. Get one from `compile`; it keeps its locale as that was, and pickles."""

    __slots__ = (
        "_first_year",
        "_formatter",
        "_has_chosen_locale",
        "_locale",
        "_mode",
        "_parser",
        "_pattern",
    )

    def __init__(
        self,
        pattern: Patterns,
        locale: Tags = None,
        mode: Mode = "smart",
        first_year: int | None = None,
    ) -> None:
        self._pattern: Listed = checked_patterns(pattern)
        self._locale, self._mode = find(locale), mode
        self._has_chosen_locale = is_chosen(locale)
        self._first_year = _checked_first_year(first_year)
        self._parser: Parser | None = None
        self._formatter: Callable[[datetime], str] | None = None
        policy_for(mode)
        warn_if_mistaken(pattern)

    @property
    def pattern(self) -> Patterns:
        """The pattern, as it was given."""
        return self._pattern

    @property
    def locale(self) -> Locale:
        """The locale, as it was at compile time."""
        return as_found(self._locale)

    @property
    def mode(self) -> Mode:
        """The mode of parsing."""
        return self._mode

    @property
    def first_year(self) -> int | None:
        """The first of the hundred years that two digits stand for, if one was given."""
        return self._first_year

    def format(self, value: date | time | Instant, *, tz: Zone = None) -> str:
        """Write one value, as `momentpy.format` does."""
        if type(value) is datetime and tz is None:
            return (self._formatter or self._get_formatter())(value)
        return format_value(value, self._single_pattern(), self._locale._dialect, tz)

    def parse(
        self,
        text: str,
        *,
        tz: Zone = None,
        now: date | Instant | None = None,
        prefer: Preference | None = None,
    ) -> datetime:
        """Read one text, as `momentpy.parse` does."""
        parser, context = self._parser or self._get_parser(), context_for(tz, now, prefer)
        is_text = isinstance(text, str) and len(text) <= TEXT_LIMIT
        if is_text and (value := parser.read(text, context)):
            return value
        return parser.details(text, context).value_or_raise()

    def format_many(
        self, values: Iterable[date | time | Instant | None], *, tz: Zone = None
    ) -> list[str | None]:
        """Write many values. None stays None."""
        formatter = self._get_formatter()
        zone = None if tz is None else get_zone(tz)
        texts: list[str | None] = []
        for value in values:
            if type(value) is datetime and zone is None:
                texts.append(formatter(value))
                continue
            try:
                texts.append(None if value is None else self.format(value, tz=zone))
            except (TypeError, PatternError, OverflowError) as error:
                raise type(error)(f"row {len(texts)}: {error}") from None
        return texts

    def parse_many(
        self,
        texts: Iterable[object],
        *,
        tz: Zone = None,
        errors: Errors = "raise",
        now: date | Instant | None = None,
        prefer: Preference | None = None,
    ) -> list[datetime | None]:
        """Read many texts. Nulls and blanks give None, as do bad ones with `errors="null"`.

        A number is read as its digits. Texts that mix offsets, or offsets and none, need `tz`.
        With no pattern the values are those of `read_column`. Where patterns of a list read one
        text as different dates, the rows that only one of them reads choose for all rows.
        """
        if isinstance(texts, str):
            raise TypeError("parse_many takes many texts, not one str")
        context = context_for(tz, now, prefer)
        if self._reads_whole_columns():
            from ._columns.inference.languages import Locales
            from ._columns.whole import read_unpatterned

            locales = Locales(self._locale, self._has_chosen_locale)
            return read_unpatterned(texts, locales, context, errors, self._first_year)
        cells = (text if type(text) is str else plain_cell(text) for text in texts)
        return read_rows(self._get_parser(), cells, context, errors, int)

    def _reads_whole_columns(self) -> bool:
        """Strict mode reads only the standards, which leave nothing for a column to decide."""
        return not self._pattern and self._mode != "strict"

    def _single_pattern(self) -> AnyPattern | None:
        if isinstance(self._pattern, tuple):
            raise PatternError("a list of patterns can parse, but formatting needs one pattern")
        return self._pattern

    def _get_formatter(self) -> Callable[[datetime], str]:
        self._formatter = formatter_for(self._single_pattern(), self._locale._dialect)
        return self._formatter

    def _get_parser(self) -> Parser:
        self._parser = parser_for(
            self._pattern, self._locale._dialect, self._mode, self._first_year
        )
        return self._parser

    def _key(self) -> _Arguments:
        return self._pattern, self._locale, self._mode, self._first_year

    def __eq__(self, other: object) -> bool:
        return self._key() == other._key() if isinstance(other, Pattern) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())

    def __reduce__(self) -> tuple[object, ...]:
        if self._has_chosen_locale or self._pattern:
            return Pattern, self._key()
        return Pattern, self._key(), (None, {"_has_chosen_locale": False})

    def __repr__(self) -> str:
        options = f"mode={self._mode!r}"
        if self._first_year is not None:
            options += f", first_year={self._first_year}"
        return f"momentpy.compile({self._pattern!r}, {self._locale.tag!r}, {options})"


Pattern.__module__ = "momentpy"


def _checked_first_year(year: int | None) -> int | None:
    if year is None:
        return None
    if not isinstance(year, int) or isinstance(year, bool):
        raise TypeError(f"first_year is an int, such as 1939, not {type(year).__name__}")
    if year not in _FIRST_YEARS:
        years = f"from {_FIRST_YEARS[0]} to {_FIRST_YEARS[-1]}"
        raise ValueError(f"first_year is a whole year {years}, such as 1939, not {year}")
    return year


def compile(
    pattern: Patterns, locale: Tags = None, *, mode: Mode = "smart", first_year: int | None = None
) -> Pattern:
    """Bind a pattern to a locale (by default the current one) and a mode of parsing.

    With `first_year`, a Gregorian year, two digits stand for one of the hundred years from it on.

    >>> import momentpy as mp
    >>> pattern = mp.compile("LL", "es")
    >>> pattern.format(pattern.parse("5 de MARZO de 2026"))
    '5 de marzo de 2026'
    """
    return Pattern(pattern, locale, mode, first_year)

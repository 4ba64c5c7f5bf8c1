"""A pattern bound to a locale, for one value or many."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from datetime import date, datetime, time
from typing import Any

from ._errors import ParseError, PatternError, quote
from ._format.compiler import formatter_for
from ._format.values import Instant, Zone, format_value
from ._locale.lookup import Tags, find
from ._locale.model import Locale
from ._parse.details import TEXT_LIMIT, Patterns
from ._time.zones import get_zone
from ._tokens import Standard, check_pattern

_ERROR_POLICIES = ("raise", "null")


class Pattern:
    """A compiled pattern. Get one from `compile`; it keeps its locale as that was, and pickles."""

    __slots__ = ("_formatter", "_locale", "_mode", "_pattern", "_readers")

    def __init__(self, pattern: Patterns, locale: Tags = None, mode: str = "smart") -> None:
        self._pattern = tuple(pattern) if isinstance(pattern, list) else pattern
        self._locale, self._mode = find(locale), mode
        self._readers: list[Any] = []
        self._formatter: Callable[[datetime], str] | None = None
        if mode == "smart" and isinstance(pattern, str):
            check_pattern(pattern)
        else:
            self._get_readers()  # This checks the mode and each pattern.

    @property
    def pattern(self) -> Patterns:
        """The pattern, as it was given."""
        return self._pattern

    @property
    def locale(self) -> Locale:
        """The locale, as it was at compile time."""
        return self._locale

    @property
    def mode(self) -> str:
        """The mode of parsing."""
        return self._mode

    def format(self, value: date | time | Instant, *, tz: Zone = None) -> str:
        """Write one value, as `momentpy.format` does."""
        if type(value) is datetime and tz is None:
            return (self._formatter or self._get_formatter())(value)
        return format_value(value, self._single_pattern(), self._locale._grammar, tz)

    def parse(self, text: str, *, tz: Zone = None, now: date | Instant | None = None) -> datetime:
        """Read one text, as `momentpy.parse` does."""
        readers = self._readers or self._get_readers()
        if tz is None and type(text) is str and len(readers) == 1:
            value: datetime | None = readers[0].quick(text)
            if value is not None:
                return value
        from ._parse import outcome

        return outcome.read(
            text, readers, outcome.context_for(self._mode, tz, now)
        ).value_or_raise()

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
        self, texts: Iterable[str | None], *, tz: Zone = None, errors: str = "raise"
    ) -> list[datetime | None]:
        """Read many texts. None and blank give None, as do bad ones with `errors="null"`.

        Texts that mix offsets, or offsets and none, need `tz`.
        """
        if isinstance(texts, str):
            raise TypeError("parse_many takes many texts, not one str")
        return parse_rows(self, texts, tz, errors, str)

    def _single_pattern(self) -> str | Standard | None:
        if not isinstance(self._pattern, str | Standard | None):
            raise PatternError("a list of patterns can parse, but formatting needs one pattern")
        return self._pattern

    def _get_formatter(self) -> Callable[[datetime], str]:
        self._formatter = formatter_for(self._single_pattern(), self._locale._grammar)
        return self._formatter

    def _get_readers(self) -> list[Any]:
        from ._parse import outcome

        self._readers = outcome.readers_for(self._pattern, self._locale._grammar, self._mode)
        return self._readers

    def _key(self) -> tuple[Patterns, Locale, str]:
        return self._pattern, self._locale, self._mode

    def __eq__(self, other: object) -> bool:
        return self._key() == other._key() if isinstance(other, Pattern) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())

    def __reduce__(self) -> tuple[type[Pattern], tuple[Patterns, Locale, str]]:
        return Pattern, self._key()

    def __repr__(self) -> str:
        return f"momentpy.compile({self._pattern!r}, {self._locale.name!r}, mode={self._mode!r})"


Pattern.__module__ = "momentpy"


def compile(pattern: Patterns, locale: Tags = None, *, mode: str = "smart") -> Pattern:
    """Bind a pattern to a locale (by default the current one) and a mode of parsing."""
    return Pattern(pattern, locale, mode)


def parse_rows(
    pattern: Pattern, texts: Iterable[object], tz: Zone, errors: str, name_row: Callable[[int], str]
) -> list[datetime | None]:
    """`parse_many`, with the caller's way of naming a row."""
    if errors not in _ERROR_POLICIES:
        raise ValueError(f'errors is "raise" or "null", not {quote(str(errors))}')
    zone = None if tz is None else get_zone(tz)
    values: list[datetime | None] = []
    first: tuple[int, datetime] | None = None
    for row, text in enumerate(texts):
        value = None
        try:
            if text is not None:
                value = pattern.parse(text, tz=zone)  # type: ignore[arg-type]
        except ParseError as error:
            if errors == "raise" and not is_blank(error.text):
                message = f"row {name_row(row)}: {error}"
                raise ParseError(message, error.text, error.pattern, error.position) from None
        except TypeError as error:
            if errors == "raise":
                raise TypeError(f"row {name_row(row)}: {error}") from None
        values.append(value)
        if value is None or zone is not None:
            continue
        if first is None:
            first = row, value
        elif value.tzinfo != first[1].tzinfo:
            kinds = [
                f"row {name_row(n)} has {v.tzinfo or 'no offset'}" for n, v in (first, (row, value))
            ]
            message = (
                f"the texts mix offsets ({' and '.join(kinds)}): pass tz to put them in one zone"
            )
            raise ParseError(message, str(text), pattern.pattern)
    return values


def is_blank(text: str) -> bool:
    from ._parse.text.folding import fold

    return not text or text.isspace() or (len(text) <= TEXT_LIMIT and not fold(text).strip())

"""The values that can stand where a pattern does."""

from __future__ import annotations

from collections.abc import MutableMapping
from enum import Enum
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NoReturn, Self, cast, get_args

from .._choices import StyleLength
from .._errors import PatternError, did_you_mean, quote
from .._forks import lock
from .items import PATTERN_LIMIT as PATTERN_LIMIT

LENGTHS: tuple[StyleLength, ...] = get_args(StyleLength)


class Standard(Enum):
    """A fixed form of date that can stand where a pattern does."""

    ISO_8601 = "ISO 8601"
    RFC_2822 = "RFC 2822"
    EXCEL = "EXCEL"

    def __repr__(self) -> str:
        return f"momentpy.{self.name}"


class OtherNotation:
    """Text in a notation that is not Moment's. It is checked when it is made, and never changes.

    Equal patterns are one object, so that a cache finds one as quickly as it finds a str.
    """

    __slots__ = ("__weakref__", "_text")
    _text: str

    def __new__(cls, text: str) -> Self:
        if not isinstance(text, str):
            raise TypeError(f"a {cls.__name__} is made from a str, not {type(text).__name__}")
        notation: type = cls
        pattern = _checked(notation, text)
        assert isinstance(pattern, cls)
        return pattern

    @property
    def text(self) -> str:
        """The text, as it was given."""
        return self._text

    def _check(self) -> None:
        raise NotImplementedError

    def __reduce__(self) -> tuple[type[Self], tuple[str | None, ...]]:
        return type(self), (self._text,)

    def __repr__(self) -> str:
        return f"momentpy.{type(self).__name__}({self._text!r})"

    if not TYPE_CHECKING:  # A type checker would take this as leave to set any attribute.

        def __setattr__(self, name: str, value: object) -> NoReturn:
            raise AttributeError(f"a {type(self).__name__} cannot be changed")


@cache
def _in_use() -> MutableMapping[tuple[type, str], OtherNotation]:
    from weakref import WeakValueDictionary

    return WeakValueDictionary()


@lru_cache(maxsize=512)
def _checked(notation: type[OtherNotation], text: str) -> OtherNotation:
    """People write `Skeleton("yMd")` inside their loops, so making one again must be cheap."""
    check_pattern(text)
    pattern = object.__new__(notation)
    object.__setattr__(pattern, "_text", text)
    pattern._check()
    with lock:
        return _in_use().setdefault((notation, text), pattern)


class StrftimePattern(OtherNotation):
    """A pattern of strftime's directives, such as "%d. %B %Y", in the locale's own words."""

    __slots__ = ()

    def _check(self) -> None:
        from .strftime import strftime_layout

        strftime_layout(self._text, {})


class CldrPattern(OtherNotation):
    """A pattern in the notation of UTS #35, Babel, ICU and Java, such as "d. MMMM y"."""

    __slots__ = ()

    def _check(self) -> None:
        from .cldr import cldr_layout

        cldr_layout(self._text)


class Skeleton(OtherNotation):
    """Fields and their widths, such as "yMMMd". The locale supplies order and punctuation."""

    __slots__ = ()

    def _check(self) -> None:
        from .cldr import check_skeleton

        if self._text in LENGTHS:
            raise PatternError(f'"{self._text}" is no skeleton; write Style("{self._text}")')
        check_skeleton(self._text)


class Style(OtherNotation):
    """The locale's usual date, time or both, in one of four lengths, as a browser writes them.

    >>> from datetime import datetime
    >>> import momentpy as mp
    >>> mp.format(datetime(2026, 3, 5, 14, 30), mp.Style("medium", "short"), "de")
    '05.03.2026, 14:30'
    """

    __slots__ = ()

    def __new__(cls, date: StyleLength | None = None, time: StyleLength | None = None) -> Self:
        try:
            text = _STYLE_TEXTS[date, time]
        except (KeyError, TypeError):
            raise _style_error(date, time) from None
        notation: type = cls
        style = _checked(notation, text)
        assert isinstance(style, cls)
        return style

    @property
    def date(self) -> StyleLength | None:
        """The length of the date, or None if it has no date."""
        return _STYLE_LENGTHS[self._text][0]

    @property
    def time(self) -> StyleLength | None:
        """The length of the time, or None if it has no time."""
        return _STYLE_LENGTHS[self._text][1]

    def _check(self) -> None:
        """Its text is made from lengths that were checked."""

    def __reduce__(self) -> tuple[type[Self], tuple[str | None, ...]]:
        return type(self), (self.date, self.time)

    def __repr__(self) -> str:
        date = [repr(self.date)] if self.date else []
        time = [repr(self.time) if date else f"time={self.time!r}"] if self.time else []
        return f"momentpy.Style({', '.join(date + time)})"


# A style's text is "medium", "medium,short" or ",short".
_STYLE_TEXTS = {
    (date, time): f"{date or ''},{time or ''}".removesuffix(",")
    for date in (*LENGTHS, None)
    for time in (*LENGTHS, None)
    if date or time
}
_STYLE_LENGTHS = {text: lengths for lengths, text in _STYLE_TEXTS.items()}


def _style_error(date: object, time: object) -> Exception:
    for length in (date, time):
        if not isinstance(length, str | None):
            return TypeError(f"a Style's length is a str or None, not {type(length).__name__}")
        if length is not None and length not in LENGTHS:
            hint = did_you_mean(length, LENGTHS)
            return PatternError(f"{quote(length)} is not one of {', '.join(LENGTHS)}{hint}")
    return PatternError('a Style needs a date, a time or both, as in Style("medium", "short")')


def style_named(text: str) -> Style:
    """The Style for text as people type it: "medium", "medium,short", or ",short" for a time."""
    names = text.lower().split(",") if "," in text else text.lower().split()
    date, time, *others = (*(name.strip() or None for name in names), None, None)
    if any(others):
        raise PatternError(f'{quote(text)} has over two lengths; write them as "medium,short"')
    return Style(cast("StyleLength | None", date), cast("StyleLength | None", time))


for _public in (StrftimePattern, CldrPattern, Skeleton, Style):
    _public.__module__ = "momentpy"
Standard.__module__ = "momentpy._pickles"

# What a layout can be made of, and what can stand for a pattern.
Notated = str | StrftimePattern | CldrPattern | Skeleton | Style
AnyPattern = Notated | Standard


def without_zone(pattern: Notated) -> Style | None:
    """What stands in for a Style that names a zone, where the value or the text has none."""
    if isinstance(pattern, Style) and pattern.time in ("full", "long"):
        return Style(pattern.date, "medium")
    return None


_ADVICE_FOR_TYPES = {
    "Locale": "; the locale comes after the pattern, or by name: locale=...",
    "Pattern": "; a compiled one has its own methods, `format` and `parse`",
}


def check_pattern(pattern: object) -> Notated:
    """Refuse what no layout can be made of."""
    if not isinstance(pattern, Notated):
        kind = type(pattern).__name__
        raise TypeError(
            "a pattern is a str, a Style, a Skeleton, a StrftimePattern or a CldrPattern, "
            f"not {kind}" + _ADVICE_FOR_TYPES.get(kind, "")
        )
    if isinstance(pattern, str) and len(pattern) > PATTERN_LIMIT:
        raise PatternError(
            f"the pattern has {len(pattern):,} characters; the limit is {PATTERN_LIMIT:,}"
        )
    return pattern

"""The values that can stand where a pattern does."""

from __future__ import annotations

from _thread import RLock
from collections.abc import MutableMapping
from enum import Enum
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NoReturn, Self

from .._errors import PatternError
from .items import PATTERN_LIMIT as PATTERN_LIMIT


class Standard(Enum):
    """A fixed form of date that can stand where a pattern does. Pickles name this class."""

    ISO_8601 = "ISO 8601"
    RFC_2822 = "RFC 2822"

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

    def __reduce__(self) -> tuple[type[Self], tuple[str]]:
        return type(self), (self._text,)

    def __repr__(self) -> str:
        return f"momentpy.{type(self).__name__}({self._text!r})"

    if not TYPE_CHECKING:  # A type checker would take this as leave to set any attribute.

        def __setattr__(self, name: str, value: object) -> NoReturn:
            raise AttributeError(f"a {type(self).__name__} cannot be changed")


_interning = RLock()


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
    with _interning:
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

        check_skeleton(self._text)


for _public in (StrftimePattern, CldrPattern, Skeleton):
    _public.__module__ = "momentpy"

# What a layout can be made of, and what can stand for a pattern.
Notated = str | StrftimePattern | CldrPattern | Skeleton
AnyPattern = Notated | Standard

_ADVICE_FOR_TYPES = {
    "Locale": "; the locale comes after the pattern, or by name: locale=...",
    "Pattern": "; a compiled one has its own methods, `format` and `parse`",
}


def check_pattern(pattern: object) -> Notated:
    """Refuse what no layout can be made of."""
    if not isinstance(pattern, Notated):
        kind = type(pattern).__name__
        raise TypeError(
            f"a pattern is a str, a StrftimePattern, a CldrPattern or a Skeleton, not {kind}"
            + _ADVICE_FOR_TYPES.get(kind, "")
        )
    if isinstance(pattern, str) and len(pattern) > PATTERN_LIMIT:
        raise PatternError(
            f"the pattern has {len(pattern):,} characters; the limit is {PATTERN_LIMIT:,}"
        )
    return pattern

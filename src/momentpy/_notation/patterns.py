"""The values that can stand where a pattern does."""

from __future__ import annotations

from enum import Enum

from .._errors import PatternError

PATTERN_LIMIT = 1024


class Standard(Enum):
    """A fixed form of date that can stand where a pattern does. Pickles name this class."""

    ISO_8601 = "ISO 8601"
    RFC_2822 = "RFC 2822"

    def __repr__(self) -> str:
        return f"momentpy.{self.name}"


# What a layout can be made of, and what can stand for a pattern.
Notated = str
AnyPattern = Notated | Standard


def check_pattern(pattern: object) -> str:
    if not isinstance(pattern, str):
        raise TypeError(f"a pattern is a str, not {type(pattern).__name__}")
    if len(pattern) > PATTERN_LIMIT:
        raise PatternError(
            f"the pattern has {len(pattern):,} characters; the limit is {PATTERN_LIMIT:,}"
        )
    return pattern

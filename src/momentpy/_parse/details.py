"""The types of parsing's public functions."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple, TypeAlias

from .._errors import ParseError
from .._notation.patterns import AnyPattern

Patterns: TypeAlias = AnyPattern | Sequence[AnyPattern] | None


class ParseDetails(NamedTuple):
    """The `value` or the `error`, the `pattern` chosen, and the input and tokens left unused."""

    value: datetime | None
    error: ParseError | None
    pattern: AnyPattern | None
    unused_input: list[str]
    unused_tokens: list[str]

    def value_or_raise(self) -> datetime:
        """The value, or the error raised."""
        if self.value is None:
            raise self.error or ParseError("no date")
        return self.value

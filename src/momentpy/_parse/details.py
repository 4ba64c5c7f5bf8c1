"""The types and limits of parsing, apart from the readers, which load on first use."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple, TypeAlias

from .._errors import ParseError
from .._tokens import Standard

Patterns: TypeAlias = "str | Standard | Sequence[str | Standard] | None"

TEXT_LIMIT = 1024


class ParseDetails(NamedTuple):
    """The `value` or the `error`, the `pattern` chosen, and the input and tokens left unused."""

    value: datetime | None
    error: ParseError | None
    pattern: str | Standard | None
    unused_input: list[str]
    unused_tokens: list[str]

    def value_or_raise(self) -> datetime:
        """The value, or the error raised."""
        if self.value is None:
            raise self.error or ParseError("no date")
        return self.value

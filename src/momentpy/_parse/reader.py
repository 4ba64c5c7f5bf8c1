"""What every way of reading a whole text offers."""

from __future__ import annotations

from collections.abc import Callable
from datetime import datetime
from typing import Protocol

from .failure import Failure
from .policy import Context

Read = Callable[[str, Context], datetime | None]


class Reader(Protocol):
    """A pattern, a standard or no pattern at all, in one locale and under one policy."""

    def read(self, text: str, context: Context) -> datetime | None:
        """The value, or None. It words no message, so that failing is cheap."""

    def explain(self, text: str, context: Context) -> Failure:
        """Why `read` gave None, at a position in the text as it was typed."""

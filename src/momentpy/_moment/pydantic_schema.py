"""How pydantic reads and writes a Moment. Its schemas are plain dicts, so it is not imported."""

from __future__ import annotations

from collections.abc import Callable
from datetime import UTC, date, datetime
from typing import Any

from .._format.values import Instant
from .._locale.dialect import ROOT
from .._locale.lookup import find
from .._locale.model import Locale
from .._locale.stock import stock_locale
from .._notation.patterns import Standard
from .inputs import aware_datetime


def core_schema(make: Callable[[datetime, Locale], Instant]) -> dict[str, Any]:
    def validate(value: object) -> Instant:
        if isinstance(value, Instant):
            return value
        # Only a ValueError becomes a ValidationError.
        if not isinstance(value, str | date):
            raise ValueError(f"expected text or a datetime, not {type(value).__name__}")
        # What a program sends means the same whoever is visiting.
        pattern = Standard.ISO_8601 if isinstance(value, str) else None
        try:
            return make(aware_datetime(value, stock_locale(ROOT), pattern=pattern), find(None))
        except (OverflowError, TypeError) as error:
            raise ValueError(str(error)) from None

    return {
        "type": "function-plain",
        "function": {"type": "no-info", "function": validate},
        "serialization": {
            "type": "function-plain",
            "function": _iso_text,
            "when_used": "json",
            "return_schema": {"type": "str"},
        },
    }


def _iso_text(moment: Instant) -> str:
    value = moment._datetime
    # Local mean times have offsets with seconds, which ISO 8601 cannot write.
    if (offset := value.utcoffset()) and offset.seconds % 60:
        value = value.astimezone(UTC)
    return value.isoformat()

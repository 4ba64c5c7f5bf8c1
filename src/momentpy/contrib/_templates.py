"""What the template filters share."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any


def text_or_nothing(write: Callable[..., str], value: Any, *arguments: Any, **options: Any) -> str:
    """None renders as nothing, as does the empty text that Django gives for a missing variable."""
    if value is None or (isinstance(value, str) and not value):
        return ""
    return write(value, *arguments, **options)

"""What readers produce: fields that they found, or a failure."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import datetime, tzinfo
from typing import Any, NamedTuple


class Capture(NamedTuple):
    """One field's value, and where the text has it."""

    field: str
    value: Any
    start: int
    end: int


class Context(NamedTuple):
    """The caller's side of a parse."""

    mode: str
    zone: tzinfo | None
    now: datetime | None


class Failure(Exception):
    """Why a reading failed. It becomes a ParseError once no other reading is left."""

    def __init__(self, problem: str, position: int, *, understood: bool = False) -> None:
        self.problem = problem
        self.position = position
        # The text had the right form, and its values are at fault.
        self.understood = understood


def most_telling(failures: Iterable[Failure]) -> Failure:
    """The failure that got furthest."""
    return max(failures, key=lambda failure: (failure.understood, failure.position))

"""Why a text could not be read."""

from __future__ import annotations

from collections.abc import Iterable
from enum import StrEnum, auto
from typing import cast

from .._choices import ErrorCode
from .._errors import ParseError, quote

TEXT_LIMIT = 1024
PROSE_LIMIT = 10_000_000
_SHOWN_TEXT = 56


class Code(StrEnum):
    """The values of `ParseError.code`."""

    EMPTY = auto()
    TOO_LONG = auto()
    UNEXPECTED = auto()
    UNKNOWN_WORD = auto()
    INCOMPLETE = auto()
    AMBIGUOUS = auto()
    OUT_OF_RANGE = auto()
    CONFLICT = auto()


class Failure(Exception):
    """A reading that failed. It becomes a ParseError once no other reading is left."""

    def __init__(self, code: Code, problem: str, position: int = 0) -> None:
        self.code = code
        self.problem = problem
        self.position = position

    @property
    def understood(self) -> bool:
        """Whether the text had the right form, so that its values are at fault."""
        return self.code in (Code.AMBIGUOUS, Code.OUT_OF_RANGE, Code.CONFLICT)

    def at(self, position: int) -> Failure:
        return Failure(self.code, self.problem, position)

    def as_error(self, text: str, wanted: str, locale: str, pattern: object = None) -> ParseError:
        """The error for a text that was to be read as `wanted`, such as "a date"."""
        message = (
            f"cannot read {quote(text, _SHOWN_TEXT)} as {wanted} in {locale}: "
            f"at position {self.position}, {self.problem}"
        )
        return ParseError(message, text, pattern, self.position, cast(ErrorCode, self.code.value))


def most_telling(failures: Iterable[Failure]) -> Failure:
    """The failure that got furthest."""
    return max(failures, key=lambda failure: (failure.understood, failure.position))


def too_long(text: str, limit: int = TEXT_LIMIT) -> Failure:
    return Failure(Code.TOO_LONG, f"it has {len(text):,} characters; the limit is {limit:,}", limit)


def not_text(text: object) -> TypeError:
    return TypeError(f"the text to parse is a str, not {type(text).__name__}")

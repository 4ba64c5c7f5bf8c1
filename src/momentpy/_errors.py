"""Exceptions and warnings."""

from __future__ import annotations

import sys
import warnings
from collections.abc import Iterable
from typing import Any, get_type_hints

from ._choices import ErrorCode

_QUOTE_LIMIT = 80
_REMEMBERED_WARNINGS = 512


class MomentError(Exception):
    """The base of every error that momentpy raises."""


class ParseError(MomentError, ValueError):
    """Text is not a date of the expected form.

    `text` is the input, `pattern` the pattern that came closest (None without one), and
    `position` the index in `text` at which reading failed. `code` is "empty", "too_long",
    "unexpected", "unknown_word", "incomplete", "ambiguous", "out_of_range" or "conflict". In a
    column, `row` is the row's position, or its label in pandas. Where a phrase is ambiguous,
    `alternatives` are the Readings that it may have, the likeliest first.
    """

    alternatives: tuple[Any, ...] = ()

    def __init__(
        self,
        message: str,
        text: str = "",
        pattern: object = None,
        position: int = 0,
        code: ErrorCode = "unexpected",
        *,
        row: object = None,
    ) -> None:
        super().__init__(message)
        self.text = text
        self.pattern = pattern
        self.position = position
        self.code = code
        self.row = row


class PatternError(MomentError, ValueError):
    """A pattern is too long, or asks for a field that the value lacks."""


class LocaleDefinitionError(MomentError, ValueError):
    """A locale file or definition is broken. The message names the file and the key."""


class LocaleNotFoundError(MomentError, LookupError):
    """No requested language can be served, and `strict=True` forbids falling back."""


class ZoneNotFoundError(MomentError, LookupError):
    """A name is not an IANA time zone."""


class LocaleNotFoundWarning(UserWarning):
    """No requested language can be served, so another locale's text is used."""


class PatternWarning(UserWarning):
    """A pattern is surely a mistake, such as "HH:MM", another notation or a locale's name."""


def publish(cls: type) -> None:
    """Make tracebacks and pickles name a class by the public module."""
    # Its annotations would be looked up there too.
    cls.__annotations__ = get_type_hints(cls)
    cls.__module__ = "momentpy"


for _public in (
    MomentError,
    ParseError,
    PatternError,
    LocaleDefinitionError,
    LocaleNotFoundError,
    ZoneNotFoundError,
    LocaleNotFoundWarning,
    PatternWarning,
):
    publish(_public)


def quote(text: str, limit: int = _QUOTE_LIMIT) -> str:
    """Users' text for a message: cut short, on one line, and with hidden characters shown."""
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text[: limit + 1])
    return f'"{shown}"' if len(shown) <= limit else f'"{shown[: limit - 1]}…"'


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """A sentence ending that suggests the nearest known name, or nothing."""
    import difflib

    by_lower_case = {each.lower(): each for each in known}
    near = difflib.get_close_matches(name[:_QUOTE_LIMIT].lower(), by_lower_case, n=1)
    return f'; did you mean "{by_lower_case[near[0]]}"?' if near else ""


_shown: dict[str, dict[Any, Any]] = {}


def warn_missing(message: str) -> None:
    """Emit a LocaleNotFoundWarning at the line that called into momentpy."""
    warn_caller(message, LocaleNotFoundWarning)


def warn_caller(message: str, category: type[Warning]) -> None:
    """Emit a warning at the line that called into momentpy."""
    frame = sys._getframe(1)
    while frame.f_back and str(frame.f_globals.get("__name__")).partition(".")[0] == "momentpy":
        frame = frame.f_back
    filename = frame.f_code.co_filename
    # Python's own registry keeps every distinct message for ever, and tags come from strangers.
    if max(len(_shown), len(_shown.get(filename, ()))) > _REMEMBERED_WARNINGS:
        _shown.clear()
    warnings.warn_explicit(
        message,
        category,
        filename,
        frame.f_lineno,
        module=str(frame.f_globals.get("__name__")),
        registry=_shown.setdefault(filename, {}),
    )

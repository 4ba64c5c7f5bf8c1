"""Input: arguments, files and pipes, and converting them a line at a time."""

from __future__ import annotations

import io
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import TextIO

from .._errors import MomentError, ParseError, PatternError
from .._parse.failure import TEXT_LIMIT
from .._parse.text.source import is_blank
from .command import report

# Bytes that do not fit are kept for `check_encoding`, so that one line's spoil no other.
_ENCODING, _KEEP_BYTES = "utf-8-sig", "surrogateescape"


def is_piped() -> bool:
    return sys.stdin is not None and not sys.stdin.isatty()


def convert_all(
    values: Sequence[str], convert: Callable[[str], list[str]], lines_each: int = 1
) -> bool:
    """Blank and bad values leave blank lines, so that rows stay aligned."""
    is_clean = True
    for number, text in enumerate(values or lines_of(standard_input()), 1):
        lines = [""] * lines_each
        try:
            if values or not is_blank(check_line(text)):
                lines = convert(text)
        # A PatternError here is about this value: it is outside a calendar's range.
        except (ParseError, PatternError, OverflowError) as error:
            is_clean = False
            report(str(error) if values else f"line {number}: {error}")
            lines = lines if len(values) != 1 else []
        for line in lines:
            print(line)
    return is_clean


def check_line(text: str) -> str:
    if len(text) > TEXT_LIMIT:
        problem = f"it is over the limit of {TEXT_LIMIT:,} characters"
        raise ParseError(problem, code="too_long")
    return check_encoding(text)


def check_encoding(text: str) -> str:
    try:
        return text.encode("utf-8", _KEEP_BYTES).decode("utf-8")
    except UnicodeError:
        raise ParseError("it is not UTF-8 text; save the input as UTF-8") from None


def standard_input() -> TextIO:
    if sys.stdin is None:
        raise MomentError("standard input is closed: name a file, or pipe in the text")
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding=_ENCODING, errors=_KEEP_BYTES, newline=None)
    return sys.stdin


def open_input(path: str | None) -> AbstractContextManager[TextIO]:
    """A file, or else the pipe."""
    if path not in (None, "-"):
        return open(str(path), encoding=_ENCODING, errors=_KEEP_BYTES)
    if path is None and not is_piped():
        raise MomentError("name a file, or pipe in the text")
    return nullcontext(standard_input())


def lines_of(source: TextIO) -> Iterator[str]:
    # Of a line past the limit only the start is kept, which is enough for `check_line`.
    while line := source.readline(TEXT_LIMIT + 2):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = source.readline(1 << 16)
        yield line.removesuffix("\n")

"""Converting arguments, or piped input a line at a time."""

from __future__ import annotations

import io
import sys
from collections.abc import Callable, Iterator, Sequence

from .._errors import ParseError, PatternError
from .._parse.failure import TEXT_LIMIT
from .._parse.text.source import is_blank
from .command import report


def is_piped() -> bool:
    return sys.stdin is not None and not sys.stdin.isatty()


def convert_all(
    values: Sequence[str], convert: Callable[[str], list[str]], lines_each: int = 1
) -> bool:
    """Blank and bad values leave blank lines, so that rows stay aligned."""
    is_clean = True
    for number, text in enumerate(values or input_lines(), 1):
        lines = [""] * lines_each
        try:
            if not values and ("\0" in text or "\ufffd" in text):
                raise ParseError("it is not UTF-8 text; save the input as UTF-8")
            if values or not is_blank(text):
                lines = convert(text)
        # A PatternError here is about this value: it is outside a calendar's range.
        except (ParseError, PatternError, OverflowError) as error:
            is_clean = False
            report(str(error) if values else f"line {number}: {error}")
            lines = lines if len(values) != 1 else []
        for line in lines:
            print(line)
    return is_clean


def input_lines() -> Iterator[str]:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace", newline=None)
    # Of a line past the limit only the start is kept, which is enough to refuse it.
    while line := sys.stdin.readline(TEXT_LIMIT + 2):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = sys.stdin.readline(1 << 16)
        yield line.removesuffix("\n")

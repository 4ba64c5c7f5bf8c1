"""Reading a stream by a list of patterns, without swapping day and month from line to line."""

from __future__ import annotations

from collections.abc import Callable
from datetime import datetime

import momentpy as mp

from .._errors import quote
from .._notation.patterns import AnyPattern
from .command import report


class RivalWatch:
    """Two patterns are rivals if only their order in the list settles a text.

    A batch lets all its rows choose between rivals. A stream has only the lines so far, so it
    reports a line that shows an earlier one to have been misread.
    """

    def __init__(
        self, patterns: list[AnyPattern], read: Callable[[str, mp.Patterns], mp.ParseDetails]
    ) -> None:
        self._patterns, self._read = patterns, read
        self._needed: set[object] = set()
        self._passed_over: dict[object, str] = {}
        self.has_misread = False

    def parse(self, text: str) -> datetime:
        first = self._read(text, self._patterns or None)
        value = first.value_or_raise()
        if len(self._patterns) < 2:
            return value
        last = self._read(text, self._patterns[::-1])
        if first.value == last.value or last.value is None:
            if first.pattern == last.pattern:
                self._note_needed(first.pattern, text)
            return value
        if last.pattern not in self._needed:
            self._passed_over.setdefault(last.pattern, text)
            return value
        if first.pattern not in self._needed:
            self._passed_over.setdefault(first.pattern, text)
            return last.value
        problem = (
            f"{quote(text)} fits both {first.pattern!r} and {last.pattern!r}, "
            "and earlier lines need each of them"
        )
        raise mp.ParseError(problem, text, first.pattern, code="ambiguous")

    def _note_needed(self, pattern: object, text: str) -> None:
        self._needed.add(pattern)
        if earlier := self._passed_over.pop(pattern, None):
            self.has_misread = True
            report(
                f"{quote(text)} fits only {pattern!r}, so lines such as {quote(earlier)}, "
                "which were read by another pattern, may be wrong"
            )

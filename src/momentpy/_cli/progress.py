"""Showing how far long work has come."""

from __future__ import annotations

import sys
import time

_QUIET_SECONDS, _SECONDS_BETWEEN = 0.5, 0.1


class Progress:
    """One line of a terminal, which is rewritten. Elsewhere it shows nothing."""

    def __init__(self) -> None:
        self._is_shown = sys.stderr is not None and sys.stderr.isatty()
        self._due = time.monotonic() + _QUIET_SECONDS
        self._width = 0

    def show(self, text: str) -> None:
        if self._is_shown and time.monotonic() >= self._due:
            self._due = time.monotonic() + _SECONDS_BETWEEN
            print(f"\r{text:{self._width}}", end="", file=sys.stderr, flush=True)
            self._width = len(text)

    def close(self) -> None:
        """Make room for other output. It may be shown again."""
        if self._width:
            print(f"\r{'':{self._width}}\r", end="", file=sys.stderr, flush=True)
            self._width = 0

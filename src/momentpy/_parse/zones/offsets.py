"""Offsets that stand where a zone has no name: "GMT+1", "UTC+5.30", "+03"."""

from __future__ import annotations

import re
from collections.abc import Iterable
from datetime import timedelta, timezone

from ..._errors import quote
from ..failure import Code, Failure

_SIZE = r"[+-] ?(?:\d\d?(?:[:.]\d\d){0,2}|\d{3,4})(?!\d)"
_PARTS = re.compile(r"([+-]) ?(\d\d??)(?:[:.]?(\d\d)(?:[:.](\d\d))?)?(?!\d)")
_FURTHEST = timedelta(hours=16)  # Local mean times went past today's 14.
_LAST_YEAR_WITH_SECONDS = 1972  # Liberia's


def offset_regex(frames: Iterable[str]) -> re.Pattern[str]:
    """Takes an offset in any of some folded frames, such as "gmt{0}"."""
    forms = (frame.partition("{0}") for frame in frames)
    return re.compile(
        "|".join(
            _spaced(before.strip(), "", " ?") + _SIZE + _spaced(after.strip(), " ?", "")
            for before, _, after in forms
        )
    )


def _spaced(word: str, before: str, after: str) -> str:
    return before + re.escape(word) + after if word else ""


COMMON_OFFSET = offset_regex(("gmt{0}", "utc{0}", "{0} gmt", "{0} utc", "{0}"))


def offset_zone(text: str, year: int | None = None) -> timezone:
    """The offset in a text that one of these regexes took. Given a year, it must suit that."""
    parts = _PARTS.search(text)
    if parts is not None:
        hours, minutes, seconds = (int(part or 0) for part in parts.group(2, 3, 4))
        size = timedelta(hours=hours, minutes=minutes, seconds=seconds)
        may_have_seconds = year is None or year <= _LAST_YEAR_WITH_SECONDS
        if minutes < 60 and seconds < (60 if may_have_seconds else 1) and size < _FURTHEST:
            return timezone(-size if parts[1] == "-" else size)
    raise Failure(Code.OUT_OF_RANGE, f"{quote(text.upper(), 24)} is not the offset of any zone")

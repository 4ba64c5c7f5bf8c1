"""Giving a text the capital with which a heading or a sentence starts."""

from __future__ import annotations

import re
from collections.abc import Mapping

# Marks, and a word that is cut down to one letter ("'s middags"), which never takes the capital.
_BEFORE_FIRST_WORD = re.compile(r"\W*?['’][a-z][ -]|\W*")


def capitalized(text: str, capitals: Mapping[str, str]) -> str:
    """`capitals` has the letters that the language capitalizes otherwise than Unicode does."""
    found = _BEFORE_FIRST_WORD.match(text)
    start = found.end() if found else 0
    before, words = text[:start], text[start:]
    for small in sorted(capitals, key=len, reverse=True):
        if words.startswith(small):
            return before + capitals[small] + words.removeprefix(small)
    # Title case leaves Georgian alone, and gives "ǅ" where upper case would give "Ǆ".
    return before + words[:1].title() + words[1:]

"""Most text has no date, and its words show that in a third of the time that lexing takes.

This follows `stretches.next_anchor`, and may err only by letting a text through.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import filterfalse, pairwise
from string import ascii_lowercase

from ..text.masks import MASK

_LETTERS_AND_ONES = bytes(each if chr(each) in f"{ascii_lowercase}1" else ord(" ") for each in MASK)
_NAMES, _NOUNS = "NMAWT", "upw"
# Codes that anchor a date if one of some others follows.
_FOLLOWERS = {"1234n": "up", "u": "1234nl", "l": "uwf"}
_has_clock_or_date = re.compile("[0-9](?::|[./-] ?[0-9]++[./-] ?)[0-9]").search
# The first range is ASCII and the signs of Latin-1, and the second punctuation and symbols.
_has_other_letters = re.compile(r"[^\0-\xbf\u2000-\u2bff]").search


def _words_of(folded: str) -> list[bytes]:
    """Each digit is a word, and marks are passed over."""
    letters = folded.encode("ascii", "replace").translate(_LETTERS_AND_ONES)
    return letters.replace(b"1", b" 1 ").split()


class Sieve:
    def __init__(self, keys: Iterable[str], code_of: Callable[[str], str]) -> None:
        self._names: set[bytes] = set()
        firsts: dict[str, set[bytes]] = defaultdict(set)
        lasts: dict[str, set[bytes]] = defaultdict(set)
        phrase_ends: dict[bytes, set[bytes]] = defaultdict(set)
        for key in filterfalse(_has_other_letters, ("1", *keys)):
            words, code = _words_of(key), code_of(key)
            if len(words) > 1 and code in _NAMES + _NOUNS:
                phrase_ends[words[-2]].add(words[-1])
            elif code in _NAMES:
                self._names.update(words)
            else:
                firsts[code].update(words[:1])
                lasts[code].update(words[-1:])
        self._followers = {word: [ends] for word, ends in phrase_ends.items()}
        for leading, trailing in _FOLLOWERS.items():
            following = {word for code in trailing for word in firsts[code]}
            for word in {word for code in leading for word in lasts[code]}:
                self._followers.setdefault(word, []).append(following)

    def may_have_anchor(self, folded: str) -> bool:
        if not folded.isascii() and _has_other_letters(folded):
            return True
        words, followers = _words_of(folded), self._followers
        if not self._names.isdisjoint(words):
            return True
        for word, following in pairwise(words):
            for each in followers.get(word, ()):
                if following in each:
                    return True
        return _has_clock_or_date(folded) is not None

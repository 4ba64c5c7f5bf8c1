"""A phrase for a day, and beside it the date that the writer meant: "this Friday, October 23".

If the two differ, the text was written on another day than `now`, or counts weeks otherwise.
The phrase would then be a wrong date, so only the date stays.
"""

from __future__ import annotations

import re
from itertools import pairwise

from ..free.roles import Role
from .passage import Passage
from .reading import Stretch

_only_sets_off = re.compile(r"[ ,(f]{0,5}").fullmatch
_opens_brackets = re.compile(r" ?\(").fullmatch


def without_contradicted(stretches: list[Stretch], passage: Passage) -> list[Stretch]:
    wrong = set()
    for first, second in pairwise(stretches):
        if first.found.value.date() == second.found.value.date():
            continue
        if first.is_phrase_for_day and _restates(second, first, passage):
            wrong.add(first.start)
        elif second.is_phrase_for_day and _is_aside(second, first, passage):
            wrong.add(second.start)
    return [each for each in stretches if each.start not in wrong]


def _restates(date: Stretch, phrase: Stretch, passage: Passage) -> bool:
    between = passage.codes[phrase.stop : date.start]
    if Role.DAY not in date.found.roles or not _only_sets_off(between):
        return False
    if passage.link_after(phrase.stop) is not None:
        return False
    if "," not in between or passage.has_weekday(phrase.start, phrase.stop):
        return True
    # A comma may also part a list, or clauses: "As of today, July 3 is the deadline".
    is_listed = passage.link_after(date.stop + (passage.code(date.stop) == ",")) is not None
    return not (is_listed or passage.is_word(passage.after(date.stop)))


def _is_aside(phrase: Stretch, date: Stretch, passage: Passage) -> bool:
    """As in "October 23 (this Friday)"."""
    is_opened = _opens_brackets(passage.codes, date.stop, phrase.start)
    return bool(is_opened) and passage.code(phrase.stop) == ")" and Role.DAY in date.found.roles

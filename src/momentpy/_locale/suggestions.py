"""A near name for a tag that missed."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cache

from .files import bundled_files
from .index import tag_index

_LONGEST_TYPO = 24


def near_name(tag: str, custom: Sequence[str], resolve: Callable[[str], str | None]) -> str | None:
    """A locale for a language's English name, a country's code, or a slip of one key."""
    typed = tag[: _LONGEST_TYPO + 1].strip().lower().replace("_", "-")
    if not 0 < len(typed) <= _LONGEST_TYPO:
        return None
    for name in custom:
        if not _slips(typed).isdisjoint(_slips(name)):
            return name
    for word in (typed, typed.partition("-")[0]):
        if (meant := tag_index().hints.get(word)) and (found := resolve(meant)):
            return found
    near = [name for slip in _slips(typed) for name in _bundled_by_slip().get(slip, ())]
    # The nearest has the same letters, or failing that the same first one.
    near.sort(key=lambda name: (-len(set(name) & set(typed)), name[0] != typed[0], name))
    return near[0] if near else None


def _slips(word: str) -> set[str]:
    """Two words one slip apart share one of these. It costs far less than difflib."""
    return {word, *_deletions(word)}


def _deletions(word: str) -> Iterator[str]:
    return (word[:at] + word[at + 1 :] for at in range(len(word)))


@cache
def _bundled_by_slip() -> dict[str, list[str]]:
    table: dict[str, list[str]] = {}
    for name in bundled_files():
        for slip in _slips(name):
            table.setdefault(slip, []).append(name)
    return table

"""The `match` language, which picks a name's form by the pattern around it.

It is not a regex: matching tracks a set of positions, so no locale file can make it slow.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence

from .._errors import quote
from .conditions import RuleError

_LENGTH_LIMIT = 256
_PARTS = r"\([^()<>]*\)|<[^()<>]*>|[^()<>]+"


def compile_match(text: str) -> Callable[[str], bool]:
    """`(a|b|)` is one of those texts. `<space|text|,>` is a run of spaces, [text] or commas."""
    parts = re.findall(_PARTS, text) if len(text) <= _LENGTH_LIMIT else []
    if not text or "".join(parts) != text:
        raise RuleError(
            f"{quote(text)} is not text with flat (choices) and <runs>, "
            f"of at most {_LENGTH_LIMIT} characters"
        )

    def matches(pattern: str) -> bool:
        positions = set(range(len(pattern) + 1))
        for part in parts:
            options = part[1:-1].split("|") if part[0] in "(<" else [part]
            if part[0] == "<":
                positions = _after_runs(pattern, positions, options)
            else:
                positions = {
                    at + len(option)
                    for option in options
                    for at in positions
                    if pattern.startswith(option, at)
                }
        return bool(positions)

    return matches


def compile_follows(phrases: Sequence[str], token: str) -> Callable[[str], bool]:
    """Whether one of the phrases, alone in brackets, stands just before the token."""
    wanted = {phrase.replace(" ", "") for phrase in phrases}

    def follows(pattern: str) -> bool:
        found = re.findall(rf"\[([^\[\]]*)\] ?{token}", pattern)
        return any(phrase.replace(" ", "") in wanted for phrase in found)

    return follows


def _after_runs(pattern: str, starts: set[int], items: list[str]) -> set[int]:
    reached: set[int] = set()
    pending = list(starts)
    while pending:
        at = pending.pop()
        for item in items:
            end = _after_item(pattern, at, item)
            if end > at and end not in reached:
                reached.add(end)
                pending.append(end)
    return reached


def _after_item(pattern: str, at: int, item: str) -> int:
    if item == "space":
        return at + pattern[at : at + 1].isspace()
    if item == "text":
        end = pattern.find("]", at) + 1 if pattern.startswith("[", at) else 0
        return end if end and "[" not in pattern[at + 1 : end] else at
    return at + len(item) if pattern.startswith(item, at) else at

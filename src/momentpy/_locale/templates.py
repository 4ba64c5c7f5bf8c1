"""The syntax of a wording: `[the] {ordinal} ({weekday}|{unit}) of {when}`."""

from __future__ import annotations

import re
from collections.abc import Iterator

from .._errors import quote
from .conditions import RuleError

# What one template may stand for. Each is a path in a trie, so this bounds time and memory.
SPELLINGS_LIMIT = 2000
NESTING_LIMIT = 8
# A wording that starts with this is a date in prose only after a cue, or within a longer one.
DOUBT = "?"
# No space may stand where this does.
GLUE = "~"
SLOT = re.compile(r"\{([^{}]*)\}")
_SYNTAX = "()[]{}|~?\\"
_CLOSING = {"(": ")", "[": "]"}
_pieces_of = re.compile(r"\\.|\{[^{}]*\}|[^()\[\]{}|\\]+|.", re.DOTALL).findall
_needs_expanding = re.compile(r"[(\[|)\]\\]").search
# Escaped characters wait among those for private use, where no syntax is looked for.
_HIDE = str.maketrans({mark: chr(0xF0000 + ord(mark)) for mark in _SYNTAX})
_SHOW = {ord(hidden): chr(code) for code, hidden in _HIDE.items()}


def as_text(words: str) -> str:
    """Words for a template, in which no character is syntax."""
    return words.translate(_HIDE)


def as_typed(spelling: str) -> str:
    """The reverse of `as_text`, and of a backslash."""
    return spelling.translate(_SHOW)


def spellings_of(template: str) -> list[str]:
    """A template with each of its choices made. Slots and glue stay. Raises RuleError."""
    if not _needs_expanding(template) and "{" not in SLOT.sub("", template).replace("}", "{"):
        return [template]
    try:
        return list(dict.fromkeys(_choices(iter(_pieces_of(template)), "", 0)))
    except RuleError as error:
        raise RuleError(f"{quote(template)}: {error}") from None


def _choices(pieces: Iterator[str], closing: str, depth: int) -> list[str]:
    """All that stands before the `closing` bracket, which is empty for the template's end."""
    if depth > NESTING_LIMIT:
        raise RuleError(f"brackets nest at most {NESTING_LIMIT} deep")
    finished: list[str] = []
    current = [""]
    for piece in pieces:
        if piece == closing:
            return finished + current
        if piece == "|":
            finished, current = finished + current, [""]
            continue
        if piece in _CLOSING:
            endings = _choices(pieces, _CLOSING[piece], depth + 1) + [""] * (piece == "[")
        elif piece in ")]{}":
            raise RuleError(f"the bracket {quote(piece)} has no partner")
        else:
            endings = [as_text(piece[1:]) if piece[0] == "\\" else piece]
        if len(finished) + len(current) * len(endings) > SPELLINGS_LIMIT:
            raise RuleError(f"it has over {SPELLINGS_LIMIT:,} spellings; split it, or use a slot")
        current = [start + ending for start in current for ending in endings]
    if closing:
        raise RuleError(f"a closing {quote(closing)} is missing")
    return finished + current

"""Checking the plain values of a definition."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from .._errors import did_you_mean, quote
from .conditions import RuleError

TEXT_LIMIT = 1024
NAME_LIMIT = 100


def expect_text(value: object, what: str = "") -> str:
    if not isinstance(value, str):
        raise RuleError(f"{what}expected text, found {type(value).__name__}")
    if len(value) > TEXT_LIMIT:
        raise RuleError(f"{what}text has at most {TEXT_LIMIT:,} characters")
    return value


def expect_text_or_false(value: object) -> str | None:
    return None if value is False else expect_text(value)


def expect_list(value: object) -> Sequence[Any]:
    if not isinstance(value, list | tuple):
        raise RuleError(f"expected a list, found {type(value).__name__}")
    return value


def expect_texts(value: object) -> tuple[str, ...]:
    return tuple(expect_text(text) for text in expect_list(value))


def expect_words(value: object, count: int | None = None) -> tuple[str, ...]:
    words = expect_texts(value)
    if count not in (None, len(words)):
        raise RuleError(f"expected {count} names, found {len(words)}")
    if not all(word.strip() for word in words):
        raise RuleError("a name is blank")
    if any(len(word) > NAME_LIMIT for word in words):
        raise RuleError(f"a name has at most {NAME_LIMIT} characters")
    return words


def expect_integer(value: object, low: int, high: int, what: str = "") -> int:
    if type(value) is not int or not low <= value <= high:
        found = f"the text {quote(value)}" if isinstance(value, str) else type(value).__name__
        found = "one outside them" if type(value) is int else found
        raise RuleError(f"{what}expected a whole number from {low} to {high}, found {found}")
    return value


def expect_table(
    value: object, known: Collection[str] | None = None, required: Collection[str] = ()
) -> Mapping[str, Any]:
    if not isinstance(value, Mapping):
        raise RuleError(f"expected a table, found {type(value).__name__}")
    for key in value:
        if not isinstance(key, str):
            raise RuleError(f"a key is {type(key).__name__}, not text")
        if known is not None and key not in known:
            hint = did_you_mean(key, known) or f"; the keys are {', '.join(known)}"
            raise RuleError(f"unknown key {quote(key)}{hint}")
    for key in required:
        if key not in value:
            raise RuleError(f"the key {quote(key)} is missing")
    return value


def expect_rules(value: object, known: Collection[str], result: str) -> list[Mapping[str, Any]]:
    return [expect_table(rule, known, (result,)) for rule in expect_list(value)]


def expect_default_last(rules: Sequence[Mapping[str, Any]], keys: Collection[str]) -> None:
    conditional = [any(key in rule for key in keys) for rule in rules]
    if conditional != [True] * (len(rules) - 1) + [False]:
        raise RuleError(f"every rule but the last needs {' or '.join(keys)}, and the last has none")

"""Month and weekday names, whose form may depend on the pattern around them."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from .contexts import compile_follows, compile_match
from .dialect import Names
from .values import (
    expect_default_last,
    expect_list,
    expect_rules,
    expect_text,
    expect_texts,
    expect_words,
)

_TESTS = ("match", "after", "follows")


def compile_names(value: object, token: str, count: int) -> Names:
    """A list of names, or rules that give a list for the pattern in which `token` stands."""
    if callable(value):
        return Names((expect_words(value(""), count),), lambda p: expect_words(value(p), count))
    items = expect_list(value)
    if not any(isinstance(item, Mapping) for item in items):
        words = expect_words(items, count)
        return Names((words,), lambda pattern: words)
    rules = expect_rules(items, (*_TESTS, "names"), "names")
    expect_default_last(rules, _TESTS)
    forms = tuple(expect_words(rule["names"], count) for rule in rules)
    tests = [_context_test(rule, token) for rule in rules]
    return Names(forms, lambda p: next(f for f, fits in zip(forms, tests, strict=True) if fits(p)))


def _context_test(rule: Mapping[str, Any], token: str) -> Callable[[str], bool]:
    after = expect_text(rule.get("after", ""), "after: ")
    texts = rule.get("match", [])
    texts = [texts] if isinstance(texts, str) else expect_list(texts)
    matches = [compile_match(expect_text(text, "match: ")) for text in texts]
    if "follows" in rule:
        matches.append(compile_follows(expect_texts(rule["follows"]), token))
    return lambda pattern: (
        after in pattern.partition(token)[0] and (not matches or any(m(pattern) for m in matches))
    )

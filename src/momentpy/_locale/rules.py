"""Values that may be a literal, an ordered list of rules or, from Python, a callable."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

from .._errors import LocaleDefinitionError, did_you_mean, quote
from .conditions import Facts, RuleError, Test, compile_condition
from .contexts import compile_match
from .grammar import Names, Phrase

TEXT_LIMIT = 1024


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


def expect_words(value: object, count: int) -> tuple[str, ...]:
    words = tuple(expect_text(word) for word in expect_list(value))
    if len(words) != count:
        raise RuleError(f"expected {count} names, found {len(words)}")
    if not all(word.strip() for word in words):
        raise RuleError("a name is blank")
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


def compile_phrase(value: object, variables: Sequence[str], named: Mapping[str, str]) -> Phrase:
    """The first rule that holds gives the text. `false` stands for "no words of its own"."""
    if callable(value):
        return _from_callable(value, variables)
    if not isinstance(value, list | tuple):
        literal = expect_text_or_false(value)
        return lambda facts: literal
    rules = [expect_table(rule, ("when", "text"), ("text",)) for rule in value]
    _expect_default_last(rules, ("when",))
    default = expect_text_or_false(rules[-1]["text"])
    cases: list[tuple[Test, str | None]] = [
        (
            compile_condition(expect_text(rule["when"], "when: "), variables, named),
            expect_text_or_false(rule["text"]),
        )
        for rule in rules[:-1]
    ]

    def phrase(facts: Facts) -> str | None:
        for holds, text in cases:
            if holds(facts):
                return text
        return default

    return phrase


def compile_names(value: object, token: str, count: int) -> Names:
    """A list of names, or rules that give a list for the pattern in which `token` stands."""
    if callable(value):
        return Names((expect_words(value(""), count),), lambda p: expect_words(value(p), count))
    items = expect_list(value)
    if not any(isinstance(item, Mapping) for item in items):
        words = expect_words(items, count)
        return Names((words,), lambda pattern: words)
    rules = [expect_table(rule, ("match", "after", "names"), ("names",)) for rule in items]
    _expect_default_last(rules, ("match", "after"))
    forms = tuple(expect_words(rule["names"], count) for rule in rules)
    tests = [_context_test(rule, token) for rule in rules]
    return Names(forms, lambda p: next(f for f, fits in zip(forms, tests, strict=True) if fits(p)))


def _context_test(rule: Mapping[str, Any], token: str) -> Callable[[str], bool]:
    after = expect_text(rule.get("after", ""), "after: ")
    texts = rule.get("match", [])
    texts = [texts] if isinstance(texts, str) else expect_list(texts)
    matches = [compile_match(expect_text(text, "match: ")) for text in texts]
    return lambda pattern: (
        after in pattern.partition(token)[0] and (not matches or any(m(pattern) for m in matches))
    )


def _expect_default_last(rules: Sequence[Mapping[str, Any]], keys: Collection[str]) -> None:
    conditional = [any(key in rule for key in keys) for rule in rules]
    if conditional != [True] * (len(rules) - 1) + [False]:
        raise RuleError(f"every rule but the last needs {' or '.join(keys)}, and the last has none")


def _from_callable(function: Callable[..., object], variables: Sequence[str]) -> Phrase:
    """Call it with the variables that it names, or else with as many as it takes, in order."""
    import inspect

    try:
        parameters = list(inspect.signature(function).parameters.values())
    except ValueError:  # a built-in such as str
        parameters = [inspect.Parameter(variables[0], inspect.Parameter.POSITIONAL_ONLY)]
    kinds = {parameter.kind for parameter in parameters}
    positional = [p for p in parameters if p.kind in (p.POSITIONAL_ONLY, p.POSITIONAL_OR_KEYWORD)]
    needed = [p.name for p in positional if p.name in variables or p.default is p.empty]
    if len(needed) > len(variables):
        raise RuleError(f"the callable may take only {', '.join(variables)}")
    if inspect.Parameter.VAR_POSITIONAL in kinds:
        needed = list(variables)
    in_order = [name if name in variables else variables[at] for at, name in enumerate(needed)]
    by_name = [p.name for p in parameters if p.kind is p.KEYWORD_ONLY and p.name in variables]
    if inspect.Parameter.VAR_KEYWORD in kinds:
        by_name = [name for name in variables if name not in in_order]

    def phrase(facts: Facts) -> str:
        text = function(*(facts[name] for name in in_order), **{n: facts[n] for n in by_name})
        if not isinstance(text, str):
            raise LocaleDefinitionError(f"{function!r} gave {type(text).__name__}, not text")
        return text

    return phrase

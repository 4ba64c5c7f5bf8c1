"""The `when` language of locale rules: `n % 10 = 2..4 and not suffix`."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from functools import lru_cache
from typing import Any

from .._errors import quote
from .._time.gregorian import WEEKDAYS

Facts = Mapping[str, Any]
Test = Callable[[Facts], bool]

ORDINAL_TOKENS = ("D", "DDD", "d", "M", "Q", "w", "W", "y")
RELATIVE_UNITS = ("s", "ss", "m", "mm", "h", "hh", "d", "dd", "w", "ww", "M", "MM", "y", "yy")

_NUMBERS = ("n", "hour")
_FLAGS = ("suffix", "future", "same_week")
_CHOICES: dict[str, dict[str, object]] = {
    "token": {token: token for token in ORDINAL_TOKENS},
    "unit": {unit: unit for unit in RELATIVE_UNITS},
    "weekday": {name: number for number, name in enumerate(WEEKDAYS)},
}
VARIABLES = (*_NUMBERS, *_FLAGS, *_CHOICES)
_LENGTH_LIMIT = 1024
_DIGITS_LIMIT = 12


class RuleError(ValueError):
    """A rule is malformed. The schema adds the file and the key."""


class UnknownConditionError(RuleError):
    """A term may be a named condition that is not defined."""


def compile_condition(text: str, variables: Collection[str], named: Mapping[str, str]) -> Test:
    """Turn a condition into a test of facts. `and` binds tighter than `or`."""
    used = tuple((word, named[word]) for word in dict.fromkeys(_names_in(text)) if word in named)
    return _compiled(text, tuple(variables), used)


def _names_in(text: str) -> list[str]:
    return [term.removeprefix("not ") for terms in _alternatives(text) for term in terms]


def _alternatives(text: str) -> list[list[str]]:
    return [alternative.split(" and ") for alternative in " ".join(text.split()).split(" or ")]


# Locales share most of their conditions, and a rule may name the same one many times.
@lru_cache(maxsize=1024)
def _compiled(text: str, variables: tuple[str, ...], used: tuple[tuple[str, str], ...]) -> Test:
    named = dict(used)
    if len(text) + sum(len(named.get(name, "")) for name in _names_in(text)) > _LENGTH_LIMIT:
        raise RuleError(
            f"a condition has at most {_LENGTH_LIMIT:,} characters, with those that it names"
        )
    alternatives = [
        _all_of([_term(term, variables, named) for term in terms]) for terms in _alternatives(text)
    ]
    return _any_of(alternatives)


def _all_of(tests: list[Test]) -> Test:
    def test(facts: Facts) -> bool:
        for each in tests:  # noqa: SIM110 - all() with a generator takes three times as long
            if not each(facts):
                return False
        return True

    return tests[0] if len(tests) == 1 else test


def _any_of(tests: list[Test]) -> Test:
    def test(facts: Facts) -> bool:
        for each in tests:  # noqa: SIM110 - as above
            if each(facts):
                return True
        return False

    return tests[0] if len(tests) == 1 else test


def _term(term: str, variables: Collection[str], named: Mapping[str, str]) -> Test:
    negated = term.startswith("not ")
    term = term.removeprefix("not ")
    if term in named:
        # Named conditions cannot use one another, so none can loop or balloon.
        test = compile_condition(named[term], variables, {})
    elif "=" in term:
        subject, _, values = term.partition("=")
        negated ^= subject.endswith("!")
        test = _comparison(subject.removesuffix("!"), values, variables)
    elif term in _FLAGS:
        _check_variable(term, variables)
        test = lambda facts: bool(facts[term])  # noqa: E731
    else:
        raise (UnknownConditionError if term.isidentifier() else RuleError)(
            f'{quote(term)} is not a comparison such as "n % 10 = 2..4", '
            "a flag or a name from [conditions]"
        )
    return (lambda facts: not test(facts)) if negated else test


def _comparison(subject: str, values: str, variables: Collection[str]) -> Test:
    name, percent, divisor = (part.strip() for part in subject.partition("%"))
    _check_variable(name, variables)
    items = [item.strip() for item in values.split(",")]
    if name in _CHOICES and not percent:
        choices = _CHOICES[name]
        for item in items:
            if item not in choices:
                raise RuleError(f"{quote(item)} is not a {name}: use {', '.join(choices)}")
        wanted = {choices[item] for item in items}
        return lambda facts: facts[name] in wanted
    if name not in _NUMBERS:
        raise RuleError(f"{name} is not a number")
    modulus = _number(divisor) if percent else None
    if modulus == 0:
        raise RuleError("% 0 divides by zero")
    ranges = [_range(item) for item in items]

    def test(facts: Facts) -> bool:
        number = facts[name] % modulus if modulus else facts[name]
        for low, high in ranges:  # noqa: SIM110 - as above
            if low <= number <= high:
                return True
        return False

    return test


def _range(item: str) -> tuple[float, float]:
    first, dots, last = item.partition("..")
    low = _number(first)
    high = _number(last) if last else float("inf") if dots else low
    if high < low:
        raise RuleError(f"the range {item} runs backwards")
    return low, high


def _number(text: str) -> int:
    text = text.strip()
    if not (text.isascii() and text.isdigit() and len(text) <= _DIGITS_LIMIT):
        raise RuleError(f"{quote(text)} is not a whole number")
    return int(text)


def _check_variable(name: str, variables: Collection[str]) -> None:
    if name not in variables:
        raise RuleError(f"{quote(name)} is not a variable here: use {', '.join(variables)}")

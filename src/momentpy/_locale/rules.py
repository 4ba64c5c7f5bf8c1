"""Text that depends on facts: a literal, an ordered list of rules or, from Python, a callable."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import product
from typing import NamedTuple

from .._cache import lazy_attribute
from .._errors import LocaleDefinitionError
from .conditions import ORDINAL_TOKENS, Facts, RuleError, Test, compile_condition
from .values import expect_default_last, expect_rules, expect_text, expect_text_or_false

# Enough numbers for every plural and ordinal form that a language has.
_SAMPLES: dict[str, Sequence[object]] = {
    "n": (*range(125), 200, 1000),
    "hour": range(24),
    "weekday": range(7),
    "token": ORDINAL_TOKENS,
    "suffix": (False, True),
    "future": (False, True),
    "same_week": (False, True),
}


class Rule(NamedTuple):
    """A text, and the condition under which it is given."""

    holds: Test
    text: str | None


class Phrase:
    """The text of the first rule that holds. None means that the locale has no words of its own."""

    __slots__ = ("default", "rules")

    def __init__(self, default: str | None, rules: tuple[Rule, ...] = ()) -> None:
        self.default = default
        self.rules = rules

    def __call__(self, facts: Facts) -> str | None:
        for rule in self.rules:
            if rule.holds(facts):
                return rule.text
        return self.default

    def changed(self, change: Callable[[str], str]) -> "Phrase":
        """The same rules, with each text passed through `change`."""
        rules = tuple(rule._replace(text=rule.text and change(rule.text)) for rule in self.rules)
        return Phrase(self.default and change(self.default), rules)

    @property
    def texts(self) -> tuple[str, ...]:
        """All that it can give, each once, with any %d or %s still in it."""
        texts = [*(rule.text for rule in self.rules), self.default]
        return tuple(dict.fromkeys(text for text in texts if text is not None))


class _CalledPhrase(Phrase):
    """Calls a function with the variables that it names, or else with the first ones."""

    def __init__(self, function: Callable[..., object], variables: Sequence[str], key: str) -> None:
        super().__init__(None)
        self._function = function
        self._in_order, self._by_name = _arguments(function, variables)
        self._key = key

    def __call__(self, facts: Facts) -> str:
        named = {name: facts[name] for name in self._by_name}
        text = self._function(*(facts[name] for name in self._in_order), **named)
        if not isinstance(text, str):
            raise LocaleDefinitionError(f"{self._function!r} gave {type(text).__name__}, not text")
        return text

    def changed(self, change: Callable[[str], str]) -> "Phrase":
        def function(**facts: object) -> str:
            return change(self(facts))

        return _CalledPhrase(function, [*self._in_order, *self._by_name], self._key)

    @lazy_attribute
    def texts(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self._sampled()))

    def _sampled(self) -> Iterator[str]:
        variables = [*self._in_order, *self._by_name]
        samples = {**_SAMPLES, "unit": (self._key,)}
        for values in product(*(samples[name] for name in variables)):
            facts = dict(zip(variables, values, strict=True))
            # A function that looks its words up may know only the numbers that its unit has.
            with suppress(LookupError):
                text = self(facts)
                yield text.replace(str(facts["n"]), "%d", 1) if "n" in facts else text


def compile_phrase(
    value: object, variables: Sequence[str], named: Mapping[str, str], key: str = ""
) -> Phrase:
    """`named` holds the [conditions], and `key` is the phrase's own, such as "mm"."""
    if callable(value):
        return _CalledPhrase(value, variables, key)
    if not isinstance(value, list | tuple):
        return Phrase(expect_text_or_false(value))
    rows = expect_rules(value, ("when", "text"), "text")
    expect_default_last(rows, ("when",))
    rules = []
    for row in rows[:-1]:
        when = expect_text(row["when"], "when: ")
        holds = compile_condition(when, variables, named)
        rules.append(Rule(holds, expect_text_or_false(row["text"])))
    return Phrase(expect_text_or_false(rows[-1]["text"]), tuple(rules))


def _arguments(
    function: Callable[..., object], variables: Sequence[str]
) -> tuple[list[str], list[str]]:
    """The variables to pass by position, and those to pass by name."""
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
    return in_order, by_name

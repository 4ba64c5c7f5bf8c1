"""CLDR's relative time and plural rules as locale rules."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import product
from typing import Any

from .data import plain_spaces
from .store import ROOT_IDENTIFIER, lookup

UNITS = {"s": "second", "m": "minute", "h": "hour", "d": "day", "w": "week"}
UNITS |= {"M": "month", "y": "year"}

Rules = list[dict[str, Any]]


def unit_rules(identifier: str, unit: str) -> Rules:
    """Rules for whole phrases: "in 3 days", "3 days ago" and "3 days". Missing text is false."""
    states: dict[str, tuple[str, ...]] = {
        "suffix and future": ("date_fields", unit, "future"),
        "suffix": ("date_fields", unit, "past"),
        "": ("unit_patterns", f"duration-{unit}", "long"),
    }
    plural_form = lookup(identifier, "plural_form")
    trees = plural_form.abstract if plural_form else []
    plurals = [(category, _alternatives(tree)) for category, tree in trees]
    rules: Rules = []
    for state, path in states.items():
        texts = _own_texts(identifier, path)
        for category, alternatives in plurals:
            if alternatives and texts.get(category, texts["other"]) != texts["other"]:
                whens = (" and ".join(filter(None, [state, *terms])) for terms in alternatives)
                rules.append({"when": " or ".join(whens), "text": texts[category]})
        rules.append({"when": state, "text": texts["other"]} if state else {"text": texts["other"]})
    return rules


def day_word(identifier: str, name: str, offset: int) -> str | None:
    """A word such as "yesterday" or "last Monday", unless it is the root locale's English."""
    path = ("date_fields", name, "relative", offset)
    word = lookup(identifier, *path)
    is_placeholder = word == lookup(ROOT_IDENTIFIER, *path) and not _is_like_root(identifier)
    return None if word is None or is_placeholder else plain_spaces(word)


def _is_like_root(identifier: str) -> bool:
    """Whether the locale is in the root's own language, where those words are the real ones."""
    root_weekdays = lookup(ROOT_IDENTIFIER, "days", "format", "abbreviated")
    return dict(lookup(identifier, "days", "format", "abbreviated")) == dict(root_weekdays)


def _own_texts(identifier: str, path: tuple[str, ...]) -> Mapping[str, str | bool]:
    placeholder = (lookup(ROOT_IDENTIFIER, *path) or {}).get("other")
    texts = {
        category: plain_spaces(text).replace("{0}", "%d")
        for category, text in (lookup(identifier, *path) or {}).items()
        if isinstance(text, str) and text != placeholder
    }
    return texts if "other" in texts else {"other": False}


def _alternatives(tree: Any) -> list[list[str]]:
    """Babel's tree of a plural rule, for whole numbers, as alternatives that each join terms."""
    operator, operands = tree
    if operator == "or":
        return [terms for operand in operands for terms in _alternatives(operand)]
    if operator == "and":
        return [left + right for left, right in product(*map(_alternatives, operands))]
    negated = operator == "not"
    _, (subject, arguments), (_, items) = operands[0][1] if negated else operands
    ranges = [(low[1][0], high[1][0]) for low, high in items]
    modulus = ""
    if subject == "mod":
        (subject, _), (_, (divisor,)) = arguments
        modulus = f" % {divisor}"
    if subject not in "ni":
        # The other operands describe fractions and exponents, so they are zero.
        return [[]] if any(low == 0 for low, _ in ranges) != negated else []
    values = ",".join(str(low) if low == high else f"{low}..{high}" for low, high in ranges)
    return [[f"n{modulus} {'!=' if negated else '='} {values}"]]

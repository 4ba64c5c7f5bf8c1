"""The steps of strict mode: what Moment's strict mode reads, and what format() writes."""

from __future__ import annotations

import re
from collections.abc import Hashable
from functools import partial

from .._errors import quote
from .._locale.grammar import Grammar
from .._tokens import COMPOUNDS, Piece
from . import steps
from .numbers import NUMBERS
from .source import Source, plain_digits
from .steps import Option, Step
from .text.folding import lower
from .words import KINDS, exact_words, ordinal_forms


def strict_steps(pieces: list[Piece], grammar: Grammar) -> list[Step]:
    return [
        grammar.derive(strict_token, text) if is_token else _literal(plain_digits(text, grammar))
        for text, is_token in pieces
    ]


def _literal(text: str) -> Step:
    return Step(
        lambda source, at: [(at + len(text), ())] if source.text.startswith(text, at) else [],
        steps.expecting(quote(text, 24)),
    )


def strict_token(grammar: Grammar, token: str) -> Step:
    if token in NUMBERS:
        read = partial(steps.number_options, token, re.compile(NUMBERS[token].strict))
        return Step(read, steps.expecting(steps.describe(token)))
    if token in COMPOUNDS:
        return steps.compound_step(token)
    if token in KINDS:
        return _words(grammar, token)
    if token[0] == "z":
        return steps.zone_step()
    affixes, spelled = ordinal_forms(grammar, token[:-1])
    regexes = [
        re.compile(
            steps.ordinal_digits(token).join(re.escape(plain_digits(a, grammar)) for a in pair)
        )
        for pair in sorted(affixes)
    ]
    return steps.ordinal_step(token, regexes, spelled)


def _words(grammar: Grammar, token: str) -> Step:
    kind = KINDS[token]
    table: dict[str, dict[Hashable, None]] = {}
    for word, meaning in exact_words(grammar, token):
        table.setdefault(lower(plain_digits(word, grammar)), {})[meaning] = None
    lengths = sorted({len(word) for word in table}, reverse=True)

    def read(source: Source, at: int) -> list[Option]:
        text = source.lowered
        return [
            (at + length, (steps.word_capture(kind, tuple(meanings), at, at + length),))
            for length in lengths
            if at + length <= len(text) and (meanings := table.get(text[at : at + length]))
        ]

    return Step(read, partial(steps.unknown_word, kind, grammar))

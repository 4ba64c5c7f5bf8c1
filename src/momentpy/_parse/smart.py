"""The steps of smart mode, which read folded text however it is spaced and spelled."""

from __future__ import annotations

import re
from functools import cache, partial
from itertools import groupby
from typing import Any

from .._errors import quote
from .._locale.grammar import Grammar
from .._tokens import COMPOUNDS, Piece
from . import steps
from .captures import Capture, Failure
from .numbers import NUMBERS, year_of
from .source import Source, plain_digits
from .steps import Option, Step
from .text.folding import fold, is_letter, runs_together
from .words import KINDS, Vocabulary, ordinal_forms, vocabulary

_SEPARATORS = "-/."
_EDGE = Piece(" ", False)
_TWO_DIGITS = re.compile("[0-9]{2}(?![0-9])")


def smart_steps(pieces: list[Piece], grammar: Grammar, with_cldr: bool) -> list[Step]:
    atoms = [_EDGE, *_atoms(pieces, grammar), _EDGE]
    seen: set[str] = set()
    result = []
    for before, (text, is_token), after in zip(atoms, atoms[1:], atoms[2:], strict=False):
        if not is_token:
            step = _text(text, before, after)
        elif text in KINDS:
            is_open = after.is_token or after.text[0].isalnum() or is_letter(after.text[0])
            step = _words(grammar, text, with_cldr, is_open)
        elif text in NUMBERS:
            touches = _is_digits(before, -1) or (_is_digits(after, 0) and after.text[0] != "Z")
            takes_two = text == "YYYY" and {"D", "M"} <= seen
            step = _number(text, touches and text[0] != "Z", takes_two)
        else:
            step = grammar.derive(_other_token, text)
        if is_token and text[:3] != "DDD":
            seen.add(text[0])
        is_joined = (
            _is_digits(before, -1) and _is_digits(Piece(text, is_token), 0) and text[0] != "Z"
        )
        result.append(step if is_joined or text == " " else _after_spaces(step))
    return result


def _atoms(pieces: list[Piece], grammar: Grammar) -> list[Piece]:
    """Tokens, and literal text cut into words, numbers, spaces and single marks."""
    atoms: list[Piece] = []
    for is_token, group in groupby(pieces, lambda piece: piece.is_token):
        if is_token:
            atoms += group
            continue
        words: list[str] = []
        for character in fold(plain_digits("".join(piece.text for piece in group), grammar)):
            if words and runs_together(words[-1][-1], character):
                words[-1] += character
            elif character != " " or words[-1:] != [" "]:
                words.append(character)
        atoms += [Piece(word, False) for word in words]
    return atoms


def _is_digits(atom: Piece, edge: int) -> bool:
    if not atom.is_token:
        return atom.text[edge].isdigit()
    return atom.text in NUMBERS or atom.text in COMPOUNDS or (atom.text[-1] == "o" and edge == 0)


def _after_spaces(step: Step) -> Step:
    return Step(
        lambda source, at: step.read(source, source.skip_spaces(at)),
        lambda source, at: step.explain(source, source.skip_spaces(at)),
    )


def _text(text: str, before: Piece, after: Piece) -> Step:
    if text == " ":
        return Step(_read_space, steps.expecting("a space"))
    spellings = [text]
    if text in ".," and after.is_token and after.text[0] == "S":
        spellings = [".", ","]  # A hyphen here would start an offset.
    elif text in _SEPARATORS:
        spellings = list(_SEPARATORS)
    if text == "." and not before.is_token and is_letter(before.text[-1]):
        spellings.append("")  # The dot of an abbreviation.

    def read(source: Source, at: int) -> list[Option]:
        return [(at + len(each), ()) for each in spellings if source.text.startswith(each, at)]

    return Step(read, steps.expecting(quote(text, 24)))


def _read_space(source: Source, at: int) -> list[Option]:
    text = source.text
    is_missing = 0 < at < len(text) and runs_together(text[at - 1], text[at])
    return [] if is_missing else [(source.skip_spaces(at), ())]


@cache
def _number(token: str, touches: bool, takes_two_digits: bool) -> Step:
    strict = re.compile(NUMBERS[token].strict)
    loose = re.compile(f"(?:{NUMBERS[token].loose})(?![0-9])")

    def read(source: Source, at: int) -> list[Option]:
        if not touches:
            if match := loose.match(source.text, at):
                return [(match.end(), (steps.number_capture(token, match[0], at),))]
            if takes_two_digits and (match := _TWO_DIGITS.match(source.text, at)):
                return [(match.end(), (Capture("year", year_of(match[0]), *match.span()),))]
        # Without touching, only a name that starts with a digit can still follow.
        return steps.number_options(token, strict, source, at)

    hint = ", at its full width since it touches another number" if touches else ""
    return Step(read, steps.expecting(steps.describe(token) + hint))


def _other_token(grammar: Grammar, token: str) -> Step:
    if token in COMPOUNDS:
        return steps.compound_step(token)
    if token[0] == "z":
        return steps.zone_step()
    affixes, spelled = ordinal_forms(grammar, token[:-1])
    regexes = [
        re.compile(f"{_affix(before)} *{steps.ordinal_digits(token)} *{_affix(after)}")
        for before, after in sorted(affixes)
    ]
    # "1.º" and "1er." are typed too.
    regexes += [re.compile(rf"{steps.ordinal_digits(token)}\.{_affix(a)}") for _, a in affixes if a]
    return steps.ordinal_step(token, regexes, {fold(word): n for word, n in spelled.items()})


def _affix(text: str) -> str:
    parts = ("[-/.]" if c in _SEPARATORS else re.escape(c) for c in fold(text) if c != " ")
    return " *".join(parts)


def read_word(
    words: Vocabulary, source: Source, at: int, is_open: bool = False
) -> list[tuple[int, tuple[Any, ...], bool]]:
    """Each word here: its end, its meanings, and whether it is whole or the start of a name.

    Unless it `is_open` to more letters, a word must end where the text's word does.
    """
    text, found = source.text, []
    for end, key in words.matches(text, at):
        if is_open or end == len(text) or not runs_together(text[end - 1], text[end]):
            meanings = words.meanings(key)
            if len(meanings) > 1:
                meanings = words.as_spelled(key, source.typed_between(at, end))
            found.append((end, meanings, key in words.whole))
    return found


def is_clear(kind: str, meanings: tuple[Any, ...], is_whole: bool) -> bool:
    """Several weekdays may share one short name, and the date then tells them apart."""
    return len(meanings) == 1 or kind in ("period", "era") or (kind == "weekday" and is_whole)


def _words(grammar: Grammar, token: str, with_cldr: bool, is_open: bool) -> Step:
    kind = KINDS[token]
    words = grammar.derive(vocabulary, token, with_cldr)

    def read(source: Source, at: int) -> list[Option]:
        options: list[Option] = []
        for end, meanings, is_whole in read_word(words, source, at, is_open):
            if is_clear(kind, meanings, is_whole):
                captures = (steps.word_capture(kind, meanings, at, end),)
                options += [(end + 1, captures)] if source.text.startswith(".", end) else []
                options.append((end, captures))
        return options

    return Step(read, partial(explain_word, kind, words, grammar))


def explain_word(
    kind: str, words: Vocabulary, grammar: Grammar, source: Source, at: int
) -> Failure:
    for end, meanings, _ in read_word(words, source, at)[:1]:
        if len(meanings) > 1:
            return steps.ambiguous_word(kind, meanings, grammar, source, at, end)
    return steps.unknown_word(kind, grammar, source, at)

"""Moment's way of scanning: each token takes the first text ahead that suits it."""

from __future__ import annotations

import re
from datetime import datetime
from typing import NamedTuple

from .._locale.grammar import Grammar
from .._tokens import COMPOUNDS, Piece
from . import steps
from .captures import Capture, Context, Failure
from .numbers import NUMBERS
from .resolve import resolve
from .smart import explain_word, is_clear, read_word
from .source import Source, plain_digits
from .strict import strict_token
from .text.folding import is_letter
from .words import KINDS, vocabulary

_UNUSED_TOKEN_COST = 10
_LONGEST_NAME = 96
_LETTER = re.compile(r"[^\W\d_]")
_GOES_ON = {True: re.compile(r"-[^\W\d_]"), False: re.compile(r"[ -][^\W\d_]")}
_WORD_AMONG_NUMBERS = re.compile(r"[0-9](?>[^0-9]*?(?:[a-zA-Z]{2}|[^\x00-\x7f\W]))[^0-9]*+[0-9]")
_DIGIT = re.compile("[0-9]")
_FOUR_DIGITS = re.compile("(?<![0-9])[0-9]{4}(?![0-9])")

_Found = tuple[int, int, tuple[Capture, ...]]


class Scan(NamedTuple):
    """What a scan came to, and what it left."""

    result: datetime | Failure
    unused_input: list[str]
    unused_tokens: list[str]

    @property
    def score(self) -> int:
        """Moment's measure of how badly a pattern fits."""
        return sum(map(len, self.unused_input)) + _UNUSED_TOKEN_COST * len(self.unused_tokens)


def scan_text(text: str, pieces: list[Piece], grammar: Grammar, context: Context) -> Scan:
    """Outside lenient mode this serves only to report the unused input and tokens."""
    scanner = _Scanner(Source(text, grammar, folded=False), grammar, context.mode == "lenient")
    captures: list[Capture] = []
    unused_input, unused_tokens, at = [], [], 0
    for piece in pieces:
        found = scanner.find(piece, at)
        if found is not None:
            unused_input += [text[at : found[0]]] if found[0] > at else []
            at = found[1]
            captures += found[2]
        elif piece.is_token or not scanner.forgives:
            unused_tokens.append(piece.text)
    unused_input += [text[at:]] if at < len(text) else []
    try:
        if scanner.failure:
            raise scanner.failure
        if not captures:
            raise scanner.source.expected("a date", 0)
        _refuse_foreign_order(scanner.source, captures, unused_input, unused_tokens)
        return Scan(resolve(captures, grammar, context), unused_input, unused_tokens)
    except Failure as failure:
        return Scan(failure, unused_input, unused_tokens)


def _refuse_foreign_order(
    source: Source, captures: list[Capture], unused_input: list[str], unused_tokens: list[str]
) -> None:
    """Refuse a date in words whose numbers landed in the wrong fields.

    With another language's pattern, Moment reads "5. April 2024" as April 20.
    """
    starts = {capture.field: capture.start for capture in captures}
    text, unread = source.text, " ".join(unused_input)
    has_name = "month" in starts and not text[starts["month"]].isdigit()
    if not (has_name or _WORD_AMONG_NUMBERS.search(text)):
        return
    if (
        "day" in starts
        and _FOUR_DIGITS.match(text, starts["day"])
        and any(map(str.isdecimal, unread))
    ):
        raise source.expected("the day", starts["day"])
    if "YYYY" in unused_tokens and _FOUR_DIGITS.search(plain_digits(unread, source.grammar)):
        raise source.expected("the year", len(text))
    if not has_name and {"D", "DD", "Do"}.intersection(unused_tokens):
        raise source.expected("the day", len(text))


class _Scanner:
    def __init__(self, source: Source, grammar: Grammar, forgives: bool) -> None:
        self.source, self.grammar, self.forgives = source, grammar, forgives
        self.failure: Failure | None = None
        # Tokens that match nowhere from some point on, so that no text is searched twice for one.
        self._exhausted: set[str] = set()

    def find(self, piece: Piece, at: int) -> _Found | None:
        if not piece.is_token:
            start = self.source.text.find(plain_digits(piece.text, self.grammar), at)
            return (start, start + len(piece.text), ()) if start >= 0 else None
        token = piece.text
        if token in NUMBERS:
            return self._number(token, at)
        if token in COMPOUNDS:
            match = steps.compound_regex(token).search(self.source.text, at)
            return match and (*match.span(), steps.compound_captures(token, match))
        if self.forgives and KINDS.get(token) in ("month", "weekday", "era"):
            return self._name(token, at)
        found = self._first_exact(token, at)
        bare = self._number(token[:-1], at) if self.forgives and token[-1] == "o" else None
        return bare if bare and (found is None or bare[0] < found[0]) else found

    def _number(self, token: str, at: int) -> _Found | None:
        if token in self._exhausted:
            return None
        number = NUMBERS[token]
        regex = re.compile(number.forgiving if self.forgives else number.strict)
        # Moment's strict mode does not look ahead for numbers that may not start with 0.
        is_anchored = regex.pattern.startswith("[1-9]")
        match = (regex.match if is_anchored else regex.search)(self.source.lowered, at)
        if not (match or is_anchored):
            self._exhausted.add(token)
        return match and (*match.span(), (steps.number_capture(token, match[0], match.start()),))

    def _first_exact(self, token: str, at: int) -> _Found | None:
        if token not in self._exhausted:
            step = self.grammar.derive(strict_token, token)
            for start in range(at, len(self.source.text)):
                if options := step.read(self.source, start):
                    return start, *options[0]
            self._exhausted.add(token)
        return None

    def _name(self, token: str, at: int) -> _Found | None:
        """The next word must be the name, whole. Only a weekday may go missing."""
        kind, text = KINDS[token], self.source.text
        if self.failure:
            return None
        letter = _LETTER.search(text, at)
        start = letter.start() if letter else at
        # Some names start with digits, as in "10월", or with a sign.
        begins = (len(text[:start].rstrip("0123456789")), start, start - 1)
        for with_cldr in (False, True) if letter else ():
            words = self.grammar.derive(vocabulary, token, with_cldr)
            for begin in dict.fromkeys(max(at, each) for each in begins):
                window = Source(text[begin : begin + _LONGEST_NAME], self.grammar, folded=True)
                for end, meanings, is_whole in read_word(words, window, 0):
                    # The start of a longer name in another language is not a name.
                    goes_on = _GOES_ON[is_whole].match(window.text, end) and kind == "month"
                    if is_clear(kind, meanings, is_whole) and not goes_on:
                        end = self._past_own_dot(token, begin, begin + window.origin(end))
                        return begin, end, (steps.word_capture(kind, meanings, begin, end),)
        if kind == "weekday" and letter:
            return self._unknown_weekday(token, start)
        if letter or (kind == "month" and (_DIGIT.search(text, at) or _LETTER.search(text))):
            self._fail(token, start)
        return None

    def _past_own_dot(self, token: str, start: int, end: int) -> int:
        exact = self.grammar.derive(strict_token, token).read(self.source, start)
        return max(end, exact[0][0]) if exact else end

    def _unknown_weekday(self, token: str, start: int) -> _Found | None:
        """As in Moment, a word that starts with a weekday's name is that day."""
        text = self.source.text
        for each in ("dddd", "ddd", "dd"):
            for end, captures in self.grammar.derive(strict_token, each).read(self.source, start):
                while not self.grammar.skips_unknown_weekday and is_letter(text[end : end + 1]):
                    end += 1
                return start, end, captures
        if not self.grammar.skips_unknown_weekday:
            self._fail(token, start)
        return None

    def _fail(self, token: str, start: int) -> None:
        window = Source(self.source.typed[start:], self.grammar, folded=True)
        words = self.grammar.derive(vocabulary, token, True)
        self.failure = Failure(
            explain_word(KINDS[token], words, self.grammar, window, 0).problem, start
        )

"""A text that must be read to its end, as a phrase, a length or a recurrence."""

from __future__ import annotations

from .._cache import Budget, lazy_attribute
from .._errors import quote
from .._parse.failure import TEXT_LIMIT, Code, Failure, too_long
from .._parse.policy import Context
from .._parse.text.source import is_blank
from .candidates import candidates
from .chart import LONGEST_SPAN, Chart, Edge
from .figures import STAMP
from .lengths import DIGITS_LIMIT
from .phrasebook import Phrasebook
from .rivals import in_ranks
from .slots import Category
from .tokens import Token

PHRASE_LIMIT = 200  # characters, not counting spaces
_SHORTEST_WORD = 3
_PUNCTUATION = frozenset(".,;:!?¿¡\"'«»„()[]")
_PARSED: dict[tuple[str, Phrasebook], WholeText] = {}
_PARSED_BUDGET = Budget(512)


class WholeText:
    """A text's chart, and the edges that cover all of it but the punctuation around."""

    def __init__(self, text: str, book: Phrasebook, context: Context) -> None:
        if len(text) > TEXT_LIMIT:
            raise too_long(text)
        if is_blank(text):
            raise Failure(Code.EMPTY, "it is empty")
        tokens = book.tokens(text, is_prose=False)
        if len(text) > PHRASE_LIMIT and sum(t.end - t.start for t in tokens) > PHRASE_LIMIT:
            problem = f"a phrase has at most {PHRASE_LIMIT} characters, not counting spaces"
            raise Failure(Code.TOO_LONG, problem)
        if slip := _digit_in_word(text, tokens, book):
            raise slip
        self.chart = chart = book.chart(text, tokens, context, is_prose=False)
        if chart.crowded:
            problem = f"a phrase has at most {LONGEST_SPAN} words and marks, and few readings"
            raise Failure(Code.TOO_LONG, problem)
        self.first, last = 0, len(tokens)
        while last and tokens[last - 1].word.spelling in _PUNCTUATION:
            last -= 1
        self.edges = [edge for edge in chart.starting[0] if edge.end >= last]
        while not self.edges and self.first < last and _is_punctuation(chart, self.first):
            self.first += 1
            self.edges = [edge for edge in chart.starting[self.first] if edge.end >= last]
        self._by_category: dict[Category, list[Edge]] = {}
        for edge in sorted(self.edges, key=lambda edge: -edge.end):
            alike = self._by_category.setdefault(edge.category, [])
            if not alike or edge.end == alike[0].end:
                alike.append(edge)

    def of(self, category: Category) -> list[Edge]:
        """The longest, since a dot may belong to an ordinal."""
        return self._by_category.get(category, [])

    @lazy_attribute
    def dates(self) -> list[list[Edge]]:
        """Its parses as a date, in ranks. Raises the locale's reason for not reading it."""
        if refusal := self.refusal():
            raise refusal
        return in_ranks(candidates(self._by_category, self.chart))

    def refusal(self) -> Failure | None:
        """The reason that a locale's data gives for not reading the text."""
        reasons = (edge.value.reason for edge in self.of(Category.VETO) if edge.value.reason)
        # A new one, since an exception that is raised again keeps its earlier frames.
        return next((Failure(each.code, each.problem) for each in reasons), None)

    def stuck(self, wanted: str) -> Failure:
        """Why no edge covers the text: its first unknown word, or where the longest edge ends."""
        chart = self.chart
        for token in chart.tokens:
            typed = chart.text[token.start : token.end]
            if token.word.spelling.isdecimal() and token.word.number is None:
                problem = f"a number has at most {DIGITS_LIMIT} digits"
                return Failure(Code.OUT_OF_RANGE, problem, token.start)
            if token.word.is_letters and not token.keys and not self._is_covered(token.start):
                return Failure(
                    Code.UNKNOWN_WORD, f"{quote(typed)} is not a word of {wanted}", token.start
                )
        end = max((edge.end for edge in chart.starting[self.first]), default=self.first)
        if end >= len(chart.tokens):
            return Failure(Code.INCOMPLETE, f"it is only part of {wanted}")
        token = chart.tokens[end]
        rest = quote(chart.text[token.start :].strip(), 32)
        where = "does not fit what comes before it" if end > self.first else f"is not {wanted}"
        return Failure(Code.UNEXPECTED, f"{rest} {where}", token.start)

    def _is_covered(self, position: int) -> bool:
        tokens = self.chart.tokens
        return any(
            tokens[edge.start].start <= position < tokens[edge.end - 1].end
            for edges in self.chart.starting
            for edge in edges
        )


def _digit_in_word(text: str, tokens: list[Token], book: Phrasebook) -> Failure | None:
    """The Swedish "dag6ar" is a slip for "dagar", though "dag" and "6ar" are lengths too."""
    for head, digit, tail in zip(tokens, tokens[1:], tokens[2:], strict=False):
        if digit.word.number is None or head.is_glued or not (digit.is_glued and tail.is_glued):
            continue
        if not (head.word.is_letters and tail.word.is_letters):
            continue
        word = text[head.start : head.end] + text[tail.start : tail.end]
        mended = book.tokens(word, is_prose=False)
        if len(word) >= _SHORTEST_WORD and len(mended) == 1 and mended[0].keys:
            problem = f"{quote(text[head.start : tail.end])} has a digit within a word"
            return Failure(Code.UNKNOWN_WORD, problem, head.start)
    return None


def _is_punctuation(chart: Chart, position: int) -> bool:
    token, is_last = chart.tokens[position], position + 1 == len(chart.tokens)
    is_point = token.word.spelling == "." and not is_last and chart.tokens[position + 1].is_glued
    return token.word.spelling in _PUNCTUATION and not is_point


def whole_text(text: str, book: Phrasebook, context: Context) -> WholeText:
    """A phrase's parses do not depend on now, unless `parse` has read a stamp in it."""
    whole = _PARSED.get((text, book))
    if whole is None:
        whole = WholeText(text, book, context)
        if all(edge.rule is not STAMP for edge in whole.chart.edges):
            _PARSED_BUDGET.store(_PARSED, (text, book), whole)
    return whole


def has_any_parse(text: str, book: Phrasebook, context: Context) -> bool:
    """Whether some rule covers the text, as a date or as anything else."""
    try:
        return bool(whole_text(text, book, context).edges)
    except Failure:
        return False

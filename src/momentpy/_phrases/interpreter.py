"""Reading a whole text as one expression."""

from __future__ import annotations

import re
from datetime import datetime
from itertools import pairwise, product

from .._cache import Budget
from .._errors import quote
from .._notation.items import HOUR_FIELDS, Field
from .._parse.failure import TEXT_LIMIT, Code, Failure, too_long
from .._parse.fields.record import Record
from .._parse.policy import Context, Prefer
from .._parse.text.source import is_blank
from .chart import LONGEST_SPAN, WRAPPERS, Chart, Edge, tree_of
from .expressions import (
    Clock,
    Date,
    DayPart,
    Expression,
    Fixed,
    Grain,
    In,
    Near,
    Open,
    Several,
    Shift,
    Weekday,
    layers_of,
)
from .figures import STAMP
from .lengths import DIGITS_LIMIT
from .meanings import Meaning, Request, meaning_of
from .phrasebook import Phrasebook
from .rivals import in_ranks
from .rules import Scope
from .slots import Category

PHRASE_LIMIT = 200  # characters, not counting spaces
_CUT_RUN = re.compile(r"\d/\d+/\|\d|\d/\|\d+/\d|(?<![\d.])\d+\.\|\d+\.\d")
_PUNCTUATION = frozenset(".,;:!?¿¡\"'«»„()[]")
_GRAINS = {
    Field.FRACTION: Grain.MICROSECOND,
    Field.SECOND: Grain.SECOND,
    Field.MINUTE: Grain.MINUTE,
    **dict.fromkeys(HOUR_FIELDS, Grain.HOUR),
    **dict.fromkeys((Field.DAY, Field.DAY_OF_YEAR, Field.ISO_WEEKDAY), Grain.DAY),
    Field.ISO_WEEK: Grain.WEEK,
    Field.MONTH: Grain.MONTH,
}
_NOT_DATES = {
    Category.LENGTH: "a length with no direction is not a date; parse_duration() reads lengths",
    Category.NUMBER: "a bare number is not a date",
    Category.AMOUNT: "a bare number is not a date",
    Category.RULE: "what repeats is not one date; parse_recurrence() reads it",
}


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

    def refusal(self) -> Failure | None:
        """The reason that a locale's data gives for not reading the text."""
        vetoes = self.of(Category.VETO)
        return next((edge.value.reason for edge in vetoes if edge.value.reason), None)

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


def _is_punctuation(chart: Chart, position: int) -> bool:
    token, is_last = chart.tokens[position], position + 1 == len(chart.tokens)
    is_point = token.word.spelling == "." and not is_last and chart.tokens[position + 1].is_glued
    return token.word.spelling in _PUNCTUATION and not is_point


def is_period(expression: Expression) -> bool:
    """Whether it can stand as a whole text. "PM" and "Monday and Friday" cannot."""
    first = layers_of(expression)[0]
    is_meridiem = isinstance(first, DayPart) and not first.is_period
    return not (is_meridiem or isinstance(first, Several))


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


def interpret_in(text: str, book: Phrasebook, request: Request) -> tuple[Meaning, Edge | None]:
    """The text's meaning, and the edge that gave it, unless `parse` did. Raises a Failure."""
    context = request.context
    try:
        whole = whole_text(text, book, context)
    except Failure as failure:
        if failure.code is Code.TOO_LONG and (meaning := _whole_date(text, book, request)):
            return meaning, None
        raise
    if refusal := whole.refusal():
        raise refusal
    of_phrase = None
    for rank in in_ranks(_candidates(whole)):
        try:
            meaning = meaning_of(_preferred(rank, context), book, request)
        except Failure as failure:
            if failure.code is Code.AMBIGUOUS:
                of_phrase = failure
                break
            of_phrase = of_phrase or _at_its_cause(failure, rank[0], whole.chart)
        else:
            if not _parse_differs(meaning, rank[0], text, book, context):
                return meaning, rank[0]
    if meaning := _whole_date(text, book, request):
        return meaning, None
    if of_phrase and of_phrase.code is Code.AMBIGUOUS:
        raise of_phrase
    raise _reason(whole, book, context, of_phrase)


def _candidates(whole: WholeText) -> list[Edge]:
    edges = [edge for edge in whole.of(Category.WHEN) if is_period(edge.value)]
    if len(whole.edges) > len(edges):
        if any(veto.rule.is_idiom for veto in whole.of(Category.VETO)):
            edges = [edge for edge in edges if edge.rule.is_idiom or _is_written_time(edge)]
        if whole.of(Category.LENGTH):  # The Russian "3 дня" is three days, and 3 PM too.
            edges = [edge for edge in edges if not _is_bare_hour(edge)]
            edges = [edge for edge in edges if not _takes_unit_for_weekday(edge, whole.chart)]
        if whole.of(Category.UNIT):  # In some languages "day" is also the afternoon.
            edges = [edge for edge in edges if not isinstance(edge.value, DayPart)]
    edges = [edge for edge in edges if not _lacks_count(edge, whole.chart)]
    edges = [edge for edge in edges if not _cuts_run(edge, whole.chart)]
    return [edge for edge in edges if not _leads_to_sign(edge, whole.chart)]


def _cuts_run(edge: Edge, chart: Chart) -> bool:
    """Whether it parts figures at a mark that also ties them, as in 5/1/5 and 03.07.07."""
    for first, last in pairwise(edge.children):
        if first.category is last.category is Category.WHEN:
            before, after = chart.typed(first.start, last.start), chart.typed(last.start, last.end)
            is_glued = chart.tokens[last.start].is_glued
            if is_glued and _CUT_RUN.search(f"{before}|{after}"):
                return True
    return any(_cuts_run(child, chart) for child in edge.children)


def _lacks_count(edge: Edge, chart: Chart) -> bool:
    """The 日 of 日前 is a unit that has no count, and no Sunday."""
    return isinstance(edge.value, Open) and any(
        isinstance(child.value, Weekday)
        and len(chart.typed(child.start, child.end)) == 1
        and any(other.category is Category.UNIT for other in chart.starting[child.start])
        for child in edge.children
    )


def _leads_to_sign(edge: Edge, chart: Chart) -> bool:
    """The dash of "in - 2 days" is no minus."""
    is_lead = edge.rule.key in WRAPPERS
    return is_lead and chart.tokens[edge.children[0].start].word.spelling == "-"


def _parse_differs(
    meaning: Meaning, edge: Edge, text: str, book: Phrasebook, context: Context
) -> bool:
    """Whether it is a whole date that `parse` reads otherwise, as with an offset before a year."""
    period = meaning.period
    if period.grain >= Grain.DAY or not edge.children or "year" in period.assumed:
        return False
    value = book.whole_dates.read(text, context)
    return bool(value and value != (meaning.shown(period.start) if value.tzinfo else period.start))


def _is_written_time(edge: Edge) -> bool:
    """Where times have dots, "14.30.07" is one, though it looks like a date that is impossible."""
    return edge.rule.is_written and isinstance(edge.value, Clock)


def _is_bare_hour(edge: Edge) -> bool:
    return isinstance(edge.value, Clock) and edge.rule.scope is Scope.NOWHERE


def _takes_unit_for_weekday(edge: Edge, chart: Chart) -> bool:
    """Without a capital, "2 mon" is a length, and no Monday the 2nd."""
    match edge.value:
        case In((Weekday(), Date(None, None))):
            return not chart.text.istitle()
    return False


def _at_its_cause(failure: Failure, edge: Edge, chart: Chart) -> Failure:
    """Parts that disagree are mostly a date and its weekday."""
    weekdays = [each for each in tree_of(edge) if isinstance(each.value, Weekday)]
    is_of_weekday = failure.code is Code.CONFLICT and len(weekdays) == 1
    return failure.at(chart.tokens[weekdays[0].start].start) if is_of_weekday else failure


def _preferred(edges: list[Edge], context: Context) -> list[Expression]:
    """`prefer` settles a word for both yesterday and tomorrow."""
    expressions = [edge.value for edge in edges]
    return on_preferred_side(expressions, context.prefer) if len(edges) > 1 else expressions


def on_preferred_side(expressions: list[Expression], prefer: Prefer | None) -> list[Expression]:
    outermost = [layers_of(expression)[-1] for expression in expressions]
    steps = [layer.steps for layer in outermost if isinstance(layer, Near)]
    if prefer is Prefer.NEAREST or len(steps) != len(expressions) or min(steps) != -max(steps):
        return expressions
    wanted = max(steps) if prefer is Prefer.FUTURE else min(steps)
    return [each for each, step in zip(expressions, steps, strict=True) if step == wanted]


def _whole_date(text: str, book: Phrasebook, request: Request) -> Meaning | None:
    """As `parse` reads it. It knows more ways to write one than a sentence should."""
    reader = book.whole_dates
    value = reader.read(text, request.context)
    record = reader.record(text, request.context) if value else None
    if value is None or record is None:
        return None
    return meaning_of([_fixed(value, record)], book, request)


def _fixed(value: datetime, record: Record) -> Fixed:
    stated = record.starts.keys() | record.numbers.keys()
    grain = min((grain for field, grain in _GRAINS.items() if field in stated), default=Grain.YEAR)
    return Fixed(value, grain, frozenset(["century"] if record.short_years else []))


def _reason(
    whole: WholeText, book: Phrasebook, context: Context, of_phrase: Failure | None
) -> Failure:
    for category, problem in _NOT_DATES.items():
        if whole.of(category) and not of_phrase:
            return Failure(Code.INCOMPLETE, problem)
    of_date = book.whole_dates.explain(whole.chart.text, context)
    if of_date.understood and "interpret" not in of_date.problem:
        return of_date
    if of_phrase:
        return of_phrase
    if any(isinstance(edge.value, Several) for edge in whole.edges):
        return Failure(Code.UNEXPECTED, "it names several dates; find_dates() gives each")
    if whole.of(Category.VETO):
        return Failure(Code.UNEXPECTED, "it names no one date that can be worked out")
    return _impossible_clock(whole.chart) or _opposite_counts(whole) or whole.stuck("a date")


def _opposite_counts(whole: WholeText) -> Failure | None:
    shifts = [e for edges in whole.chart.starting for e in edges if isinstance(e.value, Shift)]
    for first, second in product(shifts, repeat=2):
        if 0 <= second.start - first.end <= 1 and first.value.sign != second.value.sign:
            problem = "one count goes back and another forward"
            return Failure(Code.CONFLICT, problem, whole.chart.tokens[second.start].start)
    return None


def _impossible_clock(chart: Chart) -> Failure | None:
    tokens = chart.tokens
    for hour, colon, minute in zip(tokens, tokens[1:], tokens[2:], strict=False):
        if (
            colon.word.spelling == ":"
            and minute.word.number is not None
            and (hour.word.number or 0, minute.word.number) > (24, 0)
        ):
            problem = f"expected the hour from 0 to 23, found {hour.word.number}"
            return Failure(Code.OUT_OF_RANGE, problem, hour.start)
    return None

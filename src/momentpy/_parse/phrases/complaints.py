"""The wording of why no plan fits a text. Positions count in the folded text."""

from __future__ import annotations

from ..._errors import quote
from ..failure import Code, Failure
from ..free.complaints import unix_time
from ..free.tokens import UNKNOWN
from ..text.source import Source
from .beside import Beside
from .planning import MOST_CHARACTERS
from .spotting import Spotter
from .words import PhraseWords


def complaint_about(source: Source, words: PhraseWords) -> Failure:
    text, grammar = source.text, words.grammar
    start = source.skip_spaces(0)
    if len(text) - text.count(" ") > MOST_CHARACTERS:
        problem = f"it is no whole date, and a phrase has at most {MOST_CHARACTERS} characters"
        return Failure(Code.TOO_LONG, problem, start)
    spotter = Spotter(source, words)
    if spotter.length_in(0, len(text)):
        problem = "a length with no direction is not a date; parse_duration() reads lengths"
        return Failure(Code.INCOMPLETE, problem, start)
    if text.strip().isdigit():
        return unix_time(source) or Failure(Code.INCOMPLETE, "a bare number is no date", start)
    spot = next(iter(spotter.spots()), None)
    span = (spot.start, spot.end) if spot else (0, 0)
    beside = Beside(source, *span, words.lexicon, grammar)
    if UNKNOWN in beside.shape:
        at = beside.starts[beside.shape.index(UNKNOWN)]
        problem = f"{source.found(at)} is not any part of a date or a phrase in {grammar.name}"
        return Failure(Code.UNKNOWN_WORD, problem, at)
    if spot:
        at = start if text[: spot.start].strip() else source.skip_spaces(spot.end)
        phrase = quote(source.typed_between(*span), 24)
        problem = f"what stands beside {phrase} is not a clear time or date within it"
        return Failure(Code.UNEXPECTED, problem, at)
    return Failure(Code.UNEXPECTED, "expected a phrase, a time, or part of a date", start)

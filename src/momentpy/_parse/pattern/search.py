"""Walking a text with a pattern's elements, to find all of its readings or why it has none."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..._locale.dialect import Dialect
from ..failure import Code, Failure
from ..fields.record import Record
from ..fields.slots import NamedZone, unknown_word
from ..policy import Policy
from ..text.folding import ends_word, is_letter
from ..text.source import Source
from .elements import Element

# Touching numbers can be split in exponentially many ways, so backtracking is rationed.
_STEPS_PER_ELEMENT = 4
_SPARE_STEPS = 256
_LONGEST_WORD, _LONGEST_SHARED_NUMBER = 80, 12


class _Step(NamedTuple):
    """The stretch that an element took. Steps link backwards, so a branch costs nothing."""

    earlier: _Step | None
    passed: int  # elements
    start: int
    end: int
    is_greedy: bool


class Reading(NamedTuple):
    record: Record | Failure
    is_greedy: bool  # whether each element took the longest text that it could


class Search:
    """The readings that use up the whole text, the greediest first, in linear time."""

    def __init__(self, elements: Sequence[Element], source: Source, policy: Policy) -> None:
        self._elements, self._source, self._policy = elements, source, policy
        self._regexes = {each.regex: re.compile(each.regex) for each in elements}
        self._furthest = (0, 0)
        self.gave_up = False

    def __iter__(self) -> Iterator[Reading]:
        elements, source = self._elements, self._source
        steps_left = _SPARE_STEPS + _STEPS_PER_ELEMENT * len(elements)
        pending = [_Step(None, 0, 0, 0, is_greedy=True)]
        while pending:
            if steps_left <= 0:
                self.gave_up = True
                return
            steps_left -= 1
            step = pending.pop()
            at = step.end
            if step.passed < len(elements):
                element = elements[step.passed]
                at = source.skip_spaces(at) if element.after_spaces else at
                ends = self._ends(element, at)
                for end in reversed(ends):
                    is_first = end == ends[0] or isinstance(element.slot, NamedZone)
                    pending.append(
                        _Step(step, step.passed + 1, at, end, step.is_greedy and is_first)
                    )
                if ends:
                    continue
            elif at == len(source.text):
                steps_left -= len(elements) // _STEPS_PER_ELEMENT
                yield Reading(self._record(step, source.dialect), step.is_greedy)
                continue
            self._furthest = max(self._furthest, (at, step.passed))

    def _ends(self, element: Element, at: int) -> list[int]:
        regex, text = self._regexes[element.regex], self._source.text
        match = regex.match(text, at)
        if match is None or element.is_gap:
            return [match.end()] if match else []
        reach = _LONGEST_SHARED_NUMBER if match[0].isdigit() else _LONGEST_WORD
        shorter = range(min(match.end() - 1, at + reach), at - 1, -1)
        ends = [match.end(), *(end for end in shorter if regex.fullmatch(text, at, end))]
        if element.is_whole_word or isinstance(element.slot, NamedZone):
            return [e for e in ends if ends_word(text, e)]
        return ends

    def _record(self, last: _Step, dialect: Dialect) -> Record | Failure:
        steps = []
        while last.earlier:
            steps.append(last)
            last = last.earlier
        record, source = Record(dialect, self._policy), self._source
        try:
            for element, step in zip(self._elements, reversed(steps), strict=True):
                if element.slot is not None:
                    # Accents tell apart some words that fold alike.
                    is_typed = element.names is not None and self._policy.folds
                    text = source.text[step.start : step.end]
                    text = source.accented(step.start, step.end) if is_typed else text
                    element.slot.fill(record, text, step.start)
        except Failure as failure:
            return failure
        return record

    def failure(self) -> Failure:
        """What was wrong at the furthest point reached."""
        (at, count), source = self._furthest, self._source
        text = source.text
        if 0 < at < len(text) and text[at - 1].isdigit() and text[at].isdigit():
            start = len(text[:at].rstrip("0123456789"))
            problem = f"the number {source.found(start)} has too many or too few digits"
            return Failure(Code.UNEXPECTED, problem, start)
        if count == len(self._elements):
            return source.expected("the end of the text", at)
        element = self._elements[count]
        if element.names and is_letter(text[at : at + 1]):
            return unknown_word(element.names, source.found(at), source.dialect.name, at)
        return source.expected(element.wanted, at)

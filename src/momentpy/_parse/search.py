"""Walking a text with a pattern's steps, in time that is linear in their number."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from .captures import Capture, Failure
from .source import Source
from .steps import Step

# Touching numbers can be split in exponentially many ways, so backtracking is rationed.
_READS_PER_STEP = 4
_SPARE_READS = 256

# Captures so far, as a linked list, so that a branch costs nothing to remember.
_Trail = tuple["_Trail", tuple[Capture, ...]] | None


class Search:
    """The readings that use up the whole text, the greediest first."""

    def __init__(self, steps: Sequence[Step], source: Source, *, trailing_space: bool) -> None:
        self._steps, self._source, self._trailing_space = steps, source, trailing_space
        self._furthest = (-1, 0)
        self.gave_up = False

    def __iter__(self) -> Iterator[tuple[list[Capture], bool]]:
        """Each reading, and whether every step of it took its first option."""
        steps, source = self._steps, self._source
        reads_left = _SPARE_READS + _READS_PER_STEP * len(steps)
        pending: list[tuple[int, int, _Trail, bool]] = [(0, 0, None, True)]
        while pending:
            if reads_left <= 0:
                self.gave_up = True
                return
            reads_left -= 1
            index, at, trail, is_greedy = pending.pop()
            if index < len(steps):
                options = steps[index].read(source, at)
                for rank in range(len(options) - 1, -1, -1):
                    end, captures = options[rank]
                    pending.append((index + 1, end, (trail, captures), is_greedy and not rank))
                if options:
                    continue
            elif (at := source.skip_spaces(at) if self._trailing_space else at) == len(source.text):
                reads_left -= len(steps) // _READS_PER_STEP
                yield _unwind(trail), is_greedy
                continue
            self._furthest = max(self._furthest, (at, index))

    def failure(self) -> Failure:
        """What was wrong at the furthest point reached."""
        at, index = self._furthest
        at, text = max(at, 0), self._source.text
        if 0 < at < len(text) and text[at - 1].isdigit() and text[at].isdigit():
            start = len(text[:at].rstrip("0123456789"))
            found = self._source.found(start)
            return Failure(f"the number {found} has too many or too few digits", start)
        if index < len(self._steps):
            return self._steps[index].explain(self._source, at)
        return self._source.expected("the end of the text", at)


def _unwind(trail: _Trail) -> list[Capture]:
    captures: list[Capture] = []
    while trail:
        trail, last = trail
        captures += last[::-1]
    return captures[::-1]

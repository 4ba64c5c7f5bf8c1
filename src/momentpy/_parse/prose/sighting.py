"""A stretch that was read as a date, seen together with what stands around it."""

from __future__ import annotations

from enum import Enum

from ..free.tokens import Kind
from .passage import Passage
from .reading import Stretch
from .words import ProseKind


class Sighting:
    def __init__(self, passage: Passage, stretch: Stretch) -> None:
        self.passage, self.stretch = passage, stretch
        self.start, self.stop, self.found = stretch
        self.last, self.roles = stretch.stop - 1, stretch.found.roles
        self.tokens = range(stretch.start, stretch.stop)
        self.codes = passage.codes[stretch.start : stretch.stop]

    @property
    def text(self) -> str:
        return self.passage.text(self.start, self.stop)

    def has(self, *kinds: Enum) -> bool:
        return self.passage.has(self.start, self.stop, *kinds)

    @property
    def is_cued(self) -> bool:
        return self.passage.is_cued(self.start)

    @property
    def is_before_word(self) -> bool:
        """Whether the next word could be what a last number counts, or a last word describes."""
        passage = self.passage
        following = passage.after(self.stop)
        is_small = passage.can_be(following, ProseKind.AND, ProseKind.RANGE, Kind.JOINER)
        return passage.is_word(following) and not is_small

    @property
    def is_announced(self) -> bool:
        """Whether both sides show that a date stands here: "until now." """
        return self.is_cued and not self.is_before_word

    @property
    def ends_in_digits(self) -> bool:
        return self.codes[-1] in "1234"

"""Finding the dates of one paragraph, in one locale."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ..free.roles import Role
from ..free.tokens import Kind
from ..phrases.reading import Found
from ..text.source import Source
from ..zones import zone_name_end
from .checks import is_set_apart, is_trusted
from .reading import PassageReader, Stretch
from .screening import is_hopeless
from .stretches import next_anchor, stretches_in, window
from .words import Code

_LONGEST_ZONE = 64
_MARKED_TIME = re.compile(r"(?:[12]|G=\$) ?u(?: ?2)?")


def stretches_of(reader: PassageReader) -> Iterator[Stretch]:
    """For each anchor in turn, the longest stretch around it that is a date."""
    finder, floor = _Finder(reader), 0
    while anchor := next_anchor(reader.passage.codes, floor):
        stretch = finder.around(anchor.start(), floor)
        if stretch:
            yield stretch
        # If there is none, every stretch that holds this anchor has been tried.
        floor = max(anchor.end(), stretch.stop if stretch else 0)


class _Finder:
    def __init__(self, reader: PassageReader) -> None:
        self._reader, self._passage = reader, reader.passage

    def around(self, anchor: int, floor: int) -> Stretch | None:
        passage = self._passage
        low, high = window(passage.codes, anchor, floor)
        codes = passage.codes[low:high]
        for start, stop in stretches_in(codes, anchor - low, passage.words.is_month_first):
            if (stretch := self._taken(low + start, low + stop)) is None:
                continue
            if Role.HOUR not in stretch.found.roles:
                return stretch
            if zoned := self._with_zone(stretch):
                return zoned
        return None

    def _taken(self, start: int, stop: int) -> Stretch | None:
        passage = self._passage
        if not is_set_apart(passage, start, stop) or (stretch := self._read(start, stop)) is None:
            return None
        stretch = self._trimmed(stretch)
        is_same = stretch.start == start and stretch.stop == stop
        if not (is_same or is_set_apart(passage, stretch.start, stretch.stop)):
            return None
        return stretch if is_trusted(passage, stretch) else None

    def _read(self, start: int, stop: int) -> Stretch | None:
        passage = self._passage
        codes = passage.codes[start:stop]
        if is_hopeless(passage, start, stop):
            return None
        if codes.count("(") != codes.count(")"):
            if passage.code(stop) != ")" or codes.count("(") != codes.count(")") + 1:
                return None
            stop += 1
        elif passage.piece(stop) == "." and "." in passage.piece(stop - 1):
            stop += 1  # of "p.m."
        found = self._reader.read(passage.text(start, stop))
        if found is None and _MARKED_TIME.fullmatch(codes):
            found = self._read_as_time(start, stop)
        return found and Stretch(start, stop, found)

    def _read_as_time(self, start: int, stop: int) -> Found | None:
        """Only the "à" before it makes a time of "14 heures"."""
        passage, joiner = self._passage, self._passage.before(start)
        if not passage.is_joiner(joiner) or passage.words.grammar.hour_cycle != "h23":
            return None
        return self._reader.read(passage.text(joiner, stop))

    def _trimmed(self, stretch: Stretch) -> Stretch:
        """Without a word such as "on" at either end, if it adds nothing."""
        passage, (start, stop, found) = self._passage, stretch
        if stop - start == 1:
            return stretch
        if passage.can_be(start, Kind.FILLER, Kind.JOINER):
            shorter = self._read(passage.after(start + 1), stop)
            if shorter and _is_same(shorter.found, found):
                return self._trimmed(shorter)
        if passage.can_be(stop - 1, Kind.FILLER, Kind.JOINER) and not self._is_unit(stop - 1):
            shorter = self._read(start, passage.before(stop - 1, " ,:-/(|·•f") + 1)
            if shorter and _is_same(shorter.found, found):
                return self._trimmed(shorter)
        return stretch

    def _is_unit(self, token: int) -> bool:
        passage = self._passage
        return passage.can_be(token, Kind.HOUR_MARK) or (
            passage.code(token) == Code.UNIT and not passage.can_be(token, Kind.JOINER)
        )

    def _with_zone(self, stretch: Stretch) -> Stretch | None:
        """With the name of a zone that follows its time. None if that cannot be settled."""
        passage = self._passage
        word = passage.after(stretch.stop, " (")
        if not passage.is_word(word) or passage.code(word) == Code.FILLER:
            return stretch
        origin = passage.origin(word)
        following = passage.typed[origin : origin + _LONGEST_ZONE]
        if following == following.lower() and " " not in following and "/" not in following:
            return stretch  # No name would be taken, so none need be loaded.
        source = Source(following, passage.words.grammar, folded=True)
        end = zone_name_end(source, 0)
        name = source.typed_between(0, end or 0)
        # Many abbreviations are words too: "est", "West".
        if not (name.isupper() or " " in name or "/" in name):
            return stretch
        stop = passage.index_at(origin + len(name))
        year = passage.after(stop)
        with_year = self._read(stretch.start, year + 1) if passage.code(year) == "4" else None
        return with_year or self._read(stretch.start, stop)


def _is_same(first: Found, second: Found) -> bool:
    return (first.value, first.precision) == (second.value, second.precision)

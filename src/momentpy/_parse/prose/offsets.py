"""Words outside a date that move it: "two days after tomorrow", "le 5 mars dernier"."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ..free.tokens import Kind
from ..phrases.reading import Way
from ..policy import Prefer
from .passage import Passage
from .reading import PassageReader, Stretch, with_ceilings
from .words import Code, ProseKind

_find_length = re.compile(r"(?<![1-9n$=.,-])(?<![1-9n] )(?:[12n] ?)?u \Z").search
_LONGEST_LENGTH = len("n u ")
_OFFSET_REACH = 16  # in tokens, from a length's unit to the date that it counts from
_SIDES = (ProseKind.LAST, ProseKind.NEXT)


def with_sides(stretches: list[Stretch], reader: PassageReader) -> Iterator[Stretch]:
    """A day and a month with "last" are the last before today, and with "next" the first after."""
    floor = 0
    for stretch, ceiling in with_ceilings(stretches, reader.passage):
        free = range(floor, ceiling)  # the tokens that no other date has
        if placed := _on_its_side(stretch, free, reader) if stretch.lacks_year else stretch:
            yield placed
        floor = (placed or stretch).stop


def _on_its_side(stretch: Stretch, free: range, reader: PassageReader) -> Stretch | None:
    """None if there is no such day, as when its weekday is not that year's."""
    passage, (start, stop, _) = reader.passage, stretch
    before, after = passage.before(start, " ."), passage.after(stop)
    if passage.can_be(before, Kind.FILLER) and not passage.can_be(before, ProseKind.LEAD):
        before = passage.before(before)  # the "día" of "el pasado día 5 de marzo"
    if before in free and passage.can_be(before, *_SIDES) and _looks_ahead(before, passage):
        word = start = before
    elif after in free and passage.can_be(after, *_SIDES) and _looks_back(after, passage):
        word, stop = after, after + 1
    else:
        return stretch
    side = Prefer.PAST if passage.can_be(word, ProseKind.LAST) else Prefer.FUTURE
    found = reader.read_beyond_today(passage.text(stretch.start, stretch.stop), side)
    return found and Stretch(start, stop, found._replace(way=Way.NAMED))


def _looks_ahead(side: int, passage: Passage) -> bool:
    """The "past" of "it ran past March 5" does not mean "last"."""
    return not passage.words.is_doubtful(passage.piece(side)) or passage.is_cued(side)


def _looks_back(side: int, passage: Passage) -> bool:
    """Unlike the "next" of "March 5 next time", it goes with what stands before it."""
    following = passage.after(side + 1)
    if passage.code(following) in "uwWMA" or passage.words.is_doubtful(passage.piece(side)):
        return False
    return passage.words.has_trailing_sides or not passage.is_word(following)


def with_offsets(stretches: list[Stretch], reader: PassageReader) -> list[Stretch]:
    """ "Two days after tomorrow" is one date."""
    dates, floor = [], 0
    for stretch in stretches:
        dates.append(_counted_from(stretch, floor, reader) or stretch)
        floor = stretch.stop
    return dates


def _counted_from(stretch: Stretch, floor: int, reader: PassageReader) -> Stretch | None:
    passage = reader.passage
    if passage.codes.find(Code.UNIT, max(floor, stretch.start - _OFFSET_REACH), stretch.start) < 0:
        return None
    word = passage.before(stretch.start)
    if passage.can_be(word, ProseKind.LEAD, Kind.FILLER):
        word = passage.before(word)
    if not passage.can_be(word, ProseKind.AFTER, ProseKind.BEFORE):
        return None
    sign = "+" if passage.can_be(word, ProseKind.AFTER) else "-"
    length = _find_length(passage.codes, max(floor, word - _LONGEST_LENGTH), word)
    if not (length and stretch.names_day):
        return None
    # "For 3 days from Monday" starts on Monday, with "the" or "about" too.
    leading = (passage.before(length.start()), passage.before(length.start(), " sf"))
    if any(passage.words.is_lasting(passage.piece(each)) for each in leading):
        return None
    moved = shifted(stretch, sign + passage.text(length.start(), word - 1), reader)
    return moved and moved._replace(start=length.start())


def shifted(stretch: Stretch, count: str, reader: PassageReader) -> Stretch | None:
    """A stretch with the value that a counted phrase gives if it counts from there."""
    found = reader.read_near(count, stretch.found.value, Prefer.NEAREST)
    if found is None or found.way is not Way.COUNTED:
        return None
    if found.value.time() != stretch.found.value.time() and stretch.found.precision == "day":
        return None
    return stretch._replace(found=stretch.found._replace(value=found.value))

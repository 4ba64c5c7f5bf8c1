"""Texts that differ only in their digits have their fields in the same places.

So once one has been lexed, the others need only be sliced. No date is remembered.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from datetime import datetime
from operator import itemgetter
from typing import NamedTuple

from ..fields.build import Builder
from ..policy import Context
from ..text.source import Source, plain_digits

_MOST_TEMPLATES = 8192
# A template keeps its locale's words in memory.
_MOST_READERS = 128
_LONGEST_TEXT = 256  # in bytes


class Slicing(NamedTuple):
    """One way to read a text. Of those that give a date, the lowest `rank` must agree."""

    fields_of: Callable[[str], Sequence[str]]
    build: Builder
    rank: int
    is_general: bool  # whether it holds whatever the digits


def cut_for(
    fields: list[str], places: Sequence[tuple[int, int]], source: Source, build: Builder, rank: int
) -> Slicing:
    """The cut that gives some fields, which have these places in the folded text."""
    plain, origin = plain_digits(source.typed, source.dialect), source.origin
    slices = [slice(origin(start), origin(end - 1) + 1) for start, end in places]
    if len(slices) > 1 and [plain[each] for each in slices] == fields:
        return Slicing(itemgetter(*slices), build, rank, True)
    return Slicing(lambda _: fields, build, rank, False)


def value_of(cuts: Sequence[Slicing], plain: str, context: Context) -> datetime | None:
    found, best = None, 0
    for fields_of, build, rank, _ in cuts:
        if found and rank > best:
            break
        if value := build(fields_of(plain), context):
            if found and (value, value.tzinfo) != (found, found.tzinfo):
                return None
            found, best = value, rank
    return found


class Template(NamedTuple):
    cuts: tuple[Slicing, ...]
    is_complete: bool  # or else there are more ways to try, if these fail


class Templates(dict[tuple[object, bytes], Template]):
    """By reader and masked text. All readers share one, so that one limit holds for them all."""

    def __init__(self) -> None:
        self._readers: set[object] = set()

    def keep(self, reader: object, masked: bytes, template: Template) -> None:
        if len(masked) > _LONGEST_TEXT or not all(cut.is_general for cut in template.cuts):
            return
        if len(self) >= _MOST_TEMPLATES or len(self._readers) >= _MOST_READERS:
            self.clear()
            self._readers.clear()
        self._readers.add(reader)
        self[reader, masked] = template

"""The dates of one paragraph, in one locale or in several."""

from __future__ import annotations

from itertools import groupby
from typing import NamedTuple

from ..._locale.model import Locale
from ..failure import Failure
from ..free.roles import Role
from ..free.tokens import Kind
from ..phrases.language_index import with_anchor_in
from ..phrases.languages import InLocale, Others, agreed, is_all_numeric, is_length
from ..phrases.reader import phrase_reader
from ..phrases.reading import Way
from ..policy import Context
from ..text.folding import fold
from .finder import stretches_of
from .neighbours import settled
from .passage import passage_of
from .reading import PassageReader, Stretch
from .words import ProseKind, prose_words

# A shorter word in Latin letters is too likely another language's everyday word: "hier", "out".
_FEWEST_LETTERS = 6


class Find(NamedTuple):
    """A date, and its place in the paragraph as it was typed."""

    start: int
    end: int
    reading: InLocale


def finds_in(paragraph: str, locale: Locale, context: Context) -> list[Find]:
    passage = passage_of(paragraph, prose_words(locale._grammar))
    if passage is None:
        return []
    reader = PassageReader(passage, context)
    stretches = list(stretches_of(reader))
    if not stretches:
        return []
    return [
        Find(_start_of(each, reader), passage.origin(each.stop), InLocale(locale, each.found))
        for each in settled(stretches, reader)
    ]


def _start_of(stretch: Stretch, reader: PassageReader) -> int:
    """Past an "on" that the locale's own phrase starts with: "в прошлую пятницу"."""
    passage = reader.passage
    start = passage.origin(stretch.start)
    word, space, _ = passage.piece(stretch.start).partition(" ")
    if space and not passage.words.kinds_of(word).isdisjoint((ProseKind.CUE, Kind.JOINER)):
        text = passage.text(stretch.start, stretch.stop)
        rest = text.split(maxsplit=1)[-1]
        found = reader.read(rest)
        if found and found.value == stretch.found.value:
            return start + len(text) - len(rest)
    return start


def with_other_languages(
    own_finds: list[Find], paragraph: str, own: Locale, others: Others, context: Context
) -> list[Find]:
    """Of finds that overlap the longest stays, and of equals the caller's own locale's."""
    finds, starts = list(own_finds), {own: {find.start for find in own_finds}}
    for locale in others.for_text(paragraph, with_anchor_in):
        if locale not in starts:
            foreign = finds_in(paragraph, locale, context)
            foreign = [find for find in foreign if not _is_bare_length(find, paragraph, own)]
            starts[locale] = {find.start for find in foreign}
            finds += _telling(foreign, paragraph, is_listed=others.listed is not None)
    finds = [
        find
        for find in finds
        if find.reading.locale is own or not _is_refused(find, paragraph, starts, context)
    ]
    finds.sort(key=lambda find: (find.start - find.end, find.start))
    taken, chosen = bytearray(len(paragraph)), []
    for (start, end), group in groupby(finds, lambda find: (find.start, find.end)):
        if taken.find(1, start, end) >= 0:
            continue
        taken[start:end] = b"\1" * (end - start)
        readings = [find.reading for find in group]
        try:
            reading = readings[0] if readings[0].locale is own else agreed(readings)
        except Failure:
            continue
        chosen.append(Find(start, end, reading))
    return sorted(chosen, key=lambda find: find.start)


def _is_bare_length(find: Find, paragraph: str, own: Locale) -> bool:
    """A time such as "14h" is none, since it was taken only for the words around it."""
    found = find.reading.found
    if found.way is Way.PARTIAL and Role.HOUR not in found.roles:
        return is_length(paragraph[find.start : find.end], own)
    return found.way is Way.LENGTH


def _is_refused(
    find: Find, paragraph: str, starts: dict[Locale, set[int]], context: Context
) -> bool:
    """Whether a word is a date in another locale too, which did not take it here: "Morgen"."""
    word = paragraph[find.start : find.end]
    return word.isalpha() and any(
        phrase_reader(locale._grammar).read(word, context)
        for locale, taken in starts.items()
        if find.start not in taken
    )


def _telling(finds: list[Find], paragraph: str, *, is_listed: bool) -> list[Find]:
    """The finds whose words show their language. A range's other end goes with its date."""
    kept = set()
    for at, find in enumerate(finds):
        text = paragraph[find.start : find.end]
        if not is_all_numeric(text, find.reading) and (is_listed or _is_distinct(text, find)):
            kept.add(at)
    for at, find in enumerate(finds):
        is_day = paragraph[find.start : find.end].rstrip(".").isdecimal()
        if is_day and at + 1 in kept:
            kept.add(at)
    return [finds[at] for at in sorted(kept)]


def _is_distinct(text: str, find: Find) -> bool:
    letters = "".join(filter(str.isalpha, fold(text)))
    is_whole = find.reading.found.way is Way.WHOLE
    return is_whole or len(letters) >= _FEWEST_LETTERS or not letters.isascii()

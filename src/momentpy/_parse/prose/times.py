"""A bare time falls on the day that its sentence names, and not on the nearest."""

from __future__ import annotations

from ..free.tokens import Kind
from ..policy import Prefer
from .passage import Passage
from .reading import PassageReader, Stretch
from .words import SHORT_NUMBERS, Code, ProseKind

_LAST_SMALL_HOUR = 5
_NAMES = Code.NAME + Code.MONTH + Code.WEEKDAY


def with_days(sentence: list[Stretch], reader: PassageReader) -> list[Stretch]:
    passage, days = reader.passage, [each for each in sentence if not each.is_bare_time]
    if len(days) == len(sentence):
        return sentence
    if not days:
        return [time for time in sentence if not _has_unread_day(time, passage)]
    placed, day = [], days[0]
    for stretch in sentence:
        if not stretch.is_bare_time:
            placed.append(day := stretch)
        elif day.names_day and not may_be_next_day(stretch, day, passage):
            placed.append(reader.beside(stretch, day, Prefer.FUTURE))
    return placed


def may_be_next_day(time: Stretch, day: Stretch, passage: Passage) -> bool:
    """As in "Friday night at 1am"."""
    if time.found.value.hour > _LAST_SMALL_HOUR or day.is_dated:
        return False
    tokens = (*range(day.start, day.stop), *range(time.start, time.stop))
    return any(map(passage.words.is_evening, map(passage.piece, tokens)))


def _has_unread_day(time: Stretch, passage: Passage) -> bool:
    """As "Mondays at 3pm", "at 6pm on Christmas Eve" and "le 25 à 15h" have."""
    sentence = passage.sentence_around(time.start, time.stop)
    around = (sentence.start, time.start), (time.stop, sentence.stop)
    if any(passage.has_weekday(start, stop) for start, stop in around):
        return True
    for token in (*range(sentence.start, time.start), *range(time.stop, sentence.stop)):
        code = passage.code(token)
        if code in _NAMES and not _is_in_doubt(token, passage):
            return True
        if code == Code.BESIDE and passage.can_be(token, ProseKind.IDIOM):
            return True
    return _follows_day_number(time, passage)


def _is_in_doubt(name: int, passage: Passage) -> bool:
    """ "You may come" is, and "in May" is not."""
    is_capital = passage.text(name, name + 1).istitle() and not passage.starts_sentence(name)
    return passage.words.is_doubtful(passage.piece(name)) and not is_capital


def _follows_day_number(time: Stretch, passage: Passage) -> bool:
    day = passage.before(time.start, " ,.f")
    if passage.code(day) not in SHORT_NUMBERS:
        return False
    if passage.code(day - 1) == "-" and passage.code(day - 2) in SHORT_NUMBERS:
        day -= 2
    return passage.can_be(passage.before(day), ProseKind.LEAD, Kind.FILLER)

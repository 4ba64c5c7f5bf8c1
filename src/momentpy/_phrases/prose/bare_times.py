"""The day of a time that stands alone, as in "Tomorrow I leave at 5pm"."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from datetime import date, datetime, timedelta
from typing import NamedTuple

from ..._time.arithmetic import add_to_calendar
from ..chart import Chart
from ..expressions import Grain
from ..meanings import Meaning
from ..periods import Period
from .misspellings import is_misspelled
from .spans import Span

_NOON, _EVENING = 12, 17
_SOON_AFTER = timedelta(days=15)
_SENTENCE_ENDS = frozenset(".!?।؟")


class Mention(NamedTuple):
    """Words that name a day, or may. `meaning` is None if they were not read."""

    span: Span
    meaning: Meaning | None


class NoOneDayError(Exception):
    """The text names a day, and it is not clear which."""


def day_for(
    time: Span, mentions: Sequence[Mention], chart: Chart, day_words: Collection[str], today: date
) -> Meaning | None:
    """The one day of its sentence, if it has one. None is today."""
    sentence = _sentence_around(time, chart)
    beside = (*range(sentence.start, time.start), *range(time.end, sentence.end))
    if any(is_misspelled(chart, position, day_words) for position in beside):
        raise NoOneDayError
    near = [each for each in mentions if sentence.start <= each.span.start < sentence.end]
    days = [each.meaning for each in near or mentions]
    periods = {each and (each.period.start.date(), _is_one_day(each)) for each in days}
    if len(periods) > 1 or None in periods or any(each and not _is_one_day(each) for each in days):
        raise NoOneDayError
    # "The 3 pm slot moves to 4 pm tomorrow"
    if any(m.span.start > time.start and m.meaning and m.meaning.period.is_instant for m in near):
        raise NoOneDayError
    if days and not near:  # It may go with the day of another sentence, or with today.
        if days[0] and days[0].period.start.date() == today:
            return None
        raise NoOneDayError
    return days[0] if days else None


def may_be_past_midnight(time: Mention, mentions: Sequence[Mention]) -> bool:
    """As the second time is in "We leave on Friday at 11pm and arrive at 6am"."""
    if time.meaning is None:
        return False
    start = time.meaning.period.start
    before = [each.period for span, each in mentions if each and span.start < time.span.start]
    return any(
        start < evening.start and (evening.is_instant or start.hour < _NOON)
        for evening in before
        if evening.start.date() == start.date() and evening.start.hour >= _EVENING
    )


def may_lie_in_another(
    find: Mention, cycle: Grain, mentions: Sequence[Mention], chart: Chart, today: date
) -> bool:
    """As the day may in "Next week I can do Tuesday", and "I go next Monday, until Wednesday"."""
    start = find.meaning.period.start if find.meaning else None
    for span, meaning in mentions:
        if not (start and meaning and _may_hold(meaning.period, start, cycle, today)):
            continue
        # A week to come reaches into the next sentence: "Next week is busy. On Monday I fly."
        is_coming = meaning.period.grain is Grain.WEEK and meaning.period.start.date() > today
        if is_coming and span == mentions[-1].span:
            return True
        if _sentence_around(find.span, chart).start <= span.start:
            return True
    return False


def _may_hold(holder: Period, start: datetime, cycle: Grain, today: date) -> bool:
    """Whether what comes round might be meant in the holder, and does not start there."""
    if holder.side:
        return False
    if holder.grain is cycle:
        return not holder.start <= start < holder.end
    if cycle is Grain.MONTH and holder.grain <= Grain.DAY and "day" not in holder.assumed:
        # "Out on 5 July, back on the 9th"
        return start < holder.start < add_to_calendar(start, 1) < holder.start + _SOON_AFTER
    return cycle is Grain.WEEK and start < holder.start and _is_day_of_next_week(holder, today)


def _is_day_of_next_week(period: Period, today: date) -> bool:
    """One that is not named by its date, since news goes on from those with "he said on Monday"."""
    weeks, _ = divmod((period.start.date() - today).days + today.weekday(), 7)
    is_near = (period.start.date() - today).days < 2
    return weeks == 1 and not is_near and period.grain <= Grain.DAY and "day" in period.assumed


def _is_one_day(meaning: Meaning) -> bool:
    period = meaning.period
    is_day = (period.end - period.start).days <= 1 and period.side is None
    return is_day and period.grain <= Grain.WEEK


def _sentence_around(span: Span, chart: Chart) -> Span:
    tokens = chart.tokens

    def ends_sentence(position: int) -> bool:
        is_last = position + 1 == len(tokens)
        typed = chart.text[tokens[position].start]
        is_apart = is_last or not tokens[position + 1].is_glued or not typed.isascii()
        is_ordinal = position > 0 and tokens[position - 1].word.number is not None
        is_ordinal &= not is_last and not chart.text[tokens[position + 1].start].isupper()
        return tokens[position].word.spelling in _SENTENCE_ENDS and is_apart and not is_ordinal

    start = next((at + 1 for at in range(span.start - 1, -1, -1) if ends_sentence(at)), 0)
    end = next((at for at in range(span.end, len(tokens)) if ends_sentence(at)), len(tokens))
    return Span(start, end)

"""The public function that writes a range of dates or times."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date, datetime, time
from functools import lru_cache

from .._cldr.store import identifiers
from .._errors import PatternError, PatternWarning, quote, warn_caller
from .._locale.grammar import Grammar
from .._locale.lookup import Tags, find
from .._notation.cldr import cldr_layout
from .._notation.moment import MACROS
from .._notation.patterns import Skeleton
from .._notation.skeletons import Piece, Unit, fields_of, pattern_of, pieces_of
from .._time.zones import combine, get_zone, in_zone, since_epoch
from .compiler import Formatter, compile_layout, formatter_for
from .differences import largest_difference, time_difference
from .matching import split_fields
from .range_patterns import around_ends, is_shown, range_halves, widened
from .skeletons import (
    asked_fields,
    fixed_pattern,
    hour_of,
    matcher_for,
    warning_if_lacking,
    without_period,
)
from .values import Instant, Zone, as_datetime, is_plain_date, locale_for, on_today

_Writer = Callable[[datetime, datetime], str]

_MINUTES_AND_SECONDS = "ms"
# Fields that can be the same for ends that differ in the month, the day or the microsecond.
_COARSE = frozenset(
    (Unit.QUARTER, Unit.WEEK, Unit.WEEK_OF_MONTH, Unit.WEEKDAY_IN_MONTH, Unit.FRACTION)
)


def format_range(
    start: date | time | Instant,
    end: date | time | Instant,
    skeleton: Skeleton | str | None = None,
    locale: Tags = None,
    *,
    tz: Zone = None,
) -> str:
    """Write two dates, datetimes, times or Moments as a range, such as "Mar 5 – 8, 2026".

    `skeleton` names the fields: by default "yMMMd", "yMMMdjm" or "jm". Any larger field in which
    the ends differ is added. Aware ends are shown in `tz`, or else in the start's zone. An end
    before the start is a ValueError, except that two times cross midnight.
    """
    grammar = (locale_for(start, None) if locale is None else find(locale))._grammar
    if type(skeleton) is str:
        text = skeleton
        if mistake := _mistake_in(text):
            warn_caller(mistake, PatternWarning)
    else:
        text = _text_of(skeleton, start, end)
    if type(start) is not datetime or type(end) is not datetime:
        if isinstance(start, time) or isinstance(end, time):
            return _range_of_times(start, end, text, grammar, tz)
        start, end = as_datetime(start, "start"), as_datetime(end, "end")
    zone = start.tzinfo
    if tz is not None or zone is not end.tzinfo:
        start, end = _in_one_zone(start, end, tz)
        offsets_differ = start.utcoffset() != end.utcoffset()
    else:
        offsets_differ = zone is not None and zone.utcoffset(start) != zone.utcoffset(end)
    # Within one zone, Python compares wall clocks.
    if since_epoch(end) < since_epoch(start) if offsets_differ else end < start:
        raise ValueError(f"the range ends ({end}) before it starts ({start})")
    difference = largest_difference(start, end, grammar.calendar_system)
    return _writer(text, grammar, difference, offsets_differ)(start, end)


@lru_cache(maxsize=64)
def _mistake_in(text: str) -> str | None:
    """Other things that people pass here can be valid skeletons: "LL" is the month's number."""
    if text in MACROS:
        advice = 'is a macro of Moment\'s; write fields, such as "yMMMMd"'
    elif text in identifiers() and text != _MINUTES_AND_SECONDS:
        advice = f"is the name of a locale; write locale={quote(text)}"
    else:
        return None
    return f"{quote(text)} is read as a skeleton, but {advice}"


def _text_of(skeleton: object, start: object, end: object) -> str:
    if isinstance(skeleton, Skeleton):
        return skeleton.text
    if skeleton is None:
        if is_plain_date(start) and is_plain_date(end):
            return "yMMMd"
        return "jm" if isinstance(start, time) else "yMMMdjm"
    if isinstance(skeleton, str):
        return skeleton
    raise TypeError(f"a range takes a Skeleton or its text, not {type(skeleton).__name__}")


def _range_of_times(start: object, end: object, text: str, grammar: Grammar, tz: Zone) -> str:
    if not (isinstance(start, time) and isinstance(end, time)):
        kinds = f"{type(start).__name__} and {type(end).__name__}"
        raise TypeError(f"a range needs two times of day or two dates, not {kinds}")
    _refuse_date_fields(text)
    first = on_today(start, None if tz is None else get_zone(tz))
    first, last = _in_one_zone(first, combine(first, end), tz)
    # Across midnight each end needs its own day period, even if that is the same one.
    difference = Unit.PERIOD if last.time() < first.time() else time_difference(first, last)
    return _writer(text, grammar, difference, first.utcoffset() != last.utcoffset())(first, last)


@lru_cache(maxsize=64)
def _refuse_date_fields(text: str) -> None:
    date_fields, _ = split_fields(fields_of(pieces_of(Skeleton(text).text)))
    if date_fields:
        raise PatternError(f"the skeleton {quote(text)} needs dates, and the ends are times of day")


def _in_one_zone(first: datetime, last: datetime, tz: Zone) -> tuple[datetime, datetime]:
    is_aware = first.utcoffset() is not None
    if is_aware != (last.utcoffset() is not None):
        aware, naive = ("start", "end") if is_aware else ("end", "start")
        raise ValueError(f"the {aware} is aware and the {naive} is naive; give both a zone")
    zone = first.tzinfo if tz is None else get_zone(tz)
    return (first, last) if zone is None else (in_zone(first, zone), in_zone(last, zone))


@lru_cache(maxsize=2048)
def _writer(text: str, grammar: Grammar, difference: Unit, offsets_differ: bool) -> _Writer:
    """The function for every range whose ends first differ in this unit."""
    skeleton = Skeleton(text)
    asked = asked_fields(text, hour_of(grammar))
    if offsets_differ and Unit.ZONE in asked and Unit.HOUR in asked:
        difference = min(difference, Unit.HOUR)  # The clocks can agree in a repeated hour.
    if not is_shown(asked, difference):
        single = formatter_for(skeleton, grammar)
        return lambda first, last: single(first)
    fields = widened(asked, difference)
    added = pattern_of(run for unit, run in fields.items() if unit not in asked)
    if fixed := fixed_pattern(text + added, grammar):
        return _both_whole(formatter_for(fixed, grammar), grammar)

    def compiled(pieces: list[Piece]) -> Formatter:
        pattern = pattern_of(without_period(pieces) if "J" in text else pieces)
        return compile_layout(cldr_layout(pattern)._replace(keeps_narrow_spaces=True), grammar)

    halves = range_halves(matcher_for(grammar), asked, difference, offsets_differ=offsets_differ)
    write_start, write_end = compiled(halves.start), compiled(halves.end)
    if not asked.keys() & _COARSE:
        return warning_if_lacking(lambda first, last: write_start(first) + write_end(last), grammar)
    whole = formatter_for(Skeleton(pattern_of(fields.values())), grammar)
    return lambda first, last: (
        whole(first) if whole(first) == whole(last) else write_start(first) + write_end(last)
    )


def _both_whole(single: Formatter, grammar: Grammar) -> _Writer:
    before, between, after = around_ends(matcher_for(grammar).data.any_range)

    def write(first: datetime, last: datetime) -> str:
        start, end = single(first), single(last)
        return start if start == end else before + start + between + end + after

    return write

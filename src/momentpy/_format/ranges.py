"""The public function that writes a range of dates or times."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date, datetime, time
from functools import lru_cache

from .._calendars.gregorian import GREGORIAN
from .._errors import PatternError, quote
from .._locale.grammar import Grammar
from .._locale.lookup import Tags
from .._notation.cldr import cldr_layout
from .._notation.patterns import Skeleton
from .._notation.skeletons import Piece, Unit, fields_of, pattern_of, pieces_of
from .._time.zones import combine, get_zone, in_zone, since_epoch
from .compiler import Formatter, compile_layout, formatter_for
from .in_calendar import converter
from .matching import split_fields
from .range_patterns import around_ends, is_shown, range_halves, time_difference, widened
from .skeletons import (
    asked_fields,
    fixed_pattern,
    hour_of,
    matcher_for,
    warning_if_lacking,
    without_period,
)
from .values import Instant, Zone, as_datetime, is_plain_date, locale_for

_Writer = Callable[[datetime, datetime], str]

_MIDNIGHT = time()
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
    grammar = locale_for(start, locale)._grammar
    text = None if skeleton is None else _text_of(skeleton)
    if isinstance(start, time) or isinstance(end, time):
        return _range_of_times(start, end, "jm" if text is None else text, grammar, tz)
    if text is None:
        text = "yMMMd" if is_plain_date(start) and is_plain_date(end) else "yMMMdjm"
    first = combine(start, _MIDNIGHT) if type(start) is date else as_datetime(start, "start")
    last = combine(end, _MIDNIGHT) if type(end) is date else as_datetime(end, "end")
    is_aware = _are_aware(first, last)
    if since_epoch(last) < since_epoch(first) if is_aware else last < first:
        raise ValueError(f"the range ends ({last}) before it starts ({first})")
    offsets_differ = False
    if is_aware or tz is not None:
        first, last = _in_one_zone(first, last, tz)
        offsets_differ = first.utcoffset() != last.utcoffset()
    difference = _date_difference(first, last, grammar) or time_difference(first, last)
    return _writer(text, grammar, difference, offsets_differ)(first, last)


def _text_of(skeleton: object) -> str:
    if isinstance(skeleton, str):
        return skeleton
    if isinstance(skeleton, Skeleton):
        return skeleton.text
    raise TypeError(f"a range takes a Skeleton or its text, not {type(skeleton).__name__}")


def _range_of_times(start: object, end: object, text: str, grammar: Grammar, tz: Zone) -> str:
    if not (isinstance(start, time) and isinstance(end, time)):
        kinds = f"{type(start).__name__} and {type(end).__name__}"
        raise TypeError(f"a range needs two times of day or two dates, not {kinds}")
    _refuse_date_fields(text)
    # A zone's offset depends on the day, and today is the one that can be meant.
    today = datetime.now(start.tzinfo or (None if tz is None else get_zone(tz)))
    first, last = combine(today, start), combine(today, end)
    if _are_aware(first, last) or tz is not None:
        first, last = _in_one_zone(first, last, tz)
    # Across midnight each end needs its own day period, even if that is the same one.
    difference = Unit.PERIOD if last.time() < first.time() else time_difference(first, last)
    return _writer(text, grammar, difference, first.utcoffset() != last.utcoffset())(first, last)


@lru_cache(maxsize=64)
def _refuse_date_fields(text: str) -> None:
    date_fields, _ = split_fields(fields_of(pieces_of(Skeleton(text).text)))
    if date_fields:
        raise PatternError(f"the skeleton {quote(text)} needs dates, and the ends are times of day")


def _are_aware(first: datetime, last: datetime) -> bool:
    is_aware = first.utcoffset() is not None
    if is_aware != (last.utcoffset() is not None):
        aware, naive = ("start", "end") if is_aware else ("end", "start")
        raise ValueError(f"the {aware} is aware and the {naive} is naive; give both a zone")
    return is_aware


def _in_one_zone(first: datetime, last: datetime, tz: Zone) -> tuple[datetime, datetime]:
    zone = first.tzinfo if tz is None else get_zone(tz)
    assert zone is not None
    return in_zone(first, zone), in_zone(last, zone)


def _date_difference(first: datetime, last: datetime, grammar: Grammar) -> Unit | None:
    if grammar.calendar_system is not GREGORIAN:
        convert = converter(grammar.calendar_system)
        pairs = zip(convert(first), convert(last), strict=True)
        units = (Unit.ERA, Unit.YEAR, Unit.MONTH, Unit.DAY)
        return next((unit for unit, (a, b) in zip(units, pairs, strict=True) if a != b), None)
    if first.year != last.year:
        return Unit.YEAR
    if first.month != last.month:
        return Unit.MONTH
    return Unit.DAY if first.day != last.day else None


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
        return compile_layout(cldr_layout(pattern), grammar)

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

"""The public function that writes a range of dates or times."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date, datetime, time
from functools import lru_cache

from .._cldr.store import identifiers
from .._errors import PatternError, PatternWarning, quote, warn_caller
from .._locale.dialect import Dialect
from .._locale.lookup import Tags, find
from .._notation.cldr import cldr_layout
from .._notation.moment import MACROS
from .._notation.patterns import Skeleton, Style, without_zone
from .._notation.skeletons import Piece, Unit, fields_of, pattern_of, pieces_of
from .._time.zones import combine, get_zone, in_zone, since_epoch
from .compiler import Formatter, compile_layout, formatter_for
from .conventions import cldr_dialect, styled_dialect
from .differences import largest_difference, time_difference
from .matching import split_fields
from .range_patterns import around_ends, is_shown, range_halves, shared_flexible_period, widened
from .skeletons import (
    asked_fields,
    fixed_pattern,
    hour_of,
    matcher_for,
    warning_if_lacking,
    without_period,
)
from .styles import style_skeleton
from .values import Instant, Zone, as_datetime, is_plain_date, locale_for, on_today

_Writer = Callable[[datetime, datetime], str]
_Wanted = str | Style  # A str is a skeleton's text.

_MINUTES_AND_SECONDS = "ms"
# Fields that can be the same for ends that differ in the month, the day or the microsecond.
_COARSE = frozenset(
    (Unit.QUARTER, Unit.WEEK, Unit.WEEK_OF_MONTH, Unit.WEEKDAY_IN_MONTH, Unit.FRACTION)
)


def format_range(
    start: date | time | Instant,
    end: date | time | Instant,
    skeleton: Skeleton | Style | str | None = None,
    locale: Tags = None,
    *,
    tz: Zone = None,
) -> str:
    """Write two dates, datetimes, times or Moments as a range, such as "Mar 5 – 8, 2026".

    `skeleton` names the fields, or is a Style: by default "yMMMd", "yMMMdjm" or "jm". Any larger
    field in which the ends differ is added. Aware ends are shown in `tz`, or else in the start's
    zone. An end before the start is a ValueError, except that two times cross midnight.

    >>> from datetime import date
    >>> import momentpy as mp
    >>> mp.format_range(date(2026, 3, 5), date(2026, 3, 9), "yMMMMd", "de")
    '5.–9. März 2026'
    """
    dialect = (locale_for(start, None) if locale is None else find(locale))._dialect
    wanted: _Wanted
    if type(skeleton) is str:
        wanted = skeleton
        if mistake := _mistake_in(skeleton):
            warn_caller(mistake, PatternWarning)
    else:
        wanted = _wanted(skeleton, start, end)
        if isinstance(wanted, Style):
            dialect = styled_dialect(dialect)
    if type(start) is not datetime or type(end) is not datetime:
        if isinstance(start, time) or isinstance(end, time):
            return _range_of_times(start, end, wanted, dialect, tz)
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
    difference = largest_difference(start, end, dialect.calendar_system)
    return _writer(wanted, dialect, difference, offsets_differ)(start, end)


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


def _wanted(skeleton: object, start: object, end: object) -> _Wanted:
    if isinstance(skeleton, Skeleton):
        return skeleton.text
    if skeleton is None:
        if is_plain_date(start) and is_plain_date(end):
            return "yMMMd"
        return "jm" if isinstance(start, time) else "yMMMdjm"
    if isinstance(skeleton, str | Style):
        return skeleton
    raise TypeError(f"a range takes a Style, a Skeleton or its text, not {type(skeleton).__name__}")


def _range_of_times(start: object, end: object, wanted: _Wanted, dialect: Dialect, tz: Zone) -> str:
    if not (isinstance(start, time) and isinstance(end, time)):
        kinds = f"{type(start).__name__} and {type(end).__name__}"
        raise TypeError(f"a range needs two times of day or two dates, not {kinds}")
    _refuse_date_fields(wanted)
    first = on_today(start, None if tz is None else get_zone(tz))
    first, last = _in_one_zone(first, combine(first, end), tz)
    # Across midnight each end needs its own day period, even if that is the same one.
    difference = Unit.PERIOD if last.time() < first.time() else time_difference(first, last)
    return _writer(wanted, dialect, difference, first.utcoffset() != last.utcoffset())(first, last)


@lru_cache(maxsize=64)
def _refuse_date_fields(wanted: _Wanted) -> None:
    if isinstance(wanted, Style):
        has_date, name = bool(wanted.date), repr(wanted)
    else:
        date_fields, _ = split_fields(fields_of(pieces_of(Skeleton(wanted).text)))
        has_date, name = bool(date_fields), f"the skeleton {quote(wanted)}"
    if has_date:
        raise PatternError(f"{name} needs dates, and the ends are times of day")


def _in_one_zone(first: datetime, last: datetime, tz: Zone) -> tuple[datetime, datetime]:
    is_aware = first.utcoffset() is not None
    if is_aware != (last.utcoffset() is not None):
        aware, naive = ("start", "end") if is_aware else ("end", "start")
        raise ValueError(f"the {aware} is aware and the {naive} is naive; give both a zone")
    zone = first.tzinfo if tz is None else get_zone(tz)
    return (first, last) if zone is None else (in_zone(first, zone), in_zone(last, zone))


@lru_cache(maxsize=2048)
def _writer(wanted: _Wanted, dialect: Dialect, difference: Unit, offsets_differ: bool) -> _Writer:
    """The function for every range whose ends first differ in this unit."""
    write = _writer_for_fields(wanted, cldr_dialect(dialect), difference, offsets_differ)
    if (zoneless := without_zone(wanted)) is None:
        return write
    naive = _writer(zoneless, dialect, difference, offsets_differ)
    return lambda first, last: (naive if first.tzinfo is None else write)(first, last)


def _writer_for_fields(
    wanted: _Wanted, dialect: Dialect, difference: Unit, offsets_differ: bool
) -> _Writer:
    pattern = wanted if isinstance(wanted, Style) else Skeleton(wanted)
    text = style_skeleton(wanted, dialect) if isinstance(wanted, Style) else wanted
    asked = asked_fields(text, hour_of(dialect))
    if offsets_differ and Unit.ZONE in asked and Unit.HOUR in asked:
        difference = min(difference, Unit.HOUR)  # The clocks can agree in a repeated hour.
    if not is_shown(asked, difference):
        single = formatter_for(pattern, dialect)
        return lambda first, last: single(first)
    fields = widened(asked, difference)
    added = pattern_of(run for unit, run in fields.items() if unit not in asked)
    if isinstance(wanted, str) and (fixed := fixed_pattern(text + added, dialect)):
        return _both_whole(formatter_for(fixed, dialect), dialect)

    def compiled(pieces: list[Piece]) -> Formatter:
        pattern = pattern_of(without_period(pieces) if "J" in text else pieces)
        return compile_layout(cldr_layout(pattern)._replace(keeps_narrow_spaces=True), dialect)

    halves = range_halves(matcher_for(dialect), asked, difference, offsets_differ=offsets_differ)
    write_start, write_end = compiled(halves.start), compiled(halves.end)

    def write(first: datetime, last: datetime) -> str:
        return write_start(first) + write_end(last)

    if difference > Unit.PERIOD and (period := shared_flexible_period(halves)):
        # 1 PM and 8 PM are in one half of the day, but "in the afternoon" is not said of both.
        period_of = compiled([period])
        apart = _writer_for_fields(wanted, dialect, Unit.PERIOD, offsets_differ)
        return lambda first, last: (
            write(first, last) if period_of(first) == period_of(last) else apart(first, last)
        )
    if not asked.keys() & _COARSE:
        return warning_if_lacking(write, dialect)
    whole = formatter_for(Skeleton(pattern_of(fields.values())), dialect)
    return lambda first, last: whole(first) if whole(first) == whole(last) else write(first, last)


def _both_whole(single: Formatter, dialect: Dialect) -> _Writer:
    before, between, after = around_ends(matcher_for(dialect).data.any_range)

    def write(first: datetime, last: datetime) -> str:
        start, end = single(first), single(last)
        return start if start == end else before + start + between + end + after

    return write

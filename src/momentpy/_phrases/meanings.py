"""From expressions to what a caller gets: one meaning with its alternatives, or a refusal."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime, timezone, tzinfo
from typing import NamedTuple, cast

from .._format.values import Zone
from .._locale.lookup import as_found
from .._locale.model import Locale
from .._parse.failure import Code, Failure
from .._parse.fields.record import ZoneName
from .._parse.policy import Context, Prefer, context_for
from .._parse.zones import zone_named
from .._parse.zones.abbreviations import spellings
from .._time.zones import get_zone, in_zone, localize
from .clocks import HALF_DAY
from .evaluation import placed
from .expressions import (
    Between,
    Clock,
    Date,
    Expression,
    Grain,
    Half,
    Open,
    Side,
    clock_in,
    layers_of,
)
from .periods import Period
from .phrasebook import Phrasebook
from .reading import Assumed, Precision, Reading
from .scene import Doubt, Placer, Scene

Hours = tuple[int, int] | None
_PRECISIONS = {grain: cast(Precision, grain.name.lower()) for grain in Grain}
_PRECISIONS[Grain.PART] = "hour"


class Request(NamedTuple):
    """What a call asks for, beside its text and locale."""

    context: Context
    hours: Hours = None


class Meaning(NamedTuple):
    """A period on the wall clock of a zone, and the zone that the caller wants it in."""

    period: Period
    zone: tzinfo | None
    shown_in: tzinfo | None
    alternatives: tuple[Meaning, ...] = ()

    def shown(self, wall: datetime) -> datetime:
        zone = self.period.zone or self.zone
        if zone is None:
            return wall
        value = localize(wall, zone)
        return value if self.shown_in in (None, zone) else in_zone(value, self.shown_in or zone)

    def ends(self) -> tuple[datetime | None, datetime | None]:
        period = self.period
        start = self.shown(period.start)
        end = start if period.is_instant else self.shown(period.end)
        if period.side is None:
            return start, end
        if period.side in (Side.SINCE, Side.FROM):
            return start, None
        return {Side.UNTIL: (None, end), Side.AFTER: (end, None), Side.BEFORE: (None, start)}[
            period.side
        ]

    def part(self, position: int) -> Meaning:
        """One end of a range, or one item of a list."""
        others = tuple(each.part(position) for each in self.alternatives if each.period.parts)
        return self._replace(period=self.period.parts[position], alternatives=others)

    def assuming(self, assumed: frozenset[str]) -> Meaning:
        parts = tuple(part._replace(assumed=assumed) for part in self.period.parts)
        return self._replace(period=self.period._replace(assumed=assumed, parts=parts))

    def reading(self, locale: Locale, text: str, span: tuple[int, int]) -> Reading:
        """Raises OverflowError if a zone takes it out of the years 1 to 9999."""
        period = self.period
        start, end = self.ends()
        is_start = period.value is None and period.side is None
        value = start if start and is_start else self.shown(period.value or period.start)
        others = tuple([each.reading(locale, text, span) for each in self.alternatives])
        assumed = cast(frozenset[Assumed], period.assumed)
        return Reading(
            value,
            _PRECISIONS[period.grain],
            assumed,
            as_found(locale),
            text,
            span,
            start,
            end,
            others,
        )


class Ambiguity(Failure):
    """A text with several meanings, the likeliest first."""

    def __init__(self, problem: str, meanings: Sequence[Meaning], *, is_of_hour: bool = False):
        super().__init__(Code.AMBIGUOUS, problem)
        self.meanings, self.is_of_hour = meanings, is_of_hour


def meaning_of(
    expressions: Sequence[Expression],
    book: Phrasebook,
    request: Request,
    story: Placer | None = None,
) -> Meaning:
    """Of all the parses of one span. Those that name no period drop out. Raises a Failure."""
    meanings: list[Meaning] = []
    failures: list[Failure] = []
    for expression in expressions:
        try:
            meaning = _meaning(expression, book, request, story)
        except Failure as failure:
            failures.append(failure)
        except OverflowError:
            failures.append(Failure(Code.OUT_OF_RANGE, "the year is outside 1 to 9999"))
        else:
            if not any(_is_same(meaning.period, other.period) for other in meanings):
                meanings.append(meaning)
    for each in failures:
        if each.code is Code.AMBIGUOUS and not _is_settled(each, meanings):
            raise each
    if not meanings:
        raise failures[0]
    if len(meanings) == 2 and _are_halves(*meanings):  # Its hour stands bare in one parse only.
        meanings = [chosen] if (chosen := _only_in(request.hours, *meanings)) else meanings
    if len(meanings) > 1:
        raise Ambiguity(f"it could be {' or '.join(map(described, meanings))}", meanings)
    return meanings[0]


def _is_settled(failure: Failure, meanings: Sequence[Meaning]) -> bool:
    """Whether an hour that stands bare in one parse has its mark in another: "um 9 Uhr"."""
    if not (isinstance(failure, Ambiguity) and failure.is_of_hour):
        return False
    return any(_is_same(failure.meanings[0].period, each.period) for each in meanings)


def _are_halves(one: Meaning, other: Meaning) -> bool:
    return any(_is_same(each.period, other.period) for each in one.alternatives)


def _is_same(one: Period, other: Period) -> bool:
    is_same_end = one.end == other.end or (one.is_instant and other.is_instant)
    return one.start == other.start and is_same_end and one.side is other.side


def described(meaning: Meaning) -> str:
    period = meaning.period
    if period.is_instant:
        return period.start.isoformat(" ", "minutes")
    if period.grain < Grain.DAY:
        return " to ".join(each.isoformat(" ", "minutes") for each in (period.start, period.end))
    if len(period.parts) > 1:
        return f"{period.start.date()} to {period.parts[-1].start.date()}"
    is_day = (period.end - period.start).days == 1
    name = "" if is_day else f"the {_PRECISIONS[period.grain]} from "
    return f"{name}{period.start.date()}"


def _meaning(
    expression: Expression, book: Phrasebook, request: Request, story: Placer | None
) -> Meaning:
    context, clock = request.context, clock_in(expression)
    zone = context.zone or (context.now.tzinfo if context.now else None)
    if clock and clock.zone:
        zone = _named_zone(clock.zone, context.clock(None), book, context)
    now = context.clock(zone)
    prefer = context.prefer or Prefer.NEAREST
    if clock and prefer is Prefer.NEAREST and _is_log_stamp(expression, clock):
        prefer = Prefer.PAST
    wall = now.replace(tzinfo=None) if now.tzinfo else now
    scene = Scene(
        book.dialect, book.units, book.calendars, book.country, context, wall, zone, prefer
    )
    scene.story = story
    first = Meaning(placed(expression, scene), zone, context.zone)
    if clock and clock.zone:
        first = _in_named_zone(first, clock.zone, book, context)
    if scene.met is Doubt.NONE:
        return first
    others = []
    for doubt in scene.met:
        scene.flipped = doubt
        second = first._replace(period=placed(expression, scene), alternatives=())
        if doubt is Doubt.HALF_OF_DAY:
            timed = _timed_ends(expression)
            is_spoken = any(clock.half is Half.SPOKEN for _, clock in timed)
            if any(_has_two_halves(end, clock, book) for end, clock in timed):
                first, second = _half_chosen(first, second, expression, scene, request.hours)
            elif is_spoken and _only_in(request.hours, first, second) is second:
                first, second = second, first
        others.append(second)
    return first._replace(alternatives=(*others, *first.alternatives))


def _timed_ends(expression: Expression) -> list[tuple[Expression, Clock]]:
    ends = (expression.start, expression.end) if isinstance(expression, Between) else (expression,)
    return [(end, clock) for end in ends if (clock := clock_in(end))]


def _is_log_stamp(expression: Expression, clock: Clock) -> bool:
    has_date = isinstance(layers_of(expression)[-1], Date) and expression.cycle is Grain.YEAR
    return has_date and clock.grain <= Grain.SECOND


def _has_two_halves(expression: Expression, clock: Clock, book: Phrasebook) -> bool:
    if clock.half not in (Half.ONE_DIGIT, Half.SPOKEN) or book.dialect.hour_cycle == "h23":
        return clock.half is Half.OPEN
    # A whole date is read as `parse` reads it, and seconds or an offset are a machine's.
    last = layers_of(expression)[-1]
    is_whole = isinstance(last, Date) and last.cycle is Grain.ONCE and clock.half is not Half.SPOKEN
    is_whole &= clock.grain < Grain.HOUR
    has_offset = clock.zone is not None and clock.zone[0] in "+-"
    return not ((is_whole and not clock.length) or has_offset or clock.grain <= Grain.SECOND)


def _half_chosen(
    written: Meaning, other: Meaning, expression: Expression, scene: Scene, hours: Hours
) -> tuple[Meaning, Meaning]:
    """The one that the caller means, and then the other. Raises an Ambiguity."""
    both = (written, other)
    if chosen := _only_in(hours, written, other):
        return both if chosen is written else (other, written)
    named = expression.named if isinstance(expression, Open) else expression
    if scene.prefer is not Prefer.NEAREST and named.cycle is Grain.DAY:
        earlier, later = sorted(both, key=lambda each: each.period.start)
        return (earlier, later) if scene.prefer is Prefer.FUTURE else (later, earlier)
    problem = f"it could be {described(written)} or {described(other)}"
    cure = "say which half of the day, or pass hours"
    raise Ambiguity(f"{problem}; {cure}", both, is_of_hour=True)


def _only_in(hours: Hours, *both: Meaning) -> Meaning | None:
    """The one reading whose time is in the caller's hours."""
    if hours is None:
        return None
    first, last = hours
    inside = [
        each
        for each, other in (both, both[::-1])
        if all(
            (time.hour - first) % 24 < ((last - first) % 24 or 24)
            for time in _times_in_doubt(each.period, other.period)
        )
    ]
    return inside[0] if len(inside) == 1 else None


def _times_in_doubt(period: Period, other: Period) -> list[datetime]:
    """Those that the other reading moves. An end within half a day only follows its start."""
    pairs = zip(period.parts or (period,), other.parts or (other,), strict=False)
    moved = [part.start for part, rival in pairs if part.start != rival.start]
    return moved[:1] + [time for time in moved[1:] if time - moved[0] > HALF_DAY]


def _named_zone(name: str, wall: datetime, book: Phrasebook, context: Context) -> tzinfo:
    return zone_named(ZoneName(name), wall.replace(tzinfo=None), book.dialect, context.zone)


def _in_named_zone(meaning: Meaning, name: str, book: Phrasebook, context: Context) -> Meaning:
    """A standard time's name, in summer, has the summer time as an alternative."""
    wall = meaning.period.start
    zone = _named_zone(name, wall, book, context)
    meaning = meaning._replace(zone=zone)
    for use in spellings().uses.get(name, ()):
        in_summer = localize(wall, get_zone(use.zone)).utcoffset() or use.offset
        if use.offset == zone.utcoffset(wall) and in_summer > use.offset:
            return meaning._replace(alternatives=(meaning._replace(zone=timezone(in_summer)),))
    return meaning


def request_for(tz: Zone, now: object, prefer: str, hours: object) -> Request:
    return Request(context_for(tz, now, prefer or "nearest"), _checked_hours(hours))


def _checked_hours(hours: object) -> Hours:
    if hours is None:
        return None
    match hours:
        case (int(first), int(last)) if 0 <= first <= 24 and 0 <= last <= 24 and first != last:
            return first, last
        case (int(), int()):
            raise ValueError(f"hours are two different hours from 0 to 24, not {hours!r}")
    raise TypeError(f"hours is a first and a last hour, such as (8, 20), not {hours!r}")

"""The public functions that find dates and periods in prose."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date

from ..._format.values import Instant, Zone
from ..._locale.lookup import Tags
from ..._parse.failure import PROSE_LIMIT, not_text, too_long
from ..api import Preference
from ..expressions import (
    NOW,
    Between,
    Date,
    DayPart,
    Expression,
    Grain,
    Lasting,
    Months,
    Open,
    Seek,
    Several,
    Weekend,
    Years,
    layers_of,
)
from ..languages import Languages, others_for, own_locale
from ..meanings import Meaning, Request, request_for
from ..reading import Reading
from .finder import Find
from .passages import passages_of
from .polyglot import Polyglot
from .spans import Span, core_of, ends_of

_Pieces = Iterator[tuple[Span, Meaning]]


def find_periods(
    text: str,
    locale: Tags = None,
    *,
    now: date | Instant | None = None,
    tz: Zone = None,
    prefer: Preference = "nearest",
    languages: Languages = None,
    hours: tuple[int, int] | None = None,
) -> list[Reading]:
    """Each date, range and period in prose, in order. It would rather miss one than be wrong.

    The arguments are those of `interpret`. More than 10 million characters are a ParseError.

    >>> import momentpy as mp
    >>> text = "Closed March 3 to 7, 2027, and open again in 2028."
    >>> [(each.text, str(each.end.date())) for each in mp.find_periods(text)]
    [('March 3 to 7, 2027', '2027-03-08'), ('2028', '2029-01-01')]
    """
    return _readings(_periods, text, locale, languages, request_for(tz, now, prefer, hours))


def find_dates(
    text: str,
    locale: Tags = None,
    *,
    now: date | Instant | None = None,
    tz: Zone = None,
    prefer: Preference = "nearest",
    languages: Languages = None,
    hours: tuple[int, int] | None = None,
) -> list[Reading]:
    """The days, times and single units that prose names, with each end of a range on its own.

    The arguments are those of `find_periods`. It gives no bare year or month.

    >>> import momentpy as mp
    >>> [str(each.value.date()) for each in mp.find_dates("du 5 au 8 mars 2027", "fr")]
    ['2027-03-05', '2027-03-08']
    """
    return _readings(_dates, text, locale, languages, request_for(tz, now, prefer, hours))


def _readings(
    pieces_of: Callable[[Find], _Pieces],
    text: str,
    locale: Tags,
    languages: Languages,
    request: Request,
) -> list[Reading]:
    if not isinstance(text, str):
        raise not_text(text)
    others = None if languages is None else others_for(languages)
    own = own_locale(locale, others)
    if len(text) > PROSE_LIMIT:
        raise too_long(text, PROSE_LIMIT).as_error(text, "prose", own.tag)
    finder = Polyglot(own, others, request)
    readings: list[Reading] = []
    reached = 0
    for passage, offset, own_starts in passages_of(text):
        for read_by, find in finder.finds_in(passage):
            start, end = find.place_of(core_of(find.edge))
            if start not in own_starts or offset + start < reached:
                continue
            reached = offset + end
            for span, meaning in pieces_of(find):
                start, end = find.place_of(span)
                with suppress(OverflowError):
                    place = (offset + start, offset + end)
                    readings.append(meaning.reading(read_by, passage[start:end], place))
    return readings


def _periods(find: Find) -> _Pieces:
    if isinstance(find.edge.value, Several):
        yield from _ends(find)
    else:
        yield core_of(find.edge), find.meaning


def _ends(find: Find) -> _Pieces:
    count, spans = len(find.meaning.period.parts), ends_of(find.edge)
    for position, span in enumerate(spans if len(spans) == count else [core_of(find.edge)] * count):
        yield span, find.meaning.part(position)


def _dates(find: Find) -> _Pieces:
    when = find.edge.value
    if not find.meaning.period.parts:
        if _is_date(when):
            yield core_of(find.edge), find.meaning
        return
    named = _named_by(when)
    has_year = any(isinstance(each, Date) and each.month and each.year for each in named)
    for (span, meaning), expression in zip(_ends(find), named, strict=True):
        is_placed_month = has_year and expression.grain is Grain.MONTH
        is_stated = expression != NOW or (isinstance(when, Open) or len(ends_of(find.edge)) == 2)
        if is_stated and (is_placed_month or _is_date(expression)):
            yield span, meaning


def _named_by(when: Expression) -> tuple[Expression, ...]:
    match when:
        case Between(start, end):
            return start, end
        case Several(items):
            return items
        case Open(_, named) | Lasting(named):
            return (named,)
    return when, when  # hours, which have two ends


def _is_date(when: Expression) -> bool:
    """Whether it is a day, a time or a single unit, and no bare year or month."""
    first = layers_of(when)[0]
    first = first.sought if isinstance(first, Seek) else first
    if isinstance(first, Months):
        return not first.is_season and first.count == 3
    if isinstance(when, Date):
        return when.day is not None or (when.month is not None and when.year is not None)
    return not (isinstance(first, Weekend | Years) or isinstance(when, DayPart))

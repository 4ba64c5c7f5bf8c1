"""A Style in a locale, with its calendar and its clock."""

from __future__ import annotations

from .._choices import StyleLength
from .._cldr.calendars import numbering
from .._cldr.lunar import names_days
from .._cldr.store import nearest_identifier
from .._locale.dialect import Dialect
from .._notation.items import Field, Item, Layout
from .._notation.moment import TOKENS
from .._notation.patterns import LENGTHS, Style
from .._notation.skeletons import Piece, Run, Unit, fields_of, fill, pattern_of, pieces_of
from .matching import TWELVE_HOURS, WIDE, Matcher
from .skeletons import asked_fields, hour_of, matcher_for, single_layout

_TIME_SKELETONS = {"full": "jmmsszzzz", "long": "jmmssz", "medium": "jmmss", "short": "jmm"}
_ORDINALS = {Field.DAY: TOKENS["Do"], Field.YEAR: TOKENS["yo"]}


def style_layout(style: Style, dialect: Dialect) -> Layout:
    layout = single_layout(style_pattern(style, matcher_for(dialect), hour_of(dialect)))
    spelled = {field: _ORDINALS[field] for field in _spelled_fields(style.date, dialect)}
    parts = (spelled.get(p.field, p) if isinstance(p, Item) else p for p in layout.parts)
    return layout._replace(parts=tuple(parts))


def style_pattern(style: Style, matcher: Matcher, hour: str) -> list[Piece]:
    """`hour` is the letter of the clock that is wanted."""
    time = _time_pattern(style.time, matcher, hour) if style.time else []
    if not style.date:
        return time
    date = pieces_of(matcher.data.dates[LENGTHS.index(style.date)])
    # Babel's own glue lacks the "at" that browsers write.
    return fill(pieces_of(matcher.data.glue_with_at[style.date]), time, date) if time else date


def style_skeleton(style: Style, dialect: Dialect) -> str:
    """The text of the skeleton that has a style's fields, by which a range is chosen."""
    pieces = style_pattern(style, matcher_for(dialect), hour_of(dialect))
    fields = fields_of(pieces)
    month = fields.get(Unit.MONTH)
    if month and not month.is_name and _is_before_word(month, pieces):
        fields[Unit.MONTH] = Run("M", WIDE if style.date in ("full", "long") else WIDE - 1)
    return pattern_of(fields.values())


def _is_before_word(month: Run, pieces: list[Piece]) -> bool:
    """A number with a word, such as "3月", is the month's name."""
    after = pieces.index(month) + 1
    return any(isinstance(piece, str) and piece[0].isalpha() for piece in pieces[after : after + 1])


def _time_pattern(length: StyleLength, matcher: Matcher, hour: str) -> list[Piece]:
    """The language's pattern, unless the region or a preference has the other clock."""
    usual = pieces_of(matcher.data.times[LENGTHS.index(length)])
    if (fields_of(usual)[Unit.HOUR].letter in TWELVE_HOURS) == (hour in TWELVE_HOURS):
        return usual
    return matcher.pattern(asked_fields(_TIME_SKELETONS[length], hour))


def _spelled_fields(length: StyleLength | None, dialect: Dialect) -> tuple[Field, ...]:
    """Those that a date has in letters or by name, which the locale gives as its ordinals."""
    identifier, calendar = nearest_identifier(dialect.cldr_name), dialect.calendar_system.name
    if identifier is None or length is None or dialect.preferences.digits:
        return ()
    if dialect.lunar and dialect.lunar.days and names_days(identifier, calendar, length):
        return (Field.DAY,)
    return (Field.DAY, Field.YEAR) if numbering(identifier, calendar).hebrew else ()

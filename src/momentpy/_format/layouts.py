"""A pattern in a locale: its items, and the words that they take. Parsing derives from both."""

from typing import NamedTuple

from .._calendars.gregorian import GREGORIAN
from .._locale.dialect import MINUTES_A_DAY, NAME_TOKENS, ROOT, Dialect
from .._notation.items import Field, FieldStyle, Item, Layout, NameForm
from .._notation.moment import TOKENS, moment_layout
from .._notation.patterns import CldrPattern, Notated, Skeleton, StrftimePattern

_NOON = 12 * 60
# The locale's list that comes nearest to each width. It has no narrow names.
_LISTS = {
    **{(TOKENS[token].field, TOKENS[token].style): token for token in NAME_TOKENS},
    (Field.MONTH, FieldStyle.NARROW): "MMM",
    (Field.WEEKDAY, FieldStyle.NARROW): "dd",
}
# What a locale's ordinal rules call each field.
_ORDINAL_TOKENS = {
    item.field: token.removesuffix("o")
    for token, item in TOKENS.items()
    if item.style is FieldStyle.ORDINAL
}
_CALENDAR_YEARS = (Field.YEAR, Field.ERA_YEAR)


class PeriodWord(NamedTuple):
    """The word for a part of the day, in minutes from midnight."""

    start: int
    end: int
    word: str


class WrittenPeriods(NamedTuple):
    """Spans that cover the day, and the words for exactly 12:00 and 0:00 if the item has any."""

    spans: tuple[PeriodWord, ...]
    noon: str | None = None
    midnight: str | None = None


def layout_for(pattern: Notated, dialect: Dialect) -> Layout:
    """The items of a pattern in any notation, with what it leaves to the locale filled in."""
    if isinstance(pattern, str):
        return moment_layout(pattern, dialect.formats)
    if isinstance(pattern, StrftimePattern):
        from .._notation.strftime import strftime_layout

        return strftime_layout(pattern.text, dialect.formats)
    if isinstance(pattern, CldrPattern):
        from .._notation.cldr import cldr_layout

        return cldr_layout(pattern.text)
    if isinstance(pattern, Skeleton):
        from .skeletons import skeleton_layout

        return skeleton_layout(pattern.text, dialect)
    from .styles import style_layout

    return style_layout(pattern, dialect)


def written_names(item: Item, layout: Layout, dialect: Dialect) -> tuple[str, ...]:
    """The words for a month or quarter (from the first) or a weekday (from Monday).

    Their digits are still ASCII.
    """
    if item.field is Field.QUARTER:
        return _from_cldr(item, dialect.cldr_name) or _from_cldr(item, ROOT) or ()
    token = _LISTS[item.field, item.style]
    own = dialect.names[token]
    if item.context is NameForm.LOCALE:
        return own.for_pattern(layout.moment_text)
    if item.field is Field.MONTH and not dialect.calendar_system.has_gregorian_months:
        # The locale's lists then hold CLDR's names for its calendar.
        return own.for_pattern(f"D {token}") if item.context is NameForm.FORMAT else own.forms[-1]
    is_stated = NAME_TOKENS[token] in dialect.own_names and item.style is not FieldStyle.NARROW
    if not is_stated and (names := _from_cldr(item, dialect.cldr_name)):
        return names
    return own.for_pattern(layout.moment_text) if item.context is NameForm.FORMAT else own.forms[-1]


def _from_cldr(item: Item, cldr_name: str | None) -> tuple[str, ...] | None:
    from .._cldr.names import cldr_names

    return cldr_names(cldr_name, item.field, item.style, item.context)


def written_periods(item: Item, dialect: Dialect, narrow_spaces: bool = False) -> WrittenPeriods:
    """The words for an item of a day period. Their digits are still ASCII."""
    words = None
    if item.context is not NameForm.LOCALE and "periods" not in dialect.own_names:
        from .._cldr.names import cldr_periods

        words = cldr_periods(dialect.cldr_name, item.style, narrow_spaces)
    if words is None:
        is_lower = item.style is FieldStyle.LOWER_CASE
        spans = (
            PeriodWord(p.start, p.end, p.lower if is_lower else p.text) for p in dialect.periods
        )
        return WrittenPeriods(tuple(spans))
    if item.field is Field.FLEXIBLE_PERIOD:
        # As in browsers, it never says "midnight", which could be either end of the day.
        return WrittenPeriods(_runs(words.by_hour), words.noon)
    halves = (PeriodWord(0, _NOON, words.am), PeriodWord(_NOON, MINUTES_A_DAY, words.pm))
    if item.field is Field.PERIOD_OR_NOON:
        return WrittenPeriods(halves, words.noon, words.midnight)
    return WrittenPeriods(halves)


def _runs(by_hour: tuple[str, ...]) -> tuple[PeriodWord, ...]:
    starts = [hour for hour in range(24) if hour == 0 or by_hour[hour] != by_hour[hour - 1]]
    ends = [*starts[1:], 24]
    return tuple(PeriodWord(s * 60, e * 60, by_hour[s]) for s, e in zip(starts, ends, strict=True))


def written_eras(item: Item, dialect: Dialect) -> dict[int, str] | None:
    """The word for each era of the locale's calendar, by CLDR's numbers.

    None means that the item counts in the eras of the locale's file, `dialect.eras`.
    """
    if dialect.calendar_system is not GREGORIAN:
        return {era: getattr(names, era_key(item)) for era, names in dialect.era_names.items()}
    if item.context is NameForm.LOCALE:
        return None
    from .._cldr.names import cldr_era

    word = cldr_era(dialect.cldr_name, item.style)
    if word is None or "eras" in dialect.own_names:
        # CLDR's year is the Gregorian one, so only an era that counts from year 1 can go with it.
        common = (era for era in dialect.eras if era.first_year == era.since.year)
        word = next((getattr(era, era_key(item)) for era in common), word)
    return {GREGORIAN.eras[0]: word or cldr_era(ROOT, item.style) or ""}


def era_key(item: Item) -> str:
    """The attribute of an era that has its name in an item's width."""
    return {FieldStyle.WIDE: "name", FieldStyle.NARROW: "narrow"}.get(item.style, "abbr")


def written_number(item: Item, number: int, dialect: Dialect) -> str:
    """The text of a number as an item writes it. Its digits are still ASCII."""
    if item.style is FieldStyle.ORDINAL:
        return dialect.ordinal_text(number, _ORDINAL_TOKENS[item.field])
    is_whole_year = item.field in _CALENDAR_YEARS and item.style is not FieldStyle.LAST_TWO
    if is_whole_year and dialect.calendar_system is not GREGORIAN:
        return str(number)
    return padded(number, item.style, item.width)


def padded(number: int, style: FieldStyle, width: int) -> str:
    if style is FieldStyle.SPACED:
        return str(number).rjust(width)
    text = str(number % 100 if style is FieldStyle.LAST_TWO else number).zfill(width)
    return "+" + text if style is FieldStyle.SIGNED else text

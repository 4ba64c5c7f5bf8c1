"""The public, immutable Locale."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, cast

from .._choices import (
    CalendarName,
    Direction,
    HourCycle,
    LocaleSource,
    Macro,
    Order,
    OrdinalToken,
    WeekdayName,
)
from .._errors import PatternError, publish, quote
from .._notation.moment import MACROS
from .conditions import ORDINAL_TOKENS
from .definitions import Definition
from .dialect import NO_PREFERENCES, Dialect, Preferences
from .index import tag_index
from .schema import build_dialect

# The call that brings a locale back from a pickle.
Recipe = tuple[Callable[..., "Locale"], tuple[Any, ...]]


class Locale:
    """A language's words and rules for dates. Get one from `get_locale`; it never changes."""

    __slots__ = ("_base", "_definition", "_dialect", "_parent", "_recipe", "_source")
    _base: Locale | None  # the same locale without its preferences, if it has any
    _definition: Definition
    _dialect: Dialect
    _parent: str | None
    _recipe: Recipe
    _source: str

    def __init__(self) -> None:
        raise TypeError("get a Locale from get_locale() or define_locale()")

    @property
    def name(self) -> str:
        """The name, in lower case with hyphens."""
        return self._dialect.name

    @property
    def tag(self) -> str:
        """The tag that means this locale to a browser too, with any preferences.

        It is mostly the name, as in "fa-u-ca-persian", but Moment's "sr" is "sr-Latn".
        """
        meant = tag_index().browser_tags.get(self.name) if self._source == "bundled" else None
        return meant + self._own_tag.removeprefix(self.name) if meant else self._own_tag

    @property
    def _own_tag(self) -> str:
        """The name and any preferences, by which the registry finds it again."""
        if self._base is None:
            return self.name
        from .preferences import extension

        return self.name + extension(self._dialect.preferences)

    @property
    def calendar(self) -> CalendarName:
        """The calendar in which it counts, such as "gregory" or "persian"."""
        return cast(CalendarName, self._dialect.calendar_system.name)

    @property
    def digits(self) -> str:
        """CLDR's name for its digits, such as "latn", or the ten digits if they have no name."""
        from .preferences import digits_name

        return self._dialect.preferences.digits or digits_name(self._dialect)

    @property
    def hour_cycle(self) -> HourCycle:
        """The clock of its `LT`: "h12" or "h23"."""
        return cast(HourCycle, self._dialect.hour_cycle)

    @property
    def order(self) -> Order | None:
        """The order in which it reads an all-numeric date, such as "DMY"; None if disputed."""
        from .orders import numeric_orders

        first, *rivals = numeric_orders(self._dialect)
        return None if rivals else cast(Order, first)

    def with_options(
        self,
        *,
        calendar: CalendarName | None = None,
        digits: str | None = None,
        hour_cycle: HourCycle | None = None,
        first_weekday: int | WeekdayName | None = None,
        order: Order | None = None,
    ) -> Locale:
        """This locale with preferences, as a tag gives them. None leaves one as it is.

        `first_weekday` is 0 (Monday) to 6, or "mon" to "sun". `order` is that in which an
        all-numeric date is read with no pattern. An unknown value is a ValueError.
        """
        from .preferences import checked_preferences

        preferences = checked_preferences(calendar, digits, hour_cycle, first_weekday, order)
        return variant_locale(self, *preferences)

    @property
    def source(self) -> LocaleSource:
        """Where it comes from: "bundled", "cldr" or "custom"."""
        return cast(LocaleSource, self._source)

    @property
    def parent(self) -> str | None:
        """The name of the locale that it inherits from; None for "en"."""
        return self._parent

    @property
    def months(self) -> tuple[str, ...]:
        """The stand-alone month names, from the first of its calendar."""
        return self._dialect.names["MMMM"].forms[-1]

    @property
    def months_short(self) -> tuple[str, ...]:
        """The stand-alone short month names, from the first of its calendar."""
        return self._dialect.names["MMM"].forms[-1]

    @property
    def weekdays(self) -> tuple[str, ...]:
        """The stand-alone weekday names, from Monday."""
        return self._dialect.names["dddd"].forms[-1]

    @property
    def weekdays_short(self) -> tuple[str, ...]:
        """The stand-alone short weekday names, from Monday."""
        return self._dialect.names["ddd"].forms[-1]

    @property
    def weekdays_min(self) -> tuple[str, ...]:
        """The shortest weekday names, from Monday."""
        return self._dialect.names["dd"].forms[-1]

    @property
    def first_weekday(self) -> int:
        """The day on which weeks start; Monday is 0."""
        return self._dialect.week.first_day

    @property
    def direction(self) -> Direction:
        """The way in which its script runs, as HTML's `dir` takes it."""
        from unicodedata import bidirectional

        classes = set(map(bidirectional, "".join(self.weekdays)))
        return "ltr" if classes.isdisjoint(("R", "AL")) else "rtl"

    def capitalize(self, text: str) -> str:
        """The text as a heading or a sentence starts it. The rest stays as it is."""
        from .capitals import capitalized

        return capitalized(text, self._dialect.capitals)

    def long_date_format(self, key: Macro) -> str:
        """The pattern that a macro such as "LL" stands for."""
        if key not in MACROS:
            raise PatternError(f"{quote(str(key))} is not one of {', '.join(MACROS)}")
        return self._dialect.formats[key]

    def ordinal(self, n: int, token: OrdinalToken = "D") -> str:
        """The ordinal of a number, as the token with an "o" after it prints it."""
        counted = {"DD": "D"}.get(token, token.removesuffix("o"))
        if counted not in ORDINAL_TOKENS:
            raise PatternError(f"{quote(token)} is not one of {', '.join(ORDINAL_TOKENS)}")
        return self._dialect.localize(self._dialect.ordinal_text(n, counted))

    def meridiem(self, hour: int, minute: int = 0) -> str:
        """The day period, as the token "A" prints it."""
        if not (0 <= hour < 24 and 0 <= minute < 60):
            raise ValueError(f"{hour}:{minute:02} is not a time of day")
        return self._dialect.period_at(hour * 60 + minute).text

    def __repr__(self) -> str:
        return f"<Locale {self.tag!r} ({self._source})>"

    def __str__(self) -> str:
        return self.tag

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Locale):
            return NotImplemented
        return self._key() == other._key()

    def _key(self) -> tuple[object, ...]:
        return self.name, self._dialect.preferences, self._source, self._parent, self._definition

    def __hash__(self) -> int:
        return hash(self._dialect.name)

    def __reduce__(self) -> Recipe:
        return self._recipe

    def __copy__(self) -> Locale:
        return self

    def __deepcopy__(self, memo: object) -> Locale:
        return self


def make_locale(
    name: str,
    source: str,
    parent: str | None,
    definition: Definition,
    origin: str = "a pickle",
    recipe: Recipe | None = None,
) -> Locale:
    """Build a locale from a merged definition."""
    locale = object.__new__(Locale)
    locale._dialect = build_dialect(name, definition, origin)
    locale._base = None
    locale._source, locale._parent, locale._definition = source, parent, definition
    locale._recipe = recipe or (make_locale, (name, source, parent, definition))
    return locale


def variant_locale(locale: Locale, *values: Any) -> Locale:
    """A locale with the fields of checked Preferences."""
    preferences = Preferences(*values)
    if preferences == NO_PREFERENCES:
        return locale
    from .preferences import with_preferences

    variant = object.__new__(Locale)
    variant._dialect = with_preferences(locale._dialect, preferences)
    variant._base = base = locale._base or locale
    variant._source, variant._parent = base._source, base._parent
    variant._definition = base._definition
    variant._recipe = (variant_locale, (base, *variant._dialect.preferences))
    return variant


publish(Locale)
make_locale.__module__ = variant_locale.__module__ = "momentpy._pickles"

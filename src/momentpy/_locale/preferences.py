"""A calendar, digits, a clock, a first weekday and an order: reading them, and applying them."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from functools import cache

from .._calendars import CALENDAR_ALIASES, CALENDAR_NAMES
from .._calendars.gregorian import GREGORIAN
from .._errors import did_you_mean, quote
from .._resources import read_tables
from .._time.gregorian import WEEKDAYS
from .dialect import NO_PREFERENCES, Dialect, Preferences
from .fields import digit_glyphs
from .home import in_home
from .tags import ORDER_SUBTAGS, order_in

HOUR_CYCLES = ("h12", "h23")
_OPTIONS_BY_KEY = {"ca": "calendar", "fw": "first_weekday", "hc": "hour_cycle", "nu": "digits"}
_MOST_LISTED = 20
_ASCII_DIGITS = "0123456789"


@cache
def numbering_systems() -> Mapping[str, str]:
    """The ten digits of each of CLDR's decimal systems."""
    return read_tables("digits.tsv")["digits"]


def digits_name(dialect: Dialect) -> str:
    """CLDR's name for a locale's digits, or else the digits themselves."""
    digits = dialect.localize(_ASCII_DIGITS)
    return next((name for name, ten in numbering_systems().items() if ten == digits), digits)


def checked_preferences(
    calendar: object = None,
    digits: object = None,
    hour_cycle: object = None,
    first_weekday: object = None,
    order: object = None,
) -> Preferences:
    """Raises ValueError for an unknown value."""
    name = _choice(calendar, (*CALENDAR_NAMES, *CALENDAR_ALIASES), "a calendar")
    if type(first_weekday) is not bool and isinstance(first_weekday, int):
        if not 0 <= first_weekday < len(WEEKDAYS):
            raise ValueError("the first weekday is from 0 (Monday) to 6")
        first_weekday = WEEKDAYS[first_weekday]
    day = _choice(first_weekday, WEEKDAYS, "a weekday")
    initials = _choice(order, ORDER_SUBTAGS, "an order")
    return Preferences(
        calendar=name and CALENDAR_ALIASES.get(name, name),
        digits=None if digits is None else _choice(digits, numbering_systems(), "a set of digits"),
        hour_cycle=_choice(hour_cycle, HOUR_CYCLES, "an hour cycle"),
        first_weekday=None if day is None else WEEKDAYS.index(day),
        order=initials and initials.upper(),
    )


def _choice(value: object, known: Collection[str], what: str) -> str | None:
    if value is None:
        return None
    if isinstance(value, str) and value.lower() in known:
        return value.lower()
    if len(known) <= _MOST_LISTED:
        hint = f"; use one of {', '.join(known)}"
    else:
        hint = did_you_mean(str(value), known) or '; use a name such as "latn"'
    raise ValueError(f"{quote(str(value))} is not {what} that momentpy has{hint}")


def preferences_in(tag: str) -> tuple[Preferences, list[str]]:
    """What a clean tag asks for, and what is wrong with each value that is dropped."""
    preferences, problems = checked_preferences(order=order_in(tag)), []
    for key, value in _keywords(tag):
        if key in _OPTIONS_BY_KEY:
            try:
                # The first of two values for one key holds, as in UTS #35.
                preferences = preferences.over(checked_preferences(**{_OPTIONS_BY_KEY[key]: value}))
            except ValueError as error:
                problems.append(f"dropping -u-{key}: {error}")
    return preferences, problems


def _keywords(tag: str) -> Iterator[tuple[str, str]]:
    public = tag.partition("-x-")[0]
    keywords: list[tuple[str, list[str]]] = []
    for subtag in public.partition("-u-")[2].split("-"):
        if len(subtag) < 2:  # Another extension starts.
            break
        if len(subtag) == 2:
            keywords.append((subtag, []))
        elif keywords:
            keywords[-1][1].append(subtag)
    return ((key, "-".join(value)) for key, value in keywords)


def extension(preferences: Preferences) -> str:
    """The end of a tag that asks for these, such as "-u-ca-persian-nu-latn-x-dmy"."""
    values = preferences._asdict()
    if preferences.first_weekday is not None:
        values["first_weekday"] = WEEKDAYS[preferences.first_weekday]
    keywords = [f"-{key}-{values[name]}" for key, name in _OPTIONS_BY_KEY.items() if values[name]]
    private = f"-x-{preferences.order.lower()}" if preferences.order else ""
    region = f"-{preferences.region}" if preferences.region else ""
    return region + ("-u" if keywords else "") + "".join(keywords) + private


def with_calendar(dialect: Dialect, name: str) -> Dialect:
    """The same locale and other preferences, counting in this calendar."""
    return with_preferences(dialect, Preferences(calendar=CALENDAR_ALIASES.get(name, name)))


def with_preferences(dialect: Dialect, preferences: Preferences) -> Dialect:
    """The dialect with checked preferences laid over any that it has."""
    base, preferences = dialect.base or dialect, preferences.over(dialect.preferences)
    return base if preferences == NO_PREFERENCES else _variant(base, preferences)


def with_same_words(dialect: Dialect) -> Dialect:
    """The dialect without the preferences that change none of the words that are read in it."""
    base, preferences = dialect.base or dialect, dialect.preferences
    # Folding reads any decimal digits. Those such as 一 are letters too, as in 一月.
    are_decimal = (base.localize(_ASCII_DIGITS) + dialect.localize(_ASCII_DIGITS)).isdecimal()
    kept = _for_words(preferences)._replace(hour_cycle=None)
    if not are_decimal:
        kept = kept._replace(digits=preferences.digits)
    return dialect if kept == preferences else with_preferences(base, kept)


def _for_words(preferences: Preferences) -> Preferences:
    """Those that change names or patterns. Digits replace a calendar's own numerals."""
    return Preferences(
        calendar=preferences.calendar,
        digits=preferences.digits if preferences.calendar else None,
        hour_cycle=preferences.hour_cycle,
        region=preferences.region,
    )


@in_home(2)
def _variant(base: Dialect, preferences: Preferences) -> Dialect:
    dialect = _reworded(base, _for_words(preferences))._replace(preferences=preferences)
    if preferences.digits:
        marks = {code: glyph for code, glyph in base.glyphs.items() if not chr(code).isdigit()}
        digits = digit_glyphs(numbering_systems()[preferences.digits])
        dialect = dialect._replace(glyphs=marks | digits)
    if preferences.first_weekday is not None:
        dialect = dialect._replace(week=base.week._replace(first_day=preferences.first_weekday))
    return dialect


@in_home(5)
def _reworded(base: Dialect, preferences: Preferences) -> Dialect:
    dialect = base._replace(base=base, preferences=preferences)
    if preferences.region and base.cldr_name:
        dialect = dialect._replace(cldr_name=f"{base.cldr_name}_{preferences.region}")
    if preferences.calendar not in (None, base.calendar_system.name):
        from .other_calendars import in_calendar

        dialect = in_calendar(dialect, str(preferences.calendar))
    if preferences.calendar == GREGORIAN.name:  # Once it is stated, no year is another's.
        dialect = dialect._replace(customary=(), foreign_years=None, min_year=1)
    if preferences.hour_cycle:
        from .clocks import on_clock

        dialect = on_clock(dialect, preferences.hour_cycle)
    return dialect

"""A checked definition in the form that formatting and parsing use."""

from collections.abc import Callable, Mapping
from datetime import date
from typing import TYPE_CHECKING, Any, NamedTuple

from .._calendars.base import Calendar, EraNames
from .._time.gregorian import WeekRule
from .home import Home
from .index import tag_index
from .rules import Phrase as Phrase
from .tags import likely_region, normalize, region_of

if TYPE_CHECKING:
    from .words import Words

# The locale that every other inherits from, and the default.
ROOT = "en"
NAME_TOKENS = {
    "MMMM": "months",
    "MMM": "months_short",
    "dddd": "weekdays",
    "ddd": "weekdays_short",
    "dd": "weekdays_min",
}
# The keys whose words, digits and weeks, if a user states them, come before CLDR's.
WORDED_KEYS = (*NAME_TOKENS.values(), "periods", "eras", "digits", "week")
# The calendars with months of their own, and how many names each has. The Hijri ones share theirs.
OTHER_MONTHS = {
    "persian": 12,
    "islamic": 12,
    "hebrew": 14,
    "ethiopic": 13,
    "coptic": 13,
    "indian": 12,
    "chinese": 24,
    "dangi": 24,
}
CALENDAR_KEYS = ("same_day", "next_day", "next_week", "last_day", "last_week", "same_else")
DAY_WORDS = {"yesterday": -1, "today": 0, "tomorrow": 1}
MINUTES_A_DAY = 24 * 60


class Names(NamedTuple):
    """Month or weekday names. `forms` ends with the stand-alone one."""

    forms: tuple[tuple[str, ...], ...]
    for_pattern: Callable[[str], tuple[str, ...]]


class Period(NamedTuple):
    """A part of the day, in minutes from midnight."""

    start: int
    end: int
    text: str
    lower: str


class Era(NamedTuple):
    """An era lasts until the next one starts."""

    since: date
    first_year: int
    name: str
    abbr: str
    narrow: str

    def year_of(self, day: date) -> int:
        return day.year - self.since.year + self.first_year


class Numerals(NamedTuple):
    """Words for the digits, and for the places from the units up."""

    digits: tuple[str, ...]
    places: tuple[str, ...]

    def spell(self, number: int) -> str:
        figures = str(number)
        if len(figures) > len(self.places):
            return figures
        places = self.places[len(figures) - 1 :: -1]
        words = [self.digits[int(f)] + p for f, p in zip(figures, places, strict=True) if f != "0"]
        return " ".join(words) or self.digits[0]


class Buddhist(NamedTuple):
    """Years from `first_year` on are taken for Buddhist ones, as are those marked `era`."""

    first_year: int
    era: str


class ForeignYears(NamedTuple):
    """Years that are likely those of a calendar that we cannot read. `last` is one of them."""

    first: int
    last: int
    name: str


class Lunar(NamedTuple):
    """How a locale's people write lunar dates. `calendar` is None if theirs is not one of ours."""

    calendar: str | None
    marks: tuple[str, ...]  # the calendar's names: 农历
    leap: tuple[str, ...]  # the words that make a month a leap month: 闰
    signs: tuple[str, ...]  # the names of months and days that only lunar dates have: 正月
    days: tuple[str, ...]  # thirty names, or none


class Wording(NamedTuple):
    """One spelling of one template of `[phrases]`."""

    key: str
    argument: Any  # what its own key means, in a table
    text: str  # with its slots and glue
    is_doubtful: bool = False


class Preferences(NamedTuple):
    """What a tag or `Locale.with_options` asks for. None leaves the locale's own way.

    Pickles hold these by position, so a new one goes last.
    """

    calendar: str | None = None
    digits: str | None = None
    hour_cycle: str | None = None
    first_weekday: int | None = None
    order: str | None = None
    is_stand_in: bool | None = None  # for a locale that was not found, whose order is unknown
    region: str | None = None  # as "EG", where CLDR has other digits for it than for the language

    def over(self, others: "Preferences") -> "Preferences":
        """These, with the others' values where these have none."""
        pairs = zip(self, others, strict=True)
        return Preferences._make(theirs if ours is None else ours for ours, theirs in pairs)


NO_PREFERENCES = Preferences()


class _DialectFields(NamedTuple):
    name: str
    cldr_name: str | None
    names: Mapping[str, Names]
    formats: Mapping[str, str]
    ordinal: Phrase
    periods: tuple[Period, ...]
    calendar: Mapping[str, Phrase]
    relative: Mapping[str, Phrase]
    day_words: Mapping[int, str]
    week: WeekRule
    eras: tuple[Era, ...]
    glyphs: Mapping[int, str]
    capitals: Mapping[str, str]  # where a word's first letters differ from Unicode's title case
    numerals: Numerals | None
    variants: Mapping[str, Any]
    aliases: Mapping[str, Any]
    joiners: tuple[str, ...]
    fillers: tuple[str, ...]
    buddhist: Buddhist | None
    min_year: int
    skips_unknown_weekday: bool
    read_words: Callable[[], "Words"]
    read_wordings: Callable[[], list[list[Wording]]]  # each file's, a child's first
    skeletons: Mapping[str, str]  # a Moment pattern for each skeleton that the locale fixes
    own_names: frozenset[str]  # those of WORDED_KEYS that a user has stated
    customary: tuple[str, ...]  # the calendars that its people also write
    foreign_years: ForeignYears | None
    lunar: Lunar | None
    preferences: Preferences
    calendar_system: Calendar
    era_names: Mapping[int, EraNames]  # by CLDR's numbers; empty in the Gregorian calendar
    leap_number: str  # a lunar leap month's number, as "{0}bis"; empty in other calendars
    hour_cycle: str  # "h12" or "h23"
    has_own_order: bool  # whether a user has stated `L`
    base: "Dialect | None"  # the one that this is a variant of
    home: Home  # what has been compiled for it and its variants


class Dialect(_DialectFields):
    """All that one locale decides. `schema` builds one, and `preferences` makes variants of it.

    It never changes, and what higher layers compile for it is keyed on its identity.
    """

    __slots__ = ()
    __hash__ = object.__hash__
    __eq__ = object.__eq__
    __ne__ = object.__ne__

    def __repr__(self) -> str:
        return f"<Dialect {self.name!r}>"

    @property
    def words(self) -> "Words":
        return self.read_words()

    @property
    def territory(self) -> str:
        """The region that it is for or most likely means, such as "US"; "001" is the world."""
        index = tag_index()
        lender = normalize(self.cldr_name or "") or ""
        region = region_of(self.name, index) or likely_region(lender or self.name, index)
        return region.upper() or "001"

    def localize(self, text: str) -> str:
        """Text with the locale's digits and comma."""
        return text.translate(self.glyphs) if self.glyphs else text

    def ordinal_text(self, number: int, token: str) -> str:
        return (self.ordinal({"n": number, "token": token}) or "%d").replace("%d", str(number))

    def period_at(self, minute_of_day: int) -> Period:
        return next(period for period in self.periods if minute_of_day < period.end)

    def era_of(self, day: date) -> Era | None:
        ordinal = day.toordinal()
        return next((era for era in self.eras if era.since.toordinal() <= ordinal), None)

"""The model of a pattern, whatever notation it was written in."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

PATTERN_LIMIT = 1024


class Field(StrEnum):
    """What a part of a date counts or names."""

    ERA = auto()
    YEAR = auto()
    ERA_YEAR = auto()  # counted in the eras of the locale's file
    BUDDHIST_YEAR = auto()
    CENTURY = auto()
    QUARTER = auto()
    MONTH = auto()
    DAY = auto()
    DAY_OF_YEAR = auto()
    JULIAN_DAY = auto()

    WEEKDAY = auto()  # its name
    DAYS_FROM_SUNDAY = auto()  # 0 to 6
    DAYS_INTO_WEEK = auto()  # 0 to 6, from the locale's first day
    LOCALE_WEEKDAY = auto()  # 1 to 7, from the locale's first day
    ISO_WEEKDAY = auto()  # 1 to 7, from Monday
    WEEKDAY_IN_MONTH = auto()  # 2 for the month's second Tuesday

    WEEK = auto()
    WEEK_YEAR = auto()
    ISO_WEEK = auto()
    ISO_WEEK_YEAR = auto()
    SUNDAY_WEEK = auto()  # 0 before the year's first Sunday
    MONDAY_WEEK = auto()  # 0 before the year's first Monday
    WEEK_OF_MONTH = auto()

    PERIOD = auto()
    PERIOD_OR_NOON = auto()
    FLEXIBLE_PERIOD = auto()  # "in the afternoon"
    HOUR = auto()  # 0 to 23
    HOUR_TO_24 = auto()
    HOUR_TO_12 = auto()
    HOUR_TO_11 = auto()
    MINUTE = auto()
    SECOND = auto()
    FRACTION = auto()  # of a second, to `width` digits
    MILLISECOND_OF_DAY = auto()

    OFFSET = auto()  # the system's, for a naive value
    OWN_OFFSET = auto()  # nothing, for a naive value
    OFFSET_OR_Z = auto()
    ZONE = auto()  # the name of the time in force: "CEST"
    GENERIC_ZONE = auto()  # "Central European Time"
    # NARROW is "deber", SHORT "Europe/Berlin", ABBREVIATED "Berlin" and WIDE "Germany Time".
    ZONE_PLACE = auto()

    UNIX_SECONDS = auto()
    UNIX_MILLISECONDS = auto()


PERIOD_FIELDS = frozenset((Field.PERIOD, Field.PERIOD_OR_NOON, Field.FLEXIBLE_PERIOD))
HOUR_FIELDS = frozenset((Field.HOUR, Field.HOUR_TO_24, Field.HOUR_TO_12, Field.HOUR_TO_11))
OFFSET_FIELDS = frozenset((Field.OFFSET, Field.OWN_OFFSET, Field.OFFSET_OR_Z))
ZONE_FIELDS = frozenset((Field.ZONE, Field.GENERIC_ZONE, Field.ZONE_PLACE))
UNIX_FIELDS = frozenset((Field.UNIX_SECONDS, Field.UNIX_MILLISECONDS))
# What a time of day can fill. Every other field needs a date.
TIME_FIELDS = frozenset(
    {Field.MINUTE, Field.SECOND, Field.FRACTION, Field.MILLISECOND_OF_DAY}
    | PERIOD_FIELDS
    | HOUR_FIELDS
    | OFFSET_FIELDS
    | ZONE_FIELDS
)


class FieldStyle(Enum):
    """How a field is shown."""

    NUMBER = auto()  # padded with zeros to `width`
    SPACED = auto()  # padded with spaces
    SIGNED = auto()  # as NUMBER, after a plus sign
    ANY_LENGTH = auto()  # written as NUMBER, and read with any number of digits
    LAST_TWO = auto()  # of a year
    ORDINAL = auto()

    NARROW = auto()  # "T"
    SHORT = auto()  # "Tu"
    ABBREVIATED = auto()  # "Tue"
    WIDE = auto()  # "Tuesday"
    LOWER_CASE = auto()  # "pm"

    # An offset's `width` is 1 for minutes only if it has any, 2 for minutes, 3 for any seconds too.
    BASIC = auto()  # "+0100"
    EXTENDED = auto()  # "+01:00"
    SHORT_GMT = auto()  # "GMT+1"
    LONG_GMT = auto()  # "GMT+01:00"


NAME_STYLES = frozenset(
    (
        FieldStyle.NARROW,
        FieldStyle.SHORT,
        FieldStyle.ABBREVIATED,
        FieldStyle.WIDE,
        FieldStyle.LOWER_CASE,
    )
)


class NameForm(Enum):
    """Whose words a name takes, and in which grammatical form."""

    LOCALE = auto()  # the locale's own, in the form that its rules pick for the pattern
    FORMAT = auto()  # CLDR's, as within a date
    STAND_ALONE = auto()  # CLDR's, as in a heading


class Item(NamedTuple):
    """One field of a pattern. `token` is how it was written, and serves only for messages."""

    field: Field
    style: FieldStyle = FieldStyle.NUMBER
    width: int = 1
    context: NameForm = NameForm.LOCALE
    token: str = ""


class Literal(NamedTuple):
    """Text that stands for itself. In a Moment pattern it takes the locale's digits and comma."""

    text: str
    is_localized: bool = False


class Compound(NamedTuple):
    """Touching numbers that Moment reads as one token, such as `Hmm`."""

    token: str
    items: tuple[Item, ...]


Part = Item | Literal | Compound


class Layout(NamedTuple):
    """A pattern with its macros expanded.

    `parts` are cut as Moment cuts them, which its lenient mode depends on. `moment_text` is the
    pattern in Moment's notation, by which a locale's rules pick the form of a name.
    """

    parts: tuple[Part, ...]
    moment_text: str = ""
    keeps_narrow_spaces: bool = False  # within CLDR's day periods, as browsers do in a range

    def flattened(self) -> list[Item | Literal]:
        """Single items, and the whole runs of text between them."""
        flat: list[Item | Literal] = []
        for part in self.parts:
            last = flat[-1] if flat else None
            if isinstance(part, Compound):
                flat += part.items
            elif isinstance(part, Item):
                flat.append(part)
            elif isinstance(last, Literal) and last.is_localized == part.is_localized:
                flat[-1] = last._replace(text=last.text + part.text)
            elif part.text:
                flat.append(part)
        return flat

    def items(self) -> list[Item]:
        return [part for part in self.flattened() if isinstance(part, Item)]

"""A locale's digits, weeks and calendar, as each notation has them.

Moment's patterns have the locale's own. What comes from CLDR has CLDR's, and strftime has ASCII
digits. A Style also has a browser's calendar. Preferences override them all.
"""

from __future__ import annotations

from .._locale.dialect import Dialect
from .._locale.fields import digit_glyphs
from .._locale.home import in_home
from .._notation.patterns import Notated, StrftimePattern, Style
from .._time.gregorian import WeekRule

ASCII_DIGITS = "0123456789"


def writing_dialect(pattern: Notated, dialect: Dialect) -> Dialect:
    """The variant of a dialect in which a pattern is written."""
    if isinstance(pattern, str):
        return dialect
    if isinstance(pattern, StrftimePattern):
        return _with(dialect, ASCII_DIGITS, (dialect.base or dialect).week)
    return cldr_dialect(styled_dialect(dialect) if isinstance(pattern, Style) else dialect)


def reading_dialect(pattern: Notated, dialect: Dialect) -> Dialect:
    """As `writing_dialect`. ASCII digits are always read, so it keeps the locale's beside them."""
    if isinstance(pattern, str | StrftimePattern):
        return dialect
    if isinstance(pattern, Style):
        dialect = styled_dialect(dialect)
    digits, week = _cldr_conventions(dialect)
    return _with(dialect, (dialect.base or dialect).localize(digits), week)


@in_home()
def styled_dialect(dialect: Dialect) -> Dialect:
    """The variant that counts in the region's first calendar, as a browser's styles do.

    It must be a customary one, since the text of any other would be read back as Gregorian.
    """
    if dialect.preferences.calendar or not dialect.customary:
        return dialect
    from .._cldr.calendars import first_calendar
    from .._locale.preferences import with_calendar

    calendar = first_calendar(dialect.territory)
    return with_calendar(dialect, calendar) if calendar in dialect.customary else dialect


def cldr_dialect(dialect: Dialect) -> Dialect:
    """The variant of a dialect for text that comes from CLDR."""
    return _with(dialect, *_cldr_conventions(dialect))


@in_home()
def _cldr_conventions(dialect: Dialect) -> tuple[str, WeekRule]:
    """The digits and the week rule, before preferences. What a user's locale states comes first."""
    from .._cldr.data import usual_digits, week_of
    from .._cldr.store import nearest_identifier

    base = dialect.base or dialect
    digits, week = base.localize(ASCII_DIGITS), base.week
    if identifier := nearest_identifier(dialect.cldr_name):
        digits = digits if "digits" in base.own_names else usual_digits(identifier)
        week = week if "week" in base.own_names else week_of(base.territory)
    return digits, week


def _with(dialect: Dialect, digits: str, week: WeekRule) -> Dialect:
    base = dialect.base or dialect
    if digits == base.localize(ASCII_DIGITS) and week == base.week:
        return dialect
    from .._locale.preferences import with_preferences

    return with_preferences(_changed_base(base, digits, week), dialect.preferences)


@in_home()
def _changed_base(base: Dialect, digits: str, week: WeekRule) -> Dialect:
    marks = {code: glyph for code, glyph in base.glyphs.items() if not chr(code).isdigit()}
    return base._replace(glyphs=marks | digit_glyphs(digits), week=week)

"""What the supplement says of the lunar calendars alone."""

from .supplement import rows


def leap_number(identifier: str, calendar: str) -> str:
    """A leap month's number, as "{0}bis". It is empty for a calendar that marks none."""
    return rows(identifier, calendar).get("leap number", "")


def names_days(identifier: str, calendar: str, length: str) -> bool:
    """Whether a date of this length has the day's name, as 初五, in the place of its number."""
    return rows(identifier, calendar).get(f"numbering {length}") == "hanidays"

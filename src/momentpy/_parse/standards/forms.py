"""ISO 8601 with RFC 9557, RFC 2822, HTTP, ASP.NET, JavaScript and Go, and the stamps of logs."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import NamedTuple

from ..._notation.patterns import Standard
from ..failure import Code, Failure

# These names belong to the standards, whatever the locale.
MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split()
WEEKDAYS = "Mon Tue Wed Thu Fri Sat Sun".split()

_ANY_MONTH, _ANY_WEEKDAY = "|".join(MONTHS), "|".join(WEEKDAYS)
_MONTH, _WEEKDAY = f"(?P<month_name>{_ANY_MONTH})", f"(?P<weekday>{_ANY_WEEKDAY})"
_DAY = r"(?P<day>\d\d?)"
_TIME = r"(?P<hour>\d\d):(?P<minute>\d\d)(?::(?P<second>\d\d))?"
_MAIL_ZONE = r"(?:(?P<offset>[+-]\d{4}|GMT|Z|z)|(?P<mail_zone>UT|[ECMP][DS]T))"
# RFC 9557. A tag marked "!" must be understood; a calendar only says how to show the date.
_SUFFIXES = (
    r"(?:\[!?(?P<zone>[A-Za-z][\w./+:-]*|[+-]\d\d:\d\d)\])?"
    r"(?:\[(?:!u-ca|[a-z_][a-z0-9_-]*)=[A-Za-z0-9-]+\])*"
)


Groups = dict[str, str]


class Form(NamedTuple):
    """A regex whose groups are named for their fields."""

    regex: str
    standard: Standard | None = None
    # For a form whose groups must be looked at, or rewritten, first. It raises Failure.
    amend: Callable[[Groups], Groups] | None = None


def _iso(dash: str, colon: str, *, is_strict: bool) -> Form:
    space, end = ("", r"\Z") if is_strict else ("(?: +(?=Z))?", " *$")
    # Seconds are written only for an offset that has some: "10:00:00-11:00:00" is a range.
    offset = r"(?P<offset>Z|[+-]\d\d(?::?\d\d|:\d\d:(?!00)\d\d)?)"
    time = (
        rf"(?:[T ](?P<hour>\d\d)(?:{colon}(?P<minute>\d\d)(?:{colon}(?P<second>\d\d)"
        rf"(?:[.,](?P<fraction>\d+))?)?)?(?:{space}{offset})?{_SUFFIXES})?"
    )
    # Only a whole date can have a time.
    return Form(
        rf"(?P<year>\d{{4}}|[+-]\d{{6}}(?={dash}\d\d{dash}\d\d))"
        rf"(?:{dash}(?P<month>\d\d)(?:{end}|{dash}(?P<day>\d\d))"
        rf"|{dash}W(?P<iso_week>\d\d)(?:{end}|{dash}(?P<iso_weekday>\d))"
        rf"|{dash}(?P<day_of_year>\d{{3}})|{end}){time}",
        Standard.ISO_8601,
    )


MAIL = Form(
    rf" *(?:{_WEEKDAY}(?: *, *| +))?{_DAY} *{_MONTH} *(?P<mail_year>\d{{2,4}})"
    rf" +(?P<hour>\d\d) *: *(?P<minute>\d\d)(?: *: *(?P<second>\d\d))? *{_MAIL_ZONE} *",
    Standard.RFC_2822,
)
_OTHERS = (
    # HTTP's two obsolete forms: RFC 850 and asctime.
    rf"{_WEEKDAY}(?:|s|nes|rs|ur)(?:day)?, +{_DAY}-{_MONTH}-(?P<year>\d\d|\d{{4}})"
    rf" +{_TIME} +{_MAIL_ZONE}",
    rf"{_WEEKDAY} +{_MONTH} +{_DAY} +{_TIME} +(?P<year>\d{{4}})",
    # JavaScript's Date.toString(), whose zone name is in the user's language.
    rf"{_WEEKDAY} +{_MONTH} +{_DAY} +(?P<year>\d{{4}}) +{_TIME} +GMT(?P<offset>[+-]\d{{4}})"
    r"(?: +\(.*\))?",
    r"(?:\\?/)?(?i:Date)\((?P<unix>-?\d+)(?P<offset>[+-]\d{4})?\)(?:\\?/)?",
)
_DATE = r"(?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)"
_SECONDS = r"(?:\.(?P<fraction>\d+))?"
_RUN = r"(?P<year>\d{4})(?P<month>\d\d)(?P<day>\d\d)(?P<hour>\d\d)(?P<minute>\d\d)(?P<second>\d\d)"
_WESTERN_OFFSET = re.compile("(?:0[0-9]|1[0-2]):[03]0")


def _unless_offset(groups: Groups) -> Groups:
    if _WESTERN_OFFSET.fullmatch(f"{groups['hour']}:{groups['minute']}"):
        problem = "what follows the date could be a time or an offset: give a pattern"
        raise Failure(Code.AMBIGUOUS, problem, len("2024-03-05"))
    return groups


def _if_universal(groups: Groups) -> Groups:
    if groups["offset"].strip("+0:"):
        raise Failure(Code.CONFLICT, f"Z is UTC, and the offset says {groups['offset']}")
    return groups


def _with_offset_in_minutes(groups: Groups) -> Groups:
    hours, minutes = divmod(int(groups["offset"][1:]), 60)
    return groups | {"offset": f"{groups['offset'][0]}{hours:02}:{minutes:02}"}


def _without_apostrophes(groups: Groups) -> Groups:
    return {name: text.replace("'", "") for name, text in groups.items()}


_OUTSIDE_STRICT = (
    # Go's Time.String(). Its offset is exact, while a program may call a zone anything.
    Form(
        rf"{_DATE} {_TIME}{_SECONDS} (?P<offset>[+-]\d{{4}})"
        r" (?:[+-]\d{2,4}(?: m=[+-][\d.]+)?|[A-Z]{3,5} m=[+-][\d.]+)"
    ),
    # XML Schema's and RFC 9557's days, which may have a zone and no time.
    Form(rf"{_DATE}(?: ?(?P<offset>Z|UTC|GMT|\+\d\d:?\d\d))?{_SUFFIXES}"),
    # File names put a time in the same place as a western offset.
    Form(rf"{_DATE}-(?P<hour>\d\d):(?P<minute>\d\d)", amend=_unless_offset),
    # What comes of adding "Z" to a time that has its offset.
    Form(rf"{_DATE}[T ]{_TIME}{_SECONDS}(?P<offset>\+\d\d:?\d\d)Z", amend=_if_universal),
    # SAS, and the date-time group of NATO.
    Form(rf"{_DAY}{_MONTH}(?P<year>\d\d):{_TIME}{_SECONDS}"),
    Form(
        r"(?P<day>\d\d)(?P<hour>\d\d)(?P<minute>\d\d)(?P<offset>Z)"
        rf" ?{_MONTH} ?(?P<year>\d\d|\d{{4}})"
    ),
    # PDF, and Windows' WMI.
    Form(rf"D:{_RUN}(?:(?P<offset>Z|[+-]\d\d'\d\d)'?)?", amend=_without_apostrophes),
    Form(rf"{_RUN}\.(?P<fraction>\d{{6}})(?P<offset>[+-]\d{{3}})", amend=_with_offset_in_minutes),
    # Mail whose hour is not padded, or whose offset has a colon.
    Form(
        rf"(?:{_WEEKDAY}, *)?{_DAY} +{_MONTH} +(?P<year>\d{{4}}) +(?P<hour>\d\d?):(?P<minute>\d\d)"
        r"(?::(?P<second>\d\d))? +(?P<offset>[+-]\d\d:?\d\d) +\([^()]*\)"
    ),
)


def forms_for(only: Standard | None, *, is_strict: bool) -> list[Form]:
    forms = [_iso("-", ":", is_strict=is_strict), _iso("", "", is_strict=is_strict), MAIL]
    forms += map(Form, _OTHERS)
    if not is_strict:
        forms += _OUTSIDE_STRICT
    return [form for form in forms if only in (None, form.standard)]


_CLOCK = r"\d\d?[:.]\d\d.*"
_STAMPS = (
    # Unix date, Java, Twitter, git, Apache's errors and SQL Server
    rf"(?:{_ANY_MONTH}) +\d\d?,? +(?:\d{{4}},? +)?{_CLOCK}",
    # Apache's access log, Oracle, SAS, and mail with any zone
    rf"\d\d?[ /-]?(?:{_ANY_MONTH})[ /-]?\d{{2,4}}[ :]+{_CLOCK}",
    rf"\d\d?-(?:{_ANY_MONTH})-\d\d(?:\d\d)? *",
    rf"\d\d(?:{_ANY_MONTH})\d{{4}} *",
)
_STAMP = re.compile(
    rf" *\[?(?:(?:{_ANY_WEEKDAY})(?:[a-z]*day)?,? +)?(?:{'|'.join(_STAMPS)})".lower()
)


def is_stamp(folded: str) -> bool:
    """Whether text is laid out as programs write English names, in whatever locale."""
    return _STAMP.fullmatch(folded) is not None

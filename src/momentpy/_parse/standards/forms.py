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
_MICROSECONDS = {"hour": 3_600_000_000, "minute": 60_000_000, "second": 1_000_000}


Groups = dict[str, str]


class Form(NamedTuple):
    """A regex whose groups are named for their fields."""

    regex: str
    standard: Standard | None = None
    # For a form whose groups must be looked at, or rewritten, first. It raises Failure.
    amend: Callable[[Groups], Groups] | None = None


def _iso(dash: str, colon: str, *, is_strict: bool) -> Form:
    clock = (
        rf"[T ](?P<hour>\d\d)(?:{colon}(?P<minute>\d\d)(?:{colon}(?P<second>\d\d)"
        r"(?:[.,](?P<fraction>\d+))?)?)?"
    )
    return Form(_iso_regex(dash, clock, is_strict=is_strict), Standard.ISO_8601)


def _iso_with_decimals(dash: str, colon: str) -> Form:
    """A fraction of an hour or a minute. It needs the T: people write 14.50 for 14:50."""
    clock = rf"T(?P<hour>\d\d)(?:{colon}(?P<minute>\d\d))?[.,](?P<fraction>\d+)"
    return Form(_iso_regex(dash, clock, is_strict=False), Standard.ISO_8601, _without_decimals)


def _iso_regex(dash: str, clock: str, *, is_strict: bool) -> str:
    space, end = ("", r"\Z") if is_strict else ("(?: +(?=Z))?", " *$")
    # Seconds are written only for an offset that has some: "10:00:00-11:00:00" is a range.
    offset = r"(?P<offset>Z|[+-]\d\d(?::?\d\d|:\d\d:(?!00)\d\d)?)"
    # Only a whole date can have a time.
    return (
        rf"(?P<year>\d{{4}}|[+-]\d{{6}}(?={dash}\d\d{dash}\d\d))"
        rf"(?:{dash}(?P<month>\d\d)(?:{end}|{dash}(?P<day>\d\d))"
        rf"|{dash}W(?P<iso_week>\d\d)(?:{end}|{dash}(?P<iso_weekday>\d))"
        rf"|{dash}(?P<day_of_year>\d{{3}})|{end})(?:{clock}(?:{space}{offset})?{_SUFFIXES})?"
    )


def _without_decimals(groups: Groups) -> Groups:
    digits, unit = groups["fraction"], "minute" if "minute" in groups else "hour"
    microseconds = int(digits) * _MICROSECONDS[unit] // 10 ** len(digits)
    minute, microseconds = divmod(microseconds, _MICROSECONDS["minute"])
    second, microseconds = divmod(microseconds, _MICROSECONDS["second"])
    smaller = {"second": f"{second:02}", "fraction": f"{microseconds:06}"}
    return {"minute": f"{minute:02}"} | groups | smaller


def _refuse_military_zone(groups: Groups) -> Groups:
    letter = groups["letter"].upper()
    problem = f'"{letter}" may be a military zone, whose offset mail gets wrong: write the offset'
    raise Failure(Code.AMBIGUOUS, problem)


_MAIL_TIME = (
    rf"{_DAY} *{_MONTH} *(?P<mail_year>\d{{2,4}})"
    r" +(?P<hour>\d\d) *: *(?P<minute>\d\d)(?: *: *(?P<second>\d\d))?"
)
_MAIL_WEEKDAY = rf"{_WEEKDAY}(?: *, *| +)"
_MAIL = Form(rf" *(?:{_MAIL_WEEKDAY})?{_MAIL_TIME} *{_MAIL_ZONE} *", Standard.RFC_2822)
# RFC 822 gave these letters the wrong signs. With no weekday, most are a language's mark for hours.
_MILITARY_MAIL = (
    Form(rf"{start}{_MAIL_TIME} +(?P<letter>{letter}) *", Standard.RFC_2822, _refuse_military_zone)
    for start, letter in ((f" *{_MAIL_WEEKDAY}", "[A-IK-Y]"), (" *", "[AP]"))
)
_MAIL_FORMS = (_MAIL, *_MILITARY_MAIL)
# Its hour is not padded, or its offset has a colon. Without a comment it needs no form.
_CARELESS_MAIL = Form(
    rf" *(?:{_WEEKDAY}, *)?{_DAY} +{_MONTH} +(?P<year>\d{{4}}) +(?P<hour>\d\d?):(?P<minute>\d\d)"
    r"(?::(?P<second>\d\d))? +(?P<offset>[+-]\d\d:?\d\d) *"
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


def _unless_range(groups: Groups) -> Groups:
    start, end = f"{groups['hour']}:{groups.get('minute', '00')}", groups["offset"][1:]
    if end > start:
        problem = (
            f'"-{end}" could be an offset or the end of a range: '
            "give the pattern ISO_8601 for the one, or call interpret() for the other"
        )
        raise Failure(Code.AMBIGUOUS, problem, len("2024-03-05 "))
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
)
# It has ISO 8601's shape, and so comes before it.
_RANGE_OR_OFFSET = Form(
    rf"{_DATE} (?P<hour>\d\d)(?::(?P<minute>\d\d))?(?P<offset>-\d\d(?::\d\d)?)",
    amend=_unless_range,
)


def forms_for(only: Standard | None, *, is_strict: bool) -> list[Form]:
    """The first form that fits a text reads it."""
    forms = [_iso("-", ":", is_strict=is_strict), _iso("", "", is_strict=is_strict), *_MAIL_FORMS]
    forms += map(Form, _OTHERS)
    if not is_strict:
        with_decimals = (_iso_with_decimals("-", ":"), _iso_with_decimals("", ""))
        forms = [_RANGE_OR_OFFSET, *forms, *with_decimals, *_OUTSIDE_STRICT]
    return [form for form in forms if only in (None, form.standard)]


def forms_with_comments(only: Standard | None, *, is_strict: bool) -> list[Form]:
    """Those that may have comments and folded lines, which their regexes take as spaces."""
    forms = _MAIL_FORMS if is_strict else (*_MAIL_FORMS, _CARELESS_MAIL)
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

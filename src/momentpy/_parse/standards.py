"""The forms that machines write: ISO 8601, RFC 2822, HTTP, ASP.NET and JavaScript."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from functools import cache
from itertools import chain
from typing import Any

from .._tokens import Standard
from .captures import Capture
from .numbers import fraction, split_offset, year_of
from .source import Source

Captures = list[Capture] | None

# These names belong to the standards, whatever the locale.
_MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split()
_WEEKDAYS = "Mon Tue Wed Thu Fri Sat Sun".split()
_MAIL_ZONES = {"UT": 0, "GMT": 0, "Z": 0, "EDT": -4, "EST": -5, "CDT": -5, "CST": -6}
_MAIL_ZONES |= {"MDT": -6, "MST": -7, "PDT": -7, "PST": -8}


def _iso(dash: str, colon: str) -> str:
    time = (
        rf"(?:[T ](?P<hour>\d\d)(?:{colon}(?P<minute>\d\d)(?:{colon}(?P<second>\d\d)"
        r"(?:[.,](?P<microsecond>\d+))?)?)?(?P<offset>Z|[+-]\d\d(?::?\d\d)?)?)?"
    )
    # Only a whole date can have a time.
    return (
        rf"(?P<year>\d{{4}}|[+-]\d{{6}}(?={dash}\d\d{dash}\d\d))"
        rf"(?:{dash}(?P<month>\d\d)(?:$|{dash}(?P<day>\d\d))"
        rf"|{dash}W(?P<iso_week>\d\d)(?:$|{dash}(?P<iso_weekday>\d))"
        rf"|{dash}(?P<day_of_year>\d{{3}})|$){time}"
    )


_WEEKDAY = f"(?P<weekday>{'|'.join(_WEEKDAYS)})"
_MONTH = f"(?P<month>{'|'.join(_MONTHS)})"
_DAY = r"(?P<day>\d\d?)"
_TIME = r"(?P<hour>\d\d):(?P<minute>\d\d)(?::(?P<second>\d\d))?"
_ZONE = rf"(?P<offset>{'|'.join(_MAIL_ZONES)}|z|[+-]\d{{4}})"
_MAIL = rf" *(?:{_WEEKDAY},? +)?{_DAY} +{_MONTH} +(?P<year>\d{{2,4}}) +{_TIME} +{_ZONE} *"
_OTHER_FORMS = (
    # HTTP's two obsolete forms: RFC 850 and asctime.
    rf"{_WEEKDAY}(?:|s|nes|rs|ur)(?:day)?, +{_DAY}-{_MONTH}-(?P<year>\d\d|\d{{4}})"
    rf" +{_TIME} +{_ZONE}",
    rf"{_WEEKDAY} +{_MONTH} +{_DAY} +{_TIME} +(?P<year>\d{{4}})",
    # JavaScript's Date.toString(), whose zone name is in the user's language.
    rf"{_WEEKDAY} +{_MONTH} +{_DAY} +(?P<year>\d{{4}}) +{_TIME} +GMT(?P<offset>[+-]\d{{4}})"
    r"(?: +\(.*\))?",
    r"(?:\\?/)?(?i:Date)\((?P<unix>-?\d+)(?P<offset>[+-]\d{4})?\)(?:\\?/)?",
)
_COMMENT_OR_FOLD = re.compile(r"\([^()]*\)|\s")


def _mail_year(digits: str) -> int:
    year = int(digits)
    return year if year > 999 else year + (2000 if year < 50 else 1900)


def _offset(text: str) -> tuple[int, int, int]:
    hours = _MAIL_ZONES.get(text.upper())
    return split_offset(text) if hours is None else (-1, -hours, 0)


_CONVERSIONS: Mapping[str, Callable[[str], Any]] = {
    "year": year_of,
    "month": lambda text: int(text) if text.isdigit() else _MONTHS.index(text.title()) + 1,
    "weekday": lambda text: (_WEEKDAYS.index(text.title()),),
    "microsecond": fraction,
    "offset": _offset,
    "unix": lambda text: int(text) * 1000,
}


# Each form, with any conversions of its own.
_Forms = list[tuple[str, Mapping[str, Callable[[str], Any]]]]
_FORMS: dict[Standard | None, _Forms] = {
    Standard.ISO_8601: [(_iso("-", ":"), {}), (_iso("", ""), {})],
    Standard.RFC_2822: [(_MAIL, {"year": _mail_year})],
}
_FORMS[None] = [*chain(*_FORMS.values()), *((form, {}) for form in _OTHER_FORMS)]
_compiled = cache(re.compile)


def read_standard(source: Source, mode: str, only: Standard | None) -> Captures:
    """Captures, or None for another form. Outside strict mode, case and outer space are free."""
    text, start, flags = source.text, 0, re.ASCII
    if mode != "strict":
        start, flags = source.skip_spaces(0), re.ASCII | re.IGNORECASE
        text = text.rstrip()
    for form, conversions in _FORMS[only]:
        # Comments and folded lines are RFC 2822's alone. Blanking them keeps positions.
        subject = _COMMENT_OR_FOLD.sub(_blank, text) if form is _MAIL else text
        if match := _compiled(form, flags).fullmatch(subject, start):
            convert = {**_CONVERSIONS, **conversions}
            return [
                Capture(field, convert.get(field, int)(found), *match.span(field))
                for field, found in match.groupdict().items()
                if found is not None
            ]
    return None


def _blank(match: re.Match[str]) -> str:
    return " " * len(match[0])

"""Reading the names of zones."""

from __future__ import annotations

import re
from datetime import UTC, datetime, timedelta, timezone, tzinfo

from .._errors import quote
from .._locale.grammar import Grammar
from .._time.zones import in_zone
from .failure import Code, Failure
from .record import ZoneName

UNIVERSAL_NAMES = ("utc", "gmt", "coordinated universal time")
_NAME = re.compile("coordinated universal time|[a-z]{1,6}")
_MAIL_HOURS = {"ut": 0, "z": 0, "edt": -4, "est": -5, "cdt": -5, "cst": -6}
_MAIL_HOURS |= {"mdt": -6, "mst": -7, "pdt": -7, "pst": -8}


def zone_name_ends(text: str, start: int, grammar: Grammar) -> list[int]:
    """Where each name that may start here in folded text ends, the longest first."""
    match = _NAME.match(text, start)
    return [match.end()] if match else []


def zone_named(
    name: ZoneName,
    wall: datetime,
    grammar: Grammar,
    tz: tzinfo | None,
    offset: timedelta | None = None,
) -> tzinfo:
    """The zone or offset that a name means beside a wall-clock time, or a Failure."""
    if name.text in UNIVERSAL_NAMES:
        return UTC
    if tz is not None:
        # Either side of a repeated hour first, then the year's winter and summer.
        seasons = (wall.replace(month=month, day=15) for month in (1, 7))
        for probe in (wall, wall.replace(fold=1), *seasons):
            local = in_zone(probe, tz)
            if (local.tzname() or "").lower() == name.text:
                return timezone(local.utcoffset() or timedelta())
    if name.in_mail_form and name.text in _MAIL_HOURS:
        return timezone(timedelta(hours=_MAIL_HOURS[name.text]))
    hint = f"an abbreviation of {tz}" if tz else "UTC or GMT; pass tz to read others"
    raise Failure(Code.UNKNOWN_WORD, f"{quote(name.text.upper(), 24)} is not {hint}")

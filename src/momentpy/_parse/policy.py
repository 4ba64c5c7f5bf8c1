"""The caller's side of a parse: how freely to read, and where and when the caller is."""

from __future__ import annotations

from datetime import datetime, tzinfo
from enum import StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

from .._errors import did_you_mean, quote
from .._format.values import Zone, as_datetime
from .._time.zones import get_zone


class Policy(NamedTuple):
    """What a reading allows, and what it checks."""

    folds: bool  # any case, accents, spacing and padding
    swaps_separators: bool  # "-", "/" and "." for one another
    widens_years: bool  # two digits where the pattern has four
    checks_agreement: bool  # nothing that was read is dropped
    doubts_years: bool  # a year may be another calendar's
    guesses: bool  # Moment's forgiving mode
    first_year: int | None = None  # of the hundred that two digits stand for; None is Moment's rule


STRICT = Policy(
    folds=False,
    swaps_separators=False,
    widens_years=False,
    checks_agreement=True,
    doubts_years=False,
    guesses=False,
)
SMART = Policy(
    folds=True,
    swaps_separators=True,
    widens_years=True,
    checks_agreement=True,
    doubts_years=True,
    guesses=False,
)
LENIENT = SMART._replace(checks_agreement=False, guesses=True)
MODES = {"smart": SMART, "strict": STRICT, "lenient": LENIENT}


def policy_for(mode: str) -> Policy:
    if mode not in MODES:
        hint = did_you_mean(str(mode), MODES)
        raise ValueError(f"the mode {quote(str(mode))} is not one of {', '.join(MODES)}{hint}")
    return MODES[mode]


class Prefer(StrEnum):
    """On which side of now to place what a text leaves open."""

    PAST = auto()
    FUTURE = auto()
    NEAREST = auto()


_PREFERENCES = {each.value: each for each in Prefer}  # Calling an enum is slow.


class Context:
    """The `tz`, `now` and `prefer` of a call."""

    __slots__ = ("now", "prefer", "zone")

    def __init__(self, zone: tzinfo | None, now: datetime | None, prefer: Prefer | None) -> None:
        self.zone = zone
        self.now = now
        self.prefer = prefer

    def clock(self, zone: tzinfo | None) -> datetime:
        """Now, on the wall clock of a zone. A naive `now` is taken to be on it already."""
        if self.now is None:
            return datetime.now(zone)
        return self.now.astimezone(zone) if zone and self.now.tzinfo else self.now


NO_CONTEXT = Context(None, None, None)
_NEAREST = Context(None, None, Prefer.NEAREST)


def context_for(tz: Zone, now: object, prefer: str | None) -> Context:
    if now is None and prefer is None:
        if tz is None:
            return NO_CONTEXT
        if type(tz) is str:
            return _in_zone_named(tz)
    if now is None and tz is None and prefer == "nearest":  # the default for phrases and prose
        return _NEAREST
    return Context(
        None if tz is None else get_zone(tz),
        None if now is None else as_datetime(now, "now"),
        None if prefer is None else _preference(prefer),
    )


@lru_cache(maxsize=1024)
def _in_zone_named(name: str) -> Context:
    return Context(get_zone(name), None, None)


def _preference(prefer: str) -> Prefer:
    try:
        return _PREFERENCES[prefer]
    except (KeyError, TypeError):
        problem = f"prefer is one of {', '.join(Prefer)}, not {quote(str(prefer))}"
        raise ValueError(problem + did_you_mean(str(prefer), Prefer)) from None

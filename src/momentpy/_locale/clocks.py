"""A locale's patterns on the other clock, of 12 hours or of 24."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from .dialect import ROOT, Dialect
from .index import tag_index
from .tags import look_up, normalize

# Only the clock's tokens are told apart, so that macros and all else stay as they are written.
_PIECES = re.compile(r"\[[^\[]*\]|\\?(?:HH?|hh?|kk?|mm?|ss?|S+|.)", re.DOTALL)
_HOURS_OF_12 = ("h", "hh")
_HOURS_OF_24 = ("H", "HH", "k", "kk")
_SMALLER_UNITS = ("m", "s", "S")
_PERIODS = ("A", "a")
# A letter of an ending that is joined to the period, and so goes with it.
_ENDING = re.compile(r"[^\s\x00-\x7f]")


class _HourPatterns(NamedTuple):
    """How CLDR writes a language's hours."""

    hour_of_24: str
    hour_of_12: str
    frame: str  # the period beside the time: "%s A" or "A%s"


def on_clock(dialect: Dialect, hour_cycle: str) -> Dialect:
    """The locale keeps its separators and words; CLDR gives the padding and the period's place."""
    index = tag_index()
    tag = normalize(dialect.cldr_name or ROOT) or ROOT
    row = look_up(tag, index.clocks, index) or look_up(ROOT, index.clocks, index)
    clock = _HourPatterns(*str(row).split(";"))
    clock = clock._replace(frame=spaced_once(clock.frame, dialect))
    convert: Callable[[str], str] = partial(
        _on_12_hours if hour_cycle == "h12" else _on_24_hours, clock
    )
    return dialect._replace(
        hour_cycle=hour_cycle,
        formats={key: convert(pattern) for key, pattern in dialect.formats.items()},
        calendar={key: phrase.changed(convert) for key, phrase in dialect.calendar.items()},
        skeletons={
            skeleton: convert(pattern) if "j" in skeleton else pattern
            for skeleton, pattern in dialect.skeletons.items()
        },
    )


def spaced_once(pattern: str, dialect: Dialect) -> str:
    """A pattern from CLDR for a locale whose day periods may bring their own space."""
    are_spaced = all(period.text.startswith(" ") for period in dialect.periods)
    return pattern.replace(" A", "A") if are_spaced else pattern


def _on_24_hours(clock: _HourPatterns, pattern: str) -> str:
    pieces = _PIECES.findall(pattern)
    hour = next((at for at, piece in enumerate(pieces) if piece in _HOURS_OF_12), None)
    if hour is None:
        return pattern
    pieces[hour] = clock.hour_of_24
    for at in [at for at, piece in enumerate(pieces) if piece in _PERIODS]:
        pieces[at] = ""
        ending = at + 1
        while at < hour and _ENDING.fullmatch(pieces[ending]):
            pieces[ending] = ""
            ending += 1
        towards_hour = ending if at < hour else at - 1
        if pieces[towards_hour].isspace():
            pieces[towards_hour] = ""
    return "".join(pieces)


def _on_12_hours(clock: _HourPatterns, pattern: str) -> str:
    pieces = _PIECES.findall(pattern)
    hour = next((at for at, piece in enumerate(pieces) if piece in _HOURS_OF_24), None)
    if hour is None:
        return pattern
    pieces[hour] = clock.hour_of_12
    if not any(piece in _PERIODS for piece in pieces):
        last = max(at for at, p in enumerate(pieces) if at == hour or p.startswith(_SMALLER_UNITS))
        before, _, after = clock.frame.partition("%s")
        pieces[hour] = before + pieces[hour]
        pieces[last] += after
    return "".join(pieces)

"""Relative time: Moment's thresholds and rounding, and a locale's phrases."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import datetime, timedelta

from .._errors import did_you_mean, quote, warn_missing
from .._locale.grammar import ROOT, Grammar, Phrase
from .._locale.rules import compile_phrase
from .._locale.stock import stock_locale
from .._time.arithmetic import elapsed, months_and_rest

Thresholds = Mapping[str, float | None]
_Limits = tuple[float, float, float, float, float, float | None, float]

_DEFAULTS: Thresholds = {"ss": 44, "s": 45, "m": 45, "h": 22, "d": 26, "w": None, "M": 11}
DEFAULT_LIMITS: _Limits = tuple(_DEFAULTS.values())  # type: ignore[assignment]
_DAY = 86_400_000
# The Gregorian calendar repeats after 400 years.
_CYCLE_DAYS, _CYCLE_MONTHS = 146_097, 4_800


def checked_limits(thresholds: Thresholds) -> _Limits:
    if not isinstance(thresholds, Mapping):
        raise TypeError(f"thresholds is a mapping, not {type(thresholds).__name__}")
    for key, limit in thresholds.items():
        if key not in _DEFAULTS:
            hint = did_you_mean(str(key), _DEFAULTS)
            raise ValueError(f"{quote(str(key))} is not one of {', '.join(_DEFAULTS)}{hint}")
        if not isinstance(limit, int | float) and (key, limit) != ("w", None):
            raise TypeError(f'the threshold "{key}" is a number, not {type(limit).__name__}')
    limits = {**_DEFAULTS, **thresholds}
    if "ss" not in thresholds:
        limits["ss"] = (limits["s"] or 0) - 1
    return tuple(limits.values())  # type: ignore[return-value]


def between(value: datetime, now: datetime, grammar: Grammar, suffix: bool, limits: _Limits) -> str:
    """How far a value is from now. Both are naive, or both are aware."""
    gap = elapsed(value, now)
    months, rest = 0, abs(gap)
    future = rest == gap and bool(gap)
    if rest.days >= 27:  # No month is shorter, whatever the clocks do.
        if value.tzinfo is not None:
            value = value.astimezone(now.tzinfo)
        months, rest = months_and_rest(now, value) if future else months_and_rest(value, now)
    return duration(months, 0, rest.total_seconds() * 1000, future, grammar, suffix, limits)


def of_delta(delta: object, grammar: Grammar, suffix: bool, limits: _Limits) -> str:
    if isinstance(delta, timedelta) and delta == delta:
        months, days, milliseconds = 0.0, 0.0, timedelta.total_seconds(delta) * 1000
    else:
        from dateutil.relativedelta import relativedelta

        if not isinstance(delta, relativedelta):
            raise TypeError(f"delta is a timedelta or a relativedelta, not {type(delta).__name__}")
        months, days = delta.years * 12 + delta.months, delta.days
        seconds = delta.hours * 3600 + delta.minutes * 60 + delta.seconds
        milliseconds = seconds * 1000 + delta.microseconds / 1000
    total = (months * _CYCLE_DAYS / _CYCLE_MONTHS + days) * _DAY + milliseconds
    if min(months, days, milliseconds) < 0 < max(months, days, milliseconds):
        # Moment would add up the sizes of the parts, making "a day less an hour" 25 hours.
        months, days, milliseconds = 0, 0, total
    return duration(abs(months), abs(days), abs(milliseconds), total > 0, grammar, suffix, limits)


def duration(
    months: float,
    days: float,
    milliseconds: float,
    future: bool,
    grammar: Grammar,
    suffix: bool,
    limits: _Limits,
) -> str:
    unit, n = _choose_unit(months, days, milliseconds, limits)
    facts = {"n": n, "suffix": suffix, "future": future, "unit": unit}
    text = grammar.relative[unit](facts)
    is_whole = text is None
    if text is None and unit[0] == "w":
        text = grammar.derive(_cldr_weeks)(facts)
        if text is None:
            in_days = (*limits[:4], float("inf"), None, limits[6])
            return duration(months, days, milliseconds, future, grammar, suffix, in_days)
    elif text is None:
        root = stand_in(grammar, "relative time")
        return duration(months, days, milliseconds, future, root, suffix, limits)
    text = text.replace("%d", grammar.numerals.spell(n) if grammar.numerals else str(n))
    if suffix and not is_whole:
        frame = grammar.relative["future" if future else "past"](facts)
        text = (frame or "%s").replace("%s", text)
    return grammar.localize(text)


def stand_in(grammar: Grammar, what: str) -> Grammar:
    """The root locale, for text that a language lacks."""
    warn_missing(f'the locale "{grammar.name}" has no words for this {what}; using "{ROOT}"')
    return stock_locale(ROOT)._grammar


def _choose_unit(months: float, days: float, ms: float, limits: _Limits) -> tuple[str, int]:
    few_seconds, seconds, minutes, hours, day_limit, weeks, month_limit = limits
    # int(x + 0.5) rounds halves up as JavaScript does, where round() goes to even.
    all_days = days + int(months * _CYCLE_DAYS / _CYCLE_MONTHS + 0.5) if months else days
    n = int(all_days * 86_400 + ms / 1000 + 0.5)
    if n <= few_seconds or n < seconds:
        return "s" if n <= few_seconds else "ss", n or 1
    if (n := int(all_days * 1440 + ms / 60_000 + 0.5)) <= 1 or n < minutes:
        return ("mm", n) if n > 1 else ("m", 1)
    if (n := int(all_days * 24 + ms / 3_600_000 + 0.5)) <= 1 or n < hours:
        return ("hh", n) if n > 1 else ("h", 1)
    if (n := int(all_days + ms / _DAY + 0.5)) <= 1 or n < day_limit:
        return ("dd", n) if n > 1 else ("d", 1)
    if weeks is not None and ((n := int(all_days / 7 + ms / (7 * _DAY) + 0.5)) <= 1 or n < weeks):
        return ("ww", n) if n > 1 else ("w", 1)
    months += (days + ms / _DAY) * _CYCLE_MONTHS / _CYCLE_DAYS
    if (n := int(months + 0.5)) <= 1 or n < month_limit:
        return ("MM", n) if n > 1 else ("M", 1)
    n = int(months / 12 + 0.5)
    return ("yy", n) if n > 1 else ("y", 1)


def _cldr_weeks(grammar: Grammar) -> Phrase:
    from .._cldr.data import nearest
    from .._cldr.phrases import unit_rules

    locale = nearest(grammar.cldr_name)
    rules = unit_rules(locale, "week") if locale else False
    return compile_phrase(rules, ("n", "suffix", "future"), {})

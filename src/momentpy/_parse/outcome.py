"""Choosing among patterns and modes, and wording the error."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any

from .._errors import ParseError, PatternError, did_you_mean, quote
from .._format.values import Zone, as_datetime
from .._locale.grammar import MODES, Grammar
from .._time.zones import get_zone, in_zone
from .._tokens import Standard
from .captures import Context, Failure, most_telling
from .details import TEXT_LIMIT, ParseDetails, Patterns
from .readers import Reader, reader_for

_SHOWN_TEXT = 56


def readers_for(patterns: Patterns, grammar: Grammar, mode: str) -> list[Reader]:
    if mode not in MODES:
        hint = did_you_mean(str(mode), MODES)
        raise ValueError(f"the mode {quote(str(mode))} is not one of {', '.join(MODES)}{hint}")
    listed: Sequence[Any] = patterns if isinstance(patterns, list | tuple) else [patterns]
    if not listed:
        raise PatternError("the list of patterns is empty")
    return [reader_for(pattern, grammar, mode) for pattern in listed]


def context_for(mode: str, tz: Zone, now: object) -> Context:
    zone = None if tz is None else get_zone(tz)
    return Context(mode, zone, None if now is None else as_datetime(now, "now"))


def read(
    text: str, readers: Sequence[Reader], context: Context, flags: bool = False
) -> ParseDetails:
    """With `flags`, a failure also tells what input and tokens went unused."""
    if not isinstance(text, str):
        raise TypeError(f"the text to parse is a str, not {type(text).__name__}")
    if len(text) > TEXT_LIMIT:
        problem = f"it has {len(text):,} characters; the limit is {TEXT_LIMIT:,}"
        return _failed(text, readers[0], Failure(problem, TEXT_LIMIT), [], [])
    careful = context if context.mode != "lenient" else context._replace(mode="smart")
    matches: list[ParseDetails] = []
    failures: dict[Failure, Reader] = {}
    for reader in readers:
        try:
            details = ParseDetails(_value(text, reader, careful), None, reader.pattern, [], [])
        except Failure as failure:
            failures[failure] = reader
            continue
        # A pattern that fits to the letter beats one that fits with smart mode's allowances.
        if len(readers) == 1 or context.mode == "strict" or _fits_exactly(text, reader, careful):
            return details
        matches.append(details)
    if matches:
        return matches[0]
    if context.mode == "lenient" and (forgiven := _forgive(text, readers, context)):
        return forgiven
    nearest = most_telling(failures)
    scan = failures[nearest].scan(text, careful) if flags else None
    return _failed(text, failures[nearest], nearest, *(scan[1:] if scan else ([], [])))


def _value(text: str, reader: Reader, context: Context) -> datetime:
    if (value := reader.quick(text)) is not None:
        # At the ends of the calendar the full reader words the error.
        with suppress(OverflowError):
            return value if context.zone is None else in_zone(value, context.zone)
    return reader.read(text, context)


def _fits_exactly(text: str, reader: Reader, context: Context) -> bool:
    try:
        _value(text, reader, context._replace(mode="strict"))
    except Failure:
        return False
    return True


def _forgive(text: str, readers: Sequence[Reader], context: Context) -> ParseDetails | None:
    """Moment's choice: the first valid scan, unless a later one, valid or not, scores better."""
    scans = [(scan, reader) for reader in readers if (scan := reader.scan(text, context))]
    if not scans:
        return None
    first_valid = next((n for n, s in enumerate(scans) if isinstance(s[0].result, datetime)), 0)
    scan, reader = min(scans[first_valid:], key=lambda pair: pair[0].score)
    if isinstance(scan.result, Failure):
        return _failed(text, reader, scan.result, *scan[1:])
    return ParseDetails(scan.result, None, reader.pattern, *scan[1:])


def _failed(
    text: str, reader: Reader, failure: Failure, unused_input: list[str], unused_tokens: list[str]
) -> ParseDetails:
    pattern = reader.pattern
    if isinstance(pattern, Standard):
        expected = pattern.value
    else:
        expected = quote(pattern, 40) if pattern else "a date"
    message = (
        f"cannot read {quote(text, _SHOWN_TEXT)} as {expected} in {reader.grammar.name}: "
        f"at position {failure.position}, {failure.problem}"
    )
    error = ParseError(message, text, pattern, failure.position)
    return ParseDetails(None, error, pattern, unused_input, unused_tokens)

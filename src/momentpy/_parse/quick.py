"""Shortcuts for text that is exactly what format() writes. They give None for anything else."""

from __future__ import annotations

import re
from collections.abc import Callable
from datetime import UTC, datetime, timedelta, timezone
from functools import cache, lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

from .._format.plan import Lookup, make_plan, offset_text
from .._locale.grammar import Grammar
from .._time.gregorian import full_year
from .._tokens import Piece, expand_macros, tokenize
from .periods import hour_in
from .source import plain_digits
from .words import exact_words

Quick = Callable[[str], datetime | None]

_ARGUMENTS = ("year", "month", "day", "hour", "minute", "second", "microsecond", "tzinfo")
_FIELDS = {
    **dict.fromkeys(("YYYY", "YY"), "year"),
    **dict.fromkeys(("M", "MM", "MMM", "MMMM"), "month"),
    **dict.fromkeys(("D", "DD", "Do"), "day"),
    **dict.fromkeys(("dd", "ddd", "dddd"), "weekday"),
    **dict.fromkeys(("H", "HH", "h", "hh"), "hour"),
    **dict.fromkeys(("m", "mm"), "minute"),
    **dict.fromkeys(("s", "ss"), "second"),
    **dict.fromkeys(("A", "a"), "period"),
    **dict.fromkeys(("Z", "ZZ"), "tzinfo"),
    "SSS": "microsecond",
}
_LONGEST_PATTERN = 128


def never(text: str) -> None:
    return None


@cache
def _offsets(separator: str) -> dict[str, timezone]:
    quarters = (timedelta(minutes=15 * n) for n in range(-12 * 4, 14 * 4 + 1))
    return {offset_text(offset, separator): timezone(offset) for offset in quarters} | {"Z": UTC}


_OFFSETS = _offsets(":")
_USUAL_ISO = re.compile(
    r"\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?(?:Z|[+-](?:0\d|1[01]):[0-5]\d)?)?",
    re.ASCII,
).fullmatch


def quick_iso(text: str) -> datetime | None:
    """fromisoformat takes too much, so it gets only known shapes."""
    # The commonest shapes go first, since four characters cost less than a regex.
    if (
        (len(text) == 19 or text[19:] in _OFFSETS)
        and text[7] == "-"
        and text[10] in "T "
        and text[13] == text[16] == ":"
    ) or _USUAL_ISO(text):
        try:
            return datetime.fromisoformat(text)
        except ValueError:
            pass
    return None


class _Group(NamedTuple):
    """A token's regex and the values of its texts. Without a table, the text is a number."""

    regex: str
    table: dict[str, Any] | None
    has_digits: bool
    is_fixed: bool


def compile_quick(expanded: str, grammar: Grammar, mode: str) -> Quick:
    """One anchored regex and dict look-ups, for patterns that have a whole date and no doubt."""
    if len(expanded) > _LONGEST_PATTERN:
        return never
    pieces = tokenize(expanded)
    tokens = {_FIELDS.get(text): text for text, is_token in pieces if is_token}
    if (
        None in tokens
        or len(tokens) != sum(piece.is_token for piece in pieces)
        or not {"year", "month", "day"} <= tokens.keys()
        or ("period" in tokens) != tokens.get("hour", "").startswith("h")
        or not grammar.localize("0123456789").isdecimal()
    ):
        return never
    groups = [_group(piece, expanded, grammar) for piece in pieces]
    for left, right in pairwise(groups):
        if left.has_digits and right.has_digits and not (left.is_fixed and right.is_fixed):
            return never
    tables = {_FIELDS[p.text]: g.table for p, g in zip(pieces, groups, strict=True) if p.is_token}
    if "period" in tokens:
        tables["period"] = grammar.derive(_hours_by_period, tokens["period"])
    buddhist = grammar.buddhist
    last_year = buddhist.first_year - 1 if buddhist and mode != "strict" else None
    regex = re.compile("".join(group.regex for group in groups))
    factory = _factory(tuple(tables), tables["year"] is None, last_year is not None)
    return factory(regex.fullmatch, last_year, *tables.values())


def compile_usual(grammar: Grammar) -> Quick:
    """The locale's usual dates, alone or before a 24-hour time."""

    def compiled(*patterns: str) -> list[Quick]:
        expanded = (expand_macros(pattern, grammar.formats) for pattern in patterns)
        return [compile_quick(each, grammar, "smart") for each in expanded]

    dates, with_times = compiled("LL", "L", "dddd, LL", "dddd LL", "ll"), compiled("LLL", "LLLL")
    joiners = "".join(f"|{re.escape(joiner)} " for joiner in grammar.joiners)
    time = "([0-9]{1,2}):([0-9]{2})(?::([0-9]{2}))?"
    find_time = re.compile(rf",? (?:{joiners}){time}\Z").search

    def quick(text: str) -> datetime | None:
        for read in with_times:
            if value := read(text):
                return value
        match = find_time(text)
        day = text[: match.start()] if match else text
        for read in dates:
            if value := read(day):
                hour, minute, second = map(int, match.groups("0")) if match else (0, 0, 0)
                if hour < 24 and minute < 60 and second < 60:
                    return datetime(value.year, value.month, value.day, hour, minute, second)
        return None

    return quick


def _group(piece: Piece, expanded: str, grammar: Grammar) -> _Group:
    if not piece.is_token:
        has_digits = piece.text[0].isdigit() or piece.text[-1].isdigit()
        return _Group(re.escape(grammar.localize(piece.text)), None, has_digits, True)
    if piece.text in grammar.names:
        form = grammar.names[piece.text].for_pattern(expanded)
        return _names(grammar, piece.text, form)
    return grammar.derive(_token_group, piece.text)


def _names(grammar: Grammar, token: str, form: tuple[str, ...]) -> _Group:
    meanings: dict[str, set[Any]] = {}
    for word, meaning in exact_words(grammar, token):
        meanings.setdefault(word.lower(), set()).add(meaning)
    clear = [word for word in form if len(meanings.get(word.lower(), ())) == 1]
    return _choice({grammar.localize(word): min(meanings[word.lower()]) for word in clear})


def _token_group(grammar: Grammar, token: str) -> _Group:
    digit = f"[0-9{grammar.localize('0123456789')}]" if grammar.glyphs else "[0-9]"
    field = _FIELDS[token]
    if token == "YYYY":
        return _Group(f"({digit}{{4}})", None, True, True)
    if field == "tzinfo":
        offsets = _offsets(":" if token == "Z" else "")
        return _Group("(Z|[+-][0-9]{2}:?[0-9]{2})", offsets, False, True)
    if field == "period":
        return _choice(grammar.derive(_hours_by_period, token))
    (lookup,) = make_plan(token, grammar)
    assert isinstance(lookup, Lookup)
    value_of = full_year if field == "year" else lambda n: n * (1000 if token == "SSS" else 1)
    first = 1 if field in ("month", "day") else 0
    # Going down leaves the texts of "h" meaning the hours before noon.
    table = {lookup.table[n]: value_of(n) for n in range(len(lookup.table) - 1, first - 1, -1)}
    table |= {plain_digits(text, grammar): value for text, value in table.items()}
    if token == "Do":
        return _choice(table)._replace(is_fixed=False)
    width = len(token)
    return _Group(f"({digit}{{{width},{max(width, 2)}}})", table, True, width > 1)


def _choice(table: dict[str, Any]) -> _Group:
    words = sorted(table, key=len, reverse=True)
    has_digits = any(word[0].isdigit() or word[-1].isdigit() for word in words)
    return _Group(f"({'|'.join(map(re.escape, words))})", table, has_digits, False)


def _hours_by_period(grammar: Grammar, token: str) -> dict[str, dict[int, int]]:
    """For each period's word, the hours that 0 to 11 mean whatever the minute."""
    spans: dict[str, list[Any]] = {}
    for word, span in exact_words(grammar, token):
        spans.setdefault(word.lower(), []).append(span)
    table = {}
    for period in grammar.periods:
        word = period.lower if token == "a" else period.text
        ends = {h: {hour_in(tuple(spans[word.lower()]), h, m) for m in (0, 59)} for h in range(12)}
        hours = {h: fit for h, (fit, *others) in ends.items() if fit is not None and not others}
        table[grammar.localize(word)] = hours
    return table


@lru_cache(maxsize=256)
def _factory(
    fields: tuple[str, ...], has_full_year: bool, has_last_year: bool
) -> Callable[..., Quick]:
    # Only the names of fields become source. Text reaches the function as bound values.
    values = {field: f"{field}s[{field}]" for field in fields}
    if has_full_year:
        values["year"] = "int(year)"
    if "period" in fields:
        values["hour"] = "periods[period][hours[hour]]"
    count = max(n for n, argument in enumerate(_ARGUMENTS, 1) if argument in fields)
    checks = ["value.weekday() == weekdays[weekday]"] * ("weekday" in fields)
    checks += ["value.year <= last_year"] * has_last_year
    source = f"""
def factory(fullmatch, last_year, {", ".join(field + "s" for field in fields)}):
    def quick(text):
        match = fullmatch(text)
        if match is not None:
            {", ".join(fields)} = match.groups()
            try:
                value = datetime({", ".join(values.get(name, "0") for name in _ARGUMENTS[:count])})
                if {" and ".join(checks) or True}:
                    return value
            except (KeyError, ValueError):
                pass
    return quick
"""
    defined: dict[str, Callable[..., Quick]] = {}
    # With this module's globals, `datetime` follows tools such as freezegun, there and back.
    exec(source, globals(), defined)
    return defined["factory"]

"""What strict and smart mode share: the shape of a step, and the steps that are alike."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from .._errors import quote
from .._format.offsets import UTC_NAME
from .._locale.grammar import Grammar
from .._tokens import COMPOUNDS
from .captures import Capture, Failure
from .numbers import NUMBERS, label, split_offset
from .source import Source
from .text.folding import is_letter

# One way to read on from a position: where it ends, and what it finds.
Option = tuple[int, tuple[Capture, ...]]

_SHORTER_READINGS = 6
ZONE = re.compile(
    rf"(?:utc|gmt)?([+-][0-9]{{1,2}}(?::?[0-9]{{2}})?)|({UTC_NAME.lower()}|[a-z]{{1,6}})"
)


class Step(NamedTuple):
    """`read` gives the options at a position, best first. `explain` says why there are none."""

    read: Callable[[Source, int], Sequence[Option]]
    explain: Callable[[Source, int], Failure]


def expecting(what: str) -> Callable[[Source, int], Failure]:
    return lambda source, at: source.expected(what, at)


def describe(token: str) -> str:
    if token in NUMBERS:
        return f"the {label(NUMBERS[token].field)} ({token})"
    if token in COMPOUNDS:
        return f"the time ({token})"
    return f"the {label(NUMBERS[token[:-1]].field)} as an ordinal ({token})"


def number_options(token: str, regex: re.Pattern[str], source: Source, at: int) -> list[Option]:
    """The longest number that the regex takes, then shorter ones, since a number may follow."""
    text = source.lowered
    match = regex.match(text, at)
    if match is None:
        return []
    ends = [match.end()]
    for end in range(min(match.end() - 1, at + _SHORTER_READINGS), at, -1):
        if text[end].isdigit() and regex.fullmatch(text, at, end):
            ends.append(end)
    return [(end, (number_capture(token, text[at:end], at),)) for end in ends]


def number_capture(token: str, digits: str, at: int) -> Capture:
    number = NUMBERS[token]
    return Capture(number.field, number.convert(digits), at, at + len(digits))


def compound_regex(token: str) -> re.Pattern[str]:
    return re.compile("([0-9]{1,2})" + "([0-9]{2})" * (len(COMPOUNDS[token]) - 1))


def compound_captures(token: str, match: re.Match[str]) -> tuple[Capture, ...]:
    parts = enumerate(COMPOUNDS[token], 1)
    return tuple(number_capture(part, match[n], match.start(n)) for n, part in parts)


def compound_step(token: str) -> Step:
    regex = compound_regex(token)

    def read(source: Source, at: int) -> list[Option]:
        longest = regex.match(source.text, at)
        shorter = longest and regex.fullmatch(source.text, at, longest.end() - 1)
        return [(m.end(), compound_captures(token, m)) for m in (longest, shorter) if m]

    return Step(read, expecting(describe(token)))


def zone_capture(match: re.Match[str]) -> Capture:
    """Zones without a name of their own are written "+03" or "UTC+03:00"."""
    if match[1]:
        return Capture("offset", split_offset(match[1]), *match.span())
    return Capture("zone", match[2], *match.span())


def zone_step() -> Step:
    def read(source: Source, at: int) -> list[Option]:
        match = ZONE.match(source.lowered, at)
        return [(match.end(), (zone_capture(match),))] if match else []

    return Step(read, expecting("a zone abbreviation (z)"))


def ordinal_step(token: str, regexes: Sequence[re.Pattern[str]], spelled: dict[str, int]) -> Step:
    """Each regex has the number as its one group."""
    counted = token[:-1]

    def read(source: Source, at: int) -> list[Option]:
        found = [(m.end(), m[1]) for regex in regexes if (m := regex.match(source.text, at))]
        found += [
            (at + len(w), str(n)) for w, n in spelled.items() if source.text.startswith(w, at)
        ]
        found.sort(reverse=True)
        return [(end, (number_capture(counted, digits, at),)) for end, digits in found]

    return Step(read, expecting(describe(token)))


def ordinal_digits(token: str) -> str:
    return {"DDDo": "([0-9]{1,3})", "yo": "([0-9]+)"}.get(token, "([0-9]{1,2})")


def word_capture(kind: str, meanings: Sequence[Any], start: int, end: int) -> Capture:
    """Weekdays and periods keep every meaning, and the rest of the date picks among them."""
    return Capture(kind, meanings[0] if kind in ("month", "era") else tuple(meanings), start, end)


def unknown_word(kind: str, grammar: Grammar, source: Source, at: int) -> Failure:
    article = "an" if kind == "era" else "a"
    if at < len(source.text) and is_letter(source.text[at]):
        return Failure(f"{source.found(at)} is not {article} {label(kind)} in {grammar.name}", at)
    return source.expected(f"the name of {article} {label(kind)}", at)


def ambiguous_word(
    kind: str, meanings: Iterable[int], grammar: Grammar, source: Source, start: int, end: int
) -> Failure:
    names = grammar.names["MMMM" if kind == "month" else "dddd"].forms[-1]
    choices = " or ".join(names[n - (kind == "month")] for n in sorted(meanings))
    return Failure(f"{quote(source.typed_between(start, end), 24)} could be {choices}", start)

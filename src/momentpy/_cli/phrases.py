"""The commands `interpret`, `find` and `repeat`."""

from __future__ import annotations

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from datetime import datetime
from itertools import islice
from typing import TYPE_CHECKING, TypedDict

import momentpy as mp

from .._parse.failure import PROSE_LIMIT
from . import command
from .lines import check_encoding, convert_all, is_piped, open_input

if TYPE_CHECKING:
    from .._phrases.api import Preference

_OPEN_END = ".."  # as in ISO 8601-2


class _Options(TypedDict):
    """What `interpret` and the finders take beside the text."""

    locale: mp.Locale | None
    now: datetime | None
    tz: mp.Zone
    prefer: Preference
    languages: list[str] | str | None
    hours: tuple[int, int] | None


def _hours(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"([0-9]{1,2})[-,]([0-9]{1,2})", text)
    first, last = map(int, match.groups()) if match else (0, 0)
    if first == last or max(first, last) > 24:
        raise ArgumentTypeError("expected two different hours from 0 to 24, as in 8-20")
    return first, last


def _add_hours_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--hours", type=_hours, help='those in which a bare "at 9" lies, as in 8-20'
    )


def _add_shared_options(parser: ArgumentParser) -> None:
    command.add_reading_options(parser)
    command.add_languages_option(parser)
    _add_hours_option(parser)
    parser.add_argument(
        "--periods", action="store_true", help="print each period's start and end, not its value"
    )


def _options(arguments: Namespace) -> _Options:
    is_chosen = arguments.locale or arguments.order
    return {
        "locale": command.chosen_locale(arguments) if is_chosen else None,
        "now": command.chosen_now(arguments),
        "tz": command.chosen_zone(arguments),
        "prefer": arguments.prefer or "nearest",
        "languages": command.chosen_languages(arguments),
        "hours": arguments.hours,
    }


def _columns(reading: mp.Reading, arguments: Namespace) -> str:
    values = (reading.start, reading.end) if arguments.periods else (reading.value,)
    texts = (value.isoformat() if value else _OPEN_END for value in values)
    return "\t".join((*texts, reading.precision))


def _add_phrases(parser: ArgumentParser) -> None:
    parser.add_argument("values", nargs="*", metavar="TEXT", help="a phrase (default: piped lines)")
    _add_shared_options(parser)


def _interpret(arguments: Namespace) -> bool:
    options = _options(arguments)
    if not arguments.values and not is_piped():
        raise mp.MomentError("give a phrase to interpret, or pipe in one a line")
    return convert_all(
        arguments.values, lambda text: [_columns(mp.interpret(text, **options), arguments)]
    )


def _add_file(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help="a text (default: the pipe)")
    _add_shared_options(parser)


def _find(arguments: Namespace) -> bool:
    options = _options(arguments)
    with open_input(arguments.file) as source:
        text = source.read(PROSE_LIMIT + 1)
    if len(text) > PROSE_LIMIT:
        command.report(f"the text is over the limit of {PROSE_LIMIT:,} characters")
        return False
    find = mp.find_periods if arguments.periods else mp.find_dates
    try:
        readings = find(check_encoding(text), **options)
    except mp.ParseError as error:
        command.report(str(error))
        return False
    line, counted = 1, 0
    for reading in readings:
        line += text.count("\n", counted, reading.span[0])
        counted = reading.span[0]
        print(_columns(reading, arguments), line, " ".join(reading.text.split()), sep="\t")
    return True


def _count(text: str) -> int:
    if not re.fullmatch("[0-9]{1,6}", text):
        raise ArgumentTypeError("expected a whole number under a million")
    return int(text)


def _add_rule(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("text", metavar="TEXT", help="what repeats")
    add("-l", "--locale", action="append", help="a language tag; repeat it to give fallbacks")
    command.add_order_option(parser)
    command.add_zone_option(parser)
    add("--now", help="the present, in ISO 8601 (default: the clock's)")
    _add_hours_option(parser)
    add("-n", "--count", type=_count, default=5, help="how many occurrences to print (default: 5)")


def _repeat(arguments: Namespace) -> bool:
    locale, tz = command.chosen_locale(arguments), command.chosen_zone(arguments)
    now = command.chosen_now(arguments)
    try:
        rule = mp.parse_recurrence(arguments.text, locale, now=now, tz=tz, hours=arguments.hours)
    except mp.ParseError as error:
        command.report(str(error))
        return False
    print(rule)
    for occurrence in islice(rule, arguments.count):
        print(occurrence.isoformat())
    return True


INTERPRET = command.Command(
    "interpret",
    "read phrases and periods, and print ISO 8601 and the precision",
    [
        'momentpy interpret "gestern um 18:20" -l de',
        'momentpy interpret "the last 30 days" --periods',
        "momentpy interpret --languages any --now 2026-06-17T10:00 < phrases.txt",
    ],
    _add_phrases,
    _interpret,
)
FIND = command.Command(
    "find",
    "find the dates in a text, and print each with its precision, line and words",
    ["momentpy find letter.txt -l fr", "git log -5 | momentpy find --periods"],
    _add_file,
    _find,
)
REPEAT = command.Command(
    "repeat",
    "read what repeats, and print its rule and its next occurrences",
    ['momentpy repeat "every other Friday at 9am"', 'momentpy repeat "jeden Montag" -l de -n 10'],
    _add_rule,
    _repeat,
    "the text cannot be read",
)

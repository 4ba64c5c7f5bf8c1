"""The commands `interpret` and `find`."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from datetime import datetime
from typing import TypedDict

import momentpy as mp

from .._parse.failure import PROSE_LIMIT
from .._phrases.api import Preference
from . import command
from .lines import check_encoding, convert_all, is_piped, open_input


class _Options(TypedDict):
    """What both functions take beside the text."""

    locale: mp.Locale
    now: datetime | None
    tz: mp.Zone
    prefer: Preference
    languages: list[str] | str | None


def _add_shared_options(parser: ArgumentParser) -> None:
    command.add_reading_options(parser)
    parser.add_argument(
        "--languages",
        action="append",
        metavar="TAGS",
        help='other languages that the text may be in, as in "de,fr", or "any"',
    )


def _options(arguments: Namespace) -> _Options:
    tags = ",".join(arguments.languages or ()).replace(",", " ").split()
    return {
        "locale": command.chosen_locale(arguments),
        "now": command.chosen_now(arguments),
        "tz": command.chosen_zone(arguments),
        "prefer": arguments.prefer or "nearest",
        "languages": "any" if "any" in tags else tags or None,
    }


def _columns(reading: mp.Reading) -> str:
    return f"{reading.value.isoformat()}\t{reading.precision}"


def _add_phrases(parser: ArgumentParser) -> None:
    parser.add_argument("values", nargs="*", metavar="TEXT", help="a phrase (default: piped lines)")
    _add_shared_options(parser)


def _interpret(arguments: Namespace) -> bool:
    options = _options(arguments)
    if not arguments.values and not is_piped():
        raise mp.MomentError("give a phrase to interpret, or pipe in one a line")
    return convert_all(arguments.values, lambda text: [_columns(mp.interpret(text, **options))])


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
    try:
        readings = mp.find_dates(check_encoding(text), **options)
    except mp.ParseError as error:
        command.report(str(error))
        return False
    line, counted = 1, 0
    for reading in readings:
        line += text.count("\n", counted, reading.span[0])
        counted = reading.span[0]
        print(_columns(reading), line, " ".join(reading.text.split()), sep="\t")
    return True


INTERPRET = command.Command(
    "interpret",
    "read phrases and parts of dates, and print ISO 8601 and the precision",
    [
        'momentpy interpret "gestern um 18:20" -l de',
        "momentpy interpret --languages any --now 2026-06-17T10:00 < phrases.txt",
    ],
    _add_phrases,
    _interpret,
)
FIND = command.Command(
    "find",
    "find the dates in a text, and print each with its precision, line and words",
    ["momentpy find letter.txt -l fr", "git log -5 | momentpy find"],
    _add_file,
    _find,
)

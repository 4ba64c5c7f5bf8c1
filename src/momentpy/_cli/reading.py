"""The command `parse`."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from functools import partial

import momentpy as mp

from .._parse.parser import checked_patterns
from . import command
from .lines import convert_all, is_piped
from .rivals import RivalWatch


def _add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("values", nargs="*", metavar="TEXT", help="a date (default: piped lines)")
    add("-p", "--pattern", action="append", help="a pattern; repeat it to offer several")
    command.add_notation_option(parser)
    command.add_reading_options(parser)
    command.add_mode_option(parser)


def _parse(arguments: Namespace) -> bool:
    listed = [command.pattern_in(arguments.notation, each) for each in arguments.pattern or ()]
    checked_patterns(listed or None)  # A bad pattern is not to be blamed on each line.
    read = partial(
        mp.parse_details,
        locale=command.chosen_locale(arguments),
        mode=arguments.mode,
        tz=command.chosen_zone(arguments),
        now=command.chosen_now(arguments),
        prefer=arguments.prefer,
    )
    if not arguments.values and not is_piped():
        raise mp.MomentError("give a date to parse, or pipe in one a line")
    watch = RivalWatch(listed, read)
    is_clean = convert_all(arguments.values, lambda text: [watch.parse(text).isoformat()])
    return is_clean and not watch.has_misread


PARSE = command.Command(
    "parse",
    "read dates as people write them, and print ISO 8601",
    [
        'momentpy parse "5 марта 2026 г." -l ru',
        "momentpy parse -p DD/MM/YYYY -p LL -l es < column.txt",
        'momentpy parse "5. März 2026" -p "%d. %B %Y" --notation strftime -l de',
    ],
    _add_options,
    _parse,
)

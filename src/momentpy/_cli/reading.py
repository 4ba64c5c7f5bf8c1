"""The command `parse`."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

import momentpy as mp

from . import command
from .lines import convert_all, is_piped
from .rivals import RivalWatch


def _add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("values", nargs="*", metavar="TEXT", help="a date (default: piped lines)")
    add("-p", "--pattern", action="append", help="a pattern; repeat it to offer several")
    add("-l", "--locale", action="append", help="a language tag; repeat it to give fallbacks")
    command.add_notation_option(parser)
    command.add_zone_option(parser)
    command.add_mode_option(parser)


def _parse(arguments: Namespace) -> bool:
    zone = command.chosen_zone(arguments)
    listed = [command.pattern_in(arguments.notation, each) for each in arguments.pattern or ()]
    pattern = mp.compile(listed or None, arguments.locale, mode=arguments.mode)
    if not arguments.values and not is_piped():
        raise mp.MomentError("give a date to parse, or pipe in one a line")
    if len(listed) < 2:
        return convert_all(
            arguments.values, lambda text: [pattern.parse(text, tz=zone).isoformat()]
        )
    watch = RivalWatch(listed, pattern, zone)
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

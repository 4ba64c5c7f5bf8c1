"""The command `format`."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

import momentpy as mp

from . import command
from .lines import convert_all, is_piped


def _add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("values", nargs="*", metavar="VALUE", help='a date or "now" (default: piped lines, or now)')
    add("-p", "--pattern", help="a pattern such as LLLL (default: ISO 8601)")
    add("-l", "--locale", action="append", help="a language tag; repeat it for a line in each")
    command.add_notation_option(parser)
    command.add_zone_option(parser)
    command.add_mode_option(parser)


def _format(arguments: Namespace) -> bool:
    zone = command.chosen_zone(arguments)
    pattern = arguments.pattern and command.pattern_in(arguments.notation, arguments.pattern)
    patterns = [mp.compile(pattern, tag) for tag in arguments.locale or [None]]

    def convert(text: str) -> list[str]:
        if text.strip().lower() == "now":
            value = mp.moment(tz=zone).datetime
        else:
            # The locale is the output's. Read in it, "05/03/2026" would change day with each -l.
            mode: mp.Mode = "strict" if arguments.mode == "strict" else "smart"
            iso = mp.try_parse(text, mp.ISO_8601, mode=mode, tz=zone)
            value = iso or mp.parse(text.strip(), mode="strict", tz=zone)
        return [pattern.format(value) for pattern in patterns]

    return convert_all(arguments.values or ([] if is_piped() else ["now"]), convert, len(patterns))


FORMAT = command.Command(
    "format",
    "write ISO 8601 values in a locale",
    [
        "momentpy format 2026-03-05T14:30 -p LLLL -l de -l ja",
        "momentpy format -p LT --tz Asia/Tokyo",
        "momentpy format -p MMMd --notation skeleton -l fa-u-ca-persian",
        "momentpy format -p LL -l fr < iso-dates.txt",
    ],
    _add_options,
    _format,
)

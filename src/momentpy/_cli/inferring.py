"""The command `infer`."""

from __future__ import annotations

import os
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from itertools import chain

import momentpy as mp

from .._notation.patterns import Standard
from .command import Command, add_order_option, chosen_locale, report
from .lines import check_encoding, lines_of, open_input


def _add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("values", nargs="*", metavar="TEXT", help="dates, or a file of them (default: piped lines)")
    add("-l", "--locale", action="append", help="a language tag; it also settles day and month")
    add_order_option(parser)


def _texts(values: list[str]) -> Iterator[str]:
    is_file = len(values) == 1 and (values[0] == "-" or os.path.exists(values[0]))
    if values and not is_file:
        yield from values
        return
    with open_input(values[0] if values else None) as source:
        yield from map(check_encoding, lines_of(source))


def _infer(arguments: Namespace) -> bool:
    locale = chosen_locale(arguments) if arguments.locale or arguments.order else None
    try:
        # A null row comes first, so that errors count rows as an editor counts lines.
        found = mp.infer_pattern(chain([None], _texts(arguments.values)), locale)
    except mp.ParseError as error:
        report(str(error))
        return False
    print(found.pattern.name if isinstance(found.pattern, Standard) else found.pattern)
    if found.locale.tag != mp.get_locale(locale).tag:
        report(f"read it with -l {found.locale.tag}")
    return True


INFER = Command(
    "infer",
    "find the pattern of a column of dates",
    ["momentpy infer column.txt", "cut -d';' -f1 export.csv | tail -n +2 | momentpy infer -l de"],
    _add_options,
    _infer,
)

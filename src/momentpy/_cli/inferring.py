"""The command `infer`."""

from __future__ import annotations

import os
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator
from contextlib import closing
from typing import TypeVar

import momentpy as mp

from .._notation.patterns import Standard
from . import command
from .lines import check_line, lines_of, open_input
from .progress import Progress

_Line = TypeVar("_Line")
_LINES_BETWEEN_UPDATES = 1 << 14


def _add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("values", nargs="*", metavar="TEXT", help="dates, or a file of them (default: piped lines)")
    add("-l", "--locale", action="append", help="a language tag; it also settles day and month")
    command.add_languages_option(parser)
    command.add_order_option(parser)
    add("--skip-bad", action="store_true", help="pass over the lines that are no date")


def _texts(values: list[str], *, skips_bad: bool) -> Iterator[str]:
    is_file = len(values) == 1 and (values[0] == "-" or os.path.exists(values[0]))
    if values and not is_file:
        yield from values
        return
    with open_input(values[0] if values else None) as source:
        for number, text in enumerate(lines_of(source), 1):
            try:
                yield check_line(text)
            except mp.ParseError as error:
                if not skips_bad:
                    raise mp.ParseError(f"row {number}: {error}") from None
                yield ""


def _counted(lines: Iterable[_Line], progress: Progress) -> Iterator[_Line]:
    for number, line in enumerate(lines):
        if number % _LINES_BETWEEN_UPDATES == 0:
            progress.show(f"line {number:,}")
        yield line


def _infer(arguments: Namespace) -> bool:
    from .._columns.one_pattern import one_pattern
    from .._columns.streams import spooled

    locales, progress = command.chosen_locales(arguments), Progress()
    texts = _counted(_texts(arguments.values, skips_bad=arguments.skip_bad), progress)
    errors = "null" if arguments.skip_bad else "raise"
    try:
        with closing(progress), spooled(texts) as source:
            found = one_pattern(
                lambda: _counted(source(), progress), locales, errors, command.line_number
            )
    except mp.ParseError as error:
        command.report(str(error))
        return False
    pattern = found.pattern
    print(pattern.name if isinstance(pattern, Standard) else getattr(pattern, "text", pattern))
    if isinstance(pattern, mp.StrftimePattern):
        command.report("read it with --notation strftime")
    if found.locale.tag != locales.home.tag:
        command.report(f"read it with -l {found.locale.tag}")
    if found.first_year:
        command.report(f"read it with --first-year {found.first_year}")
    return True


INFER = command.Command(
    "infer",
    "find the pattern of a column of dates",
    ["momentpy infer column.txt", "cut -d';' -f1 export.csv | momentpy infer -l de --skip-bad"],
    _add_options,
    _infer,
    "no one pattern fits",
)

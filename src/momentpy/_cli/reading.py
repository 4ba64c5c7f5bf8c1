"""The command `parse`."""

from __future__ import annotations

from argparse import ArgumentParser, ArgumentTypeError, Namespace

import momentpy as mp

from .._notation.mistakes import warn_if_mistaken
from .._parse.parser import checked_patterns, parser_for
from .._parse.policy import Context, context_for
from . import command
from .lines import check_line, convert_all, is_piped, lines_of, standard_input
from .rivals import RivalWatch


def _add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("values", nargs="*", metavar="TEXT", help="a date (default: piped lines)")
    add("-p", "--pattern", action="append", help="a pattern; repeat it to offer several")
    command.add_notation_option(parser)
    command.add_reading_options(parser)
    command.add_mode_option(parser)
    add(
        "--first-year",
        type=_first_year,
        metavar="YEAR",
        help="the first of the hundred years that two digits stand for",
    )


def _parse(arguments: Namespace) -> bool:
    listed = [command.pattern_in(arguments.notation, each) for each in arguments.pattern or ()]
    checked_patterns(listed or None)  # A bad pattern is not to be blamed on each line.
    if not arguments.values and not is_piped():
        raise mp.MomentError("give a date to parse, or pipe in one a line")
    zone, now = command.chosen_zone(arguments), command.chosen_now(arguments)
    context = context_for(zone, now, arguments.prefer)
    if not (arguments.values or listed or arguments.mode == "strict"):
        return _parse_column(arguments, context)
    locale = command.chosen_locale(arguments)

    def read(text: str, patterns: mp.Patterns) -> mp.ParseDetails:
        compiled = checked_patterns(patterns)
        parser = parser_for(compiled, locale._dialect, arguments.mode, arguments.first_year)
        return parser.details(text, context)

    warn_if_mistaken(listed)
    watch = RivalWatch(listed, read)
    is_clean = convert_all(arguments.values, lambda text: [watch.parse(text).isoformat()])
    return is_clean and not watch.has_misread


def _parse_column(arguments: Namespace, context: Context) -> bool:
    from .._columns.streams import StreamReader

    locales, is_clean = command.chosen_locales(arguments), True
    reader = StreamReader(locales, context, command.line_number, arguments.first_year)
    for number, (text, value, error) in enumerate(reader.outcomes(lines_of(standard_input())), 1):
        try:
            check_line(text)
        except mp.ParseError as unreadable:
            value, error = None, unreadable
        # The lines that the column leaves open are reported together.
        if error and not (reader.refusal and error.code == reader.refusal.code):
            command.report(f"line {number}: {error}")
        is_clean &= error is None
        print(value.isoformat() if value else "")
    if reader.refusal and not is_clean:
        command.report(str(reader.refusal))
    if reader.conflict:
        command.report(str(reader.conflict))
    return is_clean and not reader.conflict


def _first_year(text: str) -> int | None:
    try:
        return mp.compile(None, first_year=int(text)).first_year
    except ValueError:
        raise ArgumentTypeError("it is a whole year, such as 1939") from None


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

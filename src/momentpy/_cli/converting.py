"""The command `convert`."""

from __future__ import annotations

import io
import warnings
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import closing

import momentpy as mp

from .._errors import quote
from .._parse.policy import context_for
from . import command
from .progress import Progress


def _encoding(name: str) -> str:
    try:
        io.TextIOWrapper(io.BytesIO(), name)
    except LookupError:
        raise ArgumentTypeError(f"{quote(name)} is no encoding; try cp1252 or utf-16") from None
    return name


def _add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", help='a CSV or TSV file, or "-" for the pipe')
    add(
        "-c",
        "--column",
        action="append",
        default=[],
        help="a column's name or number; repeat it for more (default: those that hold dates)",
    )
    add("-o", "--output", metavar="OUT", help="the file to write, which may be FILE itself")
    command.add_reading_options(parser)
    command.add_languages_option(parser)
    add("-p", "--pattern", help="the pattern of the columns that -c names (default: inferred)")
    add("--to", metavar="PATTERN", help="the pattern to write (default: ISO 8601)")
    add("--to-locale", metavar="TAG", help="the locale of --to (default: that of -l)")
    command.add_notation_option(parser)
    add("--encoding", type=_encoding, default="utf-8", metavar="NAME", help="(default: utf-8)")


def _pattern(arguments: Namespace, text: str | None, locale: mp.Tags) -> mp.Pattern | None:
    if not text:
        return None
    # A pattern that is likely a mistake would write junk over every date.
    with warnings.catch_warnings(action="error", category=mp.PatternWarning):
        try:
            pattern = mp.compile(command.pattern_in(arguments.notation, text), locale)
        except mp.PatternWarning as warning:
            raise mp.PatternError(str(warning)) from None
    pattern._get_formatter()  # A bad pattern is not to be blamed on each cell.
    return pattern


def _convert(arguments: Namespace) -> bool:
    import csv

    from .conversion import Conversion, Options
    from .table_files import open_output, open_table
    from .tables import ROW_LIMIT

    if arguments.pattern and not arguments.column:
        raise mp.MomentError("-p needs -c, to say which column has that pattern")
    if arguments.to_locale and not arguments.to:
        raise mp.MomentError("--to-locale needs a pattern, as in --to LL")
    locales, encoding = command.chosen_locales(arguments), arguments.encoding
    options = Options(
        arguments.column,
        locales,
        context_for(
            command.chosen_zone(arguments), command.chosen_now(arguments), arguments.prefer
        ),
        _pattern(arguments, arguments.pattern, locales.home),
        _pattern(arguments, arguments.to, arguments.to_locale or locales.home),
    )
    # Rows are held to our own limit, whose message names the row.
    csv.field_size_limit(4 * ROW_LIMIT)
    try:
        # The input closes first, since Windows replaces no file that is open.
        with (
            open_output(arguments.output, encoding) as output,
            open_table(arguments.file, encoding) as file,
            closing(Progress()) as progress,
        ):
            conversion = Conversion(file, options, progress)
            conversion.decide()
            conversion.write(output)
    except UnicodeEncodeError as error:
        lacking = quote(error.object[error.start : error.end])
        raise mp.MomentError(f"{encoding} cannot hold {lacking}: choose another --to") from None
    except UnicodeError:
        cure = "name its encoding, as in --encoding cp1252 or --encoding utf-16"
        raise mp.MomentError(f"{arguments.file} is not {encoding} text: {cure}") from None
    return conversion.is_clean


CONVERT = command.Command(
    "convert",
    "rewrite the date columns of a CSV or TSV file",
    [
        "momentpy convert statement.csv -o statement.csv",
        "momentpy convert export.csv -c Datum -l de --encoding cp1252 > iso.csv",
        "momentpy convert orders.tsv --order DMY --to LL --to-locale fr",
    ],
    _add_options,
    _convert,
    "a bad cell, an ambiguous column or no column of dates; the rest is written",
)

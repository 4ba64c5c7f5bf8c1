"""What a command is, and the options that several commands share."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from datetime import datetime, tzinfo
from typing import TYPE_CHECKING, NamedTuple

from .._locale.dialect import ROOT
from .._locale.lookup import find
from .._locale.model import Locale
from .._locale.orders import ORDERS
from .._notation.patterns import (
    AnyPattern,
    CldrPattern,
    Notated,
    Skeleton,
    Standard,
    StrftimePattern,
    style_named,
)
from .._parse.api import parse
from .._parse.policy import MODES, Prefer
from .._time.zones import get_zone

if TYPE_CHECKING:
    from .._columns.inference.languages import Locales

_NOTATIONS: dict[str, Callable[[str], Notated]] = {
    "moment": str,
    "style": style_named,
    "skeleton": Skeleton,
    "strftime": StrftimePattern,
    "cldr": CldrPattern,
}


class Command(NamedTuple):
    """`run` says whether all went well. The first example also stands in the program's help."""

    name: str
    summary: str
    examples: list[str]
    add_options: Callable[[ArgumentParser], None]
    run: Callable[[Namespace], bool]
    failure: str = "a value or a line cannot be read"  # what status 1 means


def report(message: str) -> None:
    from .advice import in_flags

    if sys.stderr is not None:  # `print` would take standard output in its place.
        print(f"momentpy: {in_flags(message)}", file=sys.stderr)


def line_number(row: int) -> int:
    return row + 1


def add_zone_option(parser: ArgumentParser) -> None:
    parser.add_argument("--tz", help="an IANA time zone or an offset, to read in or convert to")


def add_mode_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--mode", choices=MODES, default="smart", help="how to read (default: smart)"
    )


def add_notation_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--notation",
        choices=_NOTATIONS,
        default="moment",
        help="that of patterns (default: moment)",
    )


def add_order_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--order",
        type=str.upper,
        choices=ORDERS,
        help="that of day, month and year in an all-numeric date (default: the locale's)",
    )


def add_languages_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--languages",
        action="append",
        metavar="TAGS",
        help='other languages that the text may be in, as in "de,fr", or "any"',
    )


def add_reading_options(parser: ArgumentParser) -> None:
    """Where and when the reader of a text is."""
    add = parser.add_argument
    add("-l", "--locale", action="append", help="a language tag; repeat it to give fallbacks")
    add_order_option(parser)
    add_zone_option(parser)
    add("--now", help="the present, in ISO 8601 (default: the clock's)")
    add("--prefer", choices=list(map(str, Prefer)), help="where to place what a text leaves open")


def chosen_locale(arguments: Namespace) -> Locale:
    """That of -l, with any --order."""
    return find(arguments.locale).with_options(order=arguments.order)


def chosen_languages(arguments: Namespace) -> list[str] | str | None:
    tags = ",".join(getattr(arguments, "languages", None) or ()).replace(",", " ").split()
    return "any" if "any" in tags else tags or None


def chosen_locales(arguments: Namespace) -> Locales:
    """For a column, in which a locale that nobody chose decides nothing."""
    from .._columns.inference.languages import locales_for

    locale = chosen_locale(arguments) if arguments.locale or arguments.order else None
    return locales_for(locale, chosen_languages(arguments))


def chosen_now(arguments: Namespace) -> datetime | None:
    return None if arguments.now is None else parse(arguments.now, Standard.ISO_8601, ROOT)


def chosen_zone(arguments: Namespace) -> tzinfo | None:
    return None if arguments.tz is None else get_zone(arguments.tz)


def pattern_in(notation: str, text: str) -> AnyPattern:
    return Standard[text] if text in Standard.__members__ else _NOTATIONS[notation](text)

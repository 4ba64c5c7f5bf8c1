"""What a command is, and the options that several commands share."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from datetime import datetime, tzinfo
from typing import NamedTuple

from .._locale.grammar import ROOT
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


def report(message: str) -> None:
    print(f"momentpy: {message}", file=sys.stderr)


def add_zone_option(parser: ArgumentParser) -> None:
    parser.add_argument("--tz", help="an IANA time zone or an offset, to read in or convert to")


def add_mode_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--mode", choices=MODES, default="smart", help="how to read (default: smart)"
    )


def add_notation_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--notation", choices=_NOTATIONS, default="moment", help="that of -p (default: moment)"
    )


def add_order_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--order",
        type=str.upper,
        choices=ORDERS,
        help="that of day, month and year in an all-numeric date (default: the locale's)",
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


def chosen_now(arguments: Namespace) -> datetime | None:
    return None if arguments.now is None else parse(arguments.now, Standard.ISO_8601, ROOT)


def chosen_zone(arguments: Namespace) -> tzinfo | None:
    return None if arguments.tz is None else get_zone(arguments.tz)


def pattern_in(notation: str, text: str) -> AnyPattern:
    return Standard[text] if text in Standard.__members__ else _NOTATIONS[notation](text)

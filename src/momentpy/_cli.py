"""The command line."""

from __future__ import annotations

import argparse
import io
import os
import sys
import warnings
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from itertools import count
from typing import Any

import momentpy as mp

from ._checks import check_file
from ._errors import quote
from ._locale.grammar import MODES
from ._locale.lookup import describe_miss
from ._locale.registry import SOURCES
from ._parse.failure import TEXT_LIMIT
from ._parse.text.source import is_blank
from ._time.zones import get_zone

_SAMPLE = datetime(2026, 3, 5, 14, 30)
_STANDARDS = {"ISO_8601": mp.ISO_8601, "RFC_2822": mp.RFC_2822}
_EXAMPLES = {
    "format": [
        "momentpy format 2026-03-05T14:30 -p LLLL -l de -l ja",
        "momentpy format -p LT --tz Asia/Tokyo",
        "momentpy format -p LL -l fr < iso-dates.txt",
    ],
    "parse": [
        'momentpy parse "5 марта 2026 г." -l ru',
        "momentpy parse -p DD/MM/YYYY -p LL -l es < column.txt",
    ],
    "locales": ["momentpy locales es --source bundled"],
    "explain": ["momentpy explain zh-Hant-HK pt_BR.UTF-8"],
    "check": ["momentpy check my-locales/*.toml"],
}


def main(argv: Sequence[str] | None = None) -> int:
    # Text in 140 languages fits no other encoding, and a pipe's reader wants each line at once.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", line_buffering=True)
    arguments = _parser().parse_args(argv)
    try:
        with warnings.catch_warnings():
            warnings.showwarning = lambda message, *_, **__: _report(f"warning: {message}")
            for folder in arguments.locale_dir:
                mp.add_locale_dir(folder)
            return 0 if arguments.run(arguments) else 1
    except BrokenPipeError:
        # Python flushes standard output at exit, which would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except KeyboardInterrupt:
        return 130
    except (mp.MomentError, OSError) as error:
        _report(str(error))
        return 2


def _report(message: str) -> None:
    print(f"momentpy: {message}", file=sys.stderr)


def _parser() -> argparse.ArgumentParser:
    def help_of(description: str, examples: list[str]) -> dict[str, Any]:
        epilog = "\n  ".join(["examples:", *examples])
        formatter = argparse.RawDescriptionHelpFormatter
        return {"description": description, "epilog": epilog, "formatter_class": formatter}

    firsts = [examples[0] for examples in _EXAMPLES.values()]
    parser = argparse.ArgumentParser(
        "momentpy", **help_of("Write and read dates in people's languages.", firsts)
    )
    parser.add_argument("--version", action="version", version=f"momentpy {mp.__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(
        name: str, run: Callable[[argparse.Namespace], bool], summary: str
    ) -> Callable[..., object]:
        sub = commands.add_parser(name, help=summary, **help_of(summary, _EXAMPLES[name]))
        sub.set_defaults(run=run)
        sub.add_argument(
            "--locale-dir",
            action="append",
            default=[],
            metavar="DIR",
            help="a folder of your own locale files",
        )
        return sub.add_argument

    writing = command("format", _format, "write ISO 8601 values in a locale")
    writing(
        "values", nargs="*", metavar="VALUE", help='a date or "now" (default: piped lines, or now)'
    )
    writing("-p", "--pattern", help="a Moment pattern such as LLLL (default: ISO 8601)")
    writing("-l", "--locale", action="append", help="a language tag; repeat it for a line in each")
    reading = command("parse", _parse, "read dates as people write them, and print ISO 8601")
    reading("values", nargs="*", metavar="TEXT", help="a date (default: piped lines)")
    reading("-p", "--pattern", action="append", help="a Moment pattern; repeat it to offer several")
    reading("-l", "--locale", action="append", help="a language tag; repeat it to give fallbacks")
    for option in (writing, reading):
        option("--tz", help="an IANA time zone to read in, or convert to")
        option("--mode", choices=MODES, default="smart", help="how to read (default: smart)")
    listing = command("locales", _locales, "list locales, with their source and a sample")
    listing("filters", nargs="*", metavar="NAME", help="only names that start with this")
    listing("--source", choices=SOURCES, help="only locales from this source")
    command("explain", _explain, "show how language tags resolve")("tags", nargs="+", metavar="TAG")
    command("check", _check, "check locale files")("files", nargs="+", metavar="FILE")
    return parser


def _format(arguments: argparse.Namespace) -> bool:
    zone = None if arguments.tz is None else get_zone(arguments.tz)
    pattern = _STANDARDS.get(arguments.pattern, arguments.pattern)
    patterns = [mp.compile(pattern, tag) for tag in arguments.locale or [None]]

    def convert(text: str) -> list[str]:
        if text.strip().lower() == "now":
            value = mp.moment(tz=zone).datetime
        else:
            # The locale is the output's. Read in it, "05/03/2026" would change day with each -l.
            mode = "strict" if arguments.mode == "strict" else "smart"
            iso = mp.try_parse(text, mp.ISO_8601, mode=mode, tz=zone)
            value = iso or mp.parse(text.strip(), mode="strict", tz=zone)
        return [pattern.format(value) for pattern in patterns]

    values = arguments.values or (["now"] if sys.stdin is None or sys.stdin.isatty() else [])
    return _convert_all(values, convert, len(patterns))


def _parse(arguments: argparse.Namespace) -> bool:
    zone = None if arguments.tz is None else get_zone(arguments.tz)
    listed = arguments.pattern and [_STANDARDS.get(each, each) for each in arguments.pattern]
    pattern = mp.compile(listed, arguments.locale, mode=arguments.mode)
    if not arguments.values and (sys.stdin is None or sys.stdin.isatty()):
        raise mp.MomentError("give a date to parse, or pipe in one a line")
    return _convert_all(
        arguments.values, lambda text: [pattern.parse(text, tz=zone).isoformat()], 1
    )


def _convert_all(
    values: Sequence[str], convert: Callable[[str], list[str]], lines_each: int
) -> bool:
    """Blank and bad values leave blank lines, so that rows stay aligned."""
    is_clean = True
    for number, text in zip(count(1), values or _input_lines()):
        lines = [""] * lines_each
        try:
            if not values and ("\0" in text or "\ufffd" in text):
                raise mp.ParseError("it is not UTF-8 text; save the input as UTF-8")
            if values or not is_blank(text):
                lines = convert(text)
        except (mp.ParseError, OverflowError) as error:
            is_clean = False
            _report(str(error) if values else f"line {number}: {error}")
            lines = lines if len(values) != 1 else []
        for line in lines:
            print(line)
    return is_clean


def _input_lines() -> Iterator[str]:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace", newline=None)
    # Of a line past the limit only the start is kept, which is enough to refuse it.
    while line := sys.stdin.readline(TEXT_LIMIT + 2):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = sys.stdin.readline(1 << 16)
        yield line.removesuffix("\n")


def _locales(arguments: argparse.Namespace) -> bool:
    starts = tuple(name.lower().replace("_", "-") for name in arguments.filters) or ("",)
    names = [name for name in mp.available_locales(arguments.source) if name.startswith(starts)]
    for locale in map(mp.get_locale, names):
        print(f"{locale.name:<12} {locale.source:<8} {mp.format(_SAMPLE, 'LLLL', locale)}")
    if not names:
        _report("no locale matches")
    return bool(names)


def _explain(arguments: argparse.Namespace) -> bool:
    resolutions = [mp.resolve_locale(tag) for tag in arguments.tags]
    for tag, (locale, tried) in zip(arguments.tags, resolutions, strict=True):
        if locale is None:
            print("a miss:", "".join(describe_miss([tag], tried, None)))
        else:
            print(f"{quote(tag)} is {locale.name} ({locale.source}); tried {', '.join(tried)}")
    return all(resolution.locale for resolution in resolutions)


def _check(arguments: argparse.Namespace) -> bool:
    is_clean = True
    for path in arguments.files:
        if os.path.isfile(path):
            mp.add_locale_dir(os.path.dirname(path) or ".")  # Its parent may lie beside it.
        problems = check_file(path)
        is_clean &= not problems
        print(*problems or [f"{path}: ok"], sep="\n")
    return is_clean

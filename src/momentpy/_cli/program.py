"""Choosing a command, running it, and turning its failures into exit statuses."""

from __future__ import annotations

import argparse
import io
import os
import re
import sys
import warnings
from collections.abc import Sequence
from typing import Any

import momentpy as mp

from .command import report
from .converting import CONVERT
from .inferring import INFER
from .locales import CHECK, EXPLAIN, LOCALES
from .phrases import FIND, INTERPRET, REPEAT
from .reading import PARSE
from .writing import FORMAT

_COMMANDS = (FORMAT, PARSE, CONVERT, INTERPRET, FIND, REPEAT, INFER, LOCALES, EXPLAIN, CHECK)


def main(argv: Sequence[str] | None = None) -> int:
    # Text in 140 languages fits no other encoding, and a pipe's reader wants each line at once.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", line_buffering=True)
    arguments = _parser().parse_args(_with_offsets_joined(sys.argv[1:] if argv is None else argv))
    try:
        with warnings.catch_warnings():
            warnings.showwarning = lambda message, *_, **__: report(f"warning: {message}")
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
        report(str(error))
        return 2


def _with_offsets_joined(words: Sequence[str]) -> list[str]:
    """argparse would take the offset in `--tz -05:00` for an option."""
    joined: list[str] = []
    for word in words:
        if joined[-1:] == ["--tz"] and re.match(r"-\d", word):
            joined[-1] += f"={word}"
        else:
            joined.append(word)
    return joined


def _parser() -> argparse.ArgumentParser:
    firsts = [command.examples[0] for command in _COMMANDS]
    parser = argparse.ArgumentParser(
        "momentpy",
        **_help("Write and read dates in people's languages.", firsts, "some input cannot be read"),
    )
    parser.add_argument("--version", action="version", version=f"momentpy {mp.__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for command in _COMMANDS:
        options = commands.add_parser(
            command.name,
            help=command.summary,
            **_help(command.summary, command.examples, command.failure),
        )
        options.set_defaults(run=command.run)
        command.add_options(options)
        options.add_argument(
            "--locale-dir",
            action="append",
            default=[],
            metavar="DIR",
            help="a folder of your own locale files",
        )
    return parser


def _help(description: str, examples: list[str], failure: str) -> dict[str, Any]:
    statuses = [
        "0    all went well",
        f"1    {failure}",
        "2    a wrong option, pattern, zone or file",
        "130  interrupted",
        "141  the output's reader went away",
    ]
    sections = (["examples:", *examples], ["exit status:", *statuses])
    return {
        "description": description,
        "epilog": "\n\n".join(map("\n  ".join, sections)),
        "formatter_class": argparse.RawDescriptionHelpFormatter,
    }

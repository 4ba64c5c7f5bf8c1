"""The commands `locales`, `explain` and `check`."""

from __future__ import annotations

import os
from argparse import ArgumentParser, Namespace
from datetime import datetime

import momentpy as mp

from .._checks import check_file
from .._errors import quote
from .._locale.lookup import describe_miss
from .._locale.matching import match
from .._locale.registry import SOURCES
from .command import Command, report

_SAMPLE = datetime(2026, 3, 5, 14, 30)


def _add_filters(parser: ArgumentParser) -> None:
    parser.add_argument("filters", nargs="*", metavar="NAME", help="only names that start so")
    parser.add_argument("--source", choices=SOURCES, help="only locales from this source")


def _locales(arguments: Namespace) -> bool:
    starts = tuple(name.lower().replace("_", "-") for name in arguments.filters) or ("",)
    names = [name for name in mp.available_locales(arguments.source) if name.startswith(starts)]
    for locale in map(mp.get_locale, names):
        print(f"{locale.name:<12} {locale.source:<8} {mp.format(_SAMPLE, 'LLLL', locale)}")
    if not names:
        report("no locale matches")
    return bool(names)


def _add_tags(parser: ArgumentParser) -> None:
    parser.add_argument("tags", nargs="+", metavar="TAG")


def _explain(arguments: Namespace) -> bool:
    resolutions = [mp.resolve_locale(tag) for tag in arguments.tags]
    for tag, (locale, tried) in zip(arguments.tags, resolutions, strict=True):
        if locale is None:
            print("a miss:", "".join(describe_miss([tag], tried, None)))
        else:
            print(f"{quote(tag)} is {locale.name} ({locale.source}); tried {', '.join(tried)}")
            if locale.tag != locale.name:
                print(f"  as {locale.tag}: {_preferences(locale)}")
        for problem in match([tag]).problems:
            print(f"  {problem}")
    return all(resolution.locale for resolution in resolutions)


def _preferences(locale: mp.Locale) -> str:
    first_day = mp.get_locale("en").weekdays[locale.first_weekday]
    return (
        f"calendar {locale.calendar}, digits {locale.digits}, hour cycle {locale.hour_cycle}, "
        f"weeks from {first_day}"
    )


def _add_files(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE")


def _check(arguments: Namespace) -> bool:
    is_clean = True
    for path in arguments.files:
        if os.path.isfile(path):
            mp.add_locale_dir(os.path.dirname(path) or ".")  # Its parent may lie beside it.
        problems = check_file(path)
        is_clean &= not problems
        print(*problems or [f"{path}: ok"], sep="\n")
    return is_clean


LOCALES = Command(
    "locales",
    "list locales, with their source and a sample",
    ["momentpy locales es --source bundled"],
    _add_filters,
    _locales,
    "no locale matches",
)
EXPLAIN = Command(
    "explain",
    "show how language tags resolve",
    ["momentpy explain zh-Hant-HK pt_BR.UTF-8 fa-u-ca-persian"],
    _add_tags,
    _explain,
    "a tag has no locale",
)
CHECK = Command(
    "check",
    "check locale files",
    ["momentpy check my-locales/*.toml"],
    _add_files,
    _check,
    "a file has a fault",
)

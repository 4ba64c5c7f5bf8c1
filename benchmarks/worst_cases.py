"""Inputs built to be slow, at two sizes, to show that time grows with length and no faster."""

from contextlib import suppress
from time import process_time
from timeit import timeit

import momentpy as mp

from .harness import table
from .report import duration

BY_PATTERN = {
    "adjacent `D` and `M`, failing at the end": lambda n: ("1" * (n - 1) + "x", "DM" * (n // 3)),
    "adjacent `y`, failing at the end": lambda n: ("1" * (n - 1) + "x", "yY" * (n // 4)),
    "month names, failing at the end": lambda n: ("Jan " * (n // 4 - 1) + "x", "MMM " * (n // 4)),
    "ordinals and periods that are not there": lambda n: ("x" * n, "DoA" * (n // 3)),
    "macros": lambda n: ("1 " * (n // 2), "Ll" * (n // 2)),
    "no pattern": lambda n: ("1:" * (n // 2), None),
}
REPEATED = {"interpret": "in 1 day", "parse_duration": "1 h 2 s "}
PROSE = {"digits and marks": "12/3 4:5.", "nothing but dates": "5 March 2024, ", "one number": "1"}


def _once(call, *arguments, **options):
    def attempt():
        with suppress(mp.ParseError):
            call(*arguments, **options)

    # timeit pauses the collector, whose one pass over the peers' modules would outweigh the call.
    return timeit(attempt, timer=process_time, number=1)


def _in_slowest_mode(text, pattern):
    """The time to compile the pattern is included."""
    modes = ("strict", "smart", "lenient")
    return duration(max(_once(mp.parse, text, pattern, "en", mode=mode) for mode in modes))


def _repeated(call, piece, lengths):
    _once(call, piece * 2, "en")  # This loads the reader, which happens once.
    return [duration(_once(call, piece * (n // len(piece)), "en")) for n in lengths]


@table("worst", "worst input", "256 characters", "1,024 characters")
def short_texts():
    for pattern in ("LL", None):
        _in_slowest_mode("5 Janx 2024", pattern)  # This loads the readers and CLDR.
    for label, build in BY_PATTERN.items():
        yield label, _in_slowest_mode(*build(256)), _in_slowest_mode(*build(1024))
    yield "10 MB of text, past the limit", "", _in_slowest_mode("1" * 10_000_000, "LL")
    for name, piece in REPEATED.items():
        yield (
            f"`{name}`, one phrase over and over",
            *_repeated(getattr(mp, name), piece, (256, 1024)),
        )


@table("worst-prose", "worst input to `find_dates`", "50,000 characters", "500,000 characters")
def long_texts():
    for label, piece in PROSE.items():
        yield label, *_repeated(mp.find_dates, piece, (50_000, 500_000))

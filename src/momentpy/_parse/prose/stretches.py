"""Which stretches of tokens are worth reading. Only their codes are looked at: see `words.Code`.

Numbers that marks tie together become one atom, whose inner tokens are "=" and whose last is "$".
It starts with "D" if it has the form of a whole date, "C" if that of a clock, and otherwise "G".
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache

# How far a date reaches from its anchor, in tokens, spaces included.
_REACH = 32
_MOST_NUMBERS = 8


def _numeric_date(mark: str, gap: str = "") -> str:
    tie = f"[{mark}]{gap}"
    fields = f"[12]{tie}[12]{tie}[24]|[2-4]{tie}[12]{tie}[12]"
    return f"(?<![1-9][.:{mark}])(?:{fields})(?![.:{mark}][1-9])"


_ATOMS = {
    "D": re.compile("|".join((*map(_numeric_date, (".", "/", r"\-")), _numeric_date(".", " ")))),
    "C": re.compile(r"(?<![1-9][.:])[12]:2(?::2(?:\.[1-9]|,3)?)?(?![.:][1-9])"),
    "G": re.compile(r"[1-9](?:[.:/][1-9]|,[123])+"),
}
# No atom depends on what stands outside such a run.
_NUMBERS_AND_MARKS = re.compile("[1-9](?:[.:/,-] ?[1-9])++")

# What every date has: a name, an atom, a word that goes with a number, or "next" with its noun.
next_anchor = re.compile(
    r"""
    [NMAWTDC1-4n$ul]  # `re` skips quickly to a first character that is one of a set.
    (?: (?<=[NMAWTDC])
      | (?<=[1-4n$]) (?=[ .-]*+[up])
      | (?<=u) (?=[ .]*+[1-4nl])
      | (?<=l) (?=[ f]*+[uw])
    )
    """,
    re.VERBOSE,
).search

_NUMBER_AND_ENDING = re.compile("[1-4n][up]")
_ends_with_hour = re.compile(r"4 [f ]{2,4}[12]\Z").search  # after a year, and "at"
_EDGES = re.compile("[xb\n]")
_to_last_edge = re.compile(".*[xb]").match
# What a stretch may start with, given what follows.
_STARTS = re.compile(
    r"""
      [NMAWTDC]
    | [1-4n](?=[ .,'f/-]*+[MAupnT]) | 4(?=[ .]*+[12(]) | G(?==*\$\ ?[upfMA])
    | [up](?=[ .f]*+[1-4nlsuwpNMAWDCGT])
    | w(?=[ .,f)]*+[1-4nlpuNMADC])
    | l(?=\.?[ f-]*+[uwMAWNln])
    | s(?=[ ']*+[1-4nsuNG])
    """,
    re.VERBOSE,
)
# What may stand before a stretch's last token, by that token. Marks and fillers are passed over.
_BEFORE_LAST = {
    **dict.fromkeys("12n", "MAupNWwTz$12n"),
    **dict.fromkeys("34", "MAupNz$124n"),
    "9": "",
    "u": "1234n$lsuMApN",
    "p": "12n$uNWwMAT",
    "z": "$uNp",
    "w": "124$ulNp",
    "l": "uwMAW",
    "s": "12nusN",
}
_PASSED_OVER = " .,:/-+|@()'·•・f"
_BEFORE_UNIT = _PASSED_OVER.replace(",", "")
_WORDS_ONLY = str.maketrans("", "", _PASSED_OVER)
# What no date has, and so no longer stretch either. A first month may be a weekday: "mar".
_TOO_MANY = re.compile(
    r"""
      (?: D | .[MA] | \A[MA](?![.,\ ]+[12]) ) .* [DMA]
    | W.*W | -- | N.*N.*N | C.*C.*C | [CT].*T | p.*p.*p | ,.?, | f\ f\ f | \([sn3] | G=+\$[up][1-4]
    | (?:\A|[NWsl][ f]*)[123]\ [1-4]
    """,
    re.VERBOSE,
)
_ATOM_TAILS = str.maketrans("", "", "=$")
# These two see each atom as its first letter. A row of numbers has at most a day, a year, a time
# and an offset. With no word at all, a stretch is a date, a time, or both.
_NUMBER = "[1-9DCG][ ,./:()-]*"
_LOOSE_NUMBER = re.compile(
    rf"9|[DCG][ ,]+[1-3]\Z|[1-4DCG][ ,]+[1-3][ ,]+[1-4DG]|(?:{_NUMBER}){{5}}|G[^a-zA-Z]*G"
)
_TIME = r"C(?: ?[+-][C24])?"
_is_date_or_time = re.compile(rf"D(?:[ ,@|·-]+{_TIME})?|{_TIME}(?:[ ,|·-]+D)?").fullmatch
_has_word = re.compile("[a-zNMAWT]").search
_has_length = re.compile(r"(?!.*[MAD]).*[uN]").match
_has_substance = re.compile("[NMAWTDCup]|l.*w|w.*l").search


def with_atoms(codes: str) -> str:
    return _NUMBERS_AND_MARKS.sub(_run_in_atoms, codes)


def _run_in_atoms(run: re.Match[str]) -> str:
    return _kept_in_atoms(run[0]) if len(run[0]) <= _REACH else _in_atoms(run[0])


def _in_atoms(codes: str) -> str:
    for start, regex in _ATOMS.items():
        codes = regex.sub(lambda match: start.ljust(len(match[0]) - 1, "=") + "$", codes)  # noqa: B023
    return codes


_kept_in_atoms = lru_cache(maxsize=1024)(_in_atoms)


def window(codes: str, anchor: int, floor: int) -> tuple[int, int]:
    """The tokens around an anchor that could belong to its date. None is before `floor`."""
    low = floor if anchor - floor < _REACH else anchor - _REACH
    if last_edge := _to_last_edge(codes, low, anchor):
        low = last_edge.end()
    edge = _EDGES.search(codes, anchor, anchor + _REACH)
    return low, edge.start() if edge else min(len(codes), anchor + _REACH)


@lru_cache(maxsize=4096)
def stretches_in(codes: str, anchor: int, prefers_later: bool) -> tuple[tuple[int, int], ...]:
    """The start and stop of each stretch of a window that holds its anchor, the longest first."""
    starts = [match.start() for match in _STARTS.finditer(codes) if match.start() <= anchor]
    stops = list(_stops(codes, anchor))
    found = []
    for start in starts:
        for stop in stops:
            stretch = codes[start:stop]
            if _TOO_MANY.search(stretch):
                break
            if _is_plausible(stretch):
                length = len(stretch.translate(_WORDS_ONLY))
                found.append((-length, -start if prefers_later else start, start, stop))
    return tuple((start, stop) for _, _, start, stop in sorted(found))


def _stops(codes: str, anchor: int) -> Iterator[int]:
    for last in range(anchor, len(codes)):
        code = codes[last]
        if code in "NMAWT$":
            yield last + 1
        elif code in _BEFORE_LAST and not _NUMBER_AND_ENDING.match(codes, last):
            passed_over = _BEFORE_UNIT if code == "u" else _PASSED_OVER
            before = codes[:last].rstrip(passed_over)[-1:]
            if (before and before in _BEFORE_LAST[code]) or _ends_with_hour(codes, 0, last + 1):
                yield last + 1


def _is_plausible(stretch: str) -> bool:
    if len(stretch) == 1:
        return stretch in "NWT"
    stretch = stretch.translate(_ATOM_TAILS)
    if not _has_word(stretch):
        return _is_date_or_time(stretch) is not None
    if _LOOSE_NUMBER.search(stretch) or not _has_substance(stretch):
        return False
    if sum(map(stretch.count, "1234n")) > _MOST_NUMBERS:
        return False
    # Words such as "in" and "ago" need a length of time.
    return "s" not in (stretch[0], stretch[-1]) or _has_length(stretch) is not None

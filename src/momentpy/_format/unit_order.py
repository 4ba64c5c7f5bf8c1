"""Telling units that share a symbol apart by their places in a row: "1y 2m", but "2m 30s"."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence

from .._cldr.units import UNITS

_RANKS = {unit: rank for rank, unit in enumerate(UNITS)}


def readings(choices: Sequence[Collection[str]]) -> list[tuple[str, ...]]:
    """The likeliest units for a row whose parts go from the largest down, given each one's choices.

    Those that skip the fewest units are the likeliest. A lone "m" is minutes, as in Moment.
    """
    if len(choices) == 1 and set(choices[0]) == {"month", "minute"}:
        return [("minute",)]
    rows = {row: _RANKS[row[-1]] - _RANKS[row[0]] for row in _descending(choices, -1)}
    return sorted(row for row, spread in rows.items() if spread == min(rows.values()))


def _descending(choices: Sequence[Collection[str]], after: int) -> Iterator[tuple[str, ...]]:
    if not choices:
        yield ()
        return
    for unit in choices[0]:
        if _RANKS[unit] > after:
            yield from ((unit, *rest) for rest in _descending(choices[1:], _RANKS[unit]))

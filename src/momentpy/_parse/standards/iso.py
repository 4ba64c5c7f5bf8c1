"""The usual layouts of ISO 8601, which `fromisoformat` reads. It takes too much to be given all."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime

from ..fields.build import placed
from ..policy import Context
from ..reader import Read
from ..text.masks import MASK

# Looking the method up takes as long as calling it. Under freezegun, `datetime` is a subclass.
_REAL: type[datetime] = next(each for each in datetime.__mro__ if each.__module__ == "datetime")
_from_iso = _REAL.fromisoformat
_DATE = "1111-11-11"
_TIMES = ("11:11", "11:11:11", *(f"11:11:11.{'1' * digits}" for digits in range(1, 10)))
_STAMPS = [f"{_DATE}{separator}{time}" for separator in "T " for time in _TIMES]
_WITHOUT_OFFSET = frozenset(map(str.encode, (_DATE, *_STAMPS, *(f"{s}Z" for s in _STAMPS))))
_MAY_BE_A_RANGE = f"{_DATE} 11:11-11:11".encode()
_WITH_OFFSET = {f"{s}{sign}11:11".encode() for s in _STAMPS for sign in "+-"} - {_MAY_BE_A_RANGE}
_OFFSETS = frozenset(
    f"{sign}{quarter // 4:02}:{quarter % 4 * 15:02}"
    for sign, hours in (("+", 14), ("-", 12))
    for quarter in range(hours * 4 + 1)
)


def _is_in(year: int, ranges: Sequence[range]) -> bool:
    return any(year in years for years in ranges)


def iso_reader(otherwise: Read, doubted_years: Sequence[range] = ()) -> Read:
    """A reader that takes these layouts, and hands on any other text."""

    def read(text: str, context: Context) -> datetime | None:
        try:
            layout = text.encode().translate(MASK)
            if layout in _WITHOUT_OFFSET or (layout in _WITH_OFFSET and text[-6:] in _OFFSETS):
                value = _from_iso(text)
                if not doubted_years or not _is_in(value.year, doubted_years):
                    return value if context.zone is None else placed(value, context)
        except ValueError:
            pass  # There is no such day, or the text has a lone surrogate.
        return otherwise(text, context)

    return read

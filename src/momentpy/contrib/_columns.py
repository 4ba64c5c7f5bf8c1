"""What the pandas and polars accessors share."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from datetime import date, datetime, tzinfo

from .._errors import ParseError
from .._format.values import Instant, as_datetime
from .._pattern import Pattern, parse_rows
from .._time.zones import in_zone


def read_column(
    pattern: Pattern,
    cells: Sequence[object],
    zone: tzinfo | None,
    errors: str,
    name_row: Callable[[int], str] = str,
) -> list[datetime | None]:
    """Parse the texts, and keep the cells that are dates already, as a spreadsheet gives them."""
    date_types = {kind for kind in set(map(type, cells)) if issubclass(kind, date | Instant)}
    if not date_types:
        return parse_rows(pattern, cells, zone, errors, name_row)
    texts = [None if type(cell) in date_types else cell for cell in cells]
    values = parse_rows(pattern, texts, zone, errors, name_row)
    for row, cell in enumerate(cells):
        if type(cell) in date_types:
            values[row] = as_datetime(cell) if zone is None else in_zone(as_datetime(cell), zone)
    if zone is None:
        _refuse_mixed_zones(values, name_row)
    return values


def _refuse_mixed_zones(values: list[datetime | None], name_row: Callable[[int], str]) -> None:
    first_rows: dict[str, int] = {}
    for row, value in enumerate(values):
        if value is not None:
            first_rows.setdefault(str(value.tzinfo or "no offset"), row)
        if len(first_rows) > 1:
            kinds = " and ".join(f"row {name_row(n)} has {zone}" for zone, n in first_rows.items())
            problem = f"the values mix zones ({kinds}): pass tz to put them in one"
            raise ParseError(problem, str(value), code="conflict")

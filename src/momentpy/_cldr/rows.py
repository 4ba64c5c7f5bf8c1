"""Generated tables that list a locale only where it differs from its language."""

from __future__ import annotations

from collections.abc import Mapping


def nearest_row(table: Mapping[str, str], identifier: str) -> str | None:
    """The row of an identifier such as "de_CH", or of the longest start of it."""
    while identifier and identifier not in table:
        identifier = identifier.rpartition("_")[0]
    return table.get(identifier)

"""The files of `locales/`, which are installed as `momentpy._locale_data`."""

from __future__ import annotations

import os
from importlib import import_module

# Not importlib.resources, which alone would double the time to the first string.
BUNDLED_FOLDER = import_module("momentpy._locale_data").__path__[0]


def read_text(file_name: str) -> str:
    with open(os.path.join(BUNDLED_FOLDER, file_name), encoding="utf-8") as file:
        return file.read()


def read_tables(file_name: str) -> dict[str, dict[str, str]]:
    """A generated file: tables apart by blank lines, each a name and then "key<tab>value" rows."""
    tables = [
        table.replace("\t", "\n").splitlines() for table in read_text(file_name).split("\n\n")
    ]
    return {cells[0]: dict(zip(cells[1::2], cells[2::2], strict=True)) for cells in tables}

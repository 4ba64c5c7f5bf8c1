"""The files of `locales/`, which are installed as `momentpy._locale_data`, in a folder or a zip."""

from __future__ import annotations

import os
from importlib import import_module
from typing import Any

# The package's loader reads them. Importing importlib.resources would double the time to the
# first string.
_PACKAGE: Any = import_module("momentpy._locale_data")
_FOLDER: str = _PACKAGE.__path__[0]


def file_names() -> list[str]:
    if os.path.isdir(_FOLDER):
        return os.listdir(_FOLDER)
    from importlib.resources import files

    return [file.name for file in files(_PACKAGE).iterdir()]


def read_bytes(file_name: str) -> bytes:
    content: bytes = _PACKAGE.__spec__.loader.get_data(os.path.join(_FOLDER, file_name))
    return content


def read_text(file_name: str) -> str:
    # A checkout on Windows may have changed the ends of lines.
    return read_bytes(file_name).decode("utf-8").replace("\r\n", "\n")


def read_tables(file_name: str) -> dict[str, dict[str, str]]:
    return {name: as_table(rows) for name, rows in read_table_texts(file_name).items()}


def read_table_texts(file_name: str) -> dict[str, str]:
    """A generated file: tables apart by blank lines, each a name and then "key<tab>value" rows."""
    _mark, *texts = read_text(os.path.join("generated", file_name)).split("\n\n")
    tables = (text.partition("\n") for text in texts)
    return {name: rows for name, _, rows in tables}


def as_table(rows: str) -> dict[str, str]:
    cells = rows.removesuffix("\n").replace("\t", "\n").split("\n") if rows else []
    return dict(zip(cells[::2], cells[1::2], strict=True))

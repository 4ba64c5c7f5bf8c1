"""Finding and reading locale files."""

from __future__ import annotations

import os
import tomllib
from functools import cache
from importlib import import_module

from .._errors import LocaleDefinitionError
from .schema import Definition, adopt
from .tags import Index, normalize

_SIZE_LIMIT = 1024 * 1024
# Not importlib.resources, which alone would double the time to the first string.
BUNDLED_FOLDER = import_module("momentpy._locale_data").__path__[0]


def name_of(file_name: str) -> str | None:
    """The name of the locale that a file defines, if its file name is one."""
    stem, _, extension = file_name.rpartition(".")
    return normalize(stem) if extension.lower() == "toml" else None


def list_folder(folder: str) -> dict[str, str]:
    """Paths by locale name. Tags are only ever looked up in this, so none becomes a path."""
    files = sorted(os.listdir(folder))
    return {name: folder + os.sep + file for file in files if (name := name_of(file))}


@cache
def bundled_paths() -> dict[str, str]:
    return list_folder(BUNDLED_FOLDER)


@cache
def tag_index() -> Index:
    return Index(**read_tables("index.tsv"))


def read_tables(file_name: str) -> dict[str, dict[str, str]]:
    """A generated file: tables apart by blank lines, each a name and then "key<tab>value" rows.

    It is not JSON or TOML because either would add a tenth to the time to the first string.
    """
    with open(os.path.join(BUNDLED_FOLDER, file_name), encoding="utf-8") as file:
        tables = [table.replace("\t", "\n").splitlines() for table in file.read().split("\n\n")]
    return {cells[0]: dict(zip(cells[1::2], cells[2::2], strict=True)) for cells in tables}


def read_definition(path: str) -> Definition:
    try:
        with open(path, "rb") as file:
            content = file.read(_SIZE_LIMIT + 1)
        if len(content) > _SIZE_LIMIT:
            raise ValueError("a locale file has at most 1 MiB")
        definition = tomllib.loads(content.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise LocaleDefinitionError(f"{path}: the file is not UTF-8; save it as UTF-8") from None
    except (OSError, ValueError, RecursionError) as error:
        raise LocaleDefinitionError(f"{path}: {error}") from None
    return adopt(definition, path)

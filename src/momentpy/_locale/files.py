"""Finding and reading locale files."""

from __future__ import annotations

import os
import tomllib
from functools import cache

from .._errors import LocaleDefinitionError
from .._resources import BUNDLED_FOLDER, read_tables
from .schema import Definition, adopt
from .tags import Index, normalize

_SIZE_LIMIT = 1024 * 1024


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

"""Finding and reading locale files."""

from __future__ import annotations

import os
import tomllib
from functools import cache
from importlib import import_module
from typing import Any

from .._errors import LocaleDefinitionError
from .schema import Definition, adopt
from .tags import Index, normalize

_SIZE_LIMIT = 1024 * 1024
# Not importlib.resources, which alone would double the time to the first string.
BUNDLED_FOLDER = import_module("momentpy._locale_data").__path__[0]


def name_of(path: str) -> str | None:
    """The name of the locale that a file defines, if its file name is one."""
    stem, extension = os.path.splitext(os.path.basename(path))
    return normalize(stem) if extension.lower() == ".toml" else None


def list_folder(folder: str) -> dict[str, str]:
    """Paths by locale name. Tags are only ever looked up in this, so none becomes a path."""
    files = sorted(os.listdir(folder))
    return {name: os.path.join(folder, file) for file in files if (name := name_of(file))}


@cache
def bundled_paths() -> dict[str, str]:
    return list_folder(BUNDLED_FOLDER)


@cache
def tag_index() -> Index:
    return Index(**bundled_json("index.json"))


def bundled_json(file_name: str) -> Any:
    import json

    with open(os.path.join(BUNDLED_FOLDER, file_name), "rb") as file:
        return json.load(file)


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

"""Finding and reading locale files."""

from __future__ import annotations

import os
import re
import tomllib
from collections.abc import Mapping
from functools import cache
from typing import Any

from .._errors import LocaleDefinitionError, quote
from .._resources import file_names, read_text
from .definitions import NESTING_LIMIT, READING_TABLES, Definition, adopt
from .tags import normalize

_SIZE_LIMIT = 1024 * 1024
# An unclosed string matches too, so that no text is scanned twice.
_STRING_OR_COMMENT = "|".join(
    (
        r'"""(?:[^"\\]|\\[\s\S]|"(?!""))*+"{0,5}',
        r"'''(?:[^']|'(?!''))*+'{0,5}",
        r'"(?:[^"\\\n]|\\.)*+"?',
        r"'[^'\n]*+'?",
        r"#.*",
    )
)
_TOO_DEEP = f"a key or a value is nested too deeply; the limit is {NESTING_LIMIT} levels"
_DEEP_KEY = rf"(?:\.[^.=,\n]*+){{{NESTING_LIMIT}}}"


def name_of(file_name: str) -> str | None:
    """The name of the locale that a file defines, if its file name is one."""
    stem, _, extension = file_name.rpartition(".")
    return normalize(stem) if extension.lower() == "toml" else None


def list_folder(folder: str) -> dict[str, str]:
    """Paths by locale name. Tags are only ever looked up in this, so none becomes a path."""
    files = sorted(os.listdir(folder))
    return {name: folder + os.sep + file for file in files if (name := name_of(file))}


@cache
def bundled_files() -> dict[str, str]:
    """The bundled locales' file names, by locale name."""
    return {name: file for file in sorted(file_names()) if (name := name_of(file))}


def read_bundled(name: str) -> Definition:
    """A bundled definition, whose `[words]` and `[phrases]` are left for `read_bundled_table`."""
    top, *sections = _sections(name)
    others = [section for section in sections if not section.startswith(READING_TABLES)]
    definition = tomllib.loads("\n[".join([top, *others]))
    return definition | ({"words": (name,)} if len(others) < len(sections) else {})


def read_bundled_table(name: str, title: str) -> Mapping[str, Any]:
    sections = [section for section in _sections(name)[1:] if section.startswith(title)]
    table: Mapping[str, Any] = tomllib.loads("\n[".join(["", *sections])).get(title, {})
    return table


def _sections(name: str) -> list[str]:
    return read_text(bundled_files()[name]).split("\n[")


def read_definition(path: str) -> Definition:
    try:
        with open(path, "rb") as file:
            content = file.read(_SIZE_LIMIT + 1)
        if len(content) > _SIZE_LIMIT:
            raise ValueError("a locale file has at most 1 MiB")
        text = content.decode("utf-8-sig")
        # tomllib's memory grows with the square of a dotted key's length.
        if re.search(_DEEP_KEY, re.sub(_STRING_OR_COMMENT, "", text)):
            raise ValueError(_TOO_DEEP)
        definition = tomllib.loads(text)
    except UnicodeDecodeError:
        raise LocaleDefinitionError(f"{path}: the file is not UTF-8; save it as UTF-8") from None
    except tomllib.TOMLDecodeError as error:
        raise LocaleDefinitionError(f"{path}: {error}{_quoted_line(text, error)}") from None
    except RecursionError:
        raise LocaleDefinitionError(f"{path}: {_TOO_DEEP}") from None
    except (OSError, ValueError) as error:
        raise LocaleDefinitionError(f"{path}: {error}") from None
    return adopt(definition, path)


def _quoted_line(text: str, error: tomllib.TOMLDecodeError) -> str:
    """The line at fault, where a curly quote or a no-break space can be seen."""
    found = re.search(r"at line (\d+)", str(error))
    line = text.split("\n")[int(found[1]) - 1 if found else -1].removesuffix("\r")
    return f": {quote(line)}" if line else ""

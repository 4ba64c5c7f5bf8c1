"""The names that Windows gives locales: `German_Germany.1252`."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import cache

from .._resources import read_tables
from .tags import TAG_LIMIT

_CODE_PAGE = r"\.(?:\d+|utf-?8|acp|ocp)$"


def windows_tag(name: str) -> str | None:
    """The tag for `Language (Script)_Country.codepage`. An unknown country is left out."""
    language, underscore, country = name[:TAG_LIMIT].strip().partition("_")
    if not underscore or len(language) <= 3 or len(name) > TAG_LIMIT:
        return None
    tables = _tables()
    tag = tables["languages"].get(letters_of(language))
    if tag is None:
        language, _, script = language.partition("(")
        tag = tables["languages"].get(letters_of(language))
        if tag and (code := tables["scripts"].get(letters_of(script))):
            tag = f"{tag}-{code}"
    region = tables["regions"].get(letters_of(re.sub(_CODE_PAGE, "", country.lower())))
    return f"{tag}-{region}" if tag and region else tag


def letters_of(name: str) -> str:
    """A name without its case, spaces and marks, which differ between versions of Windows."""
    return "".join(filter(str.isalpha, name.lower().replace("&", "and")))


@cache
def _tables() -> Mapping[str, Mapping[str, str]]:
    return read_tables("windows.tsv")

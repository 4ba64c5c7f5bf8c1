"""Which locales know a word, from generated files, so that none is loaded to find out."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

from .._locale.dialect import ROOT
from .._parse.text.folding import is_letter, is_unspaced
from .._resources import read_tables

FILE_NAME = "languages.tsv"
CLDR_FILE_NAME = "languages-cldr.tsv"
# All that stands between ASCII's spaces, digits and marks.
_chunks_in = re.compile(r"[^\0-`{-\x7f]+").findall
# Any word after this may be of a zone's name, which the index lacks.
_find_clock = re.compile("[0-9][:.][0-9]{2}|[0-9] ?[ap][. ]?m").search
_numbers_in = re.compile("[0-9]+").finditer
_LONG_WORD = 5
_NEAR = 12  # characters


class _Index(NamedTuple):
    """A set of locales is a number, with one bit for each of `names`."""

    names: tuple[str, ...]
    knowing: Mapping[str, int]
    anchored: Mapping[str, int]  # the words that a date in prose is found by


def words_in(folded: str) -> list[str]:
    """Runs of letters. In a script with no spaces, each letter counts as a word."""
    words: list[str] = []
    for chunk in _chunks_in(folded):
        words += (chunk,) if chunk.isascii() else _words_of_chunk(chunk)
    return words


def _words_of_chunk(chunk: str) -> list[str]:
    words: list[str] = []
    for (is_word, is_single, _), run in groupby(chunk, _class_of):
        if is_word:
            letters = "".join(run)
            words += letters if is_single else [letters]
    return words


@lru_cache(maxsize=4096)
def _class_of(character: str) -> tuple[bool, bool, bool]:
    # As in the lexer, a word does not run on from a European script into another.
    return is_letter(character), is_unspaced(character), character < "\u0590"


@cache
def _index() -> _Index:
    tables = read_tables(FILE_NAME)
    names = tuple(tables["anchors"])
    anchored: dict[str, int] = {}
    _add(anchored, tables["anchors"])
    knowing = dict(anchored)
    _add(knowing, tables["others"])
    return _Index(names, knowing, anchored)


@cache
def _cldr_index() -> _Index:
    """It leaves out the root locale's words, which all inherit, and it serves no prose."""
    rows = read_tables(CLDR_FILE_NAME)["words"]
    knowing: dict[str, int] = {}
    _add(knowing, rows)
    return _Index(tuple(rows), knowing, {})


def _add(locales_by_word: dict[str, int], rows: Mapping[str, str]) -> None:
    for position, row in enumerate(rows.values()):
        bit, known = 1 << position, locales_by_word.get
        locales_by_word.update({word: known(word, 0) | bit for word in row.split()})


@lru_cache(maxsize=1024)
def _names_in(locales: int, index: Callable[[], _Index] = _index) -> tuple[str, ...]:
    return tuple(name for position, name in enumerate(index().names) if locales >> position & 1)


def knowing_all(folded: str) -> tuple[str, ...]:
    """The bundled locales that know every word of a text. None does if it has no word."""
    return _knowing(*_around_clock(folded), _index)


def cldr_knowing_all(folded: str) -> tuple[str, ...]:
    """The same of CLDR's languages. None does if all the words are the root locale's."""
    root, known = 1 << _index().names.index(ROOT), _index().knowing.get
    before, after = (
        [word for word in words if not known(word, 0) & root] for words in _around_clock(folded)
    )
    return _knowing(before, after, _cldr_index) if before or after else ()


def _around_clock(folded: str) -> tuple[list[str], list[str]]:
    clock = _find_clock(folded)
    end = clock.end() if clock else len(folded)
    return words_in(folded[:end]), words_in(folded[end:])


def _knowing(before: list[str], after: list[str], index: Callable[[], _Index]) -> tuple[str, ...]:
    knowing, locales = index().knowing, -1
    for word in before:
        locales &= knowing.get(word, 0)
    for word in after:
        locales = locales & knowing.get(word, 0) or locales
    return () if locales == -1 else _names_in(locales, index)


def with_anchor_in(folded: str) -> tuple[str, ...]:
    """The locales in which some word of a text could be at the heart of a date.

    Short words are shared by many languages, and so count only near a number.
    """
    anchored, locales = _index().anchored, 0
    words = {word for word in words_in(folded) if len(word) >= _LONG_WORD or not word.isascii()}
    for number in _numbers_in(folded):
        near = folded[max(0, number.start() - _NEAR) : number.end() + _NEAR]
        words.update(words_in(near))
    for word in words:
        locales |= anchored.get(word, 0)
    return _names_in(locales)

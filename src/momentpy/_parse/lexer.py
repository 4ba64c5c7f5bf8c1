"""Free text as a row of numbers, marks and the words that a locale's dates hold.

Beside fields, a capture here can be a "number" or a "mark", or a small word: a "filler" of the
date, a "joiner" before the time, a "unit" of the time, or the "buddhist" era.
"""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterator
from itertools import groupby
from typing import Any

from .._locale.grammar import Grammar
from .._tokens import TIME_TOKENS, Piece, expand_macros, tokenize
from .captures import Capture, Failure
from .numbers import split_offset
from .smart import is_clear, read_word
from .source import Source
from .steps import ZONE, ambiguous_word, word_capture, zone_capture
from .text.folding import fold, is_letter, is_unspaced
from .words import KINDS, Vocabulary, cldr_words, ordinal_forms, own_words, vocabulary

_MARKS = ".,:/-()[]"
_MOST_ITEMS = 48
_ENDS_IN_TIME = re.compile("[0-9]:[0-9]{2} *$")
_STARTS_TIME = re.compile(" *[0-9]{1,2}:[0-9]")
_NUMBER = re.compile("[0-9]+")
NAMED_ZONE = re.compile(r"(?:utc|gmt|(?<![a-z])z)(?![a-z])(?: ?([+-][0-9]{1,2}(?::?[0-9]{2})?))?")
# A bare offset ends the text. In "10:00-11:00" the hyphen is more likely a range's.
LAST_OFFSET = re.compile(
    r"(?:[0-9]:[0-9]{2}(?=\+)|[0-9]:[0-9]{2}(?: ?[a-z.]{2,4})? +"
    r"|:[0-9]{2}:[0-9]{2}(?:[.,][0-9]+)? *)"
    r"([+-][0-9]{2}(?::?[0-9]{2})?) *$"
)


def lex(source: Source, grammar: Grammar, with_cldr: bool, takes_zone: bool) -> list[list[Capture]]:
    """For each stretch of the text, the things that it may be."""
    text = source.text
    row: list[list[Capture]] = []
    last_offset = LAST_OFFSET.search(text)
    at, stop = source.skip_spaces(0), last_offset.start(1) if last_offset else len(text)
    while at < stop:
        if len(row) > _MOST_ITEMS:
            raise source.expected("the end of the date", at)
        if text[at] in _MARKS:
            choices = [Capture("mark", text[at], at, at + 1)]
        else:
            choices = _words(source, at, grammar, with_cldr)
            choices = choices or [_number_or_zone(source, at, grammar, takes_zone)]
        row.append(choices)
        at = source.skip_spaces(choices[0].end)
    if last_offset:
        row.append([Capture("offset", split_offset(last_offset[1]), *last_offset.span(1))])
    return row


def _number_or_zone(source: Source, at: int, grammar: Grammar, takes_zone: bool) -> Capture:
    if match := _NUMBER.match(source.text, at):
        return Capture("number", match[0], *match.span())
    if match := NAMED_ZONE.match(source.text, at):
        return Capture("offset", split_offset(match[1] or "z"), *match.span())
    match = ZONE.match(source.text, at) if takes_zone else None
    if match and match[2] and source.typed_between(*match.span()).isupper():
        return zone_capture(match)
    raise Failure(f"{source.found(at)} is not a month or any part of a date in {grammar.name}", at)


def _words(source: Source, at: int, grammar: Grammar, with_cldr: bool) -> list[Capture]:
    found: list[Capture] = []
    unclear = None
    for token, words in grammar.derive(_vocabularies, with_cldr):
        for end, meanings, is_whole in read_word(words, source, at)[:1]:
            if not token:
                found += [Capture(field, value, at, end) for field, value in meanings]
            elif is_clear(KINDS[token], meanings, is_whole):
                found.append(word_capture(KINDS[token], meanings, at, end))
            else:
                unclear = ambiguous_word(KINDS[token], meanings, grammar, source, at, end)
    if unclear and not found:
        raise unclear
    end = max((item.end for item in found), default=0)
    kinds = {item.field: item for item in reversed(found) if item.end == end}
    if "filler" in kinds:
        kinds.pop("joiner", None)
        if source.text[at - 1 : at].isdigit():
            kinds.pop("weekday", None)  # "日" is a Sunday, unless it ends a number.
    if "period" in kinds and not kinds.keys().isdisjoint(("filler", "joiner", "unit")):
        # Welsh "am" is "at" before a time, and AM after one.
        if _ENDS_IN_TIME.search(source.text, 0, at):
            return [kinds["period"]]
        del kinds["period"]
    if "period" in kinds and "weekday" in kinds:
        # Estonian "P" is a Sunday, unless it stands beside a time.
        text = source.text
        if not (_ENDS_IN_TIME.search(text, 0, at) or _STARTS_TIME.match(text, end)):
            del kinds["period"]
    return list(kinds.values())


def _vocabularies(grammar: Grammar, with_cldr: bool) -> list[tuple[str, Vocabulary]]:
    patterns = {expand_macros(pattern, grammar.formats) for pattern in grammar.formats.values()}
    fillers = [*grammar.fillers, *(w for e in grammar.eras[-1:] for w in (e.name, e.abbr))]
    fillers += [affix for pair in ordinal_forms(grammar, "D")[0] for affix in pair]
    names = {kind: own_words(grammar, kind) for kind in ("month", "weekday", "period")}
    if with_cldr:
        borrowed = grammar.derive(cldr_words, True)
        patterns |= borrowed.patterns
        fillers += borrowed.eras
        names = {k: [*words, *sorted(borrowed.words[k])] for k, words in names.items()}
    entries: list[tuple[str, Hashable]] = [(word, ("filler", None)) for word in fillers]
    entries += [(w, ("joiner", None)) for joiner in grammar.joiners for w in _letters(joiner)]
    if grammar.buddhist:
        entries.append((grammar.buddhist.era, ("buddhist", None)))
    for pattern in sorted(patterns):
        entries += _pattern_words(tokenize(pattern), names)
    small_words = Vocabulary()
    small_words.add(entries)
    return [
        *((token, grammar.derive(vocabulary, token, with_cldr)) for token in ("MMMM", "dddd", "A")),
        ("", small_words),
    ]


def _letters(text: str) -> list[str]:
    runs = groupby(fold(text), lambda c: c not in _MARKS + " " and not c.isdigit())
    return ["".join(run) for is_word, run in runs if is_word]


def _pattern_words(
    pieces: list[Piece], names: dict[str, list[tuple[str, Any]]]
) -> Iterator[tuple[str, Hashable]]:
    """The literal words of a pattern, and names with any letters that it glues to them."""
    padded = [Piece("", False), *pieces, Piece("", False)]
    for before, piece, after in zip(padded, pieces, padded[2:], strict=False):
        if not piece.is_token:
            kind = "joiner" if after.text in TIME_TOKENS else "filler"
            kind = "unit" if before.text[:1] in ("H", "h", "k", "m", "s") else kind
            yield from ((word, (kind, None)) for word in _letters(piece.text))
        elif KINDS.get(piece.text) in names:
            prefix, suffix = _glued(before, -1), _glued(after, 0)
            for name, n in names[KINDS[piece.text]] if prefix or suffix else ():
                capture = word_capture(KINDS[piece.text], (n,), 0, 0)
                yield prefix + name + suffix, capture[:2]


def _glued(piece: Piece, edge: int) -> str:
    text = "" if piece.is_token else fold(piece.text)
    return (
        _letters(text)[edge]
        if text and is_letter(text[edge]) and not is_unspaced(text[edge])
        else ""
    )

"""A paragraph as a row of tokens, with the way back to the text as it was typed."""

from __future__ import annotations

import re
from array import array
from bisect import bisect_left, bisect_right
from enum import Enum
from itertools import accumulate

from ..free.tokens import Kind
from ..phrases.words import PhraseKind
from ..text.source import plain_digits
from .folded import FoldedParagraph
from .frames import parted
from .stretches import next_anchor, with_atoms
from .words import Code, ProseKind, ProseWords

# Folding would make a dot of it, which may also end an abbreviation.
_FULL_STOP = "。"
# `re` skips quickly to a regex's first character, so what looks behind comes after that.
_INNER_DOT = re.compile(r"\.(?<=[^xb ]\.)(?= [^xb\n])")
_MONTH_BEFORE_UNIT = re.compile("A(?<![12] A)(?= u)")
_AFTER_NUMBER = re.compile("[1-4n$](?:(?<=[12n])f| ?[NT])")
_DASHES = ("-", "~", "〜")
_SENTENCE_END = re.compile(r"[.!?]\s|[。！？\n]")
_SENTENCE_REACH = 64  # in tokens
_MOST_SKIPPED = 6
# No folded text has this character. Negative indexes reach it too.
_PADDING = "\n" * 4 * _MOST_SKIPPED
_PADDED_PIECES = tuple(_PADDING)
_NOTHING = -2 * _MOST_SKIPPED


def passage_of(typed: str, words: ProseWords) -> Passage | None:
    """None if no word or number of the text could anchor a date."""
    folded = FoldedParagraph(plain_digits(typed, words.grammar).replace(_FULL_STOP, "!"))
    if not words.sieve.may_have_anchor(folded.text):
        return None
    pieces = words.lexicon.split(folded.text)
    codes = words.codes_of(pieces)
    if in_parts := parted(pieces, codes, words):
        pieces, codes = in_parts, words.codes_of(in_parts)
    codes = with_atoms(codes)
    return Passage(typed, folded, pieces, codes, words) if next_anchor(codes) else None


class Passage:
    """Tokens go by their index. Past either end there are some that are nothing."""

    def __init__(
        self, typed: str, folded: FoldedParagraph, pieces: list[str], codes: str, words: ProseWords
    ) -> None:
        self.typed, self.words, self._kinds_of = typed, words, words.kinds_of
        self._starts = array("I", accumulate(map(len, pieces), initial=0))
        self._starts += self._starts[-1:] * len(_PADDING)
        self._folded, self._folded_starts = folded.text, folded.starts()
        pieces += _PADDED_PIECES
        self.codes = codes + _PADDING
        self._pieces, self.piece = pieces, pieces.__getitem__
        # Some codes depend on their neighbours.
        if "A u" in codes:
            self.codes = _MONTH_BEFORE_UNIT.sub(self._as_number, self.codes)
        self.codes = _AFTER_NUMBER.sub(self._as_unit, self.codes)
        if ". " in self.codes:
            self.codes = _INNER_DOT.sub(self._dot_or_end, self.codes)
        self.code = self.codes.__getitem__

    def _as_number(self, month: re.Match[str]) -> str:
        """The "sept" of "sept jours" is no September."""
        return Code.SPELLED if self.can_be(month.start(), ProseKind.SPELLED) else month[0]

    def _as_unit(self, match: re.Match[str]) -> str:
        """A number makes a unit of the filler "号", the phrase "hour ago" and the French "min"."""
        word = match.end() - 1
        if self.codes[word] == Code.FILLER:
            is_unit = not self.can_be(word, Kind.JOINER, ProseKind.LEAD, ProseKind.RANGE)
        else:
            is_unit = self.can_be(word, PhraseKind.UNIT)
        return match[0][:-1] + Code.UNIT if is_unit else match[0]

    def _dot_or_end(self, dot: re.Match[str]) -> str:
        """A dot that ends a sentence is no part of a date."""
        word = dot.start() - 1
        code = self.codes[word]
        if code in "AwMNWTn":
            ends = code not in "Aw"
        elif code in "12349$":
            ends = not self.words.has_dotted_numbers
        else:
            is_capital = self.text(word + 3, word + 4)[:1].isupper()
            ends = self.can_be(word, Kind.ORDINAL) or (is_capital and "." not in self.piece(word))
        return Code.UNKNOWN if ends else "."

    def origin(self, index: int) -> int:
        """Where a token starts in the typed text. Accents go with the letter before them."""
        position, starts = self._starts[index], self._folded_starts
        return position if starts is None else bisect_right(starts, position) - 1

    def index_at(self, origin: int) -> int:
        """The first token that starts at or after a position in the typed text."""
        starts = self._folded_starts
        return bisect_left(self._starts, origin if starts is None else starts[origin])

    def splits_character(self, index: int) -> bool:
        """Whether a token starts inside a typed character, such as a Korean syllable."""
        starts = self._folded_starts
        return starts is not None and starts[self.origin(index)] != self._starts[index]

    def text(self, start: int, stop: int) -> str:
        if self._folded_starts is None:
            return self.typed[self._starts[start] : self._starts[stop]]
        return self.typed[self.origin(start) : self.origin(stop)]

    def folded(self, start: int, stop: int) -> str:
        return self._folded[self._starts[start] : self._starts[stop]]

    def has_weekday(self, start: int, stop: int) -> bool:
        return self.words.has_weekday(self.folded(start, stop))

    def is_altered(self, start: int, stop: int) -> bool:
        return self.words.alterations.touch(self._folded, self._starts[start], self._starts[stop])

    def ends_sentence(self, start: int, stop: int) -> bool:
        """Whether one ends among some tokens."""
        return _SENTENCE_END.search(self.typed, self.origin(start), self.origin(stop)) is not None

    def sentence_around(self, start: int, stop: int) -> range:
        """The tokens of a stretch's sentence, as far as they are near it."""
        low, high = (
            max(0, start - _SENTENCE_REACH),
            min(len(self.codes) - len(_PADDING), stop + _SENTENCE_REACH),
        )
        for end in _SENTENCE_END.finditer(self.typed, self.origin(low), self.origin(start)):
            low = self.index_at(end.end())
        end_after = _SENTENCE_END.search(self.typed, self.origin(stop), self.origin(high))
        return range(low, self.index_at(end_after.start()) if end_after else high)

    def can_be(self, index: int, *kinds: Enum) -> bool:
        return not self._kinds_of(self._pieces[index]).isdisjoint(kinds)

    def has(self, start: int, stop: int, *kinds: Enum) -> bool:
        """Whether some token of a stretch can be one of the kinds."""
        its_kinds = map(self._kinds_of, self._pieces[start:stop])
        return not all(map(frozenset(kinds).isdisjoint, its_kinds))

    def before(self, start: int, skipped: str = " ") -> int:
        """The token before one, past a few with the `skipped` codes."""
        if self.codes[start - 1] not in skipped:
            return start - 1
        for token in range(start - 2, start - 1 - _MOST_SKIPPED, -1):
            if self.codes[token] not in skipped:
                return token
        return _NOTHING

    def after(self, stop: int, skipped: str = " ") -> int:
        """The token at or after one, past a few with the `skipped` codes."""
        if self.codes[stop] not in skipped:
            return stop
        for token in range(stop + 1, stop + _MOST_SKIPPED):
            if self.codes[token] not in skipped:
                return token
        return _NOTHING

    def is_unknown_word(self, index: int) -> bool:
        return self.code(index) == Code.UNKNOWN and self.is_word(index)

    def is_word(self, index: int) -> bool:
        return self.piece(index)[0].isalpha()

    def is_one_letter(self, index: int) -> bool:
        piece = self.piece(index)
        return len(piece) == 1 and piece.isascii() and piece.isalpha()

    def is_in_small_letters(self, index: int) -> bool:
        """Of the Latin alphabet."""
        typed = self.text(index, index + 1)
        return typed.isascii() and typed.islower()

    def is_number(self, index: int) -> bool:
        return self.piece(index)[0] in "0123456789"

    def is_cued(self, start: int) -> bool:
        """Whether a word such as "until" or "at" announces a date here, with any article."""
        word = self.before(start)
        if self.can_be(word, ProseKind.LEAD) and not self.can_be(word, ProseKind.CUE):
            word = self.before(word)
        return self.can_be(word, ProseKind.CUE) or self.is_joiner(word)

    def is_joiner(self, index: int) -> bool:
        if self.piece(index) == "@":
            return True
        return self.can_be(index, Kind.JOINER) and not self.can_be(index, ProseKind.AND)

    def link_after(self, stop: int) -> int | None:
        """The token that follows a dash, "to" or "and", and any article."""
        link = self.after(stop + (self.piece(stop) == "."))
        if not self.is_link(link):
            return None
        following = self.after(link + 1 + self._is_double_dash(link))
        is_article = self.can_be(following, ProseKind.LEAD, Kind.FILLER)
        return self.after(following + 1) if is_article else following

    def link_before(self, start: int) -> int | None:
        """The token that precedes one."""
        link = self.before(start)
        if self.is_link(link):
            return self.before(link - self._is_double_dash(link - 1))
        if not self.can_be(link, ProseKind.LEAD, Kind.FILLER):
            return None
        link = self.before(link)
        return self.before(link) if self.is_link(link) else None

    def _is_double_dash(self, first: int) -> bool:
        return self.piece(first) == self.piece(first + 1) == "-"

    def is_linked(self, start: int, stop: int) -> bool:
        return self.link_before(start) is not None or self.link_after(stop) is not None

    def is_link(self, index: int) -> bool:
        return self.piece(index) in _DASHES or self.can_be(index, ProseKind.RANGE, ProseKind.AND)

    def marks_day(self, index: int) -> bool:
        is_unit = self.code(index) == Code.UNIT
        return is_unit and self.can_be(index, Kind.ORDINAL, Kind.DAY_UNIT, Kind.FILLER)

    def starts_sentence(self, start: int) -> bool:
        word = self.before(start)
        return not (self.is_word(word) or self.is_number(word) or self.piece(word) == ",")

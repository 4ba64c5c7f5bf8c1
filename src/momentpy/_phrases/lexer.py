"""Turning text into tokens, with what one locale's rules know of each."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection
from sys import intern

from .._cache import Budget
from .._parse.text.folding import is_letter, is_unspaced
from .lengths import DIGITS_LIMIT
from .tokens import PIECE, Token, Word, folded, spelling_of

_REMEMBERED_PIECES = Budget(32_768)  # for all locales together
_LONGEST_COMPOUND = 48
_LONGEST_SMALL_WORD = 3
_OWN_LETTERS = ("ø", spelling_of("å"))
UNKNOWN_WORD = Word("", (), (), is_letters=True)
_INVISIBLE = Word("", (), ())


class Lexer:
    """`glued` are the words that may be written together with others, as "abend" is.

    A dot is dropped after one of the `abbreviations`, unless a sentence ends there: that is, the
    next word has a capital that it has only at a sentence's start, and is none of the `names`.
    In a script without capitals, a sentence ends after any but a short word.
    """

    def __init__(
        self,
        spellings: Collection[str],
        abbreviations: Collection[str],
        names: Collection[str],
        glued: Collection[str],
    ) -> None:
        by_folded: dict[str, tuple[str, ...]] = defaultdict(tuple)
        for spelling in sorted(spellings):
            by_folded[intern(folded(spelling))] += (intern(spelling),)
        self._by_folded = dict(by_folded)
        self._abbreviations = frozenset(intern(folded(word)) for word in abbreviations)
        self._names, self._glued = frozenset(names), frozenset(map(folded, glued))
        self._affixes = tuple(self._glued)
        self._words: dict[str, Word] = {}

    def tokens(self, text: str, *, is_prose: bool) -> list[Token]:
        # Accents tell words apart only in a text that was typed with accents.
        is_plain = text.isascii()
        tokens: list[Token] = []
        known, last_end = self._words, -1
        for match in PIECE.finditer(text):
            piece = match[0]
            word = known.get(piece) or self._word(piece)
            start, end = match.span()
            is_glued, last_end = start == last_end, end
            if word is _INVISIBLE:
                last_end = end if is_glued else -1
            elif word.parts:
                tokens += self._pieces_of_compound(word, start, is_glued, is_plain)
            elif word.spelling == "." and is_glued and self._drops_dot(text, tokens, end, is_prose):
                tokens[-1] = tokens[-1]._replace(end=end)
            else:
                tokens.append(
                    Token(word, word.loose if is_plain else word.exact, start, end, is_glued)
                )
        return tokens

    def _drops_dot(self, text: str, tokens: list[Token], end: int, is_prose: bool) -> bool:
        last = tokens[-1].word if tokens else UNKNOWN_WORD
        if not (last.is_letters and last.loose) or (is_prose and text.startswith("..", end - 1)):
            return False
        if not is_prose:
            return True
        if text[end - 1] == "。":
            return False  # It only ends sentences.
        letters = sum(map(str.isalpha, last.spelling))  # without their vowel signs
        is_initial = len(last.spelling) == 1 or (letters == 1 and is_unspaced(last.spelling[0]))
        if not is_initial and folded(last.spelling) not in self._abbreviations:
            return False
        following = PIECE.search(text, end)
        if following is None or following.start() == end:
            return True
        word = following[0]
        if word[0].isalpha() and word.upper() == word.lower():  # No capital can show an end.
            return letters <= _LONGEST_SMALL_WORD
        if not word[0].isupper() or word.isupper():
            return True
        # "At 5 p.m. Monday" goes on, and "at 5pm. Monday" does not.
        follows_number = len(tokens) > 1 and tokens[-2].word.number is not None
        return spelling_of(word) in self._names and not follows_number

    def _word(self, piece: str) -> Word:
        word = self._looked_up(piece)
        if len(piece) <= _LONGEST_COMPOUND:
            if word is UNKNOWN_WORD and (parts := self._parts_of(piece)):
                word = word._replace(parts=parts)
            _REMEMBERED_PIECES.store(self._words, piece, word)
        return word

    def _looked_up(self, piece: str) -> Word:
        spelling = spelling_of(piece)
        if not spelling:
            return _INVISIBLE
        key = folded(spelling)
        loose = self._by_folded.get(key, ())
        if not loose and is_letter(spelling[0]):
            return UNKNOWN_WORD
        if spelling in loose and spelling.isascii():
            # Accents get left out, but these are letters of their own: "for" is no "før".
            loose = tuple(each for each in loose if not any(own in each for own in _OWN_LETTERS))
        exact = (spelling,) if spelling in loose else loose
        if key != spelling and key in loose and not key.isascii():
            exact = (*dict.fromkeys((*exact, key)),)  # Some names are known only as they fold.
        is_respelled = spelling not in loose and len(key) <= _LONGEST_SMALL_WORD
        if is_respelled and key.isascii() and not spelling.isascii():
            exact = ()  # An accent makes another word of a short one: Polish "się" is no "sie".
        if spelling.isdecimal():
            number = int(spelling) if len(spelling) <= DIGITS_LIMIT else None
            return Word(spelling, exact, loose, number)
        return Word(spelling, exact, loose, is_letters=is_letter(spelling[0]))

    def _parts_of(self, piece: str) -> tuple[str, ...]:
        """A word as known words, of which all but one are glued ones."""
        key = folded(spelling_of(piece))
        if not (key.startswith(self._affixes) or key.endswith(self._affixes)):
            return ()
        parts = self._split(piece, False, set())
        return () if len(parts) > 2 and self._lacks_a_letter(key) else parts

    def _lacks_a_letter(self, key: str) -> bool:
        """Turkish "Cumatesi" is a misspelt Saturday, and no Friday with two endings."""
        longer = (known for known in self._by_folded if len(known) == len(key) + 1)
        return any(each[:n] + each[n + 1 :] == key for each in longer for n in range(1, len(key)))

    def _split(self, piece: str, has_stem: bool, tried: set[tuple[str, bool]]) -> tuple[str, ...]:
        """The first part is the longest."""
        if (piece, has_stem) in tried:  # Glued words that overlap reach one rest in many ways.
            return ()
        tried.add((piece, has_stem))
        plain = piece.lower() if piece.isascii() else None
        for size in range(len(piece), 0, -1):
            head = plain[:size] if plain else folded(spelling_of(piece[:size]))
            if head not in self._by_folded:
                continue
            is_stem = head not in self._glued
            if is_stem and (has_stem or size < 2):
                continue
            if size == len(piece):
                return (piece,)
            if rest := self._split(piece[size:], has_stem or is_stem, tried):
                return (piece[:size], *rest)
        return ()

    def _pieces_of_compound(
        self, compound: Word, start: int, is_glued: bool, is_plain: bool
    ) -> list[Token]:
        tokens = []
        for position, part in enumerate(compound.parts):
            word, is_inside = self._words.get(part) or self._looked_up(part), position > 0
            keys = word.loose if is_plain else word.exact
            tokens.append(
                Token(word, keys, start, start + len(part), is_glued or is_inside, is_inside)
            )
            start += len(part)
        return tokens

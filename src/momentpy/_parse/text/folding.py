"""Levelling the differences that do not change what a text says."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable

_APOSTROPHES = "’‘ʼʻʹ`´′‛＇"
_SAME_AS = {
    **dict.fromkeys(_APOSTROPHES, "'"),
    **dict.fromkeys("‐‑‒–—―−־", "-"),
    **dict.fromkeys("،、٬፣", ","),
    **dict.fromkeys("。۔٫", "."),
    **dict.fromkeys("״“”", '"'),
    "׳": ".",  # the Hebrew mark of abbreviation
    "॰": ".",  # the Devanagari one
    "∶": ":",
    "⁄": "/",
    "°": "o",  # typed for the ordinal indicator
    "ـ": "",  # the Arabic letter stretcher
    "\u200b": " ",
}
_SAME = str.maketrans(_SAME_AS)
# Letters that people type without their stroke, or from a neighbouring keyboard.
_PLAIN_LETTERS = dict(zip("ıłøđħŧðəیکىةٱ", "ilodhtdeيكيها", strict=True)) | {"æ": "ae", "þ": "th"}
# Accents and points. Vowel signs, as in Thai and the Indic scripts, are letters and stay.
_ACCENTS = ((0x0300, 0x036F), (0x0591, 0x05C7), (0x064B, 0x065F), (0xFE00, 0xFE0F))
_NUKTAS = "\u093c\u09bc\u0a3c\u0abc\u0b3c"
_STRIPPED = str.maketrans(_PLAIN_LETTERS | dict.fromkeys(_NUKTAS, "")) | {
    code: "" for low, high in _ACCENTS for code in range(low, high + 1)
}
# Scripts in which a space between words means nothing: Thai, Lao, Tibetan, Myanmar, Khmer, CJK.
_UNSPACED = (
    ("\u0e00", "\u109f"),
    ("\u1100", "\u11ff"),
    ("\u1780", "\u17ff"),
    ("\u2e80", "\ua4cf"),
    ("\uac00", "\ud7ff"),
    ("\uf900", "\ufaff"),
)
_FIRST_HAN, _LAST_HAN = "\u4e00", "\u9fff"  # They are many, and have no other form.
_REMEMBERED_CHARACTERS = 8192


class _Table(dict[int, str]):
    """A table for str.translate that works each character out when it is first met."""

    def __init__(self, convert: Callable[[str], str]) -> None:
        self._convert = convert

    def __missing__(self, code: int) -> str:
        converted = self._convert(chr(code))
        if len(self) < _REMEMBERED_CHARACTERS:
            self[code] = converted
        return converted


def _level(character: str) -> str:
    if character in _SAME_AS:
        return _SAME_AS[character]
    if character.isspace():
        return " "
    if character.isdecimal():
        return str(int(character))
    if unicodedata.category(character) == "Cf":
        return ""
    parts = unicodedata.normalize("NFKD", character)
    if any(map(str.isdigit, parts)):
        return character  # ² and ½ are not digits of a date
    return parts.casefold().translate(_SAME)


def _strip(character: str) -> str:
    if _FIRST_HAN <= character <= _LAST_HAN:
        return character
    return _level(character).translate(_STRIPPED)


def _lower(character: str) -> str:
    # One character for one, so that positions hold. Sigma has two lower cases.
    return character.upper().lower() if character in "ςσ" else character.lower()[0]


_LEVELLED, _FOLDED, _LOWERED = _Table(_level), _Table(_strip), _Table(_lower)


def level(text: str) -> str:
    """Without case, width, direction marks or kinds of space and digit, but with accents."""
    return text.translate(_LEVELLED)


def fold(text: str) -> str:
    """As `level`, and without accents."""
    if text.isascii() and text.isprintable():
        return text.lower().replace("`", "'")
    return text.translate(_FOLDED)


def lower(text: str) -> str:
    """Lower case, of the same length."""
    return text.lower() if text.isascii() else text.translate(_LOWERED)


def origins(text: str) -> list[int]:
    """For each position in `fold(text)`, its end too, the position in `text`."""
    return [at for at, c in enumerate(text) for _ in _FOLDED[ord(c)]] + [len(text)]


def is_letter(character: str) -> bool:
    return character.isalpha() or (character > "˿" and unicodedata.category(character)[0] == "M")


def is_unspaced(character: str) -> bool:
    return character >= "\u0e00" and any(low <= character <= high for low, high in _UNSPACED)


def runs_together(left: str, right: str) -> bool:
    """Whether two neighbouring characters belong to one word or one number."""
    if left.isdigit() or right.isdigit():
        return left.isdigit() and right.isdigit()
    if min(left, right).isascii() and max(left, right) >= "\u0590":
        return False  # "PM" with a suffix in another script
    return is_letter(left) and is_letter(right) and not (is_unspaced(left) or is_unspaced(right))


def ends_word(text: str, end: int) -> bool:
    """Whether cutting a text here splits no word and no number."""
    return end == len(text) or not runs_together(text[end - 1], text[end])

"""Telling the notation of Django and PHP, with one letter to a field, from Moment's."""

from __future__ import annotations

import re

_SETTINGS = {
    "DATE_FORMAT": "LL",
    "DATETIME_FORMAT": "LLL",
    "SHORT_DATE_FORMAT": "L",
    "SHORT_DATETIME_FORMAT": "L LT",
    "TIME_FORMAT": "LT",
}
_WHOLE_FORMS = {"c": "YYYY-MM-DDTHH:mm:ssZ", "r": "ddd, DD MMM YYYY HH:mm:ss ZZ", "U": "X"}
# Moment's nearest token for each.
_TOKENS = {
    "Y": "YYYY",
    "y": "YY",
    "o": "GGGG",
    "W": "W",
    "F": "MMMM",
    "E": "MMMM",
    "M": "MMM",
    "N": "MMM",
    "b": "MMM",
    "m": "MM",
    "n": "M",
    "d": "DD",
    "j": "D",
    "jS": "Do",
    "z": "DDD",
    "l": "dddd",
    "D": "ddd",
    "w": "d",
    "H": "HH",
    "G": "H",
    "h": "hh",
    "g": "h",
    "i": "mm",
    "s": "ss",
    "u": "SSSSSS",
    "A": "A",
    "a": "a",
    "P": "h:mm a",
    "f": "h:mm",
    "O": "ZZ",
    "T": "z",
    "e": "z",
}
_PIECE = r"\\.|jS|[A-Za-z]"
_SIGNS = (
    # A letter that is nothing to Moment, and no part of a word such as "in".
    r"(?<![A-Za-z])[FPbfijn](?![a-z])|(?<![a-z])j[FMmn]|[GHgh][:.]?i|\b[Gg] ?[Aa]\b",
    # Moment's number of a weekday, where the day is due.
    r"Y\W*[Mm]\W*d(?!.*D)|^(?:D\W+)?(?:d\W*[EMm]|[Mm]\W*d)\W*Y",
    # Moment's minute, where the month is due.
    r"^[^Hhk]*(?:[Yyd]\W*m|m\W*[Yyd])",
)


def moment_for_django(pattern: str) -> str | None:
    """The Moment pattern that was meant, if this one is surely Django's."""
    if meant := _SETTINGS.get(pattern) or _WHOLE_FORMS.get(pattern):
        return meant
    bare = re.sub(r"\\.", " ", pattern)
    if "[" in bare or re.search(r"([A-Za-z])\1", bare):
        return None
    if not all(letter in _TOKENS for letter in re.findall(_PIECE, bare)):
        return None
    if not re.search("|".join(_SIGNS), bare):
        return None
    return re.sub(_PIECE, lambda piece: _TOKENS.get(piece[0], piece[0]), pattern)

"""An outline of a text as the pieces of a Moment pattern."""

from __future__ import annotations

import re
from itertools import accumulate

from ..._calendars.gregorian import GREGORIAN
from ..._locale.dialect import Dialect
from ..._parse.fields.years import has_short_years
from ..._parse.free.roles import Constituent, Outline, Role
from ..._parse.free.tokens import SPACE, Kind, Shape
from ..._parse.text.folding import fold
from ..._parse.text.source import Source
from ..._parse.text.vocabulary import key_of
from .drafts import Vote

_YEARS = ("YYYY", "YY")
_DAYS = ("D", "DD", "Do")
_HOURS = ("H", "HH", "h", "hh")
_FRACTIONS = tuple("S" * width for width in range(9, 0, -1))
_ZONES = ("z", "Z", "ZZ")
_LETTERS = {Role.MONTH: "M", Role.MINUTE: "m", Role.SECOND: "s"}
_NAMES = {Role.MONTH_NAME: ("MMMM", "MMM"), Role.WEEKDAY: ("dddd", "ddd", "dd")}
_WORDS = (*_NAMES, Role.PERIOD, Role.ERA)
_DIGITS = re.compile("[0-9]+")
# A name takes its own dot, which not every month or weekday has.
_DOT_OF_A_WORD = re.compile(r"\A\.(?=[ ,])")


class Speller:
    """One lexed text. `dialect` has the names that it was lexed with."""

    def __init__(self, source: Source, pieces: list[str], shape: Shape, dialect: Dialect) -> None:
        self._source, self._shape, self._dialect = source, shape, dialect
        self._starts = list(accumulate(map(len, pieces), initial=0))

    def pieces(self, outline: Outline) -> tuple[Vote | str, ...] | None:
        """Text and fields in turn, or None if the outline has a part that no token stands for."""
        if outline.find(Role.NOON, Role.MIDNIGHT):
            return None
        pieces: list[Vote | str] = []
        at, follows_word = len(self._source.text) - len(self._source.text.lstrip()), False
        for part in outline.parts:
            part = self._as_number(part) if part.role is Role.MONTH_NAME else part
            start, end = part.place(self._starts)
            pieces.append(self._between(at, start, follows_word))
            if self._is_ordinal(part):
                pieces.append(Vote(_DAYS, "Do", is_sure=False))  # D reads ordinals too.
                end = self._starts[part.stop + 1]
            else:
                pieces.append(self._vote(part, outline))
            at, follows_word = end, part.role in _WORDS
        ending = self._between(at, len(self._source.text), follows_word).rstrip()
        return (*pieces, "" if follows_word and ending == "." else ending)

    def _as_number(self, name: Constituent) -> Constituent:
        """A name such as "tháng 03" is a word and a number, which may be padded."""
        digits = _DIGITS.search(self._source.text, *name.place(self._starts))
        if digits is None:
            return name
        skip = digits.start() - self._starts[name.start]
        return name._replace(role=Role.MONTH, width=len(digits[0]), skip=skip)

    def _between(self, start: int, end: int, follows_word: bool) -> str:
        text = re.sub(r"\s+", " ", self._source.accented(start, end))
        return _DOT_OF_A_WORD.sub("", text) if follows_word else text

    def _is_ordinal(self, part: Constituent) -> bool:
        following = self._shape[part.stop : part.stop + 1]
        kinds = following[0].kinds if following and part.role is Role.DAY else frozenset()
        return Kind.ORDINAL in kinds and Kind.DAY_UNIT not in kinds

    def _vote(self, part: Constituent, outline: Outline) -> Vote:
        text = self._source.accented(*part.place(self._starts))
        match part.role:
            case Role.YEAR:
                calendar = self._dialect.calendar_system
                is_whole = outline.find(Role.ERA) and calendar is not GREGORIAN
                is_cut = part.width == 2 and not (is_whole or has_short_years(calendar))
                return Vote(_YEARS, "YY" if is_cut else "YYYY")
            case Role.HOUR:
                has_12 = outline.find(Role.PERIOD) and not (text.isdecimal() and int(text) > 12)
                vote = _padded(part, text, "h" if has_12 else "H", is_usual=not has_12)
                is_sure = vote.is_sure or bool(outline.find(Role.PERIOD) and not has_12)
                return Vote(_HOURS, vote.token, is_sure)
            case Role.MONTH_NAME | Role.WEEKDAY:
                return self._name(part, text, outline)
            case Role.ROMAN_MONTH:
                return Vote(("M", "MM"), "M")
            case Role.FRACTION:
                return Vote(_FRACTIONS, "S" * min(len(text), len(_FRACTIONS)))
            case Role.PERIOD:
                is_lower = text.islower() and not self._dialect.period_at(0).text.islower()
                return Vote(("A", "a"), "a" if is_lower else "A")
            case Role.ERA:
                return Vote(("N",), "N")
            case Role.OFFSET:
                return Vote(_ZONES, "ZZ" if text[-4:].isdecimal() else "Z")
            case Role.UNIVERSAL | Role.ZONE:
                return Vote(_ZONES, "Z", False) if fold(text) == "z" else Vote(_ZONES, "z")
            case Role.DAY:
                is_in_prose = self._has_spaced_name(outline) or self._has_unit(part)
                return _padded(part, text, "D", is_usual=not is_in_prose)._replace(choices=_DAYS)
        return _padded(part, text, _LETTERS[part.role], is_usual=not self._has_unit(part))

    def _has_unit(self, part: Constituent) -> bool:
        following = self._shape[part.stop : part.stop + 1]
        return any(form.kinds & {Kind.MONTH_UNIT, Kind.DAY_UNIT} for form in following)

    def _has_spaced_name(self, outline: Outline) -> bool:
        name = outline.find(Role.MONTH_NAME)
        return name is not None and SPACE in self._shape[name.stop : name.stop + 2]

    def _name(self, part: Constituent, text: str, outline: Outline) -> Vote:
        choices, key = _NAMES[part.role], key_of(fold(text))
        listing = [
            token
            for token in choices
            if any(
                key_of(fold(n)) == key for form in self._dialect.names[token].forms for n in form
            )
        ]
        if len(listing) > 1 and listing[0] == choices[0]:
            return Vote(choices, listing[0 if self._has_spaced_name(outline) else 1], False)
        return Vote(choices, listing[0] if listing else choices[1])


def _padded(part: Constituent, digits: str, letter: str, *, is_usual: bool) -> Vote:
    choices = (letter, letter * 2)
    if part.width == 1:
        return Vote(choices, letter)
    is_sure = part.skip is not None or fold(digits).startswith("0")
    return Vote(choices, letter * 2 if is_sure or is_usual else letter, is_sure)

"""Numbers that are not plain digits: ordinals, a calendar's letters, and Han figures."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from ..._calendars.gregorian import GREGORIAN
from ..._calendars.numerals import YEAR_UNIT
from ..._locale.dialect import Dialect
from ..._notation.items import Field, Item, Layout, Literal
from ..._notation.moment import TOKENS
from ..fields.slots import Number, Slot
from ..text.folding import fold, is_letter, is_unspaced
from ..text.numerals import HAN
from ..text.source import plain_digits
from ..text.vocabulary import key_of, regex_of
from ..text.words import Ordinals, ordinal_forms

SEPARATORS = "-/."
# A locale's rules know each field by its Moment token.
_COUNTED = {TOKENS[token].field: token[:-1] for token in TOKENS if token.endswith("o")}
_COUNTED[Field.YEAR] = _COUNTED[Field.ERA_YEAR]
_DIGITS = re.compile(r"\d+")


class Spelling(NamedTuple):
    """A regex with no groups, and the number in a text that it takes."""

    regex: str
    number: Callable[[str], int]


def _number(spelled: Mapping[str, int], key: Callable[[str], str], text: str) -> int:
    digits = _DIGITS.search(text)
    return int(digits[0]) if digits else spelled.get(key(text), 0)


def _digits(item: Item) -> str:
    longest = {Field.DAY_OF_YEAR: 3, Field.ERA_YEAR: 5, Field.YEAR: 5}.get(item.field, 2)
    return f"[0-9]{{1,{longest}}}"


def exact_ordinal(item: Item, dialect: Dialect) -> Spelling:
    affixes, spelled = ordinal_forms(dialect, _COUNTED[item.field])
    forms = [
        _digits(item).join(re.escape(plain_digits(text, dialect)) for text in affix)
        for affix in sorted(affixes, key=lambda affix: -len(affix.before + affix.after))
    ]
    return Spelling("|".join([*forms, *_longest_first(spelled)]), partial(_number, spelled, str))


def any_ordinal(item: Item, dialect: Dialect) -> Spelling:
    affixes, spelled = ordinal_forms(dialect, _COUNTED[item.field])
    forms = []
    for before, after in sorted(affixes, key=lambda affix: -len(affix.before + affix.after)):
        lead = rf"{_affix(before)}\s*+" if before else ""
        # "1.º" and "1er." are typed too.
        forms.append(lead + _digits(item) + (rf"(?:\s*+|\.){_affix(after)}" if after else ""))
    if spelled:
        letters = _any_letters(spelled)
        return Spelling("|".join([letters.regex, *forms, _digits(item)]), letters.number)
    return Spelling("|".join(forms), partial(_number, {}, str))


def day_endings(dialect: Dialect) -> str | None:
    """A regex for what turns a day's digits into an ordinal, where that holds a letter."""
    endings = {
        _affix(after)
        for _, after in ordinal_forms(dialect, _COUNTED[Field.DAY]).affixes
        if any(map(is_letter, after)) and not any(map(is_unspaced, after))
    }
    choices = "|".join(sorted(endings, key=lambda e: (-len(e), e)))
    # `re` passes over a choice at a glance only if it starts with a plain character.
    return rf"\.(?:{choices})|{choices}" if endings else None


def calendar_letters(item: Item, dialect: Dialect, *, folds: bool) -> Spelling | None:
    """The days or years that the locale's calendar writes without digits, if there are any."""
    is_counted = item.field in (Field.DAY, Field.YEAR, Field.ERA_YEAR)
    if dialect.calendar_system is GREGORIAN or not is_counted:
        return None
    spelled = _without_affixes(ordinal_forms(dialect, _COUNTED[item.field]))
    if not spelled:
        return None
    if folds:
        return _any_letters(spelled)
    return Spelling("|".join(_longest_first(spelled)), partial(_number, spelled, str))


def or_leap_month(regex: str, slot: Slot, dialect: Dialect) -> tuple[str, Slot]:
    """A lunar month's number may have the mark of a leap month, which makes it negative."""
    if not (dialect.leap_number and isinstance(slot, Number) and slot.field is Field.MONTH):
        return regex, slot
    marks = dialect.leap_number.split("{0}")
    before, after = (f"(?i:{re.escape(mark)}|{re.escape(fold(mark))})" for mark in marks)
    marked, convert = re.compile(f"{before}({regex}){after}"), slot.convert

    def number(text: str) -> int:
        leap = marked.fullmatch(text) or marked.fullmatch(fold(text))
        return -convert(leap[1]) if leap else convert(text)

    return f"{before}(?:{regex}){after}|{regex}", Number(Field.MONTH, number)


def han_translator(layout: Layout) -> Callable[[str], str] | None:
    """Puts digits for the Han figures before a pattern's units, such as 年, if it has any."""
    units = {
        fold(after.text[0])
        for part, after in pairwise(layout.parts)
        if isinstance(part, Item) and isinstance(after, Literal) and is_unspaced(after.text[0])
    }
    if not units:
        return None
    units.add(YEAR_UNIT)  # An era's year is an ordinal, which holds its own unit.
    figures = re.compile(rf"(?:{HAN.several}|{HAN.single})(?=\s*+(?:{regex_of(units)}))")
    return partial(figures.sub, lambda match: HAN.digits(match[0]) or match[0])


def _without_affixes(ordinals: Ordinals) -> dict[str, int]:
    """Beside "2年" and "元年", the first year is "元"."""
    bare = {}
    for word, number in ordinals.spelled.items():
        for before, after in ordinals.affixes:
            word = word.removeprefix(before).removesuffix(after)
        bare[word] = number
    return bare


def _any_letters(spelled: Mapping[str, int]) -> Spelling:
    keys = {key_of(fold(word)): number for word, number in spelled.items()}
    # The marks that show letters to be a number are often typed as quotes, or left out.
    table = {_unmarked(key): number for key, number in keys.items()}
    return Spelling(regex_of([*keys, *table]) + "[.']?", partial(_number, table, _unmarked))


def _unmarked(word: str) -> str:
    return key_of(fold(word)).replace('"', "").replace("'", "")


def _longest_first(spelled: Mapping[str, int]) -> list[str]:
    return [re.escape(word) for word in sorted(spelled, key=len, reverse=True)]


def _affix(text: str) -> str:
    parts = ("[-/.]" if c in SEPARATORS else re.escape(c) for c in fold(text) if c != " ")
    return r"\s*+".join(parts)

"""The elements of smart mode, which read a text however it is spaced and spelled."""

from __future__ import annotations

import re
from typing import NamedTuple

from ..._errors import quote
from ..._locale.dialect import Dialect
from ..._notation.items import (
    HOUR_FIELDS,
    OFFSET_FIELDS,
    Compound,
    Field,
    FieldStyle,
    Item,
    Layout,
    Literal,
)
from ..fields.slots import MonthName, Number, Slot, Year
from ..policy import Policy
from ..text.folding import fold, is_letter, is_unspaced, runs_together
from ..text.numerals import ROMAN_MONTHS
from ..text.source import plain_digits
from ..text.vocabulary import Vocabulary, key_of, regex_of
from .digits import numeric
from .elements import Element, describe, is_name, is_zone, named_field, zone_element
from .names import any_names
from .ordinals import SEPARATORS, any_ordinal, calendar_letters, day_endings, or_leap_month

# Where a pattern has a space, a text needs one only between two numbers or two words.
_GAP = r"\s++|(?!(?<=\d)\d|(?<=[^\W\d_])[^\W\d_])"
_GAP_OF_NUMBERS = r"\s++|(?!(?<=\d)\d)"
_GAPS = (_GAP, _GAP_OF_NUMBERS)
_END = Element(r"\s*+", "the end of the text", is_gap=True)
_ROMAN = regex_of(ROMAN_MONTHS)


class _Text(NamedTuple):
    """A word, a number, a space or a mark of the pattern."""

    folded: str
    lowered: str


_Atom = _Text | Item | Compound
_SPACE = _Text(" ", " ")


class LooseElements:
    """A layout's elements. They match folded text, and the usual spellings merely lower-cased."""

    def __init__(self, layout: Layout, dialect: Dialect, policy: Policy, with_cldr: bool) -> None:
        self._layout, self._dialect, self._policy = layout, dialect, policy
        self._with_cldr = with_cldr
        self._fields = {item.field for item in layout.items()}
        self._seen: set[Field] = set()
        self._open_widths = 0  # among the numbers that touch the one at hand
        self.elements: list[Element] = []
        self.splits_numbers = False  # whether digits can be shared out in several ways
        self.splits_words = False
        self.depends_on_accents = False
        atoms = [_SPACE, *_atoms(layout, dialect), _SPACE]
        for before, atom, after in zip(atoms, atoms[1:], atoms[2:], strict=False):
            self._add(before, atom, after)
        self.elements.append(_END)

    def _add(self, before: _Atom, atom: _Atom, after: _Atom) -> None:
        is_joined = _ends_in_digits(before) and _starts_with_digits(atom)
        if not is_joined:
            self._open_widths = 0
        if atom == _SPACE:
            self.elements.append(Element(self._gap(), "a space", is_gap=True))
            return
        if isinstance(atom, _Text):
            elements = [Element(self._text(before, atom, after), quote(atom.folded, 24))]
        elif isinstance(atom, Item) and is_zone(atom):
            elements, self.splits_words = [zone_element(atom)], True
        elif isinstance(atom, Item) and is_name(atom):
            elements = self._name(before, atom, after)
        else:
            touches = is_joined or (_ends_in_digits(atom) and _starts_with_digits(after))
            elements = self._number(atom, touches)
        if isinstance(atom, Item):
            self._seen.add(atom.field)
        is_after_gap = before == _SPACE and bool(self.elements)
        self.elements.append(elements[0]._replace(after_spaces=not (is_joined or is_after_gap)))
        self.elements += elements[1:]

    def _gap(self) -> str:
        weekdays = "".join(self._dialect.names["dddd"].forms[-1])
        return _GAP_OF_NUMBERS if any(map(is_unspaced, weekdays)) else _GAP

    def _text(self, before: _Atom, text: _Text, after: _Atom) -> str:
        regex = "|".join(map(re.escape, dict.fromkeys((text.lowered, text.folded))))
        if text.folded in ".," and _field(after) is Field.FRACTION:
            return "[.,]"  # A hyphen here would start an offset.
        if text.folded in SEPARATORS and self._policy.swaps_separators:
            regex = "[-/.]" if len(text.lowered) == 1 else f"{re.escape(text.lowered)}|[-/.]"
        if text.folded == "." and isinstance(before, _Text) and is_letter(before.folded[-1]):
            regex += "|"  # The dot of an abbreviation.
        is_in_clock = _field(before) in HOUR_FIELDS and _field(after) is Field.MINUTE
        if is_in_clock and not is_letter(text.folded[0]) and (marks := self._hour_marks()):
            regex += f"|{marks}"
        return regex

    def _hour_marks(self) -> str | None:
        marks = self._dialect.words.hour_marks
        return regex_of(key_of(fold(mark)) for mark in marks) if marks else None

    def _name(self, before: _Atom, item: Item, after: _Atom) -> list[Element]:
        vocabulary, slot = any_names(item, self._layout, self._dialect, self._with_cldr)
        regex = vocabulary.regex
        if self._with_cldr and self._takes_roman(item):
            regex, slot = f"{regex}|{_ROMAN}", _or_roman(vocabulary)
        is_open = not isinstance(after, _Text) or after.folded[0].isalnum()
        self.splits_words |= is_open and not _starts_with_digits(after)
        self.depends_on_accents |= vocabulary.depends_on_accents
        for key in vocabulary.keys():  # noqa: SIM118 - it is not a dict
            self.splits_numbers |= key[0].isdigit() and _ends_in_digits(before)
            self.splits_numbers |= key[-1].isdigit() and _starts_with_digits(after)
        word = Element(regex, describe(item), slot, named_field(item), is_whole_word=not is_open)
        return [word, Element(r"\.?", "a dot")]

    def _takes_roman(self, item: Item) -> bool:
        has_twelve = self._dialect.calendar_system.has_gregorian_months
        return item.field is Field.MONTH and Field.DAY in self._fields and has_twelve

    def _number(self, part: Item | Compound, touches: bool) -> list[Element]:
        slot: Slot
        if isinstance(part, Item) and part.style is FieldStyle.ORDINAL:
            regex, convert = any_ordinal(part, self._dialect)
            slot, is_fixed = Number(part.field, convert), False
        else:
            slot, exact, loose, _, is_fixed = numeric(part, self._dialect.calendar_system)
            # A year that needs no padding still needs its four digits.
            is_exact = touches and _field(part) not in OFFSET_FIELDS and slot != Year()
            regex = exact if is_exact else loose
            is_fixed |= regex == "[0-9]{4}"
        regex, slot = or_leap_month(regex, slot, self._dialect)
        self._open_widths += not is_fixed
        self.splits_numbers |= self._open_widths > 1
        hint = ", at its full width since it touches another number" if touches else ""
        element = Element(regex, describe(part) + hint, slot)
        is_free = isinstance(part, Item) and not touches and part.style is not FieldStyle.ORDINAL
        elements = self._alone(part, element) if isinstance(part, Item) and is_free else [element]
        if not self._dialect.glyphs:
            return elements
        # The locale's own digits are usual enough to be read without folding.
        return [each._replace(regex=each.regex.replace("[0-9]", r"\d")) for each in elements]

    def _alone(self, item: Item, element: Element) -> list[Element]:
        """The other ways to write a number that touches no other."""
        dialect, regex = self._dialect, element.regex
        is_last_two = item.style is FieldStyle.LAST_TWO
        if not is_last_two and (letters := calendar_letters(item, dialect, folds=True)):
            slot = Number(item.field, letters.number)
            return [element._replace(regex=f"{regex}|{letters.regex}", slot=slot)]
        if isinstance(element.slot, Year):
            is_after_day = {Field.DAY, Field.MONTH} <= self._seen
            if is_last_two or (is_after_day and self._policy.widens_years):
                apostrophe = Element(r"'(?=\d\d(?!\d))|", element.wanted, is_gap=True)
                return [apostrophe, element._replace(regex=regex + "|[0-9]{2}")]
        elif self._takes_roman(item):
            return [element._replace(regex=f"{regex}|{_ROMAN}", slot=Number(item.field, _month))]
        elif item.field is Field.DAY and (endings := day_endings(dialect)):
            return [element, Element(f"{endings}|", "an ordinal's ending")]
        elif item.field is _last_of_clock(self._fields) and (marks := self._hour_marks()):
            return [element, Element(rf"\Z|\s*+{marks}|", "a word for the hour")]
        return [element]


def without_stray_spaces(elements: list[Element]) -> list[Element]:
    """The same elements for text that has spaces just where its pattern has."""
    return [
        each._replace(regex=r"\s") if each.regex in _GAPS else each._replace(after_spaces=False)
        for each in elements
        if each is not _END
    ]


def _last_of_clock(fields: set[Field]) -> Field | None:
    if fields.isdisjoint(HOUR_FIELDS) or Field.MINUTE not in fields:
        return None
    return Field.SECOND if Field.SECOND in fields else Field.MINUTE


def _month(text: str) -> int:
    return int(text) if text.isdigit() else ROMAN_MONTHS.index(fold(text)) + 1


def _or_roman(vocabulary: Vocabulary[int]) -> MonthName:
    return MonthName(lambda text: vocabulary.meanings(text) or (_month(text),))


def _atoms(layout: Layout, dialect: Dialect) -> list[_Atom]:
    """Items, and literal text cut into words, numbers, spaces and single marks."""
    atoms: list[_Atom] = []
    for part in layout.parts:
        if not isinstance(part, Literal):
            atoms.append(part)
            continue
        for character in part.text:
            written = dialect.localize(character) if part.is_localized else character
            folded, last = fold(plain_digits(character, dialect)), atoms[-1] if atoms else None
            if folded.isspace():
                atoms += [] if last == _SPACE else [_SPACE]
            elif folded and isinstance(last, _Text) and runs_together(last.folded[-1], folded[0]):
                atoms[-1] = _Text(last.folded + folded, last.lowered + written.lower())
            elif folded:
                atoms.append(_Text(folded, written.lower()))
            elif isinstance(last, _Text) and last != _SPACE:  # a direction mark
                atoms[-1] = last._replace(lowered=last.lowered + written)
    return atoms


def _field(atom: _Atom) -> Field | None:
    return atom.field if isinstance(atom, Item) else None


def _is_number(atom: Item | Compound) -> bool:
    return isinstance(atom, Compound) or not (is_name(atom) or is_zone(atom))


def _starts_with_digits(atom: _Atom) -> bool:
    if isinstance(atom, _Text):
        return atom.folded[0].isdigit()
    return _is_number(atom) and _field(atom) not in OFFSET_FIELDS


def _ends_in_digits(atom: _Atom) -> bool:
    if isinstance(atom, _Text):
        return atom.folded[-1].isdigit()
    return _is_number(atom) and (isinstance(atom, Compound) or atom.style is not FieldStyle.ORDINAL)

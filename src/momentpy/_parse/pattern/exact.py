"""The elements of strict mode: what Moment's strict mode reads, and what format() writes."""

from __future__ import annotations

import re

from ..._errors import quote
from ..._locale.dialect import Dialect
from ..._notation.items import Compound, FieldStyle, Item, Layout, Literal, Part
from ..fields.slots import Number, Year
from ..text.source import plain_digits
from .digits import numeric
from .elements import Element, describe, is_name, is_zone, named_field, zone_element
from .names import exact_names
from .ordinals import calendar_letters, exact_ordinal, or_leap_month

# A long name may end with a dot, but the one in "UTC." is no part of the name.
_NOT_AFTER_FULL_STOP = r"(?<![A-Z]{3}\.)"


def exact_elements(layout: Layout, dialect: Dialect) -> list[Element]:
    return [exact_element(part, layout, dialect) for part in layout.parts]


def exact_element(part: Part, layout: Layout, dialect: Dialect) -> Element:
    if isinstance(part, Literal):
        text = plain_digits(part.text, dialect)
        return Element(re.escape(text), quote(text, 24))
    if isinstance(part, Compound):
        number = numeric(part, dialect.calendar_system)
        return Element(number.exact, describe(part), number.slot)
    if is_zone(part):
        element = zone_element(part)
        return element._replace(regex=element.regex + _NOT_AFTER_FULL_STOP)
    if is_name(part):
        regex, slot = exact_names(part, layout, dialect)
        return Element(regex, describe(part), slot, names=named_field(part))
    if part.style is FieldStyle.ORDINAL:
        ordinal = exact_ordinal(part, dialect)
        regex, slot = or_leap_month(ordinal.regex, Number(part.field, ordinal.number), dialect)
        return Element(regex, describe(part), slot)
    return _number(part, dialect)


def _number(item: Item, dialect: Dialect) -> Element:
    slot, regex, *_ = numeric(item, dialect.calendar_system)
    regex, slot = or_leap_month(regex, slot, dialect)
    if item.style is FieldStyle.LAST_TWO:
        return Element(regex, describe(item), slot)
    if letters := calendar_letters(item, dialect, folds=False):
        slot, regex = Number(item.field, letters.number), f"{regex}|{letters.regex}"
    # A year that is written whole means what it says, however short.
    return Element(regex, describe(item), Number(slot.field) if isinstance(slot, Year) else slot)

"""Elements: what a pattern's parts take from a text. A regex runs them, and so does a search."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..._notation.items import (
    NAME_STYLES,
    PERIOD_FIELDS,
    ZONE_FIELDS,
    Compound,
    Field,
    FieldStyle,
    Item,
)
from ..fields.record import ZoneSetting, label
from ..fields.slots import NamedZone, Slot

# Whether it is a zone's name is for the resolver to say, which knows the date and `tz`.
_ANY_ZONE = r"\S(?:.{0,78}\S)?"


class Element(NamedTuple):
    """A stretch of text. Its regex has no groups, and tries longer texts before shorter ones.

    What is optional is written "text|", which `re` runs faster than "(?:text)?".
    """

    regex: str
    wanted: str  # what to say was expected
    slot: Slot | None = None
    names: Field | None = None  # what it is the name of, if it is a word
    after_spaces: bool = False  # whether spaces may come first
    is_whole_word: bool = False
    is_gap: bool = False  # Its regex looks around, and has one way to match.


def regex_for(elements: Sequence[Element], *, atomic: bool = False) -> str:
    """One group for each slot. With `atomic` no element gives text back, as in Moment."""
    pieces = []
    for element in elements:
        is_atomic = atomic and not isinstance(element.slot, NamedZone)
        regex = f"(?>{element.regex})" if is_atomic else f"(?:{element.regex})"
        pieces += [r"\s*+"] if element.after_spaces else []
        pieces.append(regex if element.slot is None else f"({regex})")
    return "".join(pieces)


def slots_of(elements: Sequence[Element]) -> list[Slot]:
    return [element.slot for element in elements if element.slot is not None]


def is_zone(item: Item) -> bool:
    return item.field in ZONE_FIELDS or item.style in (FieldStyle.SHORT_GMT, FieldStyle.LONG_GMT)


def is_name(item: Item) -> bool:
    return item.style in NAME_STYLES and not is_zone(item)


def named_field(item: Item) -> Field:
    """The field that a record keeps for a name. All kinds of day period are one there."""
    return Field.PERIOD if item.field in PERIOD_FIELDS else item.field


def describe(part: Item | Compound) -> str:
    if isinstance(part, Compound):
        return f"the time ({part.token})"
    if is_name(part):
        article = "an" if part.field is Field.ERA else "a"
        return f"the name of {article} {label(named_field(part))}"
    as_ordinal = " as an ordinal" if part.style is FieldStyle.ORDINAL else ""
    return f"the {label(part.field)}{as_ordinal} ({part.token})"


def zone_element(item: Item) -> Element:
    is_generic = item.field in (Field.GENERIC_ZONE, Field.ZONE_PLACE)
    slot = NamedZone(ZoneSetting.PATTERN, is_generic)
    return Element(_ANY_ZONE, f"a zone's name ({item.token})", slot)

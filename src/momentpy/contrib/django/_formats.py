"""The strftime formats that belong to a form field, and the orders that they state."""

from __future__ import annotations

import re
from typing import get_args

from django import forms
from django.forms.fields import BaseTemporalField
from django.utils.formats import get_format

from ..._choices import Order

_DJANGOS_FIELDS = {
    forms.DateField: "DATE_INPUT_FORMATS",
    forms.TimeField: "TIME_INPUT_FORMATS",
    forms.DateTimeField: "DATETIME_INPUT_FORMATS",
}
_DIRECTIVE = re.compile(r"%[-_0^#]?(.)")
_INITIALS = {"d": "D", "e": "D", "m": "M", "b": "M", "B": "M", "y": "Y", "Y": "Y"}
_ISO_DAY = "%Y-%m-%d"


def given_formats(field: BaseTemporalField) -> list[str]:
    """The program's `input_formats`. Django's own would read some languages in US order."""
    if any(field.input_formats is vars(kind)["input_formats"] for kind in _DJANGOS_FIELDS):
        return []
    return [str(pattern) for pattern in field.input_formats or ()]


def widget_format(field: BaseTemporalField) -> str | None:
    """How the widget writes a value. None if it leaves that to `str`, which gives ISO 8601."""
    widget = field.widget
    if key := getattr(widget, "format_key", None):
        return str(widget.format or get_format(key)[0])
    if isinstance(widget, forms.SelectDateWidget):
        return str(get_format("DATE_INPUT_FORMATS")[0])
    if widget.is_localized:
        key = next(key for kind, key in _DJANGOS_FIELDS.items() if isinstance(field, kind))
        return str(get_format(key)[0])
    return None


def stated_orders(field: BaseTemporalField) -> list[Order]:
    """Those of `input_formats`, or else the widget's. With none, the language's holds."""
    if not (patterns := given_formats(field)):
        # ISO 8601 is what Django writes where it has no format, so it says nothing of the reader.
        shown = widget_format(field)
        patterns = [] if shown is None or shown.startswith(_ISO_DAY) else [shown]
    found = dict.fromkeys(map(_order_of, patterns))
    return [order for each in found for order in get_args(Order) if order == each]


def _order_of(pattern: str) -> str:
    return "".join(_INITIALS.get(letter, "") for letter in _DIRECTIVE.findall(pattern))

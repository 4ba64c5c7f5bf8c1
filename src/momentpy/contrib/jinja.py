"""Jinja filters for dates, ranges, durations and zones, in the current locale."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import momentpy as mp

from ._extras import needs
from ._templates import format_range, format_skeleton, text_or_nothing

with needs("jinja"):
    from jinja2 import Environment, Undefined, pass_context
    from jinja2.ext import Extension

__all__ = ["MomentExtension"]


class MomentExtension(Extension):
    """Adds the filters, each of which takes the arguments of the function behind it.

    They are `moment_format`, `moment_skeleton`, `moment_range`, `from_now`, `calendar`, `duration`
    and `zone_name`.
    """

    def __init__(self, environment: Environment) -> None:
        super().__init__(environment)
        writers = {
            "moment_format": mp.format,
            "moment_skeleton": format_skeleton,
            "moment_range": format_range,
            "from_now": mp.from_now,
            "calendar": mp.calendar,
            "duration": mp.format_duration,
            "zone_name": mp.zone_name,
        }
        environment.filters.update({name: _filter(write) for name, write in writers.items()})


def _filter(write: Any) -> Callable[..., str]:
    # Asking for the context stops Jinja from fixing a constant's text when it compiles.
    @pass_context
    def apply(context: object, value: Any, *arguments: Any, **options: Any) -> str:
        if isinstance(value, Undefined):
            return str(value)
        given = {name: each for name, each in options.items() if not _is_undefined(each)}
        return text_or_nothing(
            write, value, *map(_defined_or_none, arguments), **_defined_or_none(given)
        )

    return apply


def _defined_or_none(argument: Any) -> Any:
    if isinstance(argument, dict):
        return {key: _defined_or_none(each) for key, each in argument.items()}
    if isinstance(argument, list | tuple):
        return [_defined_or_none(each) for each in argument]
    return None if _is_undefined(argument) else argument


def _is_undefined(argument: object) -> bool:
    """An undefined argument counts as left out, except that a StrictUndefined raises here."""
    return isinstance(argument, Undefined) and not argument

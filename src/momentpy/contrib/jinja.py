"""Jinja filters: `moment_format`, `from_now` and `calendar`, in the current locale."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from .._format.api import format
from .._format.from_now import calendar, from_now
from ._extras import needs
from ._templates import text_or_nothing

with needs("jinja"):
    from jinja2 import Environment, Undefined, pass_context
    from jinja2.ext import Extension

__all__ = ["MomentExtension"]


class MomentExtension(Extension):
    """Adds the filters, which take the arguments of `format`, `from_now` and `calendar`."""

    def __init__(self, environment: Environment) -> None:
        super().__init__(environment)
        writers = {"moment_format": format, "from_now": from_now, "calendar": calendar}
        environment.filters.update({name: _filter(write) for name, write in writers.items()})


def _filter(write: Any) -> Callable[..., str]:
    # Asking for the context stops Jinja from fixing a constant's text when it compiles.
    @pass_context
    def apply(context: object, value: Any, *arguments: Any, **options: Any) -> str:
        if isinstance(value, Undefined):
            return str(value)
        return text_or_nothing(write, value, *arguments, **options)

    return apply

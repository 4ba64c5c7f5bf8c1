"""Jinja filters for dates, ranges, durations and zones, in the visitor's locale and zone."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from datetime import datetime
from typing import Any

import momentpy as mp

from .._format.values import as_datetime
from .._time.zones import get_zone, in_zone
from . import _templates
from ._extras import needs

with needs("jinja"):
    from jinja2 import Environment, Undefined, pass_context
    from jinja2.ext import Extension
    from jinja2.runtime import Context

__all__ = ["MomentExtension"]

_WRITERS: dict[str, Callable[..., str]] = {
    "moment_format": mp.format,
    "moment_style": _templates.format_style,
    "moment_skeleton": _templates.format_skeleton,
    "moment_strftime": _templates.format_strftime,
    "moment_cldr": _templates.format_cldr,
    "moment_range": _templates.format_range,
    "moment_capitalize": _templates.capitalize,
    "from_now": mp.from_now,
    "calendar": mp.calendar,
    "recent": mp.format_recent,
    "duration": mp.format_duration,
    "humanize": mp.humanize,
    "zone_name": mp.zone_name,
}


class MomentExtension(Extension):
    """Adds the filters, each of which takes the arguments of the function behind it.

    The environment's `moment_locale` and `moment_tz` may be set to callables that give the
    defaults of `locale` and `tz`. Its `moment_naive_tz` is the zone of naive datetimes, where
    that is not the one shown.
    """

    def __init__(self, environment: Environment) -> None:
        super().__init__(environment)
        environment.extend(moment_locale=None, moment_tz=None, moment_naive_tz=None)
        environment.filters.update({name: _filter(write) for name, write in _WRITERS.items()})
        environment.globals["moment_style"] = _style


def _style(date: Any = None, time: Any = None) -> mp.Style:
    return _templates.make_style(_defined_or_none(date), _defined_or_none(time))


def _filter(write: Callable[..., str]) -> Callable[..., str]:
    names = list(inspect.signature(write).parameters)[1:]
    locale_at, takes_zone = names.index("locale"), "tz" in names

    # Asking for the context also stops Jinja from fixing a constant's text when it compiles.
    @pass_context
    def apply(context: Context, value: Any, *given: Any, **named: Any) -> str:
        if isinstance(value, Undefined):
            return str(value)
        environment: Any = context.environment
        arguments = _defined_or_none(given)
        options = _defined_or_none(
            {k: each for k, each in named.items() if not _is_undefined(each)}
        )
        if len(arguments) <= locale_at:
            _fill(options, "locale", environment.moment_locale)
        elif arguments[locale_at] is None:
            arguments[locale_at] = _setting(environment.moment_locale)
        if takes_zone:
            _fill(options, "tz", environment.moment_tz)
        if zone := _setting(environment.moment_naive_tz):
            value, *arguments = (_placed(each, zone) for each in (value, *arguments))
            options = {name: _placed(each, zone) for name, each in options.items()}
        return _templates.text_or_nothing(write, value, *arguments, **options)

    return apply


def _fill(options: dict[str, Any], name: str, default: Any) -> None:
    if default is not None and options.get(name) is None:
        options[name] = _setting(default)


def _setting(setting: Any) -> Any:
    return setting() if callable(setting) else setting


def _placed(value: Any, zone: Any) -> Any:
    is_naive = isinstance(value, datetime) and value.tzinfo is None
    if not is_naive or _templates.is_missing(value):
        return value
    return in_zone(as_datetime(value), get_zone(zone))


def _defined_or_none(argument: Any) -> Any:
    if type(argument) is str:
        return argument
    if isinstance(argument, dict):
        return {key: _defined_or_none(each) for key, each in argument.items()}
    if isinstance(argument, list | tuple):
        return [_defined_or_none(each) for each in argument]
    return None if _is_undefined(argument) else argument


def _is_undefined(argument: object) -> bool:
    """An undefined argument counts as left out, except that a StrictUndefined raises here."""
    return isinstance(argument, Undefined) and not argument

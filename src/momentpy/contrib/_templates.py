"""What the template filters share."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import momentpy as mp

from .._format.values import Zone
from .._locale.lookup import Tags


def text_or_nothing(write: Callable[..., str], value: Any, *arguments: Any, **options: Any) -> str:
    """None renders as nothing, as does the empty text that Django gives for a missing variable."""
    value = plain(value)
    if is_missing(value):
        return ""
    return write(value, *map(plain, arguments), **plain(options))


def is_missing(value: object) -> bool:
    return value is None or (isinstance(value, str) and not value)


def plain(argument: Any) -> Any:
    """An argument with its lazy translations, and its texts that are marked safe, as str."""
    if isinstance(argument, dict):
        return {key: plain(each) for key, each in argument.items()}
    if isinstance(argument, list | tuple):
        return [plain(each) for each in argument]
    # Each framework has its own class of lazy text, and all of them have str's methods.
    return str.__str__(str(argument)) if hasattr(argument, "casefold") else argument


def format_skeleton(
    value: Any,
    skeleton: str | mp.Skeleton | None = None,
    locale: Tags = None,
    *,
    tz: Zone = None,
) -> str:
    """`format` with a skeleton's text, since a template cannot make a Skeleton."""
    if not isinstance(skeleton, mp.Skeleton):
        skeleton = mp.Skeleton(skeleton or "yMMMd")
    return mp.format(value, skeleton, locale, tz=tz)


def format_range(start: Any, end: Any, *arguments: Any, **options: Any) -> str:
    """A range with no end renders as nothing, like one with no start."""
    return "" if is_missing(end) else mp.format_range(start, end, *arguments, **options)

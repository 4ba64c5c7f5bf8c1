"""The table in which each construction enters itself."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from ..slots import Category

_Builder = TypeVar("_Builder", bound=Callable[..., Any])


class Construction(NamedTuple):
    build: Callable[..., Any]
    category: Category | None  # None for that of its last slot


CONSTRUCTIONS: dict[str, Construction] = {}


def gives(category: Category | None) -> Callable[[_Builder], _Builder]:
    """Enter a function under its name, less any underscore that keeps it from a builtin's."""

    def enter(build: _Builder) -> _Builder:
        CONSTRUCTIONS[build.__name__.rstrip("_")] = Construction(build, category)
        return build

    return enter


when = gives(Category.WHEN)

"""The one home of what is compiled for a locale: built on first use, and dropped together."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

from .._forks import lock

_Build = TypeVar("_Build", bound=Callable[..., Any])

# By the builders' estimates. It is room for over 300 locales' phrases.
MOST_KILOBYTES = 135_000


class Home(dict[tuple[Any, ...], Any]):
    """A locale and all its variants have one. A key is a builder and its arguments."""

    __slots__ = ("kilobytes",)

    def __init__(self) -> None:
        self.kilobytes = 0


class _Homes:
    """Those that hold anything. When they hold too much, the one that was filled first is emptied.

    Noting each use would slow every call, to spare a busy locale one rebuilding in hundreds.
    """

    def __init__(self) -> None:
        self._filled: deque[Home] = deque()
        self._kilobytes = 0

    def store(self, home: Home, key: tuple[Any, ...], value: object, kilobytes: int) -> Any:
        with lock:
            if key in home:  # Another thread was quicker.
                return home[key]
            while self._filled and self._kilobytes + kilobytes > MOST_KILOBYTES:
                oldest = self._filled.popleft()
                self._kilobytes -= oldest.kilobytes
                oldest.kilobytes = 0
                oldest.clear()
            if not home:
                self._filled.append(home)
            home[key] = value
            home.kilobytes += kilobytes
            self._kilobytes += kilobytes
        return value


_HOMES = _Homes()


def in_home(
    kilobytes: int = 1, *, shared_with: Callable[[Any], Any] | None = None
) -> Callable[[_Build], _Build]:
    """Keep a function's results in the home of the dialect that is its first argument.

    `kilobytes` is about what one result holds of its own. `shared_with` gives a variant of the
    dialect that has the same result, so that preferences which do not affect it share it.
    """

    def decorate(build: _Build) -> _Build:
        @wraps(build)
        def kept(*arguments: Any) -> Any:
            try:
                return arguments[0].home[build, arguments]
            except KeyError:
                pass
            dialect, *others = arguments
            if shared_with and (plainer := shared_with(dialect)) is not dialect:
                return _HOMES.store(dialect.home, (build, arguments), kept(plainer, *others), 1)
            return _HOMES.store(dialect.home, (build, arguments), build(*arguments), kilobytes)

        return cast(_Build, kept)

    return decorate

"""Ways to keep what has been worked out. None takes a lock, which a fork could leave held."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from typing import Any, Generic, TypeVar

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


class lazy_attribute(Generic[_Value]):
    """As `functools.cached_property`, which on Python 3.11 holds a lock while it works."""

    def __init__(self, method: Callable[[Any], _Value]) -> None:
        self._method = method

    def __get__(self, instance: object, owner: type | None = None) -> _Value:
        if instance is None:
            return self  # type: ignore[return-value]
        value: _Value = vars(instance).setdefault(self._method.__name__, self._method(instance))
        return value


class Budget:
    """Stores entries in callers' dicts, and evicts the oldest once there are too many.

    Hot paths read those dicts directly, which costs less than any call. Each step of `store` is
    atomic.
    """

    def __init__(self, size: int) -> None:
        self._size = size
        self._entries: deque[tuple[dict[Any, Any], Any]] = deque()

    def store(self, cache: dict[_Key, _Value], key: _Key, value: _Value) -> _Value:
        cache[key] = value
        self._entries.append((cache, key))
        if len(self._entries) > self._size:
            oldest_cache, oldest_key = self._entries.popleft()
            oldest_cache.pop(oldest_key, None)
        return value

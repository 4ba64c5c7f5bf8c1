"""A size limit that several plain dicts share."""

from __future__ import annotations

from collections import deque
from typing import Any, TypeVar

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


class Budget:
    """Stores entries in callers' dicts, and evicts the oldest once there are too many.

    Hot paths read those dicts directly, which costs less than any call. Each step of `store` is
    atomic, so it needs no lock, which a fork could leave held.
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

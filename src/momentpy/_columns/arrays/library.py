"""What reading a column needs of a library of arrays."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Protocol, TypeAlias

SEPARATOR = "\0"  # between the texts of a block

# Integers or booleans, with Python's operators for arithmetic and comparison.
Array: TypeAlias = Any


class Arrays(Protocol):
    def of(self, numbers: Sequence[int]) -> Array:
        """As 64-bit integers."""

    def of_bytes(self, data: bytes) -> Array: ...

    def take(self, values: Array, places: Array) -> Array: ...

    def running_sum(self, values: Array) -> Array: ...

    def factorize(self, values: Array) -> tuple[Array, list[int]]:
        """The place of each value among the distinct ones, and those."""

    def factorize_texts(self, data: bytes) -> tuple[Array, list[str]]:
        """The same for the texts of a block, in the order in which they first come."""

    def rows(self, is_wanted: Array) -> Array:
        """The places at which it is true."""

    def as_list(self, values: Array) -> list[int]: ...

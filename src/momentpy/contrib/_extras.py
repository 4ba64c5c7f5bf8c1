"""Naming the extra to install when an integration's library is missing."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needs(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"momentpy.contrib.{extra} needs {error.name}. Install the extra momentpy[{extra}]: "
            f'in a checkout, pip install ".[{extra}]"',
            name=error.name,
        ) from error

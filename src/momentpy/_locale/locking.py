"""The lock on the registry, which a forked child must not inherit from another thread."""

from __future__ import annotations

import os
from _thread import RLock
from contextlib import suppress

_SECONDS_TO_WAIT = 2

lock = RLock()


def _before_fork() -> None:
    # Waiting for a load to end leaves the child no half-made state and no half-imported module.
    lock.acquire(timeout=_SECONDS_TO_WAIT)


def _in_parent() -> None:
    with suppress(RuntimeError):  # The wait ran out.
        lock.release()


def _in_child() -> None:
    try:
        lock.release()
    except RuntimeError:  # The thread that holds it does not exist here.
        lock._at_fork_reinit()  # type: ignore[attr-defined]


if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_before_fork, after_in_parent=_in_parent, after_in_child=_in_child)

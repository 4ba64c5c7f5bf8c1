"""The package's one lock, and what lets a forked child go on whatever other threads were doing.

A child has only the thread that forked. Locks that others held stay held in it for ever, and the
modules that they were importing stay half made. Python mends neither, and has no public way to, so
this file alone looks into its import system.
"""

from __future__ import annotations

import os
import sys
import time
from _thread import RLock, get_ident
from contextlib import suppress
from typing import Any

_SECONDS_TO_WAIT = 2
_SECONDS_BETWEEN_LOOKS = 0.002
# What a feature may import when it is first used. A program's own imports are left to it.
_PACKAGES = sys.stdlib_module_names | {"momentpy", "babel", "dateutil", "tzdata", "pyarrow"}

lock = RLock()


def _module_locks() -> dict[str, Any]:
    """Python's weak references to the locks of the modules that are being imported."""
    return getattr(sys.modules["_frozen_importlib"], "_module_locks", {})


def _imports_of_others() -> list[str]:
    locks = {name: reference() for name, reference in _module_locks().copy().items()}
    return [
        name
        for name, its_lock in locks.items()
        if its_lock and its_lock.owner != get_ident() and name.partition(".")[0] in _PACKAGES
    ]


def _before_fork() -> None:
    # Waiting for an import or a load to end leaves the child nothing half made.
    deadline = time.monotonic() + _SECONDS_TO_WAIT
    while _imports_of_others() and time.monotonic() < deadline:
        time.sleep(_SECONDS_BETWEEN_LOOKS)
    lock.acquire(timeout=max(0, deadline - time.monotonic()))


def _in_parent() -> None:
    with suppress(RuntimeError):  # The wait ran out.
        lock.release()


def _in_child() -> None:
    try:
        lock.release()
    except RuntimeError:  # The thread that holds it does not exist here.
        lock._at_fork_reinit()  # type: ignore[attr-defined]
    # The wait ran out, or an import began just after it.
    for name in _imports_of_others():
        _module_locks().pop(name, None)
        if getattr(getattr(sys.modules.get(name), "__spec__", None), "_initializing", False):
            _forget_module(name)


def _forget_module(name: str) -> None:
    """Its submodules go too, or the package that replaces it would lack them."""
    for each in [each for each in sys.modules if f"{each}.".startswith(f"{name}.")]:
        del sys.modules[each]


if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_before_fork, after_in_parent=_in_parent, after_in_child=_in_child)

"""Opening a table so that it can be read twice, and replacing a file only once it is whole."""

from __future__ import annotations

import io
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import TextIO

from .._errors import MomentError
from .lines import standard_input


@contextmanager
def open_table(path: str, encoding: str) -> Iterator[io.TextIOWrapper]:
    with ExitStack() as stack:
        data = standard_input().buffer if path == "-" else stack.enter_context(open(path, "rb"))
        if path == "-" or not data.seekable():
            copy = stack.enter_context(tempfile.TemporaryFile())
            shutil.copyfileobj(data, copy)
            copy.seek(0)
            data = copy
        yield stack.enter_context(io.TextIOWrapper(data, encoding, newline=""))


@contextmanager
def open_output(path: str | None, encoding: str) -> Iterator[TextIO]:
    if path in (None, "-"):
        if sys.stdout is None:
            raise MomentError("standard output is closed: name a file with -o")
        with open(sys.stdout.fileno(), "w", encoding=encoding, newline="", closefd=False) as file:
            yield file
    elif os.path.exists(path := str(path)) and not os.path.isfile(path):
        # A device or a named pipe has nothing to keep.
        with open(path, "w", encoding=encoding, newline="") as file:
            yield file
    else:
        with _replacing(os.path.realpath(path), encoding) as file:
            yield file


@contextmanager
def _replacing(path: str, encoding: str) -> Iterator[TextIO]:
    folder, name = os.path.split(path)
    draft = os.path.join(folder, f".{name[:64]}.{os.urandom(4).hex()}.part")
    if not os.path.isdir(folder):
        raise MomentError(f"there is no folder {folder} for -o")
    if os.path.exists(path) and not os.access(path, os.W_OK):
        raise MomentError(f"{path} is read-only: name another file with -o")
    try:
        with open(draft, "x", encoding=encoding, newline="") as file:
            if os.path.exists(path):
                shutil.copymode(path, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, path)
    finally:
        with suppress(FileNotFoundError):
            os.remove(draft)

"""The blocks of `use_locale`, which a generator may leave out of order or in another context."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple, TypeVar

from .lookup import as_found, override, selection_key
from .model import Locale

_Result = TypeVar("_Result")


class _Block(NamedTuple):
    mark: object
    earlier: str | Locale | None  # what is selected again when it ends


# Those that are open in this context, the outermost first.
_blocks: ContextVar[tuple[_Block, ...]] = ContextVar("momentpy.blocks", default=())


@contextmanager
def using(locale: Locale) -> Iterator[Locale]:
    mark, is_abandoned = object(), False
    _blocks.set((*_blocks.get(), _Block(mark, override.get())))
    override.set(selection_key(locale))
    try:
        yield as_found(locale)
    except GeneratorExit:
        is_abandoned = True
        raise
    finally:
        _leave(mark, is_abandoned)


def _leave(mark: object, is_abandoned: bool) -> None:
    blocks = _blocks.get()
    at = next((at for at, block in enumerate(blocks) if block.mark is mark), None)
    if at is None:  # It began in another context, or the block around it has ended.
        return
    outer, own, inner = blocks[:at], blocks[at], blocks[at + 1 :]
    if inner and is_abandoned:
        # The garbage collector may close a generator in the middle of someone else's block.
        _blocks.set((*outer, inner[0]._replace(earlier=own.earlier), *inner[1:]))
    else:
        override.set(own.earlier)
        _blocks.set(outer)


class Carried:
    """A selection for work that runs a piece at a time, between other work or in other threads."""

    def __init__(self, locale: Locale) -> None:
        self._selected: str | Locale | None = selection_key(locale)
        self._blocks: tuple[_Block, ...] = ()

    def run(self, function: Callable[[], _Result]) -> _Result:
        selected, blocks = override.set(self._selected), _blocks.set(self._blocks)
        try:
            return function()
        finally:
            # The work may have opened a block of its own, which must last to its next piece.
            self._selected, self._blocks = override.get(), _blocks.get()
            override.reset(selected)
            _blocks.reset(blocks)

"""The "from today" of "3 days from today" is one token. With no length, that hides the day."""

from __future__ import annotations

import re

from .words import Code, ProseWords

# A frame's words with no unit or count before them, and none after.
_IDLE_FRAME = re.compile(r"s(?<![uN] s)(?<![1-4n] [xb] s)(?! [1-4ns]|.{0,5}u)")


def part_idle_frames(pieces: list[str], codes: str, words: ProseWords) -> bool:
    """Gives the day of each such frame a piece of its own. False if there was none."""
    parted = {
        frame.start(): parts
        for frame in _IDLE_FRAME.finditer(codes)
        if " " in (piece := pieces[frame.start()]) and (parts := _parts(piece, words))
    }
    if parted:
        pieces[:] = [part for at, piece in enumerate(pieces) for part in parted.get(at, (piece,))]
    return bool(parted)


def _parts(frame: str, words: ProseWords) -> list[str] | None:
    for word in frame.split():
        if words.codes_of([word]) == Code.NAME and not words.is_doubtful(word):
            return [part for each in frame.partition(word) for part in words.lexicon.split(each)]
    return None

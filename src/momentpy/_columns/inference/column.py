"""A column's distinct texts, and the few of them from which patterns are drafted."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import date
from itertools import chain, islice

from ..._errors import quote
from ..._format.values import Instant
from ..._parse.failure import not_text
from ..._parse.text.masks import MASK
from ..._parse.text.source import is_blank
from ..cells import plain_cell
from .candidates import Candidate

_FIRST_TEXTS, _MOST_SHAPES = 48, 256


class Column:
    """Nulls and blanks are left out, and so are cells that are dates already."""

    def __init__(self, cells: Iterable[object]) -> None:
        self.rows: dict[str, int] = {}  # the first row of each text
        # pandas and numpy make a list many times as fast as they iterate.
        for row, cell in enumerate(cells.tolist() if hasattr(cells, "tolist") else cells):
            text = cell if type(cell) is str else plain_cell(cell)
            if isinstance(text, str):
                self.rows.setdefault(text, row)
            elif not isinstance(text, date | Instant | None):
                raise TypeError(f"row {row}: {not_text(text)}")
        shapes: dict[bytes, str] = {}
        for text in self.rows:
            shapes.setdefault(text.encode("utf-8", "surrogatepass").translate(MASK), text)
        for blank in filter(is_blank, shapes.values()):
            del self.rows[blank]
        varied = islice((text for text in shapes.values() if text in self.rows), _MOST_SHAPES)
        self.samples = list(dict.fromkeys(chain(islice(self.rows, _FIRST_TEXTS), varied)))

    def misfit(self, candidate: Candidate) -> str | None:
        """A text that the candidate does not read. It becomes a sample, so the next fails fast."""
        reads = candidate.reader()
        text = next((text for text in chain(self.samples, self.rows) if not reads(text)), None)
        if text is not None and text not in self.samples:
            self.samples.append(text)
        return text

    def name(self, text: str) -> str:
        """A text with its row, for a message."""
        return f"row {self.rows[text]} ({quote(text, 48)})"

"""A stretch may start at an event, and not now: "within two weeks after the hearing"."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ..._locale.templates import GLUE
from ..._parse.text.folding import fold
from ..chart import Chart, Edge
from ..expressions import NOW, Lasting, Shift, layers_of
from ..phrasebook import Phrasebook
from ..rules import Node
from ..slots import symbol_of
from ..tokens import Token

_STARTING_KEYS = ("since", "starting", "later_than")
_WHEN = symbol_of("when")
_MOST_WORDS = 4


def starts_at_event(edge: Edge, chart: Chart, book: Phrasebook) -> bool:
    """Whether the words with which the locale starts a period stand beside it, with no date."""
    if _follows_anchor(edge, chart, book.rules.anchor_endings):
        return True
    when, root = edge.value, book.rules.root
    if not (isinstance(when, Lasting | Shift) and when.anchor == NOW and when.sign > 0):
        return False
    # After a count, such a word more often leads to a place: "in 2 Tagen nach Berlin".
    is_before_event = isinstance(when, Lasting) and _event_follows(edge.end, chart, root)
    return is_before_event or _event_precedes(edge.start, chart, root)


def _follows_anchor(edge: Edge, chart: Chart, endings: tuple[str, ...]) -> bool:
    """As the count of "düğünden iki gün önce" does: two days before the wedding."""
    count = layers_of(edge.value)[-1]
    if not (endings and edge.start and isinstance(count, Shift) and count.anchor == NOW):
        return False
    return fold(chart.typed(edge.start - 1, edge.start)).endswith(endings)


def _event_follows(position: int, chart: Chart, root: Node) -> bool:
    nodes = _along(root, chart.tokens[position : position + _MOST_WORDS])
    return any(_starts_period(node.children.get(_WHEN)) for node in nodes)


def _event_precedes(position: int, chart: Chart, root: Node) -> bool:
    """As in 收货后14天内."""
    for start in range(max(position - _MOST_WORDS, 0), position):
        nodes = list(_along(root.children[_WHEN], chart.tokens[start:position]))
        if len(nodes) == position - start and _starts_period(nodes[-1]):
            return True
    return False


def _starts_period(node: Node | None) -> bool:
    return node is not None and any(rule.key in _STARTING_KEYS for rule in node.rules)


def _along(node: Node, tokens: Sequence[Token]) -> Iterator[Node]:
    """The nodes that the tokens lead through, for as long as some wording has them."""
    for token in tokens:
        symbols = (glue + key for key in token.keys for glue in ("", GLUE))
        symbol = next(filter(node.children.__contains__, symbols), None)
        if symbol is None:
            return
        node = node.children[symbol]
        yield node

"""The parser: every way in which the rules read every span of some tokens.

It works from the last token to the first, so that all that starts after a position is known by the
time that a rule asks for it.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import Any, NamedTuple

from .._locale.templates import GLUE
from .nesting import is_likelier
from .rules import Node, Rule, Scope
from .slots import ANY_WORD, Category, Fillings, fillings_of
from .tokens import Token

# These keep the work at each position bounded, and so the whole of it linear.
LONGEST_SPAN = 64
MOST_EDGES = 96
WRAPPERS = ("cue", "filler")
_ONLY_JOINING = ("join", "pattern", "filler")
_END = attrgetter("end")
_NO_EDGES: Sequence[Edge] = ()


class Edge(NamedTuple):
    """One reading of the tokens from `start` up to `end`. `children` filled its rule's slots."""

    start: int
    end: int
    category: Category
    value: Any
    rule: Rule
    children: tuple[Edge, ...] = ()


def tree_of(edge: Edge) -> list[Edge]:
    """An edge and all that are under it, the higher ones first."""
    tree = [edge]
    for each in tree:  # The list grows meanwhile.
        tree += each.children
    return tree


_Offer = tuple[Edge, Fillings]


class _Ahead(NamedTuple):
    """What a rule can go on with at one position. `symbols` has all of it, to tell at once."""

    words: Sequence[str] = ()
    offers: Sequence[_Offer] = ()
    symbols: frozenset[str] = frozenset()
    is_tie: bool = False  # It is a hyphen that a rule may pass over.


@lru_cache(maxsize=2048)
def _words_ahead(keys: tuple[str, ...], is_glued: bool, is_any_word: bool) -> _Ahead:
    words = [*keys, *(GLUE + key for key in keys if is_glued), *[ANY_WORD] * is_any_word]
    return _Ahead(words, symbols=frozenset(words))


_NOTHING_AHEAD = _Ahead()
_UNKNOWN_WORD_AHEAD = _words_ahead((), False, True)


class Chart:
    """`starting[i]` are the edges that start at token i. `crowded` are where a cap was met."""

    def __init__(
        self, text: str, tokens: list[Token], root: Node, seeds: Iterable[Edge], *, is_prose: bool
    ) -> None:
        self.text, self.tokens, self.is_prose = text, tokens, is_prose
        self.starting: list[Sequence[Edge]] = [_NO_EDGES] * (len(tokens) + 1)
        self.edges: list[Edge] = []
        self.crowded: list[int] = []
        self._root = root
        self._ahead = [_NOTHING_AHEAD] * (len(tokens) + 1)
        seeded: dict[int, list[Edge]] = {}
        for seed in seeds:
            seeded.setdefault(seed.start, []).append(seed)
        for position in range(len(tokens) - 1, -1, -1):
            token = tokens[position]
            if token.keys or position in seeded:
                self._fill(position, seeded.get(position) or [])
            elif token.word.is_letters:
                self._ahead[position] = _UNKNOWN_WORD_AHEAD

    def typed(self, start: int, end: int) -> str:
        return self.text[self.tokens[start].start : self.tokens[end - 1].end]

    def _fill(self, start: int, edges: list[Edge]) -> None:
        self._start, self._edges = start, edges
        token, openings = self.tokens[start], self._root.children
        following, is_any_word = self._ahead[start + 1].symbols, token.word.is_letters
        for key in token.keys:
            if node := openings.get(key):
                is_any_word = False
                if node.rules or not node.children.keys().isdisjoint(following):
                    self._walk(node, start + 1, (), ())
        ahead = _words_ahead(token.keys, token.is_glued, is_any_word)
        if edges:
            offers = self._offers_of(edges, token.is_glued)
            ahead = _Ahead(ahead.words, offers, ahead.symbols.union(*[each[1] for each in offers]))
        if token.word.spelling == "-" and self._only_ties(start):
            ahead = ahead._replace(symbols=ahead.symbols | following, is_tie=True)
        self._ahead[start] = ahead

    def _offers_of(self, edges: list[Edge], is_glued: bool) -> list[_Offer]:
        """Each edge starts rules of its own, which add to the edges, or replace one."""
        offers: list[_Offer] = []
        while (done := len(offers)) < len(edges):
            if len(edges) > MOST_EDGES:
                self.crowded.append(self._start)
                break
            # The shortest first, so that nothing is built on one that a likelier rival replaces.
            if len(edges) > done + 1:
                edges[done:] = sorted(edges[done:], key=_END)
            edge = edges[done]
            offer = edge, fillings_of(edge.category, edge.value, is_glued)
            offers.append(offer)
            self._take(self._root, offer, (), ())
        self.starting[self._start] = edges
        self.edges += edges
        for position, (offered, _) in enumerate(offers):
            if (edge := edges[position]) is not offered:
                offers[position] = edge, fillings_of(edge.category, edge.value, is_glued)
        return offers

    def _take(
        self, node: Node, offer: _Offer, values: tuple[Any, ...], children: tuple[Edge, ...]
    ) -> None:
        edge, fillings = offer
        following = self._ahead[edge.end].symbols
        for symbol in filter(node.children.__contains__, fillings):
            child = node.children[symbol]
            if child.rules or not child.children.keys().isdisjoint(following):
                self._walk(child, edge.end, (*values, fillings[symbol]), (*children, edge))

    def _walk(
        self, node: Node, position: int, values: tuple[Any, ...], children: tuple[Edge, ...]
    ) -> None:
        for rule in node.rules:
            is_allowed = rule.scope is Scope.ANYWHERE or self._allows(rule, position)
            if is_allowed and (value := rule.build(*values)) is not None:
                self._complete(
                    Edge(self._start, position, rule.category, value, rule, children), node
                )
        words, offers, symbols, is_tie = self._ahead[position]
        if node.children.keys().isdisjoint(symbols):
            return
        for word in words:
            if word in node.children:
                self._walk(node.children[word], position + 1, values, children)
        for offer in offers:
            self._take(node, offer, values, children)
        if is_tie and not self._is_minus(position, children):
            self._walk(_without_rules(node), position + 1, values, children)

    def _is_minus(self, hyphen: int, children: tuple[Edge, ...]) -> bool:
        """As in "now+1d-2h"."""
        follows_length = bool(children) and children[-1].category is Category.LENGTH
        return follows_length and bool(self.tokens[hyphen + 1].word.number)

    def _only_ties(self, hyphen: int) -> bool:
        """Whether a hyphen ties a word to its neighbour, as in "mid-July" and "5-Mar"."""
        tokens = self.tokens
        if hyphen + 1 == len(tokens) or not (
            tokens[hyphen].is_glued and tokens[hyphen + 1].is_glued
        ):
            return False
        return tokens[hyphen - 1].word.is_letters or tokens[hyphen + 1].word.is_letters

    def _complete(self, new: Edge, node: Node) -> None:
        start, end, category, _, rule, _ = new
        edges = self._edges
        if rule.typed and not self._is_as_typed(rule, node, end):
            return
        if end - start > LONGEST_SPAN:
            self.crowded.append(start)
            return
        for position, edge in enumerate(edges):
            if edge.end == end and edge.category is category and (kept := _one_of(edge, new)):
                edges[position] = kept
                return
        edges.append(new)

    def _ends_number(self) -> bool:
        tokens, start = self.tokens, self._start
        return tokens[start].is_glued and start > 0 and tokens[start - 1].word.number is not None

    def _starts_number(self, end: int) -> bool:
        beside = (self._edges, self.starting[end])
        are_numbers = all(edges and edges[0].category is Category.NUMBER for edges in beside)
        return are_numbers and self.tokens[end].word.is_letters

    def _allows(self, rule: Rule, end: int) -> bool:
        """Whether a rule that does not hold everywhere holds here."""
        if rule.key == "weekday" and (self._ends_number() or self._starts_number(end)):
            return False  # The 日 of 5日 is no Sunday, and the 一 of 一二天 no Monday.
        if not self.is_prose or rule.scope is Scope.NOWHERE:
            return not self.is_prose
        typed = self.typed(self._start, end).lstrip("0123456789 ")
        before = self.tokens[self._start - 1].word.spelling if self._start else ""
        # The "th." of "10th." is no Thursday.
        is_dotted = typed.endswith(".") and not self.tokens[self._start].is_glued
        return typed[:1].isupper() or is_dotted or before == "("

    def _is_as_typed(self, rule: Rule, node: Node, end: int) -> bool:
        """Of the rules that differ in case or dots, that which is spelled so, or else the last."""
        typed = "".join(self.typed(self._start, end).split())
        rivals = [each for each in node.rules if each.typed and each.category is rule.category]
        return rule is next((each for each in rivals if each.typed == typed), rivals[-1])


def _one_of(old: Edge, new: Edge) -> Edge | None:
    """Of two edges of one span, the one that stays, or None if both do."""
    if old.value == new.value and not (old.rule.is_idiom and not new.rule.is_idiom):
        kept = new if _is_plainer(new, old) else old
        if (old.rule.is_written or new.rule.is_written) and not kept.rule.is_written:
            return kept._replace(rule=kept.rule._replace(is_written=True))
        return kept
    for one, other in ((old, new), (new, old)):
        # A word that may change nothing gives way to a rule that has a use for it.
        if other.rule.key in WRAPPERS and _uses_lead(one) and not one.rule.is_doubtful:
            return one
    for one, other in ((old, new), (new, old)) if old.category is Category.WHEN else ():
        if is_likelier(one.value, other.value):
            return one
    return old if old.rule.is_idiom and not new.rule.is_idiom else None


def _uses_lead(edge: Edge) -> bool:
    is_led = not edge.children or edge.children[0].start > edge.start
    return is_led and edge.rule.key not in WRAPPERS


def _is_plainer(edge: Edge, other: Edge) -> bool:
    """Of two ways to one value, prose is judged by the one that is in no doubt, or has a cue."""
    rule, rival = edge.rule, other.rule
    if rule.scope is not rival.scope:
        return rule.scope is Scope.ANYWHERE
    if rule.is_doubtful or rival.is_doubtful:
        return not rule.is_doubtful
    return rule.key == "cue" and rival.key in _ONLY_JOINING


def _without_rules(node: Node) -> Node:
    """A rule does not end in a hyphen that it passed over."""
    onward = Node()
    onward.children = node.children
    return onward

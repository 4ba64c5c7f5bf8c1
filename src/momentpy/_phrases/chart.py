"""The parser: every way in which the rules read every span of some tokens.

It works from the last token to the first, so that all that starts after a position is known by the
time that a rule asks for it.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from .nesting import is_likelier
from .rules import NO_SPACE, Node, Rule, Scope, Step
from .slots import Category
from .tokens import Token

# These keep the work at each position bounded, and so the whole of it linear.
LONGEST_SPAN = 64
MOST_EDGES = 96
WRAPPERS = ("cue", "filler")
_ONLY_JOINING = ("join", "pattern", "filler")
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


class Openings:
    """The rules that start with a slot of one category, by what they need next.

    Most edges are followed by nothing that any of them takes, which this tells at once.
    """

    def __init__(self, steps: Iterable[Step]) -> None:
        self.always: list[Step] = []
        self.by_word: dict[str, list[Step]] = {}
        self.by_category: dict[Category, list[Step]] = {}
        for step in steps:
            node = step.node
            glued = (node.words or {}).get(NO_SPACE) or Node()
            words = {*(node.words or ()), *(glued.words or ())}
            categories = {*(node.steps or ()), *(glued.steps or ())}
            if node.rules or glued.rules or Category.WORD in categories:
                self.always.append(step)
                continue
            for word in words | {"-"}:
                self.by_word.setdefault(word, []).append(step)
            for category in categories:
                self.by_category.setdefault(category, []).append(step)

    def before(self, keys: Sequence[str], edges: Sequence[Edge]) -> Iterable[Step]:
        if not (keys or edges):
            return self.always
        steps = list(self.always)
        for key in keys:
            steps += self.by_word.get(key, ())
        for category in dict.fromkeys([edge.category for edge in edges]):
            steps += self.by_category.get(category, ())
        return dict.fromkeys(steps)


class Root(NamedTuple):
    """Where all rules start."""

    node: Node
    openings: dict[Category, Openings]


def root_of(node: Node) -> Root:
    steps = node.steps or {}
    return Root(node, {category: Openings(steps[category]) for category in steps})


class Chart:
    """`starting[i]` are the edges that start at token i. `crowded` are where a cap was met."""

    def __init__(
        self, text: str, tokens: list[Token], root: Root, seeds: Iterable[Edge], *, is_prose: bool
    ) -> None:
        self.text, self.tokens, self.is_prose = text, tokens, is_prose
        self.starting: list[Sequence[Edge]] = [_NO_EDGES] * (len(tokens) + 1)
        self.edges: list[Edge] = []
        self.crowded: list[int] = []
        self._root, self._first_words = root, root.node.words or {}
        seeded: dict[int, list[Edge]] = {}
        for seed in seeds:
            seeded.setdefault(seed.start, []).append(seed)
        for position in range(len(tokens) - 1, -1, -1):
            if tokens[position].keys or position in seeded:
                self._fill(position, seeded.get(position) or [])

    def typed(self, start: int, end: int) -> str:
        return self.text[self.tokens[start].start : self.tokens[end - 1].end]

    def _fill(self, start: int, edges: list[Edge]) -> None:
        self._start, self._edges = start, edges
        tokens, words, openings = self.tokens, self._first_words, self._root.openings
        for key in tokens[start].keys:
            if key in words:
                self._walk(words[key], start + 1, (), ())
        for edge in edges:  # The list grows meanwhile.
            if len(edges) > MOST_EDGES:
                self.crowded.append(start)
                break
            _, end, category, taken, _, _ = edge
            if category in openings:
                keys = tokens[end].keys if end < len(tokens) else ()
                for take, node in openings[category].before(keys, self.starting[end]):
                    if (value := take(taken)) is not None:
                        self._walk(node, end, (value,), (edge,))
        if edges:
            self.starting[start] = edges
            self.edges += edges

    def _walk(
        self, node: Node, position: int, values: tuple[Any, ...], children: tuple[Edge, ...]
    ) -> None:
        for rule in node.rules:
            if (value := rule.build(*values)) is not None:
                self._complete(
                    Edge(self._start, position, rule.category, value, rule, children), node
                )
        tokens = self.tokens
        if position >= len(tokens):
            return
        token, words = tokens[position], node.words
        if words:
            for key in token.keys:
                if key in words:
                    self._walk(words[key], position + 1, values, children)
            if token.is_glued and NO_SPACE in words:
                self._walk(words[NO_SPACE], position, values, children)
        if steps := node.steps:
            for edge in self.starting[position]:
                for take, child in steps.get(edge.category, ()):
                    if (value := take(edge.value)) is not None:
                        self._walk(child, edge.end, (*values, value), (*children, edge))
            if Category.WORD in steps and self._is_any_word(position):
                for _, child in steps[Category.WORD]:
                    self._walk(child, position + 1, (*values, None), children)
        if token.word.spelling == "-" and (words or steps) and self._only_ties(position):
            if (
                children
                and children[-1].category is Category.LENGTH
                and tokens[position + 1].word.number
            ):
                return  # It is a minus, as in "now+1d-2h".
            self._walk(_without_rules(node), position + 1, values, children)

    def _is_any_word(self, position: int) -> bool:
        """Whether a token is a word that no rule starts with."""
        token, first_words = self.tokens[position], self._first_words
        return token.word.is_letters and not any(key in first_words for key in token.keys)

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
        if rule.scope is not Scope.ANYWHERE and self.is_prose and not self._allows(rule, end):
            return
        if rule.key == "weekday" and rule.scope is not Scope.ANYWHERE and self._ends_number():
            return  # The 日 of 5日 is no Sunday.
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

    def _allows(self, rule: Rule, end: int) -> bool:
        if rule.scope is Scope.NOWHERE:
            return False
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
    onward.words, onward.steps = node.words, node.steps
    return onward

"""Rules, and the trie that finds them by their words and slots."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from enum import Enum, auto
from functools import lru_cache, partial
from sys import intern
from typing import Any, NamedTuple

from .._locale.phrase_keys import SIGNATURES, SLOT_KINDS
from .._locale.phrases import Wording, places_of
from .._locale.templates import DOUBT, GLUE, SLOT, as_text, as_typed
from .._parse.text.folding import is_letter
from .constructions import CONSTRUCTIONS
from .slots import Category, symbol_of
from .tokens import PIECE, spelling_of

_NO_SPACE = ""
_NO_CHILDREN: dict[str, Node] = {}  # Most nodes are leaves.
# In prose these are dates only after a cue, or within a longer one.
_WEAK = frozenset(("month", "part", "season", "weekend", "workweek"))


class Scope(Enum):
    """Where in prose a rule holds. A whole text may use any."""

    ANYWHERE = auto()
    MARKED = auto()  # with a capital, a dot or brackets, as a weekday of two letters needs
    NOWHERE = auto()


class Rule(NamedTuple):
    """`build` takes the values of its slots, in the order of the text."""

    key: str
    category: Category
    build: Callable[..., Any]
    is_doubtful: bool = False
    scope: Scope = Scope.ANYWHERE
    # A rule with no slots, or one that the locale writes, hides those that piece it together.
    is_idiom: bool = False
    is_written: bool = False  # It is one of the locale's patterns.
    # Where case or a dot tells two meanings apart, the spelling of this one.
    typed: str | None = None
    split: int = 1  # in a range or a list, the first slot of its second half
    tier: int = 0


class Node:
    """`children` are by symbol: a word or a slot, after `GLUE` if no space may come first."""

    __slots__ = ("__weakref__", "children", "rules")

    def __init__(self) -> None:
        self.children: dict[str, Node] = _NO_CHILDREN
        self.rules: tuple[Rule, ...] = ()


def is_slot(symbol: str) -> bool:
    return symbol.endswith("}") and len(unglued(symbol)) > 1


def unglued(symbol: str) -> str:
    return symbol.removeprefix(GLUE) or symbol


def paths_from(node: Node, path: tuple[str, ...] = ()) -> Iterator[tuple[Rule, tuple[str, ...]]]:
    """Each rule, with the symbols that lead to it."""
    for rule in node.rules:
        yield rule, path
    for symbol, child in node.children.items():
        yield from paths_from(child, (*path, symbol))


class Trie:
    """Add rules in tiers. Words keep the meaning that the first tier gave them in a category."""

    def __init__(self) -> None:
        self.root = Node()
        self.spellings: set[str] = set()
        self.of_dates: set[str] = set()  # those of the spellings that not only vetoes have
        self.abbreviations: set[str] = set()  # the words that some template puts a dot after
        self.glued: set[str] = set()  # the words that the locale writes together with others
        self.tier = 0

    def add_wording(self, wording: Wording, scope: Scope = Scope.ANYWHERE) -> None:
        if wording.key == "number" and wording.is_doubtful:
            scope = Scope.NOWHERE  # No cue could show that it is one.
        if symbols := self._symbols(wording.text):
            slots = tuple([slot for slot in SLOT.findall(wording.text) if slot != "word"])
            key, argument, _, is_doubtful = wording
            self._add(symbols, _rule_for(key, argument, slots, is_doubtful, scope))

    def add_wording_of(self, key: str, text: str) -> None:
        self.add_wording(Wording(key, None, text.removeprefix(DOUBT), text.startswith(DOUBT)))

    def add_text(self, text: str, rule: Rule) -> None:
        """`text` is a template with no choices."""
        if symbols := self._symbols(text):
            self._add(symbols, rule)

    def add_constant(
        self, words: str, key: str, value: object, category: Category = Category.WHEN, **more: Any
    ) -> None:
        self.add_text(as_text(words), constant(key, category, value, **more))

    def has_constant(self, words: str, category: Category) -> bool:
        node = self._node_of(words)
        return node is not None and any(rule.category is category for rule in node.rules)

    def leads_slot(self, words: str) -> bool:
        node = self._node_of(words)
        return node is not None and any(map(is_slot, node.children))

    def amend_constant(self, words: str, key: str, amend: Callable[[Any], object]) -> None:
        """Change the meaning that these words have under a key, whichever tier gave it."""
        if node := self._node_of(words):
            node.rules = tuple(
                rule._replace(build=partial(_constant, amend(rule.build())))
                if rule.key == key
                else rule
                for rule in node.rules
            )

    def _node_of(self, words: str) -> Node | None:
        node: Node | None = self.root
        for symbol in self._symbols(as_text(words)):
            node = node and node.children.get(symbol)
        return node

    def _add(self, symbols: Sequence[str], rule: Rule) -> None:
        node = self.root
        for symbol in symbols:
            if node.children is _NO_CHILDREN:
                node.children = {}
            node = node.children.get(symbol) or node.children.setdefault(intern(symbol), Node())
        words = [unglued(symbol) for symbol in symbols if not is_slot(symbol)]
        is_plain = len(words) == len(symbols)
        self.spellings.update(words)
        if rule.category is not Category.VETO:
            self.of_dates.update(words)
        rivals = [each for each in node.rules if each.category is rule.category]
        # One wording may serve several constructions, and its slots' values then decide.
        if any(each.tier < self.tier and (is_plain or each.key == rule.key) for each in rivals):
            return
        if is_plain and any(_is_same(rule, each) for each in rivals):
            return
        node.rules += (rule._replace(tier=self.tier, is_idiom=rule.is_idiom or is_plain),)

    def _symbols(self, text: str) -> list[str]:
        """A dot after a word, and a hyphen between two, are left to the tokens and the chart."""
        symbols: list[str] = []
        glue = ""
        for position, stretch in enumerate(SLOT.split(text)):
            pieces = [(symbol_of(stretch), False)] if position % 2 else _spellings(stretch)
            for symbol, is_in_word in pieces:
                follows_word = bool(symbols) and not glue and is_letter(symbols[-1][-1])
                if symbol == _NO_SPACE:
                    glue = GLUE if symbols else ""
                elif symbol == "." and follows_word:
                    self.abbreviations.add(unglued(symbols[-1]))
                elif not (symbol == "-" and follows_word and is_in_word):
                    symbols.append(glue + symbol)
                    glue = ""
        return symbols


def _is_same(rule: Rule, other: Rule) -> bool:
    return rule.typed == other.typed and bool(rule.build() == other.build())


@lru_cache(maxsize=1024)  # A template's spellings have the same few stretches between their slots.
def _spellings(stretch: str) -> tuple[tuple[str, bool], ...]:
    """Each token's, and whether a letter follows it at once."""
    spellings = []
    for position, words in enumerate(stretch.split(GLUE)):
        if position:
            spellings.append((_NO_SPACE, False))
        words = as_typed(words)
        for piece in PIECE.finditer(words):
            if spelling := spelling_of(piece[0]):
                following = words[piece.end() : piece.end() + 1]
                spellings.append((spelling, bool(following) and is_letter(following)))
    return tuple(spellings)


@lru_cache(maxsize=2048, typed=True)
def _rule_for(
    key: str, argument: Hashable, slots: tuple[str, ...], is_doubtful: bool, scope: Scope
) -> Rule:
    build, category = CONSTRUCTIONS[key]
    if SIGNATURES[key].argument:
        build = partial(build, argument)
    places = places_of(key, slots)
    count = len(SIGNATURES[key].parameters.split())
    if places != tuple(range(count)):
        build = partial(_in_order, build, places, count)
    if not slots:
        build = partial(_constant, build())
    category = category or Category[SLOT_KINDS[slots[-1]].upper()]
    is_doubtful |= key in _WEAK and not slots
    # "Donnerstagmorgen" is no Thursday that is tomorrow.
    return Rule(key, category, build, is_doubtful, scope, is_idiom=key == "part")


def constant(key: str, category: Category, value: object, **options: Any) -> Rule:
    return Rule(key, category, partial(_constant, value), **options)


def _constant(value: object) -> object:
    return value


def _in_order(build: Callable[..., Any], places: Sequence[int], count: int, *values: object) -> Any:
    arguments: list[object] = [None] * count
    for place, value in zip(places, values, strict=True):
        arguments[place] = value
    return build(*arguments)

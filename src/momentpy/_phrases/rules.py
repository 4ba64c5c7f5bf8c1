"""Rules, and the trie that finds them by their words and slots."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from enum import Enum, auto
from functools import lru_cache, partial
from sys import intern
from typing import Any, NamedTuple

from .._locale.phrase_keys import SIGNATURES, SLOT_KINDS
from .._locale.phrases import Wording, places_of
from .._locale.templates import DOUBT, GLUE, SLOT, as_text, as_typed
from .._parse.text.folding import is_letter
from .constructions import CONSTRUCTIONS
from .slots import SLOTS, Category, Slot
from .tokens import PIECE, spelling_of

NO_SPACE = ""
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


class Step(NamedTuple):
    """A way on from a node of the trie, through a slot."""

    take: Callable[[Any], Any]
    node: Node


Symbol = str | Slot


class Node:
    """`words` has `NO_SPACE` for what must follow with no space."""

    __slots__ = ("__weakref__", "rules", "steps", "words")

    def __init__(self) -> None:
        self.words: dict[str, Node] | None = None
        self.steps: dict[Category, list[Step]] | None = None
        self.rules: tuple[Rule, ...] = ()


class Trie:
    """Add rules in tiers. Words keep the meaning that the first tier gave them in a category."""

    def __init__(self) -> None:
        self.root = Node()
        self.spellings: set[str] = set()
        self.of_dates: set[str] = set()  # those of the spellings that not only vetoes have
        self.abbreviations: set[str] = set()  # the words that some template puts a dot after
        self.glued: set[str] = set()  # the words that the locale writes together with others
        self.tier = 0
        self._after_slots: dict[tuple[Node, str], Node] = {}

    def add_wording(self, wording: Wording, scope: Scope = Scope.ANYWHERE) -> None:
        if wording.key == "number" and wording.is_doubtful:
            scope = Scope.NOWHERE  # No cue could show that it is one.
        if symbols := self._symbols(wording.text):
            slots = tuple([symbol.name for symbol in symbols if not isinstance(symbol, str)])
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
        return node is not None and node.steps is not None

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
            node = (node.words or {}).get(symbol) if node and isinstance(symbol, str) else None
        return node

    def _add(self, symbols: Sequence[Symbol], rule: Rule) -> None:
        node, is_plain = self.root, True
        for symbol in symbols:
            node = self._child(node, symbol)
            is_plain &= isinstance(symbol, str)
        if rule.category is not Category.VETO:
            self.of_dates.update(symbol for symbol in symbols if isinstance(symbol, str))
        rivals = [each for each in node.rules if each.category is rule.category]
        # One wording may serve several constructions, and its slots' values then decide.
        if any(each.tier < self.tier and (is_plain or each.key == rule.key) for each in rivals):
            return
        if is_plain and any(_is_same(rule, each) for each in rivals):
            return
        node.rules += (rule._replace(tier=self.tier, is_idiom=rule.is_idiom or is_plain),)

    def _child(self, node: Node, symbol: Symbol) -> Node:
        if isinstance(symbol, str):
            self.spellings.add(symbol)
            if node.words is None:
                node.words = {}
            return node.words.get(symbol) or node.words.setdefault(intern(symbol), Node())
        child = self._after_slots.get((node, symbol.name))
        if child is None:
            child = self._after_slots[node, symbol.name] = Node()
            if node.steps is None:
                node.steps = {}
            for category, take in symbol.takes.items():
                node.steps.setdefault(category, []).append(Step(take, child))
        return child

    def _symbols(self, text: str) -> list[Symbol]:
        """A dot after a word, and a hyphen between two, are left to the tokens and the chart."""
        symbols: list[Symbol] = []
        for position, stretch in enumerate(SLOT.split(text)):
            if position % 2:
                symbols.append(SLOTS[stretch])
                continue
            for spelling, is_in_word in _spellings(stretch):
                last = symbols[-1] if symbols else ""
                follows_word = isinstance(last, str) and last and is_letter(last[-1])
                if spelling == NO_SPACE and symbols[-1:] == [NO_SPACE]:
                    continue
                if spelling == "." and follows_word:
                    self.abbreviations.add(str(last))
                elif not (spelling == "-" and follows_word and is_in_word):
                    symbols.append(spelling)
        return symbols


def _is_same(rule: Rule, other: Rule) -> bool:
    return rule.typed == other.typed and bool(rule.build() == other.build())


@lru_cache(maxsize=1024)  # A template's spellings have the same few stretches between their slots.
def _spellings(stretch: str) -> tuple[tuple[str, bool], ...]:
    """Each token's, and whether a letter follows it at once."""
    spellings = []
    for position, words in enumerate(stretch.split(GLUE)):
        if position:
            spellings.append((NO_SPACE, False))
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

"""Keeping equal rules and equal branches of tries once, for all locales.

Most of a trie is the same as some other part of it, or of the trie of a neighbouring region.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

from .rules import Node, Rule

# By the hash of their contents, since the contents themselves would take the room that is saved.
_NODES: WeakValueDictionary[int, Node] = WeakValueDictionary()


def share_branches(root: Node) -> None:
    """Replace each branch with an equal one that is in use. The trie must not change afterwards."""
    _Sharer().share_children(root)


class _Sharer:
    def __init__(self) -> None:
        self._rules: dict[Hashable, Rule] = {}

    def share_children(self, node: Node) -> None:
        for symbol, child in node.children.items():
            node.children[symbol] = self._shared(child)

    def _shared(self, node: Node) -> Node:
        self.share_children(node)
        rules = [_plain_rule(rule) for rule in node.rules]
        contents = _contents(node, rules)
        known = _NODES.setdefault(hash(contents), node)
        if known is not node and _contents(known, map(_plain_rule, known.rules)) == contents:
            return known
        node.rules = tuple(map(self._rules.setdefault, rules, node.rules))
        return node


def _contents(node: Node, rules: Iterable[Hashable]) -> Hashable:
    return tuple(node.children.items()), *rules


def _plain_rule(rule: Rule) -> Hashable:
    """Its tier matters only while rules are added."""
    return rule._replace(build=_plain(rule.build), tier=0)


def _plain(value: Any) -> Any:
    """In a form that is equal for equal calls, as partial functions are not."""
    if type(value) is partial:
        return _plain(value.func), *map(_plain, value.args), *value.keywords.items()
    return tuple(value) if type(value) is list else (type(value), value)

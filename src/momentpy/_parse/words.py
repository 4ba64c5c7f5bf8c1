"""The words of a locale that can be read, derived from those that it writes."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator
from typing import TYPE_CHECKING, Any

from .._locale.files import tag_index
from .._locale.grammar import NAME_TOKENS, ROOT, Grammar
from .._locale.stock import stock_locale
from .text.folding import fold, is_letter, is_unspaced, level

if TYPE_CHECKING:
    from .._cldr.spellings import Spellings

Entries = Iterable[tuple[str, Hashable]]

KINDS = {"MMMM": "month", "MMM": "month", "dddd": "weekday", "ddd": "weekday", "dd": "weekday"}
KINDS |= {"A": "period", "a": "period"} | {"N" * width: "era" for width in range(1, 6)}
_GAPS = " .-"
_SHORTEST_START = 3
_LONGEST_INITIALS = 4


def exact_words(grammar: Grammar, token: str) -> list[tuple[str, Hashable]]:
    """The spellings that strict mode reads for a token, each with its meaning."""
    if token in NAME_TOKENS:
        first = 1 if KINDS[token] == "month" else 0
        forms = grammar.names[token].forms
        words = [(word, n) for form in forms for n, word in enumerate(form, first)]
        variants = grammar.variants.get(NAME_TOKENS[token], {})
        return [*words, *((word, n - 1 + first) for word, n in variants.items())]
    if KINDS[token] == "period":
        spans = [(w, p[:2]) for p in grammar.periods for w in (p.text, p.lower)]
        return [*spans, *_other_periods(grammar, grammar.variants)]
    key = {4: "name", 5: "narrow"}.get(len(token), "abbr")
    return [(getattr(era, key), era) for era in grammar.eras]


def own_words(grammar: Grammar, kind: str) -> list[tuple[str, Hashable]]:
    """Every spelling of months, weekdays, periods or eras in the locale's own definition."""
    words = _written_words(grammar, kind)
    if kind == "period":
        return [*words, *_other_periods(grammar, grammar.aliases)]
    shift = 0 if kind == "month" else -1
    return [*words, *((w, n + shift) for w, n in grammar.aliases.get(kind + "s", {}).items())]


def _written_words(grammar: Grammar, kind: str) -> list[tuple[str, Hashable]]:
    return [pair for token in KINDS if KINDS[token] == kind for pair in exact_words(grammar, token)]


def _other_periods(grammar: Grammar, tables: Any) -> Iterator[tuple[str, Hashable]]:
    for word, text in tables.get("periods", {}).items():
        yield from ((word, period[:2]) for period in grammar.periods if period.text == text)


def cldr_words(grammar: Grammar, in_all_regions: bool) -> Spellings:
    from .._cldr.spellings import cldr_spellings

    return cldr_spellings(grammar.cldr_name, in_all_regions)


def key_of(folded: str) -> str:
    """A folded word with one space for each run of spaces, dots and hyphens that matters."""
    key = ""
    for part in folded.replace(".", " ").replace("-", " ").split():
        key += " " + part if key and _gap_matters(key[-1], part[0]) else part
    return key


def _gap_matters(left: str, right: str) -> bool:
    return left.isdigit() == right.isdigit() and not (is_unspaced(left) or is_unspaced(right))


class Vocabulary:
    """Finds words in folded text, whatever their dots and spaces."""

    def __init__(self) -> None:
        self._spellings: dict[str, dict[Hashable, set[str]]] = {}
        self._starts: set[str] = set()
        self.whole: set[str] = set()

    def add(self, entries: Entries, *, initials: bool = False) -> None:
        """Add words. One that an earlier call added keeps its meaning.

        With `initials`, short words may have a dot after each letter: "a.m.".
        """
        earlier = {s for meanings in self._spellings.values() for m in meanings.values() for s in m}
        for word, meaning in entries:
            key, spelling = key_of(fold(word)), key_of(level(word))
            if not key or spelling in earlier:
                continue
            keys = {key, key.replace(" ", "")}
            if initials and len(key) <= _LONGEST_INITIALS:
                keys.add(key_of(" ".join(key)))
            self.whole |= keys
            for each in keys:
                self._spellings.setdefault(each, {}).setdefault(meaning, set()).add(spelling)
                self._starts.update(each[:length] for length in range(1, len(each) + 1))

    def add_starts(self, entries: Entries, taken: Entries = ()) -> None:
        """Add the starts of names, but none that is a whole word or is `taken` by another name."""
        others = {fold(word): meaning for word, meaning in taken}
        disputed = set()
        for word, meaning in entries:
            for length in range(_SHORTEST_START, len(word)):
                start = word[:length]
                key = key_of(fold(start))
                is_letters = sum(map(is_letter, start)) >= _SHORTEST_START
                if is_letters and key not in self.whole:
                    spellings = self._spellings.setdefault(key, {}).setdefault(meaning, set())
                    spellings.add(key_of(level(start)))
                    if others.get(key, meaning) != meaning:
                        disputed.add(key)
        # All of a start's meanings go, or the one left over would look certain.
        for key in disputed:
            del self._spellings[key]

    def matches(self, text: str, start: int) -> list[tuple[int, str]]:
        """The end and the key of each word that starts here, longest first."""
        found = []
        key, gap = "", False
        for at in range(start, len(text)):
            character = text[at]
            if character in _GAPS and key:
                gap = True
                continue
            key += " " + character if gap and _gap_matters(key[-1], character) else character
            gap = False
            if key not in self._starts:
                break
            if key in self._spellings:
                found.append((at + 1, key))
        return found[::-1]

    def meanings(self, key: str) -> tuple[Any, ...]:
        return tuple(self._spellings[key])

    def as_spelled(self, key: str, typed: str) -> tuple[Any, ...]:
        """The meanings of a word as typed: its accents decide between words that fold alike."""
        spelling = key_of(level(typed))
        exact = [m for m, spellings in self._spellings[key].items() if spelling in spellings]
        return tuple(exact) or self.meanings(key)


def vocabulary(grammar: Grammar, token: str, with_cldr: bool) -> Vocabulary:
    """The token's words, then its kind's. `with_cldr` adds CLDR's, then the starts of them all."""
    kind = KINDS[token]
    words, entries = Vocabulary(), own_words(grammar, kind)
    for batch in (exact_words(grammar, token), entries):
        words.add(batch, initials=kind in ("period", "era"))
    if with_cldr and kind != "era":
        nearest, borrowed = (
            sorted(grammar.derive(cldr_words, b).words[kind]) for b in (False, True)
        )
        words.add(nearest, initials=kind == "period")
        # Morocco's "jui." for June must not settle what "jui" means in France.
        words.add(
            (pair for pair in borrowed if kind == "period" or not _starts_another(*pair, entries)),
            initials=kind == "period",
        )
        root = stock_locale(ROOT)._grammar
        if kind == "period":
            # Browsers print AM and PM in many languages that have words of their own.
            words.add(((period.text, period[:2]) for period in root.periods), initials=True)
        else:
            taken = exact_words(root, "MMM" if kind == "month" else "ddd")
            if kind == "month":
                taken += [(word, int(n)) for word, n in tag_index().false_starts.items()]
            words.add_starts([*_written_words(grammar, kind), *borrowed], taken)
    return words


def _starts_another(word: str, meaning: Hashable, entries: Entries) -> bool:
    start = key_of(fold(word))
    return any(other != meaning and key_of(fold(name)).startswith(start) for name, other in entries)


def ordinal_forms(grammar: Grammar, counted: str) -> tuple[set[tuple[str, str]], dict[str, int]]:
    """The text before and after the digits of ordinals, and the ordinals that have no digits."""
    affixes, spelled = set(), {}
    last = {"D": 31, "M": 12, "Q": 4, "d": 6, "w": 53, "W": 53}.get(counted, 366)
    for number in range(0 if counted == "d" else 1, last + 1):
        before, digits, after = grammar.ordinal_text(number, counted).partition(str(number))
        if digits:
            affixes.add((before, after))
        else:
            spelled[before] = number
    for form in grammar.variants.get("ordinal", ()) if counted == "D" else ():
        before, _, after = form.partition("%d")
        affixes.add((before, after))
    return affixes, spelled

"""A locale's rules, compiled, and all else that reading its phrases needs."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from .._cldr.data import weekend_of
from .._cldr.units import NumberSymbols
from .._locale.dialect import Dialect
from .._locale.home import in_home
from .._locale.orders import numeric_orders
from .._locale.phrase_keys import DayRule
from .._locale.phrases import Wording
from .._locale.preferences import with_calendar
from .._locale.templates import as_typed
from .._parse.free.calendars import calendars_of
from .._parse.free.reader import FreeReader, in_calendar
from .._parse.free.words import date_lexicon
from .._parse.policy import SMART, Context
from .._parse.text.folding import fold
from .._parse.text.source import plain_digits
from .._parse.text.words import listed_names
from .chart import Chart
from .derived.common import common_wordings, whole_text_wordings
from .derived.counts import add_counts, cldr_units
from .derived.names import add_names, add_periods, add_preferred_months, add_stamp_months
from .derived.near import add_near
from .derived.patterns import add_hour_marks, add_patterns
from .expressions import Grain
from .figures import NumeralFinder, numbers_in, stamps_in, zones_in
from .lexer import Lexer
from .periods import Units
from .rules import Node, Scope, Trie
from .scene import Country
from .sharing import share_branches
from .slots import symbol_of
from .tokens import Token, spellings_in
from .word_breaks import WordBreaks

# The countries whose summer is in January.
_SOUTHERN = frozenset(
    "AO AQ AR AS AU BO BR BW CC CK CL CX FJ FK GS KM LS MG MU MW MZ NA NC NF NU NZ PE PF PG PN PY "
    "RE SB SC SH SZ TF TK TL TO TV TZ UY VU WF WS YT ZA ZM ZW".split()
)
_LISTS_OF_WORDS = ("doubtful", "glued", "whole_words", "anchor_endings", "hour_mark")


class Rules(NamedTuple):
    """They do not depend on a preference for digits, for a clock or for a week's first day."""

    root: Node
    lexer: Lexer
    word_breaks: WordBreaks
    numerals: tuple[NumeralFinder, ...]
    symbols: NumberSymbols
    doubtful: frozenset[str]  # as the locale file spells them
    anchor_endings: tuple[str, ...]  # folded
    day_words: frozenset[str]  # folded, for telling when one is misspelled
    month_words: frozenset[str]  # the same
    veto_words: frozenset[str]  # those that no date has


class Phrasebook:
    def __init__(self, dialect: Dialect) -> None:
        self.dialect = dialect
        preferences = dialect.preferences
        self.rules = _rules(
            dialect.base or dialect,
            preferences.calendar,
            numeric_orders(dialect),
            preferences.order is not None,
        )
        self.calendars = calendars_of(dialect)
        self.units = Units(dialect.calendar_system, dialect.week)
        self.country = Country(weekend_of(dialect.territory), dialect.territory in _SOUTHERN)
        self.whole_dates = FreeReader(dialect, SMART)
        self.separators = "/" + "".join(c for c in dialect.formats["L"] if c in ".-")

    def tokens(self, text: str, *, is_prose: bool) -> list[Token]:
        plain = plain_digits(text, self.dialect.base or self.dialect)
        tokens = self.rules.lexer.tokens(plain, is_prose=is_prose)
        return self.rules.word_breaks.marked(tokens, plain) if is_prose else tokens

    def is_of_no_date(self, token: Token) -> bool:
        """Whether it is a word that no date of the language has."""
        return token.word.is_letters and self.rules.veto_words.issuperset(token.word.loose)

    def chart(self, text: str, tokens: list[Token], context: Context, *, is_prose: bool) -> Chart:
        rules = self.rules
        seeds = list(numbers_in(text, tokens, rules.symbols))
        if seeds:
            seeds += stamps_in(text, tokens, self.whole_dates, context)
        for numerals in rules.numerals:
            seeds += numerals.edges(text, tokens)
        chart = Chart(text, tokens, rules.root, seeds, is_prose=is_prose)
        may_lead = symbol_of("zone") in rules.root.children
        if zones := zones_in(chart, self.dialect, may_lead=may_lead):
            for zone in zones:  # An offset's sign is no dash.
                if not tokens[zone.start].word.is_letters:
                    tokens[zone.start] = tokens[zone.start]._replace(keys=())
            return Chart(text, tokens, rules.root, seeds + zones, is_prose=is_prose)
        return chart


@in_home(5)
def phrasebook(dialect: Dialect) -> Phrasebook:
    return Phrasebook(dialect)


@in_home(200)
def _rules(base: Dialect, calendar: str | None, orders: tuple[str, ...], is_stated: bool) -> Rules:
    """What a locale file states comes first, a child's before its parent's."""
    dialect = with_calendar(base, calendar) if calendar else base
    trie = Trie()
    listed: dict[str, list[str]] = {key: [] for key in _LISTS_OF_WORDS}
    add_preferred_months(trie, dialect)
    trie.tier += 1
    for wordings in dialect.read_wordings():
        for wording in _for_country(wordings, dialect.territory):
            if wording.key in listed:
                listed[wording.key].append(as_typed(wording.text))
            else:
                trie.add_wording(wording)
        trie.tier += 1
    add_names(trie, dialect)
    add_patterns(trie, dialect, orders, is_stated=is_stated)
    add_near(trie, dialect)
    add_counts(trie, dialect)
    trie.tier += 1
    add_periods(trie, dialect)
    add_stamp_months(trie)
    add_hour_marks(trie, listed["hour_mark"])
    for wording in common_wordings():
        trie.add_wording(wording)
    trie.tier += 1
    for wording in whole_text_wordings():
        trie.add_wording(wording, Scope.NOWHERE)
    glued = [
        spelling for word in (*listed["glued"], *trie.glued) for spelling in spellings_in(word)
    ]
    lexer = Lexer({*trie.spellings, *glued}, trie.abbreviations, _capitalized(dialect), glued)
    symbols = cldr_units(dialect).symbols
    share_branches(trie.root)
    return Rules(
        trie.root,
        lexer,
        WordBreaks(listed["whole_words"], listed["glued"]),
        _numerals(dialect),
        symbols.get(dialect.localize("0"), symbols["0"]),
        frozenset(listed["doubtful"]),
        tuple(map(fold, listed["anchor_endings"])),
        frozenset(map(fold, _day_words(trie.root))),
        frozenset(map(fold, _month_words(trie.root))),
        frozenset(trie.spellings - trie.of_dates),
    )


def _for_country(wordings: Sequence[Wording], country: str) -> Iterable[Wording]:
    """A named day takes the country's rule, or else one that lists no country, or is no date."""
    rules: dict[str, list[Wording]] = defaultdict(list)
    for wording in wordings:
        if isinstance(wording.argument, DayRule):
            rules[wording.text.lower()].append(wording)
        else:
            yield wording
    for name, alike in rules.items():
        own = [each for each in alike if country in each.argument.countries]
        general = [each for each in alike if not each.argument.countries]
        yield from own or general or [Wording("veto", None, name)]


def _day_words(root: Node) -> Iterable[str]:
    for word, node in root.children.items():
        for rule in node.rules:
            is_plain = rule.key in ("weekday", "named") and not rule.is_doubtful
            if is_plain and getattr(rule.build(), "grain", None) in (Grain.DAY, Grain.PART):
                yield word


def _month_words(root: Node) -> Iterable[str]:
    nodes = root.children.items()
    return (word for word, node in nodes if any(rule.key == "month" for rule in node.rules))


def _capitalized(dialect: Dialect) -> set[str]:
    """The names that have a capital within a sentence too."""
    names = (name for token in dialect.names for name, _ in listed_names(dialect, token))
    return {word for name in names if name[0].isupper() for word in spellings_in(name)}


def _numerals(dialect: Dialect) -> tuple[NumeralFinder, ...]:
    variants = (in_calendar(dialect, each.name) for each in calendars_of(dialect).in_order)
    numerals = dict.fromkeys(date_lexicon(variant, True).numerals for variant in variants)
    return tuple(NumeralFinder(each) for each in numerals if each)

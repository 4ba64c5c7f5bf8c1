"""A locale's words as prose has them. Each token gets a one-letter code, so that regexes can work
on rows of tokens."""

from __future__ import annotations

import re
from collections.abc import Iterable
from enum import Enum, StrEnum, auto
from functools import cached_property, lru_cache
from unicodedata import normalize

from ..._cache import Budget
from ..._cldr.names import cldr_names
from ..._locale.grammar import Grammar
from ..._notation.items import Context, Field, Style
from ..free.calendars import calendars_of
from ..free.conventions import conventions_of
from ..free.lexer import Lexicon
from ..free.roles import Role
from ..free.tokens import Kind
from ..phrases.reader import phrase_reader
from ..phrases.words import EVENING, PhraseKind, phrase_words
from ..text.folding import fold, is_unspaced
from ..text.vocabulary import key_of, regex_of, vocabulary_of
from ..text.words import cldr_words, listed_names
from ..unit_words import SLOT, unit_patterns
from .alterations import Alterations
from .endings import Endings
from .sieve import Sieve

_KEPT_CODES = Budget(32768)
_KEPT_WORDS = 512
_LONGEST_KEPT = 32
_INNER_MARKS = " .,:/-+|@()'·•・"
_LONGEST_ABBREVIATION = 4
_YEAR_WIDTH = 4
_WEEK = 7


class ProseKind(Enum):
    """What a token can be, beside the kinds that dates and phrases have."""

    CUE = auto()
    LEAD = auto()
    SIDE = auto()  # "last", "this", "next"
    LAST = auto()
    NEXT = auto()
    RANGE = auto()
    AND = auto()
    SPELLED = auto()  # a number in words
    HALF = auto()
    DAY_PART = auto()  # "evening", which no clock writes
    AFTER = auto()
    BEFORE = auto()
    IDIOM = auto()
    NOT_AFTER = auto()
    NOT_BEFORE = auto()

    __hash__ = object.__hash__  # as Kind's


class Code(StrEnum):
    """Capitals are words that may be a date by themselves.

    A space or a mark is its own code, and that of a number is its width: 1 to 4, or 9 for more.
    """

    NAME = "N"  # "yesterday"
    MONTH = "M"
    SHORT_MONTH = "A"
    WEEKDAY = "W"
    INSTANT = "T"  # "noon"
    SHORT_WEEKDAY = "w"
    SPELLED = "n"
    UNIT = "u"  # any word that needs a number: "days ago", "th", "o'clock", an era
    PERIOD = "p"
    UNIVERSAL = "z"
    SIDE = "l"
    SMALL = "s"  # "in", "ago", "about"
    FILLER = "f"
    BESIDE = "b"  # a word that bears on a date, but is never part of one
    UNKNOWN = "x"


MONTHS = Code.MONTH + Code.SHORT_MONTH
SHORT_NUMBERS = "12"
_ORDINARY = Code.UNKNOWN.value
COUNTS = "1234" + Code.SPELLED
_UNITS = (PhraseKind.UNIT, Kind.YEAR_UNIT, Kind.MONTH_UNIT, Kind.DAY_UNIT, Kind.ORDINAL, Kind.ERA)
_DATE_KINDS = frozenset(Kind)
_LINKING = (ProseKind.RANGE, ProseKind.CUE)
_TRAILING = frozenset(
    (*_UNITS, Kind.MINUTE_MARK, Kind.SECOND_MARK, Kind.PERIOD_LETTER, Kind.FILLER, *ProseKind)
) - {Kind.ERA, ProseKind.SIDE}
_OF_COUNTS = (PhraseKind.UNIT, PhraseKind.SMALL)
# Numbers with only such words are a length, a rank or a year.
_IDLE = frozenset(
    (*_OF_COUNTS, Kind.YEAR_UNIT, Kind.ORDINAL, Kind.ERA, Kind.FILLER, *ProseKind)
) | {Kind.MINUTE_MARK, Kind.SECOND_MARK}
# The first row that fits a word gives its code.
_CODES: dict[Code, tuple[Enum, ...]] = {
    Code.INSTANT: (Kind.NOON, Kind.MIDNIGHT),
    Code.SPELLED: (Kind.NUMERAL, ProseKind.SPELLED),
    Code.UNIT: (*_UNITS, Kind.HOUR_MARK, Kind.MINUTE_MARK, Kind.SECOND_MARK, Kind.HALF_PAST),
    Code.PERIOD: (Kind.PERIOD,),
    Code.SHORT_WEEKDAY: (Kind.WEEKDAY,),
    Code.UNIVERSAL: (Kind.UNIVERSAL, Kind.ZULU),
    Code.SIDE: (ProseKind.SIDE,),
    Code.SMALL: (PhraseKind.SMALL,),
    Code.FILLER: (Kind.FILLER, Kind.JOINER),
    Code.BESIDE: tuple(ProseKind),
}


class ProseWords:
    def __init__(self, grammar: Grammar) -> None:
        self.grammar, stated = grammar, grammar.words
        phrases = phrase_words(grammar)
        listed: dict[Enum, Iterable[str]] = {
            ProseKind.CUE: stated.cues,
            ProseKind.LEAD: stated.leads,
            ProseKind.SIDE: (*stated.last, *stated.this, *stated.next),
            ProseKind.LAST: stated.last,
            ProseKind.NEXT: stated.next,
            ProseKind.RANGE: stated.ranges,
            ProseKind.AND: (*stated.and_, *stated.lists),
            ProseKind.SPELLED: (*stated.numbers, *stated.ordinals, *stated.half),
            ProseKind.HALF: stated.half,
            ProseKind.DAY_PART: (w for w in phrases.day_parts.keys() if phrases.own_spans(w)),  # noqa: SIM118
            ProseKind.AFTER: stated.after,
            ProseKind.BEFORE: stated.before,
            ProseKind.IDIOM: stated.idioms,
            ProseKind.NOT_AFTER: stated.not_after,
            ProseKind.NOT_BEFORE: stated.not_before,
        }
        own = ((kind, vocabulary_of((w, None) for w in each)) for kind, each in listed.items())
        self.endings = Endings(grammar)
        self.read = self.endings.reading_apart(phrase_reader(grammar).read)
        words = [*phrases.lexicon.words, *own, *self.endings.words]
        for calendar in calendars_of(grammar).others:
            words += phrases.date_lexicon(calendar.name).words
        self.lexicon = Lexicon(words, phrases.lexicon.numerals)
        self._keys = self.lexicon.kinds_by_key
        dotted = _keys(word for word, _ in listed_names(grammar, "MMM") if word.endswith("."))
        self._full_months = _full_names(grammar, "MMMM", Field.MONTH) - dotted
        self._short_weekdays = _short_weekdays(grammar)
        self.has_small_weekdays = grammar.names["dddd"].forms[-1][0].islower()
        self.sides = tuple(_keys((*stated.last, *stated.next)))
        # As French has in "lundi prochain", and so for each day of the week.
        trailing = [key for key in phrases.names.keys() if key.rpartition(" ")[2] in self.sides]  # noqa: SIM118
        self.has_trailing_sides = len(trailing) >= _WEEK
        # Those that the locale's own phrases put before their noun. "Jongstleden" is not one.
        firsts = {key.partition(" ")[0] for key in phrases.names.keys() if " " in key}  # noqa: SIM118
        self.leading_sides = firsts & _keys(stated.this)
        if not self.has_trailing_sides:
            self.leading_sides |= firsts.intersection(self.sides)
        self.alterations = Alterations(stated.alters)
        self._lasting, self._narrative = _keys(stated.lasting), _keys(stated.narrative)
        self._seldom_units = _seldom_units(grammar)
        self._doubtful = _keys(word for word in stated.doubtful if word == word.lower())
        self.doubtful_capitals = _keys(word for word in stated.doubtful if word != word.lower())
        conventions = conventions_of(grammar)
        order = conventions.named_order
        self.is_month_first = order.index(Role.MONTH) < order.index(Role.DAY)
        self.is_year_first = order[0] is Role.YEAR
        self.separators = frozenset(mark.strip() for mark in conventions.l_marks)
        self.has_dotted_numbers = any(
            dotted in grammar.formats["LL"] + grammar.ordinal_text(2, "D") + grammar.formats["L"]
            for dotted in ("D. ", "Y. ", "2.")
        )
        counted, numbered = phrases.counted, phrases.numbered.frames
        self._lengths, self._about = counted.units.after.keys(), counted.about.keys()
        self._undirected = {*self._lengths, *numbered.heads.keys(), *numbered.tails.keys()}
        openings = (counted.whole.heads, counted.open.heads, counted.open.tails)
        self._directions = {key for each in openings for key in each.keys()}  # noqa: SIM118
        self._singulars = counted.singulars.keys()
        units = (counted.units.before, counted.units.alone, counted.singulars)
        leading = (*units, counted.whole.heads, numbered.heads)
        self._leading_units = frozenset(key for each in leading for key in each.keys())  # noqa: SIM118
        self._day_parts = phrases.day_parts
        self._codes: dict[str, str] = {}
        self.kinds_of = lru_cache(maxsize=_KEPT_WORDS)(self._kinds_of)
        self.is_doubtful = lru_cache(maxsize=_KEPT_WORDS)(self._is_doubtful)
        self.is_idle = lru_cache(maxsize=_KEPT_WORDS)(self._is_idle)
        self.sieve = Sieve(self._keys, self._code)

    def codes_of(self, pieces: list[str]) -> str:
        known, keys = self._codes.get, self._keys
        codes = [
            known(piece)
            # Most words are of this sort, and it takes longer to remember one than to tell it.
            or (piece.isalpha() and piece.isascii() and piece not in keys and _ORDINARY)
            or self._new_code(piece)
            for piece in pieces
        ]
        return "".join(codes)

    def _kinds_of(self, piece: str) -> frozenset[Enum]:
        return self.lexicon.shape((piece,))[0].kinds if self._is_known(piece) else frozenset()

    def _is_known(self, piece: str) -> bool:
        if key_of(piece) in self._keys:
            return True
        # Numbers in Latin letters are all listed.
        numerals = None if piece.isascii() else self.lexicon.numerals
        return bool(numerals and numerals.digits(piece))

    def _is_doubtful(self, piece: str) -> bool:
        """Whether a word is listed as doubtful, or is only the start of a month's name."""
        return key_of(self.endings.stem(piece)) in self._doubtful or self.is_cut_short(
            Kind.MONTH, piece
        )

    def is_cut_short(self, kind: Kind, piece: str) -> bool:
        """Whether a word is only the start of a name, and no listed short form."""
        key = key_of(piece)
        having = [each for each in self.lexicon.vocabularies(kind) if key in each.keys()]  # noqa: SIM118
        return bool(having) and not having[0].is_whole(key)

    def may_lead(self, unit: str) -> bool:
        """Whether a unit can start a date, as in "week 5". An ordinal's ending cannot."""
        return not self.kinds_of(unit) <= _TRAILING or key_of(unit) in self._leading_units

    def _is_idle(self, piece: str) -> bool:
        """Whether a word gives no direction, month or hour: "about", "weeks"."""
        kinds, key = self.kinds_of(piece), key_of(piece)
        if not kinds <= _IDLE or key in self._directions or ProseKind.SIDE in kinds:
            return False
        return kinds.isdisjoint(_OF_COUNTS) or key in self._undirected or key in self._about

    def is_lasting(self, piece: str) -> bool:
        """Whether the length after a word says how long or how often: "for", "twice"."""
        return key_of(piece) in self._lasting

    def is_narrative(self, piece: str) -> bool:
        """Whether a token ends in a word that counts from the story's time: "later", "天后"."""
        key = key_of(piece)
        last = key[-1:] if key and is_unspaced(key[-1]) else key.rpartition(" ")[2]
        return key in self._narrative or last in self._narrative

    def is_only_side(self, piece: str) -> bool:
        is_side = ProseKind.SIDE in self.kinds_of(piece) and self.is_only_in_phrases(piece)
        return is_side and key_of(piece) not in self._directions

    def takes_side(self, piece: str) -> bool:
        """Whether "last" can go with a word."""
        is_name = not self.kinds_of(piece).isdisjoint((Kind.WEEKDAY, Kind.MONTH, Kind.MONTH_UNIT))
        return is_name or key_of(piece) in self._singulars

    def has_weekday(self, folded: str) -> bool:
        """Whether a weekday's whole name is in a text, if only inside a word: "Mondays"."""
        return self._find_weekday.search(folded) is not None

    @cached_property
    def _find_weekday(self) -> re.Pattern[str]:
        keys = self.lexicon.vocabularies(Kind.WEEKDAY)[0].keys()
        return re.compile(regex_of(filter(self._is_full_weekday, keys)))

    def is_evening(self, piece: str) -> bool:
        spans = self._day_parts.meanings(self.endings.ending(piece) or piece)
        return any(start >= EVENING[0] for start, _ in spans)

    def is_only_in_phrases(self, piece: str) -> bool:
        return self.kinds_of(piece).isdisjoint(_DATE_KINDS)

    def _new_code(self, piece: str) -> str:
        code = self._code(piece)
        if len(piece) <= _LONGEST_KEPT:
            _KEPT_CODES.store(self._codes, piece, code)
        return code

    def _code(self, piece: str) -> str:
        if piece[0] in "0123456789":
            return str(len(piece)) if len(piece) <= _YEAR_WIDTH else "9"
        if piece[0] in _INNER_MARKS and (len(piece) == 1 or piece[0] == " "):
            return piece[0]
        if not self._is_known(piece):
            return Code.UNKNOWN
        key, kinds = key_of(piece), self.lexicon.shape((piece,))[0].kinds
        if PhraseKind.NAME in kinds:
            return Code.NAME
        if Kind.MONTH in kinds and Kind.NUMERAL not in kinds and not self._is_other_word(key):
            return Code.MONTH if self.endings.stem(key) in self._full_months else Code.SHORT_MONTH
        if Kind.WEEKDAY in kinds and self._is_full_weekday(key):
            return Code.WEEKDAY
        if ProseKind.AND in kinds and kinds.isdisjoint((Kind.PERIOD, PhraseKind.UNIT)):
            return Code.FILLER
        if len(key) == 1 and key.isascii() and not kinds.isdisjoint(_LINKING):
            return Code.FILLER  # "a" is hardly a year or AM where it is also "at" or "to".
        if Kind.FILLER in kinds and key not in self._lengths:
            kinds -= {PhraseKind.UNIT}  # the "of" of "week 5 of 2026"
        if key in self._seldom_units:
            kinds -= {PhraseKind.UNIT}
        if PhraseKind.SMALL in kinds and key not in self._about and self._ends_in_unit(key):
            return Code.UNIT  # "in days", where the number comes last
        return _first_fitting(kinds)

    def _is_other_word(self, key: str) -> bool:
        """Whether a word of its own only happens to start a month's name: "otto", "maar"."""
        is_word = key in self._doubtful or ProseKind.SPELLED in self._kinds_of(key)
        return is_word and self.is_cut_short(Kind.MONTH, key)

    def _ends_in_unit(self, key: str) -> bool:
        return " " in key and self._code(key.split()[-1]) == Code.UNIT

    def _is_full_weekday(self, key: str) -> bool:
        if is_unspaced(key[0]):
            return len(normalize("NFC", key)) > 1  # "周五" is short, but can be nothing else.
        if key in self._doubtful and len(key) > _LONGEST_ABBREVIATION:
            return True  # a word in its own right: "sexta" for "sexta-feira"
        weekdays = self.lexicon.vocabularies(Kind.WEEKDAY)[0]
        return key not in self._short_weekdays and weekdays.is_whole(key)


@lru_cache(maxsize=1024)
def _first_fitting(kinds: frozenset[Enum]) -> Code:
    return next((code for code, each in _CODES.items() if not kinds.isdisjoint(each)), Code.UNKNOWN)


def _keys(words: Iterable[str]) -> frozenset[str]:
    return frozenset(key_of(fold(word)) for word in words)


def _full_names(grammar: Grammar, token: str, field: Field) -> frozenset[str]:
    wide = cldr_names(grammar.cldr_name, field, Style.WIDE, Context.FORMAT) or ()
    return _keys((*wide, *(word for word, _ in listed_names(grammar, token))))


def _seldom_units(grammar: Grammar) -> frozenset[str]:
    """Units that the locale writes only as weekdays: "Mon" is seldom months."""
    weekdays = _keys(word for word, _ in listed_names(grammar, "ddd"))
    if both := weekdays & _keys(grammar.words.units):
        both -= _keys(each.text.replace(SLOT, "") for each in unit_patterns(grammar)[0])
    return both


def _short_weekdays(grammar: Grammar) -> frozenset[str]:
    """Those that the locale lists as short, and any other that is shorter than its day's names."""
    full = _full_names(grammar, "dddd", Field.WEEKDAY)
    listed = (word for token in ("ddd", "dd") for word, _ in listed_names(grammar, token))
    borrowed = _keys(word for word, _ in cldr_words(grammar, True).words["weekday"])
    shortest = min(map(len, full))
    return (_keys(listed) | {key for key in borrowed if len(key) < shortest}) - full


prose_words = lru_cache(maxsize=192)(ProseWords)

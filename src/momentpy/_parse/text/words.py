"""The words of a locale that can be read, derived from those that it writes.

A vocabulary has the `first` words that it is given, then the locale's own. `with_cldr` adds CLDR's
for the language and its regions, and the starts of all names. An earlier word keeps its meaning.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from ..._locale.dialect import NAME_TOKENS, ROOT, Dialect, Era
from ..._locale.home import in_home
from ..._locale.index import tag_index
from ..._locale.preferences import with_same_words
from ..._locale.stock import stock_locale
from ..fields.periods import NOON, MinuteRange
from .folding import fold
from .source import plain_digits
from .vocabulary import Meaning, Vocabulary, key_of

if TYPE_CHECKING:
    from ..._cldr.spellings import Spellings

Entries = tuple[tuple[str, Meaning], ...]

_MONTH_LISTS, _WEEKDAY_LISTS = ("MMMM", "MMM"), ("dddd", "ddd", "dd")
_ERA_WIDTHS = ("abbr", "name", "narrow")
_LAST_ORDINALS = {"D": 31, "M": 12, "Q": 4, "d": 6, "w": 53, "W": 53}


def listed_names(dialect: Dialect, token: str) -> Entries[int]:
    """Every form and variant of one of the locale's lists: months from 1, weekdays from 0."""
    first = 1 if token in _MONTH_LISTS else 0
    words = [pair for form in dialect.names[token].forms for pair in numbered(form, first)]
    variants = dialect.variants.get(NAME_TOKENS[token], {})
    return (*words, *((word, n - 1 + first) for word, n in variants.items()))


def numbered(names: Iterable[str], first: int) -> Entries[int]:
    return tuple((word, n) for n, word in enumerate(names, first))


def listed_periods(dialect: Dialect) -> Entries[MinuteRange]:
    words = ((word, (p.start, p.end)) for p in dialect.periods for word in (p.text, p.lower))
    return (*words, *_other_periods(dialect, dialect.variants.get("periods", {})))


def _other_periods(dialect: Dialect, spellings: Mapping[str, str]) -> Entries[MinuteRange]:
    return tuple(
        (word, (period.start, period.end))
        for word, text in spellings.items()
        for period in dialect.periods
        if period.text == text
    )


def listed_eras(dialect: Dialect, width: str) -> Entries[Era | int]:
    """The eras of the locale's calendar by number, or else those of its file."""
    if dialect.era_names:
        return tuple((getattr(names, width), era) for era, names in dialect.era_names.items())
    return tuple((getattr(era, width), era) for era in dialect.eras)


def cldr_words(dialect: Dialect, in_all_regions: bool) -> Spellings:
    from ..._cldr.spellings import cldr_spellings

    return cldr_spellings(dialect.cldr_name, in_all_regions)


@in_home(15, shared_with=with_same_words)
def month_words(dialect: Dialect, with_cldr: bool, first: Entries[int] = ()) -> Vocabulary[int]:
    written = [pair for token in _MONTH_LISTS for pair in listed_names(dialect, token)]
    own = [*written, *dialect.aliases.get("months", {}).items()]
    words = _vocabulary(dialect, first or listed_names(dialect, "MMMM"), own)
    if with_cldr:
        taken: list[tuple[str, int]] = []
        if dialect.calendar_system.has_gregorian_months:
            written += _add_borrowed(words, dialect, "month", own)
            taken += listed_names(stock_locale(ROOT)._dialect, "MMM")
            taken += [(word, int(n)) for word, n in tag_index().false_starts.items()]
        words.add_starts(written, [*taken, *((name, 0) for name in _whole_weekdays(dialect))])
    return words


def _whole_weekdays(dialect: Dialect) -> list[str]:
    """Those that are not cut short. Arabic's for Saturday also starts September."""
    names = {fold(name) for token in _WEEKDAY_LISTS for name, _ in listed_names(dialect, token)}
    stems = {name.rstrip(".") for name in names}
    return [stem for stem in stems if not any(each.startswith(stem) for each in stems - {stem})]


@in_home(10, shared_with=with_same_words)
def weekday_words(dialect: Dialect, with_cldr: bool, first: Entries[int] = ()) -> Vocabulary[int]:
    written = [pair for token in _WEEKDAY_LISTS for pair in listed_names(dialect, token)]
    own = [*written, *((word, n - 1) for word, n in dialect.aliases.get("weekdays", {}).items())]
    words = _vocabulary(dialect, first or listed_names(dialect, "dddd"), own)
    if with_cldr:
        written += _add_borrowed(words, dialect, "weekday", own)
        words.add_starts(written, listed_names(stock_locale(ROOT)._dialect, "ddd"))
    return words


@in_home(5, shared_with=with_same_words)
def period_words(
    dialect: Dialect, with_cldr: bool, first: Entries[MinuteRange] = ()
) -> Vocabulary[MinuteRange]:
    aliases = _other_periods(dialect, dialect.aliases.get("periods", {}))
    words = _vocabulary(dialect, first, listed_periods(dialect), aliases, initials=True)
    if with_cldr:
        for in_all_regions in (False, True):
            borrowed = sorted(cldr_words(dialect, in_all_regions).words["period"])
            words.add(filter(_is_safe_period, borrowed), initials=True)
        # Browsers print AM and PM in many languages that have words of their own.
        root = stock_locale(ROOT)._dialect
        words.add(((p.text, (p.start, p.end)) for p in root.periods), initials=True)
    return words


def _is_safe_period(entry: tuple[str, MinuteRange]) -> bool:
    """One letter for noon is too easily the remains of "AM"."""
    word, (start, end) = entry
    return len(key_of(fold(word))) > 1 or end - start == NOON


@in_home(2, shared_with=with_same_words)
def era_words(dialect: Dialect, first: Entries[Era | int] = ()) -> Vocabulary[Era | int]:
    own = [pair for width in _ERA_WIDTHS for pair in listed_eras(dialect, width)]
    return _vocabulary(dialect, first, own, initials=True)


def _vocabulary(
    dialect: Dialect, *batches: Iterable[tuple[str, Meaning]], initials: bool = False
) -> Vocabulary[Meaning]:
    words: Vocabulary[Meaning] = Vocabulary()
    for batch in batches:
        entries = [(plain_digits(word, dialect), meaning) for word, meaning in batch]
        # People type a space for the half-space within a Persian word.
        entries += [(word.replace("\u200c", " "), meaning) for word, meaning in entries]
        words.add(entries, initials=initials)
    return words


def _add_borrowed(
    words: Vocabulary[int], dialect: Dialect, kind: str, own: list[tuple[str, int]]
) -> list[tuple[str, int]]:
    """Add CLDR's names, the nearest locale's first, and give those of all regions."""
    nearest = sorted(cldr_words(dialect, False).words[kind])
    regional = sorted(cldr_words(dialect, True).words[kind])
    words.add(nearest)
    # Morocco's "jui." for June must not settle what "jui" means in France.
    keys = [(key_of(fold(name)), meaning) for name, meaning in own]
    words.add(pair for pair in regional if not _starts_another(*pair, keys))
    return regional


def _starts_another(word: str, meaning: Hashable, keys: list[tuple[str, int]]) -> bool:
    start = key_of(fold(word))
    return any(other != meaning and key.startswith(start) for key, other in keys)


class Affix(NamedTuple):
    """The text around an ordinal's digits."""

    before: str
    after: str


class Ordinals(NamedTuple):
    affixes: tuple[Affix, ...]
    spelled: dict[str, int]  # those that have no digits


@in_home()
def ordinal_forms(dialect: Dialect, counted: str) -> Ordinals:
    """How the locale writes the ordinals of a token such as "D"."""
    numbers = [*range(0 if counted == "d" else 1, _LAST_ORDINALS.get(counted, 366) + 1)]
    if counted == "y" and len(years := dialect.calendar_system.usual_years) <= 1000:
        # Letters may drop the thousands, and then they mean the usual ones.
        numbers += years
    affixes, spelled = set(), {}
    for number in numbers:
        before, digits, after = dialect.ordinal_text(number, counted).partition(str(number))
        if digits:
            affixes.add(Affix(before, after))
        else:
            spelled[before] = number
    for form in dialect.variants.get("ordinal", ()) if counted == "D" else ():
        before, _, after = form.partition("%d")
        affixes.add(Affix(before, after))
    return Ordinals(tuple(sorted(affixes)), spelled)

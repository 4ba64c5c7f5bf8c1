"""Rules for units, lengths and counts, from all that `from_now` and `format_duration` write."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from ..._cldr.reworded import reworded_phrases
from ..._cldr.store import nearest_identifier
from ..._cldr.units import OTHER, RELATIVE_UNITS, RelativeWords, UnitWords, Width, unit_words
from ..._format.styled import counter_for
from ..._locale.conditions import RELATIVE_UNITS as MOMENTS_KEYS
from ..._locale.conditions import Facts
from ..._locale.dialect import ROOT, Dialect
from ..._locale.phrases import Wording
from ..._locale.stock import stock_locale
from ..._locale.templates import as_text
from ..._parse.text.folding import fold, is_letter, is_unspaced, level, runs_together
from ..._parse.text.source import plain_digits
from ..._time.units import unit_named
from ..expressions import NOW, Expression
from ..lengths import Amount, Length, Term, Unit, followed_by, length_of, unit_of
from ..nesting import shifted
from ..rules import Rule, Scope, Trie, constant
from ..slots import Category
from .texts import FUTURE, PAST, shared_end, shared_start, squeezed

SLOT = "{0}"
# Read in every language. Where the locale gives one another meaning, its neighbours decide.
_SYMBOLS = {"d": "day", "h": "hour", "m": "minute", "min": "minute", "s": "second"}
_SYMBOLS |= {"ms": "millisecond"}
_VAGUE_KEY = "s"  # "a few seconds"
# Enough to meet every plural form.
_TELLING_COUNTS = (*range(1, 26), 30, 40, 50, 60, 100, 101, 102, 103, 111)
_CATEGORY_COUNTS = {"zero": 0, "one": 1, "two": 2}
_MOMENTS_SLOT = "%s"
_SCRIPT_LENGTH = 4
_FRAME_KEYS = {PAST: "past", FUTURE: "future"}
_KEYS = {PAST: "ago", FUTURE: "ahead"}
# The units whose phrases are compared, to find the words that only give the direction.
_COMPARED = ("year", "month", "day", "hour", "minute")


class Counted(NamedTuple):
    """Such as "{0} hours", "saa {0}", "{0} days ago" or, with a `number`, "an hour"."""

    text: str
    unit: str
    number: int | None = None
    sign: int = 0
    is_plural: bool = False


def cldr_units(dialect: Dialect) -> UnitWords:
    """Those that `format_duration` uses, which for a language with none are the root locale's."""
    counter = counter_for(dialect)
    if counter is None or not counter.words.named_units:
        return cldr_units(stock_locale(ROOT)._dialect)
    return counter.words


def relative_words(dialect: Dialect) -> list[tuple[str, RelativeWords]]:
    """CLDR's phrases in all widths, each table with its unit or weekday."""
    counter, identifier = counter_for(dialect), nearest_identifier(dialect.cldr_name)
    if counter is None or identifier is None:
        return []
    tables = [pair for by_name in counter.words.relative.values() for pair in by_name.items()]
    language, *subtags = identifier.split("_")
    if subtags and len(subtags[0]) == _SCRIPT_LENGTH and (usual := nearest_identifier(language)):
        # Those who write a language in its second script read the first too.
        tables += unit_words(usual).relative[Width.LONG].items()
    return [*tables, *reworded_phrases(identifier)]


def add_counts(trie: Trie, dialect: Dialect) -> None:
    words = cldr_units(dialect)
    counter = counter_for(dialect)
    frames = [*_own_frames(dialect)]
    frames += [*_cldr_frames(counter.words, frames)] if counter else []
    for frame, sign in dict.fromkeys(frames):
        trie.add_wording_of(_KEYS[sign], _template(frame, "{length}"))
    own = [
        each._replace(sign=sign)
        for sign in _FRAME_KEYS
        for each in _own_phrases(dialect, partial(_framed, dialect, sign))
    ]
    phrases = list(dict.fromkeys((*own, *_cldr_phrases(dialect))))
    insides = {each: _inside(each, frames) for each in phrases}
    bare = _own_phrases(dialect, lambda key, n: dialect.relative[key](_facts(key, n, 0)))
    lengths = [*_cldr_lengths(words), *filter(None, insides.values())]
    units = _add_lengths(trie, lengths, bare)
    for phrase, inside in insides.items():
        # The frame and the unit read most phrases between them.
        is_pieced = inside and inside.number is None and units.get(_key(inside)) == {phrase.unit}
        if not is_pieced or _has_rival(phrase, insides):
            _add_phrase(trie, phrase)
    written = {squeezed(fold(each.text)) for each in phrases}
    for sign in _FRAME_KEYS:
        vague = _framed(dialect, sign, _VAGUE_KEY, 1)
        if vague and "%d" not in vague and squeezed(fold(vague)) not in written:
            trie.add_constant(vague, "now", NOW)
    for phrase in _implied_ones(counter.words, written) if counter else ():
        _add_phrase(trie, phrase)
    _add_joiners(trie, words)


def _template(text: str, slot: str) -> str:
    return slot.join(map(as_text, text.split(SLOT)))


def _key(length: Counted) -> str:
    return squeezed(fold(length.text))


def _has_rival(phrase: Counted, phrases: Collection[Counted]) -> bool:
    """A count may look like a time or a quarter's name, and CLDR may write both ways alike."""
    is_two_way = phrase._replace(sign=-phrase.sign) in phrases
    return is_two_way or phrase.unit in ("hour", "quarter") or "." in phrase.text


def _add_phrase(trie: Trie, phrase: Counted) -> None:
    # A few locales write one direction as a bare length, which in prose is a length.
    words = fold(phrase.text.replace(SLOT, ""))
    is_sign = words.lstrip().startswith(("+", "-"))
    is_bare = trie.has_constant(phrase.text.replace(SLOT, ""), Category.UNIT)
    scope = Scope.NOWHERE if is_sign or is_bare else Scope.ANYWHERE
    build = partial(_shift, phrase.unit, phrase.sign)
    if phrase.number is not None:
        build = partial(build, phrase.number)
    key = "bare_count" if is_bare else _KEYS[phrase.sign]
    rule = Rule(key, Category.WHEN, build, scope=scope, is_idiom=True)
    is_numbered = phrase.unit in ("year", "quarter")
    if is_numbered and phrase.number is None and is_unspaced(phrase.text[-1]):
        # 2020年前 is also "before 2020", which this must not hide.
        rule = rule._replace(is_idiom=False)
    trie.add_text(_template(phrase.text, "{amount}"), rule)
    if phrase.text.startswith(SLOT) and scope is Scope.ANYWHERE:  # Its direction is an ending.
        rule = Rule(key, Category.WHEN, partial(_longer_shift, phrase.unit, phrase.sign))
        trie.add_text("{length} " + _template(phrase.text, "{amount}"), rule)


def _longer_shift(unit: str, sign: int, larger: Length, amount: Amount) -> Expression | None:
    whole = followed_by(larger, length_of(amount, unit_of(unit)))
    return shifted(NOW, whole, sign) if whole else None


def _shift(unit: str, sign: int, amount: Amount) -> Expression | None:
    return shifted(NOW, length_of(amount, unit_of(unit)), sign)


def _add_lengths(
    trie: Trie, written: Iterable[Counted], others: Iterable[Counted]
) -> dict[str, set[str]]:
    """Gives the units that each wording can mean. Written words keep their meaning."""
    meanings: dict[str, list[Counted]] = defaultdict(list)
    for length in written:
        meanings[_key(length)].append(length)
    taken = set(meanings)
    for length in others:
        if _key(length) not in taken:
            meanings[_key(length)].append(length)
    for symbol, unit in _SYMBOLS.items():
        length = Counted(f"{SLOT} {symbol}", unit)
        rivals = {each.unit for each in meanings.get(_key(length), ())}
        if not rivals:
            meanings[_key(length)].append(length)
        elif unit not in rivals:
            _add_disputed(trie, symbol, frozenset(rivals))
    for alike in meanings.values():
        _add_alike(trie, alike)
    return {key: {each.unit for each in alike} for key, alike in meanings.items()}


def _add_disputed(trie: Trie, symbol: str, own: frozenset[str]) -> None:
    """CLDR's "5 m" is months in Spanish, and many people's "5m" is minutes."""
    build = partial(_disputed, own | {_SYMBOLS[symbol]}, own)
    rule = Rule("length", Category.LENGTH, build, is_idiom=True)
    trie.add_text(f"{{amount}}~{symbol}", rule)


def _disputed(units: frozenset[str], own: frozenset[str], amount: Amount) -> Length:
    return Length((Term(amount, units, own),))


def _add_alike(trie: Trie, alike: list[Counted]) -> None:
    """Lengths that are spelled alike once folded. Case and dots decide only where they must."""
    by_spelling: dict[str, list[Counted]] = defaultdict(list)
    for length in alike:
        by_spelling["".join(length.text.replace(SLOT, "").split())].append(length)
    by_accents: dict[str, set[str]] = defaultdict(set)
    for length in alike:
        by_accents[squeezed(level(length.text))].add(length.unit)
    for typed, lengths in by_spelling.items():
        units = frozenset(each.unit for each in lengths)
        if units != by_accents[squeezed(level(lengths[0].text))]:
            _add_length(trie, lengths, units, typed)
    for lengths in by_spelling.values():
        units = frozenset(by_accents[squeezed(level(lengths[0].text))])
        is_plural = all(each.is_plural for each in alike)
        lengths = [each._replace(is_plural=is_plural) for each in lengths]
        _add_length(trie, lengths, units, "*" if len(units) > 1 else None)


def _add_length(
    trie: Trie, lengths: list[Counted], units: frozenset[str], typed: str | None
) -> None:
    for text, _, number, _, is_plural in dict.fromkeys(each._replace(unit="") for each in lengths):
        head, slot, tail = (part.strip() for part in text.partition(SLOT))
        unit = Unit(units, is_plural=is_plural)
        if number is not None:
            trie.add_constant(text, "length", length_of(number, unit), Category.LENGTH)
        elif head:
            rule = Rule("length", Category.LENGTH, partial(_length, unit))
            trie.add_text(_template(text, "{amount}"), rule)
        if slot and not (head and tail):
            rule = constant("unit", Category.UNIT, unit, typed=typed)
            trie.add_text(as_text((head or tail).lstrip("-")), rule)


def _length(unit: Unit, amount: Amount) -> Length:
    return length_of(amount, unit)


def _add_joiners(trie: Trie, words: UnitWords) -> None:
    patterns = [text for each in (*words.lists.values(), words.conjunction) for text in each]
    for joiner in sorted({text.format(" ", " ").strip(" ,-") for text in patterns} - {""}):
        if any(f"{joiner}{{1}}" in text for text in patterns):
            trie.glued.add(joiner)
        for comma in ("", ","):
            between = f"{comma} {as_text(joiner)}"
            trie.add_wording_of("length_sum", f"{{length}} {between} {{length}}")
            trie.add_wording(Wording("chain", None, f"{{when}} {between} {{when}}"), Scope.NOWHERE)


def _cldr_lengths(words: UnitWords) -> Iterator[Counted]:
    for by_unit in words.amounts.values():
        for unit, plurals in by_unit.items():
            for category, text in plurals.items():
                if SLOT in text:
                    yield Counted(text, unit, is_plural=text != plurals.get("one", text))
                elif category in _CATEGORY_COUNTS:
                    yield Counted(text, unit, _CATEGORY_COUNTS[category])


def _cldr_phrases(dialect: Dialect) -> Iterator[Counted]:
    for unit, words in relative_words(dialect):
        for sign, plurals in ((PAST, words.past), (FUTURE, words.future)):
            for category, text in plurals.items() if unit in RELATIVE_UNITS else ():
                if SLOT in text:
                    yield Counted(text, unit, None, sign, text != plurals.get("one", text))
                elif category in _CATEGORY_COUNTS:
                    yield Counted(text, unit, _CATEGORY_COUNTS[category], sign)


def _facts(key: str, n: int, sign: int) -> Facts:
    """What Moment's rules ask of a count in the past (-1), the future (1) or neither."""
    return {"n": n, "suffix": sign != 0, "future": sign > 0, "unit": key}


def _framed(dialect: Dialect, sign: int, key: str, n: int) -> str | None:
    facts = _facts(key, n, sign)
    text = dialect.relative[key](facts)
    frame = dialect.relative[_FRAME_KEYS[sign]](facts) or _MOMENTS_SLOT
    return text and frame.replace(_MOMENTS_SLOT, text)


def _own_phrases(dialect: Dialect, wording: Callable[[str, int], str | None]) -> Iterator[Counted]:
    """All that a function of Moment's key and a count gives. Its texts may have a "%d"."""
    for key in MOMENTS_KEYS:
        if key == _VAGUE_KEY:
            continue
        unit, counts = unit_named(key[0]), defaultdict(set)
        for n in _TELLING_COUNTS if len(key) == 2 else (1,):
            if text := wording(key, n):
                text = plain_digits(text, dialect)
                counts[text.replace("%d" if "%d" in text else str(n), SLOT)].add(n)
        for text, numbers in counts.items():
            if SLOT in text:
                yield Counted(text, unit, is_plural=len(key) == 2)
            elif len(numbers) == 1:
                yield Counted(text, unit, min(numbers))


def _own_frames(dialect: Dialect) -> Iterator[tuple[str, int]]:
    for sign, key in _FRAME_KEYS.items():
        for frame in dialect.relative[key].texts:
            if frame.strip() != _MOMENTS_SLOT and frame.count(_MOMENTS_SLOT) == 1:
                yield frame.replace(_MOMENTS_SLOT, SLOT), sign


def _cldr_frames(cldr: UnitWords, own: list[tuple[str, int]]) -> Iterator[tuple[str, int]]:
    """The words with which the phrases for all units start and end."""
    for by_unit in cldr.relative.values():
        units = [by_unit[unit] for unit in _COMPARED]
        for sign in _FRAME_KEYS:
            texts = [(each.past if sign == PAST else each.future).get(OTHER, "") for each in units]
            if all(SLOT in text for text in texts):
                head = shared_start([text.partition(SLOT)[0] for text in texts])
                tail = shared_end([text.partition(SLOT)[2] for text in texts])
                # Swedish ones share only their "för", since they end in "sedan" or in "sen".
                endings = tuple(text.partition(SLOT)[2] or SLOT for text, _ in own)
                is_half = not tail and any(text.endswith(endings) for text in texts)
                if any(map(is_letter, head + tail)) and not is_half:
                    yield f"{head}{SLOT}{tail}", sign


def _inside(phrase: Counted, frames: list[tuple[str, int]]) -> Counted | None:
    """The form that a unit takes inside a frame: "{0} Tagen"."""
    text = phrase.text.strip()
    insides = []
    for frame, sign in frames:
        head, _, tail = frame.partition(SLOT)
        if sign == phrase.sign and text.startswith(head.lstrip()) and text.endswith(tail.rstrip()):
            inside = text.removeprefix(head.lstrip()).removesuffix(tail.rstrip())
            if not (_is_cut(head[-1:], inside[:1]) or _is_cut(inside[-1:], tail[:1])):
                insides.append(inside.strip())
    inside = min(insides, key=lambda each: (len(each), each), default="")
    has_word = any(map(is_letter, inside.replace(SLOT, "")))
    return phrase._replace(text=inside, sign=0) if has_word else None


def _is_cut(left: str, right: str) -> bool:
    """Whether a frame is written as one word with its unit."""
    return bool(left and right) and runs_together(left, right)


def _implied_ones(cldr: UnitWords, written: set[str]) -> list[Counted]:
    """ "Week ago", in a language that says "hour ago" for one hour."""
    ones = [
        Counted(plurals["one"].replace(SLOT, "").strip(), unit, 1, sign)
        for unit in RELATIVE_UNITS
        for words in [cldr.relative[Width.LONG][unit]]
        for sign, plurals in ((PAST, words.past), (FUTURE, words.future))
        if SLOT in plurals.get("one", "") and plurals["one"] != plurals[OTHER]
    ]
    return ones if any(_key(each) in written for each in ones) else []

"""The keys of `[words]`, as the `[phrases]` that say the same.

Those for times and dates serve `parse` too. The others are of the second format of locale files.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from .phrase_keys import DAY_PARTS
from .templates import DOUBT, as_text
from .words import Words

_SIDES = ["% {long_unit}", "{long_unit} %", "% {when}", "{when} %"]
# For each list of words: its key in `[phrases]`, and the templates in which a word is the "%".
_LISTS = {
    "hour_marks": ("hour_mark", ["%"]),
    "now": ("now", ["%"]),
    "last": ("last", _SIDES),
    "next": ("next", _SIDES),
    "this": ("this", _SIDES),
    "leads": ("filler", ["% {when}"]),
    "about": ("filler", ["% {length}"]),
    "and_": ("length_sum", ["{length} % ({length}|{amount})"]),
    "lists": ("list", ["({day}|{when}) % ({day}|{when})"]),
    "ranges": ("range", ["({day}|{hour}|{when}) % ({day}|{hour}|{when})"]),
    "cues": ("cue", ["% {when}"]),
    "after": ("after", ["{length} % {when}"]),
    "before": ("before", ["{length} % {when}"]),
    "lasting": ("veto", ["% {length}"]),
    "idioms": ("veto", ["%"]),
    "not_after": ("veto", ["% {when}"]),
    "not_before": ("links", ["%"]),
    "doubtful": ("doubtful", ["%"]),
}
_FRAMES = {
    "past": ("ago", "%s", "{length}"),
    "future": ("ahead", "%s", "{length}"),
    "alters": ("veto", "%s", "{when}"),
    "quarters": ("quarter", "%d", "{number}"),
    "weeks": ("week", "%d", "{number}"),
}
_FROM_THE_STORY = {"ago": "earlier", "ahead": "later"}
# What an empty list or table drops from a parent's `[phrases]`.
KEYS_IN_PHRASES = {
    "past": ("ago", "earlier"),
    "future": ("ahead", "later"),
    "quarters": ("quarter",),
    "weeks": ("week",),
    "numbers": ("number",),
    "units": ("unit",),
    "lengths": ("named_length",),
    "lists": ("list",),
    "ranges": ("range",),
    "cues": ("cue",),
    "idioms": ("veto",),
    **{key: (key,) for key in ("now", "last", "next", "this", "after", "before", "named")},
    "doubtful": ("doubtful",),
}


def phrases_of(words: Words, merged: Words) -> Mapping[str, Any]:
    """Of one file's words. An ending may stand for a word that only the `merged` ones have."""
    phrases: dict[str, Any] = defaultdict(list)
    for key, template in _templates(words):
        phrases[key].append(template)
    for key, argument, template in _rows(words, merged):
        phrases.setdefault(key, {}).setdefault(str(argument), []).append(template)
    return phrases


def _templates(words: Words) -> Iterator[tuple[str, str]]:
    for name, (key, templates) in _LISTS.items():
        for word in getattr(words, name):
            yield from ((key, template.replace("%", as_text(word))) for template in templates)
    for name, (key, mark, slot) in _FRAMES.items():
        for frame in getattr(words, name):
            is_narrative = frame.replace(mark, "").strip() in words.narrative
            its_key = _FROM_THE_STORY.get(key, key) if is_narrative else key
            yield its_key, as_text(frame).replace(mark, slot)
    yield from (("lasting", f"{as_text(word)} {{when}}") for word in words.lasting)
    for word in map(as_text, words.and_):
        yield "list", f"({{day}}|{{when}}) {word} ({{day}}|{{when}})"
        yield "mixed_number", f"{{number}} {word} {{amount}}"
    for hour in map(as_text, words.hour_marks):
        for minute in map(as_text, words.minute_marks):
            yield "loose_clock", f"{{hour}} {hour} {{number}} {minute}"
            for second in map(as_text, words.second_marks):
                yield "loose_clock", f"{{hour}} {hour} {{number}} {minute} {{number}} {second}"
    yield from (("glued", as_text(ending)) for ending in (*words.endings, *words.half))
    for ending in (as_text(ending) for ending, part in words.endings.items() if not part):
        yield "filler", f"({{weekday}}|{{month}})~{ending}"


def _rows(words: Words, merged: Words) -> Iterator[tuple[str, object, str]]:
    parts = {word: part for part in DAY_PARTS for word in getattr(words, part)}
    for ending, word in words.endings.items():
        for part in (part for part in DAY_PARTS if word in getattr(merged, part)):
            yield "part", part, f"{{weekday}}~{as_text(ending)}"
    for word, part in parts.items():
        if word not in words.days:
            yield "part", part, as_text(word)
    for word, days in words.days.items():
        yield "named", f"{days} days {parts.get(word, '')}".strip(), as_text(word)
    for word in words.half_past:
        yield "minutes", 30, f"{DOUBT}({{hour}}|{{clock}}) {as_text(word)}"
    for hour, listed in ((12, words.noon), (0, words.midnight)):
        yield from (("named_hour", hour, as_text(word)) for word in listed)
    yield from (("amount", "1/2", as_text(word)) for word in words.half)
    for key, table in (("number", words.numbers), ("ordinal", words.ordinals)):
        yield from ((key, number, as_text(word)) for word, number in table.items())
    yield from (("unit", unit, as_text(word)) for word, unit in words.units.items())
    counts = {"unit": words.multiples, "named_length": words.lengths, "named": words.named}
    for key, multiples in counts.items():
        yield from ((key, f"{n} {unit}", as_text(word)) for word, (n, unit) in multiples.items())

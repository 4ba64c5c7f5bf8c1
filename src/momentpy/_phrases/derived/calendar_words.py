"""The words of `calendar`, read backwards: which day each names, and which only lead to a time."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from ..._format.compiler import formatter_for
from ..._locale.dialect import Dialect
from ..._parse.text.folding import fold, is_unspaced
from ..._parse.text.source import plain_digits
from ..._parse.text.words import weekday_words
from .texts import FUTURE, PAST, shared_end, squeezed

_DAY_KEYS = {"last_day": -1, "same_day": 0, "next_day": 1}
_WEEK_KEYS = {"last_week": PAST, "next_week": FUTURE}
_A_MONDAY, _MUCH_LATER = datetime(2024, 1, 1), timedelta(weeks=60)
_TIME = "\0"
_BRACKETS_OR_TIME = re.compile(r"(\[[^\]]*\])|LTS?")
_PAUSES = " ,،-"
# A word this short before a weekday is "on", and not "next".
_LONGEST_PREPOSITION = 2


class WeekdayPhrase(NamedTuple):
    text: str
    weekday: int
    sign: int  # 0 if it only names the weekday
    crosses_week: bool  # it is written only for a day outside this week


class _Written(NamedTuple):
    """What stands on each side of the time."""

    head: str
    tail: str
    key: str
    weekday: int
    same_week: bool


class CalendarWords:
    """`days` and `weekdays` name a day. `joiners` are the words before and after its time."""

    def __init__(self, dialect: Dialect) -> None:
        self._dialect = dialect
        self.joiners: set[tuple[str, str]] = set()
        self.plain: set[str] = set()  # weekdays with at most a preposition, squeezed
        named: dict[_Written, str] = {}
        for texts in dict.fromkeys(_written(dialect, hour) for hour in range(24)):
            named |= self._without_joiners(texts)
        self.days = list({(n, _DAY_KEYS[w.key]): 0 for w, n in named.items() if w.key in _DAY_KEYS})
        self.weekdays = list(self._weekdays(named))

    def _without_joiners(self, texts: tuple[_Written, ...]) -> dict[_Written, str]:
        days = [each.head for each in texts if each.key in _DAY_KEYS and each.head]
        weeks = [each.head for each in texts if each.key in _WEEK_KEYS and each.head]
        endings = [_shared_ending(days), _shared_words(weeks), *self._dialect.joiners]
        names = {}
        for each in texts:
            name = each.head or each.tail
            ending = max((e for e in endings if _ends_with(each.head, e)), key=len, default="")
            if weekday_words(self._dialect, False).meanings(name):
                ending = ""  # The names of all weekdays may end in the same word.
            self.joiners.add((ending, each.tail if each.head else ""))
            names[each] = name.removesuffix(ending).strip(_PAUSES)
        return names

    def _weekdays(self, named: dict[_Written, str]) -> Iterator[WeekdayPhrase]:
        uses: dict[str, list[_Written]] = defaultdict(list)
        past_words: set[str] = set()
        for written, name in named.items():
            if written.key in _WEEK_KEYS and name:
                uses[name].append(written)
                past_words.update(fold(name).split() if _WEEK_KEYS[written.key] == PAST else ())
        for name, used in uses.items():
            sign = sum({_WEEK_KEYS[each.key] for each in used})
            if sign != PAST and self._is_only_weekday(name, past_words if sign else set()):
                sign = 0
                self.plain.add(squeezed(fold(name)))
            crosses_week = not any(each.same_week for each in used)
            for weekday in {each.weekday for each in used}:
                yield WeekdayPhrase(name, weekday, sign, crosses_week)

    def _is_only_weekday(self, name: str, neutral: set[str]) -> bool:
        weekdays = weekday_words(self._dialect, False)
        neutral = neutral | set(map(fold, self._dialect.fillers))
        return bool(weekdays.meanings(name)) or all(
            word in neutral
            or weekdays.meanings(word)
            or (len(word) <= _LONGEST_PREPOSITION and not is_unspaced(word[0]))
            for word in fold(name).split()
        )


def _written(dialect: Dialect, hour: int) -> tuple[_Written, ...]:
    found = []
    for key, weekday, same_week in product((*_DAY_KEYS, *_WEEK_KEYS), range(7), (False, True)):
        pattern = dialect.calendar[key]({"weekday": weekday, "hour": hour, "same_week": same_week})
        if pattern and (sides := _sides(pattern, weekday, dialect)):
            found.append(_Written(*sides, key, weekday, same_week))
    return tuple(found)


@lru_cache(maxsize=256)
def _sides(pattern: str, weekday: int, dialect: Dialect) -> tuple[str, str] | None:
    """None for a pattern that has no time, or has a date."""
    marked = _BRACKETS_OR_TIME.sub(lambda match: match[1] or f"[{_TIME}]", pattern)
    write, day = formatter_for(marked, dialect), _A_MONDAY + timedelta(weekday)
    head, time, tail = plain_digits(write(day), dialect).partition(_TIME)
    if not time or write(day) != write(day + _MUCH_LATER):
        return None
    return head.strip(_PAUSES), tail.strip(_PAUSES)


def _shared_ending(heads: list[str]) -> str:
    """One character is too likely the end of the names, as in 昨天 and 明天."""
    ending = shared_end(heads) if len(set(heads)) > 1 else ""
    # What stands before a space is a part of the names too, as in วันนี้ and พรุ่งนี้.
    return "" if len(ending) == 1 else ending.split(" ", 1)[-1].strip()


def _shared_words(heads: list[str]) -> str:
    ending = shared_end(heads) if len(set(heads)) > 1 else ""
    return ending.partition(" ")[2].strip()


def _ends_with(head: str, ending: str) -> bool:
    rest = head.removesuffix(ending)
    return rest != head and bool(squeezed(rest)) and (rest[-1] == " " or is_unspaced(rest[-1]))

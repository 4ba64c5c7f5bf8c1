"""Patterns, a locale and a mode as one thing that reads text and words its errors."""

from __future__ import annotations

from collections.abc import Callable
from datetime import datetime
from functools import lru_cache
from typing import Any

from .._cache import lazy_attribute
from .._calendars.gregorian import GREGORIAN
from .._errors import PatternError
from .._format.conventions import reading_dialect
from .._format.layouts import layout_for
from .._locale.dialect import Dialect
from .._locale.preferences import extension, with_calendar
from .._notation.items import Layout
from .._notation.mistakes import is_mistaken
from .._notation.patterns import AnyPattern, Standard, check_pattern
from .choice import Choice, name_of, reader_for
from .details import ParseDetails
from .failure import TEXT_LIMIT, Code, Failure, most_telling, not_text, too_long
from .fields.years import calendar_advice
from .pattern.forgiving import Scan, scan_text
from .policy import SMART, Context, Policy, policy_for
from .text.folding import fold
from .text.source import is_blank

Listed = AnyPattern | tuple[AnyPattern, ...] | None


def checked_patterns(patterns: Any) -> Listed:
    """What a caller gave for a pattern, in a form that can be a key."""
    listed = tuple(patterns) if isinstance(patterns, list | tuple) else (patterns,)
    if not listed:
        raise PatternError("the list of patterns is empty")
    for pattern in listed:
        if not isinstance(pattern, Standard | None):
            check_pattern(pattern)
    return listed if isinstance(patterns, list | tuple) else listed[0]


class Parser:
    """`read` takes a str within the limit, and gives a datetime or None. `details` takes any."""

    read: Callable[[str, Context], datetime | None]

    def __init__(
        self, patterns: Listed, dialect: Dialect, mode: str, first_year: int | None = None
    ) -> None:
        self.dialect, self.policy = dialect, policy_for(mode)._replace(first_year=first_year)
        listed = patterns if isinstance(patterns, tuple) else (patterns,)
        checked_patterns(patterns)
        self.patterns = [pattern or None for pattern in listed]
        self.is_mistaken = any(map(is_mistaken, listed))
        # Lenient mode guesses only where smart mode fails.
        self.careful = SMART._replace(first_year=first_year) if self.policy.guesses else self.policy
        self.choice: Choice | None = None
        if len(listed) > 1:
            self.choice = Choice(self.patterns, dialect, self.careful)
            self._read_carefully = self.choice.read
        else:
            self._read_carefully = reader_for(self.patterns[0], dialect, self.careful).read
        self.read = self._read_or_guess if self.policy.guesses else self._read_carefully

    def _read_or_guess(self, text: str, context: Context) -> datetime | None:
        if value := self._read_carefully(text, context):
            return value
        guess = self._guess(text, context)
        return guess and guess.value

    def _in_other_calendar(self, text: str, context: Context) -> Failure | None:
        """The advice for a text that the patterns read in one of the locale's other calendars."""
        dialect = self.dialect
        if not self.policy.doubts_years or dialect.calendar_system is not GREGORIAN:
            return None
        notated = [each for each in self.patterns if not isinstance(each, Standard | None)]
        for name in dialect.customary:
            readers = (reader_for(each, with_calendar(dialect, name), SMART) for each in notated)
            if any(reader.read(text, context) for reader in readers):
                advice = calendar_advice(dialect, name)
                return Failure(
                    Code.AMBIGUOUS, f"it looks like a date of the {name} calendar: {advice}"
                )
        return None

    def details(self, text: str, context: Context, *, flags: bool = False) -> ParseDetails:
        """With `flags`, a failure also tells what input and tokens went unused."""
        if not isinstance(text, str):
            raise not_text(text)
        if len(text) > TEXT_LIMIT:
            return self.failed(text, 0, too_long(text))
        if self.choice is None:
            if value := self._read_carefully(text, context):
                return ParseDetails(value, None, self.patterns[0], [], [])
        elif fits := self.choice.best_fits(text, context):
            if (dispute := self.choice.dispute(fits)) is None:
                return ParseDetails(fits[0].value, None, self.patterns[fits[0].place], [], [])
            if not self.policy.guesses:
                return self.failed(text, fits[0].place, dispute)
        if self.policy.guesses and (guess := self._guess(text, context)):
            return guess
        readers = (reader_for(each, self.dialect, self.careful) for each in self.patterns)
        failures = [reader.explain(text, context) for reader in readers]
        place = failures.index(most_telling(failures))
        failure = failures[place]
        if not failure.understood:
            failure = self._in_other_calendar(text, context) or failure
        scan = self._scan(text, place, self.careful, context) if flags else None
        return self.failed(text, place, failure, scan)

    @lazy_attribute
    def _layouts(self) -> list[Layout | None]:
        return [
            None
            if isinstance(pattern, Standard | None)
            else layout_for(pattern, reading_dialect(pattern, self.dialect))
            for pattern in self.patterns
        ]

    def _scan(self, text: str, place: int, policy: Policy, context: Context) -> Scan | None:
        pattern, layout = self.patterns[place], self._layouts[place]
        if layout is None or isinstance(pattern, Standard | None):
            return None
        return scan_text(text, layout, reading_dialect(pattern, self.dialect), policy, context)

    def _is_lunar(self, text: str) -> bool:
        """Whether a guess would pass over a word that shows the text to be of another calendar."""
        from .free.lunar import lunar_signs

        signs = lunar_signs(self.dialect)
        return bool(signs and signs.search(fold(text)))

    def _guess(self, text: str, context: Context) -> ParseDetails | None:
        """Moment's choice: the first valid scan, unless any later one scores better."""
        scans = {
            place: scan
            for place in range(len(self.patterns))
            if (scan := self._scan(text, place, self.policy, context))
        }
        if not scans or self._in_other_calendar(text, context) or self._is_lunar(text):
            return None
        valid = [place for place, scan in scans.items() if isinstance(scan.result, datetime)]
        later = [place for place in scans if place >= min(valid, default=0)]
        place = min(later, key=lambda place: scans[place].score)
        result, unused_input, unused_tokens = scans[place]
        if isinstance(result, Failure):
            return self.failed(text, place, result, scans[place])
        return ParseDetails(result, None, self.patterns[place], unused_input, unused_tokens)

    def failed(
        self, text: str, place: int, failure: Failure, scan: Scan | None = None
    ) -> ParseDetails:
        """The details of a failure of the pattern at this place in the list."""
        pattern = self.patterns[place]
        if is_blank(text) and failure.code is not Code.TOO_LONG:
            failure = Failure(Code.EMPTY, "the text is empty")
        tag = self.dialect.name + extension(self.dialect.preferences)
        error = failure.as_error(text, name_of(pattern), tag, pattern)
        if scan is None:
            return ParseDetails(None, error, pattern, [], [])
        return ParseDetails(None, error, pattern, scan.unused_input, scan.unused_tokens)


parser_for = lru_cache(maxsize=1536)(Parser)

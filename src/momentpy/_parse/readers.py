"""A pattern, a standard or no pattern at all, ready to read text in one locale and mode."""

from __future__ import annotations

from datetime import datetime
from functools import cached_property

from .._cache import Budget
from .._format.compiler import formatter_for
from .._locale.grammar import ROOT, Grammar
from .._tokens import Piece, Standard, check_pattern, expand_macros, scan
from . import free_text, standards
from .captures import Capture, Context, Failure, most_telling
from .forgiving import Scan, scan_text
from .lexer import lex
from .quick import Quick, compile_quick, compile_usual, never, quick_iso
from .resolve import agreed_value, resolve
from .search import Search
from .smart import smart_steps
from .source import Source, plain_digits
from .steps import Step
from .strict import strict_steps
from .words import KINDS

_compiled = Budget(2 * 2048)


class Reader:
    """`quick` gives a datetime or None. `read` gives one, or raises Failure."""

    pattern: str | Standard | None
    quick: Quick

    def __init__(self, pattern: str | Standard | None, grammar: Grammar, mode: str) -> None:
        self.pattern, self.grammar, self.mode = pattern, grammar, mode
        self.quick = never

    def read(self, text: str, context: Context) -> datetime:
        """Read in strict or smart mode, as `context` says."""
        raise NotImplementedError

    def scan(self, text: str, context: Context) -> Scan | None:
        """Read as Moment's forgiving mode does, if there are tokens to scan for."""
        return None


def reader_for(pattern: str | Standard | None, grammar: Grammar, mode: str) -> Reader:
    if not (pattern is None or isinstance(pattern, Standard)):
        check_pattern(pattern)
    cache: dict[object, Reader] = grammar.readers[mode]
    if reader := cache.get(pattern):
        return reader
    if isinstance(pattern, Standard):
        reader = _StandardReader(pattern, grammar, mode)
    else:
        reader = (_PatternReader if pattern else _FreeReader)(pattern, grammar, mode)
    _compiled.store(grammar.shortcuts[mode], pattern, reader.quick)
    return _compiled.store(cache, pattern, reader)


class _PatternReader(Reader):
    pattern: str

    def __init__(self, pattern: str | None, grammar: Grammar, mode: str) -> None:
        super().__init__(pattern, grammar, mode)
        self._expanded = expand_macros(self.pattern, grammar.formats)
        self.quick = compile_quick(self._expanded, grammar, mode)
        self._smart: dict[bool, list[Step]] = {}

    @cached_property
    def _pieces(self) -> list[Piece]:
        return scan(self._expanded)

    @cached_property
    def _strict(self) -> list[Step]:
        return strict_steps(self._pieces, self.grammar)

    def read(self, text: str, context: Context) -> datetime:
        source = Source(text, self.grammar, folded=context.mode != "strict")
        if context.mode == "strict":
            result = self._read_strictly(source, context)
        else:
            result = self._read_smartly(source, context, False)
            # CLDR is loaded only once the locale's own spellings have failed.
            if isinstance(result, Failure) and not result.understood and self._has_names:
                result = self._read_smartly(source, context, True)
        if isinstance(result, Failure):
            raise source.as_typed(result)
        return result

    @cached_property
    def _has_names(self) -> bool:
        return any(is_token and text in KINDS for text, is_token in self._pieces)

    def _read_strictly(self, source: Source, context: Context) -> datetime | Failure:
        search, failure = Search(self._strict, source, trailing_space=False), None
        for captures, is_greedy in search:
            try:
                value = resolve(captures, self.grammar, context)
            except Failure as error:
                failure = failure or error
                continue
            # Moment never backtracks, so any other reading must be one that format() writes.
            if is_greedy or self._writes(value, source.text):
                return value
        return failure or search.failure()

    def _writes(self, value: datetime, text: str) -> bool:
        return plain_digits(formatter_for(self.pattern, self.grammar)(value), self.grammar) == text

    def _read_smartly(
        self, source: Source, context: Context, with_cldr: bool
    ) -> datetime | Failure:
        if with_cldr not in self._smart:
            self._smart[with_cldr] = smart_steps(self._pieces, self.grammar, with_cldr)
        search = Search(self._smart[with_cldr], source, trailing_space=True)
        readings = dict.fromkeys(tuple(captures) for captures, _ in search)
        if not readings:
            return search.failure()
        result = agreed_value(readings, self.grammar, context)
        if isinstance(result, datetime) and search.gave_up:
            return Failure("its numbers can be split in too many ways", 0, understood=True)
        return result

    def scan(self, text: str, context: Context) -> Scan:
        return scan_text(text, self._pieces, self.grammar, context)


class _StandardReader(Reader):
    def __init__(self, pattern: Standard, grammar: Grammar, mode: str) -> None:
        super().__init__(pattern, grammar, mode)
        self._standard = pattern
        if pattern is Standard.ISO_8601:
            self.quick = quick_iso

    def read(self, text: str, context: Context) -> datetime:
        source = Source(text, self.grammar, folded=context.mode != "strict")
        captures = standards.read_standard(source, context.mode, self._standard)
        try:
            if captures is None:
                raise source.expected(f"a date in {self._standard.value} form", 0)
            # A standard's years are Gregorian in every locale.
            return resolve(captures, self.grammar, context._replace(mode="strict"))
        except Failure as failure:
            raise source.as_typed(failure) from None


class _FreeReader(Reader):
    def __init__(self, pattern: str | None, grammar: Grammar, mode: str) -> None:
        super().__init__(None, grammar, mode)
        if not grammar.buddhist:
            self.quick = quick_iso

    @cached_property
    def _usual(self) -> Quick:
        """A shortcut for the locale's own formats, which the lexer would read alike."""
        if self.mode == "strict" or self.grammar.min_year > 1:
            return never
        return compile_usual(self.grammar)

    def read(self, text: str, context: Context) -> datetime:
        if context.zone is None and (value := self._usual(text)):
            return value
        source = Source(text, self.grammar, folded=context.mode != "strict")
        result = self._read(source, context._replace(mode=self.mode))
        if isinstance(result, Failure):
            raise source.as_typed(result)
        return result

    def _read(self, source: Source, context: Context) -> datetime | Failure:
        captures = standards.read_standard(source, context.mode, None)
        if captures is not None:
            return self._resolve([captures], context)
        if context.mode == "strict":
            return source.expected("ISO 8601, RFC 2822 or another standard form", 0)
        result = self._read_words(source, context, False)
        if isinstance(result, Failure) and not result.understood:
            result = self._read_words(source, context, True)
        if isinstance(result, Failure) and not result.understood and self._speaks_root_language:
            from .last_resort import read_with_dateutil

            if captures := read_with_dateutil(source.text, self.grammar):
                return self._resolve([captures], context._replace(mode="smart"))
        return result

    @property
    def _speaks_root_language(self) -> bool:
        return self.grammar.name.partition("-")[0] == ROOT

    def _read_words(self, source: Source, context: Context, with_cldr: bool) -> datetime | Failure:
        readings, failures = [], []
        try:
            choices = lex(source, self.grammar, with_cldr, takes_zone=context.zone is not None)
        except Failure as failure:
            return failure
        for row in free_text.rows(choices):
            try:
                readings.append(free_text.assemble(row, source, self.grammar))
            except Failure as failure:
                failures.append(failure)
        return self._resolve(readings, context) if readings else most_telling(failures)

    def _resolve(self, readings: list[list[Capture]], context: Context) -> datetime | Failure:
        if (buddhist := self.grammar.buddhist) and context.mode != "strict":
            readings = [[_as_buddhist(c, buddhist.first_year) for c in row] for row in readings]
        return agreed_value(readings, self.grammar, context)


def _as_buddhist(capture: Capture, first_year: int) -> Capture:
    is_buddhist = capture.field == "year" and capture.value >= first_year
    return capture._replace(field="buddhist_year") if is_buddhist else capture

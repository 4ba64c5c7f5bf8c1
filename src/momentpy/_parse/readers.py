"""A pattern, a standard or no pattern at all, ready to read text in one locale and mode."""

from __future__ import annotations

from datetime import datetime

from .._locale.grammar import ROOT, Grammar
from .._tokens import Standard
from . import failure, free_text, policy, standards
from .captures import Capture, Context, Failure, most_telling
from .lexer import lex
from .resolve import agreed_value, resolve
from .source import Source


class Reader:
    def __init__(self, pattern: Standard | None, grammar: Grammar, mode: str) -> None:
        self.pattern, self.grammar, self.mode = pattern, grammar, mode


class _StandardReader(Reader):
    def __init__(self, pattern: Standard, grammar: Grammar, mode: str) -> None:
        super().__init__(pattern, grammar, mode)
        self._standard = pattern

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
    def read(self, text: str, context: Context) -> datetime:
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


class Bridge:
    """These readers, as the new core's Reader."""

    def __init__(self, pattern: Standard | None, grammar: Grammar, mode: str) -> None:
        self._mode = mode
        self._reader = (
            _StandardReader(pattern, grammar, mode) if pattern else _FreeReader(None, grammar, mode)
        )

    def read(self, text: str, context: policy.Context) -> datetime | None:
        try:
            return self._reader.read(text, Context(self._mode, context.zone, context.now))
        except Failure:
            return None

    def explain(self, text: str, context: policy.Context) -> failure.Failure:
        try:
            self._reader.read(text, Context(self._mode, context.zone, context.now))
        except Failure as error:
            return failure.Failure(failure.Code.UNEXPECTED, error.problem, error.position)
        return failure.Failure(failure.Code.UNEXPECTED, "no date")

"""Reading many texts as one column."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from datetime import datetime

from .._errors import ParseError, quote
from .._parse.choice import Choice, Fit
from .._parse.failure import TEXT_LIMIT, Code, Failure, not_text
from .._parse.parser import Parser
from .._parse.policy import Context
from .._parse.text.source import is_blank

_ERROR_POLICIES = ("raise", "null")


def check_errors(errors: str) -> None:
    if errors not in _ERROR_POLICIES:
        raise ValueError(f'errors is "raise" or "null", not {quote(str(errors))}')


def read_rows(
    parser: Parser,
    texts: Iterable[object],
    context: Context,
    errors: str,
    name_row: Callable[[int], str],
) -> list[datetime | None]:
    """A value for each text. None and blank give None, as do bad ones with `errors="null"`."""
    check_errors(errors)
    read, contest = parser.read, None
    if parser.choice is not None:
        texts = list(texts)
        contest = _Contest(parser, parser.choice, texts, context)
        read = contest.read
    values: list[datetime | None] = []
    first: datetime | None = None
    for row, text in enumerate(texts):
        is_text = isinstance(text, str) and len(text) <= TEXT_LIMIT
        value = read(text, context) if isinstance(text, str) and is_text else None
        values.append(value)
        if value is None:
            if errors == "raise" and text is not None:
                _refuse(parser, contest, text, context, f"row {name_row(row)}")
        elif first is None:
            first = value
        elif value.tzinfo != first.tzinfo:
            raise _mixed_offsets(parser, values, str(text), name_row)
    return values


def _refuse(
    parser: Parser, contest: _Contest | None, text: object, context: Context, row: str
) -> None:
    if not isinstance(text, str):
        raise TypeError(f"{row}: {not_text(text)}")
    if not is_blank(text):
        dispute = contest and contest.disputes.get(text)
        details = parser.failed(text, 0, dispute) if dispute else parser.details(text, context)
        error = details.error or ParseError("no date")
        raise ParseError(f"{row}: {error}", text, error.pattern, error.position, error.code)


def _mixed_offsets(
    parser: Parser, values: list[datetime | None], text: str, name_row: Callable[[int], str]
) -> ParseError:
    found = [(row, value) for row, value in enumerate(values) if value is not None]
    kinds = (f"row {name_row(n)} has {v.tzinfo or 'no offset'}" for n, v in (found[0], found[-1]))
    message = f"the texts mix offsets ({' and '.join(kinds)}): pass tz to put them in one zone"
    pattern = parser.patterns[0] if parser.choice is None else tuple(parser.patterns)
    return ParseError(message, text, pattern, code=Code.CONFLICT.value)


class _Contest:
    """Patterns that read one text as different dates are rivals, for the whole column.

    The rows that only one of them reads choose between them. If each has such rows, the texts that
    both read are errors.
    """

    def __init__(
        self, parser: Parser, choice: Choice, texts: Sequence[object], context: Context
    ) -> None:
        self._parser, self._choice = parser, choice
        distinct = dict.fromkeys(t for t in texts if isinstance(t, str) and len(t) <= TEXT_LIMIT)
        fits = {text: choice.best_fits(text, context) for text in distinct}
        rivals = {
            (one.place, other.place)
            for found in fits.values()
            if len(found) > 1
            for one in found
            for other in found
            if one.value != other.value
        }
        # For a pair of rivals, a text that the first reads and the second does not.
        self._proofs: dict[tuple[int, int], str] = {}
        for winner, loser in rivals:
            for text, found in fits.items():
                places = [fit.place for fit in found]
                is_alone = winner in places and loser not in places
                if is_alone and not choice.loosest[loser].read(text, context):
                    self._proofs[winner, loser] = text
                    break
        self.disputes: dict[str, Failure] = {}
        self._values = {text: self._settle(text, found) for text, found in fits.items() if found}

    def _settle(self, text: str, fits: list[Fit]) -> datetime | None:
        if len(fits) == 1:
            return fits[0].value
        unbeaten = [fit for fit in fits if self._winner_over(fit, fits) is None]
        if winner := None if unbeaten else self._winner_over(fits[0], fits):
            pairs = ((fits[0].place, winner.place), (winner.place, fits[0].place))
            proofs = " and ".join(quote(self._proofs[p], 32) for p in pairs if p in self._proofs)
            reason = f"the column has texts that only one of them reads: {proofs}"
            self.disputes[text] = self._choice.ambiguity(fits[0], winner, reason)
        elif not self._parser.policy.guesses and (dispute := self._choice.dispute(unbeaten)):
            self.disputes[text] = dispute
        return None if text in self.disputes else unbeaten[0].value

    def _winner_over(self, fit: Fit, fits: list[Fit]) -> Fit | None:
        rivals = (other for other in fits if other.value != fit.value)
        return next((other for other in rivals if (other.place, fit.place) in self._proofs), None)

    def read(self, text: str, context: Context) -> datetime | None:
        if text in self._values:
            return self._values[text]
        return self._parser.read(text, context) if self._parser.policy.guesses else None

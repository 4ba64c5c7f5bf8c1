"""Reading many texts as one column, by a pattern or a list of them."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from copy import copy
from datetime import datetime

from .._errors import ParseError, quote
from .._format.layouts import layout_for
from .._notation.items import UNIX_FIELDS
from .._notation.patterns import Notated, Standard
from .._parse.choice import Choice, Fit
from .._parse.failure import TEXT_LIMIT, Failure, not_text
from .._parse.parser import Parser
from .._parse.policy import Context
from .._parse.text.source import is_blank
from .cells import lost_zero, unpatterned_cell

# What messages and `ParseError.row` call the row at a position.
NameRow = Callable[[int], Hashable]
IN_A_PART = "only some of the column is seen here: parse it before grouping"

_ERROR_POLICIES = ("raise", "null")


def check_errors(errors: str) -> None:
    if errors not in _ERROR_POLICIES:
        raise ValueError(f'errors is "raise" or "null", not {quote(str(errors))}')


def in_row(error: ParseError, row: Hashable) -> ParseError:
    """A copy that names its row."""
    named = copy(error)
    named.args, named.row = (f"row {row}: {error}",), row
    return named


def read_rows(
    parser: Parser,
    cells: Iterable[object],
    context: Context,
    errors: str,
    name_row: NameRow,
    is_part: bool = False,
) -> list[datetime | None]:
    """A value for each plain cell. None and blank give None, as do bad ones with `errors="null"`.

    With `is_part` the column has other rows, so that the order of a list settles no rivals.
    """
    check_errors(errors)
    texts = _with_counts_as_text(list(cells), parser)
    read, contest = parser.read, None
    if parser.choice is not None:
        contest = _Contest(parser, parser.choice, texts, context)
        read = contest.read
        if is_part and contest.first_open:
            text, failure = contest.first_open
            error = parser.failed(text, 0, failure).error or ParseError("no date")
            raise in_row(error, name_row(texts.index(text)))
    values: list[datetime | None] = []
    for row, cell in enumerate(texts):
        value = read(cell, context) if isinstance(cell, str) and len(cell) <= TEXT_LIMIT else None
        values.append(value)
        if value is None and errors == "raise" and cell is not None:
            _refuse(parser, contest, cell, context, name_row(row))
    if context.zone is None:
        refuse_mixed_zones(values, texts, name_row)
    return values


def _with_counts_as_text(cells: list[object], parser: Parser) -> list[object]:
    """A float's fraction means the same without its final zeros only in a count."""
    if float not in set(map(type, cells)):
        return cells
    counts = [
        each is Standard.EXCEL
        or (
            isinstance(each, Notated)
            and any(item.field in UNIX_FIELDS for item in layout_for(each, parser.dialect).items())
        )
        for each in parser.patterns
    ]
    if not any(counts):
        return cells
    # Beside other patterns, it must be long enough to be a count.
    as_text = str if all(counts) else unpatterned_cell
    return [as_text(cell) if type(cell) is float else cell for cell in cells]


def _refuse(
    parser: Parser, contest: _Contest | None, cell: object, context: Context, row: Hashable
) -> None:
    if isinstance(cell, float):
        raise in_row(lost_zero(cell), row)
    if not isinstance(cell, str):
        raise TypeError(f"row {row}: {not_text(cell)}")
    if not is_blank(cell) or len(cell) > TEXT_LIMIT:
        dispute = contest and contest.disputes.get(cell)
        details = parser.failed(cell, 0, dispute) if dispute else parser.details(cell, context)
        raise in_row(details.error or ParseError("no date"), row)


def refuse_mixed_zones(
    values: Sequence[datetime | None], cells: Sequence[object], name_row: NameRow
) -> None:
    first_rows: dict[str, int] = {}
    last: object = NotImplemented
    for row, value in enumerate(values):
        if value is not None and value.tzinfo != last:
            last = value.tzinfo
            first_rows.setdefault(str(last or "no offset"), row)
            if len(first_rows) > 1:
                kinds = " and ".join(f"row {name_row(n)} has {z}" for z, n in first_rows.items())
                problem = f"the texts mix offsets ({kinds}): pass tz to put them in one zone"
                raise ParseError(problem, str(cells[row]), code="conflict", row=name_row(row))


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
        self.first_open: tuple[str, Failure] | None = None  # that only the list's order settles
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
        elif rival := next((fit for fit in unbeaten if fit.value != unbeaten[0].value), None):
            failure = self._choice.ambiguity(unbeaten[0], rival, IN_A_PART)
            self.first_open = self.first_open or (text, failure)
        return None if text in self.disputes else unbeaten[0].value

    def _winner_over(self, fit: Fit, fits: list[Fit]) -> Fit | None:
        rivals = (other for other in fits if other.value != fit.value)
        return next((other for other in rivals if (other.place, fit.place) in self._proofs), None)

    def read(self, text: str, context: Context) -> datetime | None:
        if text in self._values:
            return self._values[text]
        return self._parser.read(text, context) if self._parser.policy.guesses else None

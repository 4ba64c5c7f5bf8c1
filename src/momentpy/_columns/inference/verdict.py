"""What a survey shows: which of each row's candidates count, and in which century."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import compress

from ..._calendars.gregorian import GREGORIAN
from ..._parse.fields.years import USUAL_FIRST_YEAR
from ..._parse.policy import Prefer
from .candidates import USUAL_ORDERS, YEAR_THEN_DAY, Candidate, Meaning, Rivals
from .centuries import first_year_for
from .orders import Conflict, Doubt, Numeric, choose_orders
from .proposals import is_marked
from .survey import Example, Group, Survey, Witness

# A date wins over another meaning of the same digits, unless it fits far fewer rows.
_SHARE_TO_WIN = 2 / 3
# In a true YYYY-DD-MM column, the days past the 12th outnumber the others.
_SHARE_OF_LATE_DAYS = 1 / 4
_SPAN_PATTERNS = ("YYYY-MM", "YYYY/MM")


class Verdict:
    """With `is_part` the survey saw only some of the column, and only what they prove counts.

    `years` are some that the dates have. The survey knows only those of its witnesses.
    """

    def __init__(
        self,
        survey: Survey,
        *,
        first_year: int | None = None,
        is_part: bool = False,
        years: Iterable[int] = (),
    ) -> None:
        self.survey, self.is_part, self._years = survey, is_part, set(years)
        self.doubts_counts = False  # of days, since they lie outside the years that are known
        self._groups = survey.groups
        # Where several are left, a row counts if those that read it agree.
        self.chosen = {rivals: rivals.candidates for rivals in self._groups}
        self.tie: Group | None = None  # whose rows fit two meanings alike
        self._choose_label()
        self._choose_meanings()
        self._drop_unsupported()
        self._choose_languages()
        self._choose_late_days()
        self.problem = self._choose_orders()
        self.chosen = {rivals: left for rivals, left in self.chosen.items() if left}
        self.first_year = first_year or self._choose_century()
        self.has_own_century = self.first_year not in (first_year, USUAL_FIRST_YEAR)
        self.dates = survey.date_cells + sum(each.rows for each, _ in self._read())

    @property
    def candidates(self) -> list[Candidate]:
        return [each for left in self.chosen.values() for each in left]

    @property
    def meanings(self) -> set[Meaning]:
        return {each.meaning for each in self.candidates}

    @property
    def strays(self) -> int:
        """The rows that are no date. Those that no candidate reads count once for each text."""
        groups = self._groups.values()
        surveyed = sum(each.rows for group in groups for each in group.witnesses.values())
        return self.survey.strays + surveyed + self.survey.date_cells - self.dates

    def telling_stray(self) -> Example | None:
        """One of the kind that most strays are, if there is such a kind, or else the first."""
        if usual := self.survey.usual_stray():
            return usual
        read = {id(witness) for witness, _ in self._read()}
        witnesses = (each for group in self._groups.values() for each in group.witnesses.values())
        strays = [Example(each.row, each.text) for each in witnesses if id(each) not in read]
        strays += filter(None, [self.survey.first_stray])
        return min(strays, key=lambda stray: stray.row, default=None)

    def _read(self) -> Iterator[tuple[Witness, Rivals]]:
        for rivals, left in self.chosen.items():
            yield from ((each, rivals) for each in self._groups[rivals].read_by(left))

    def _rows(self, rivals: Rivals) -> int:
        return self._groups[rivals].rows_read_by(self.chosen[rivals])

    def _meaning(self, rivals: Rivals) -> Meaning | None:
        return next((each.meaning for each in self.chosen[rivals]), None)

    def _choose_label(self) -> None:
        """One label counts, if it is constant. Any other is a remark that may change the date."""
        rows: Counter[str] = Counter()
        for rivals in self._groups:
            rows[rivals.label_words] += self._rows(rivals)
        label = max(filter(None, rows), key=rows.__getitem__, default="")
        signs = (rows[label] > 1, rows[label] * 2 > rows.total(), is_marked(label))
        kept = {"", label} if sum(signs) >= 2 else {""}
        self.chosen |= {rivals: () for rivals in self._groups if rivals.label_words not in kept}

    def _choose_meanings(self) -> None:
        favoured = (Meaning.DATE, Meaning.YEARLESS) if self._places_years else (Meaning.DATE,)
        for rivals, left in self.chosen.items():
            if not left:
                continue
            group = self._groups[rivals]
            by_meaning = {
                one.meaning: [c for c in left if c.meaning is one.meaning] for one in left
            }
            rows = {meaning: group.rows_read_by(each) for meaning, each in by_meaning.items()}
            most = max(rows.values())
            best = [each for each in favoured if rows.get(each, 0) >= most * _SHARE_TO_WIN]
            best = best or [meaning for meaning in rows if rows[meaning] == most]
            if Meaning.DAY_COUNT in rows and not self._has_six_digit_dates():
                best = [Meaning.DAY_COUNT]
            elif Meaning.DAY_COUNT in rows and Meaning.SHORT_RUN in rows:
                best = [Meaning.SHORT_RUN]  # They have lost their first zero.
            elif Meaning.YEARLESS in best:
                best = [Meaning.YEARLESS]
            self.chosen[rivals] = tuple(each for each in left if each.meaning in best)
            if len(best) > 1:
                self.tie = group

    def _has_six_digit_dates(self) -> bool:
        return any(
            each.pattern == "YYMMDD" for rivals in self._groups for each in rivals.candidates
        )

    def _drop_unsupported(self) -> None:
        supported = self._supported_meanings()
        widths = {rivals.millisecond_digits for rivals in self._groups} - {0}
        for rivals in self.chosen:
            # Two digits after a colon, all through a column, may be hundredths or frames.
            is_unclear = rivals.millisecond_digits in (1, 2) and len(widths) == 1
            if is_unclear or self.are_spans(rivals) or self._meaning(rivals) not in supported:
                self.chosen[rivals] = ()
        if self.tie and not self.chosen[self.tie.rivals]:
            self.tie = None

    def are_spans(self, rivals: Rivals) -> bool:
        """Whether the rows are like 2010-11 and 2011-12, more likely years than months."""
        if rivals not in self._groups or rivals.candidates[0].pattern not in _SPAN_PATTERNS:
            return False
        months = [each.values[0] for each in self._groups[rivals].witnesses.values()]
        return len(months) > 1 and all(m and m.month == (m.year + 1) % 100 for m in months)

    def _supported_meanings(self) -> set[Meaning]:
        """A bare number or a part of a date is a stray, unless most of the column is like it."""
        rows: Counter[Meaning | None] = Counter({Meaning.DATE: self.survey.date_cells})
        for rivals in self.chosen:
            rows[self._meaning(rivals)] += self._rows(rivals)
        half = rows.total() / 2
        # Statistics offices list years, quarters and months in one column.
        is_of_periods = rows[Meaning.MONTH] + rows[Meaning.YEAR] > half
        exceptions = {
            Meaning.DATE: True,
            Meaning.MONTH: is_of_periods,
            Meaning.YEAR: rows[Meaning.YEAR] > half or (is_of_periods and rows[Meaning.YEAR] > 1),
            Meaning.YEARLESS: rows[Meaning.YEARLESS] > half or self._places_years,
            Meaning.DAY_COUNT: rows[Meaning.DAY_COUNT] > 0 and self._counts_are_among_dates(),
            Meaning.EARLY_YEAR: any(rivals.has_three_digit_year for rivals in self._groups),
        }
        return {each for each in Meaning if exceptions.get(each, rows[each] > half)}

    @property
    def _places_years(self) -> bool:
        return self.survey.context.prefer is Prefer.PAST

    def _counts_are_among_dates(self) -> bool:
        """Among texts, a number is as likely a total, unless it falls in the dates' years."""
        years: dict[Meaning, set[int]] = {Meaning.DATE: self._years, Meaning.DAY_COUNT: set()}
        if self.survey.date_cells:
            return True
        for witness, rivals in self._read():
            for candidate, value in zip(rivals.candidates, witness.values, strict=True):
                if value and candidate.meaning in years:
                    years[candidate.meaning].add(value.year)
        dates, counts = years.values()
        if not dates:
            return False
        self.doubts_counts = any(not min(dates) - 1 <= year <= max(dates) + 1 for year in counts)
        return not self.doubts_counts

    def _choose_languages(self) -> None:
        """Where languages share a word, the one that reads more of the column has it."""
        foreign = [rivals for rivals, left in self.chosen.items() if left and rivals.is_foreign]
        rows: Counter[str] = Counter()
        for rivals in foreign:
            for name in {each.locale.name for each in self.chosen[rivals]}:
                own = [each for each in self.chosen[rivals] if each.locale.name == name]
                rows[name] += self._groups[rivals].rows_read_by(own)
        for rivals in foreign:
            most = max(rows[each.locale.name] for each in self.chosen[rivals])
            left = [each for each in self.chosen[rivals] if rows[each.locale.name] == most]
            self.chosen[rivals] = _without_repeats(left, self._groups[rivals])

    def _choose_late_days(self) -> None:
        """YYYY-DD-MM needs many rows that show it, and none against: 2026-13-01 is a slip."""
        open_ones = [rivals for rivals, left in self.chosen.items() if any(map(_is_late, left))]
        proofs: list[Witness] = []
        either: list[Witness] = []
        is_denied = False
        for rivals in open_ones:
            for witness in self._groups[rivals].witnesses.values():
                fits_late = [*map(_is_late, compress(rivals.candidates, witness.values))]
                is_denied |= not any(fits_late)
                (proofs if all(fits_late) else either).append(witness)
        share = sum(each.rows for each in proofs) / (sum(each.rows for each in either) or 1)
        is_shown = len(proofs) > 1 and share >= _SHARE_OF_LATE_DAYS
        is_late = is_shown and not (is_denied or self.survey.locales.stated_order)
        for rivals in open_ones:
            self.chosen[rivals] = tuple(c for c in self.chosen[rivals] if _is_late(c) == is_late)

    def _choose_orders(self) -> Doubt | Conflict | None:
        rows = sorted(self._numeric_rows(), key=lambda row: row.witness.row)
        orders = choose_orders(rows, self.survey.locales, is_part=self.is_part)
        for rivals, left in self.chosen.items():
            tried = {each.order for each in left}.intersection(USUAL_ORDERS)
            if len(tried) > 1:
                is_short = any(each.has_short_year for each in left)
                kept = orders.short if is_short else orders.whole
                self.chosen[rivals] = tuple(each for each in left if each.order in ((), *kept))
        return orders.problem

    def _numeric_rows(self) -> Iterator[Numeric]:
        for rivals, left in self.chosen.items():
            places = [
                n for n, c in enumerate(rivals.candidates) if c in left and c.order in USUAL_ORDERS
            ]
            tried = frozenset(rivals.candidates[n].order for n in places)
            if len(tried) < 2 or (self.tie and self.tie.rivals == rivals):
                continue
            for witness in self._groups[rivals].witnesses.values():
                pairs = ((rivals.candidates[n].order, witness.values[n]) for n in places)
                if values := {order: value for order, value in pairs if value}:
                    yield Numeric(witness, values, tried)

    def _choose_century(self) -> int | None:
        if self.survey.context.prefer in (Prefer.PAST, Prefer.FUTURE):
            return None
        rows: Counter[int] = Counter()
        for rivals, left in self.chosen.items():
            places = [
                place
                for place, each in enumerate(rivals.candidates)
                if each in left and each.has_short_year and each.locale.calendar == GREGORIAN.name
            ]
            for witness in self._groups[rivals].witnesses.values() if places else ():
                if value := next(filter(None, (witness.values[n] for n in places)), None):
                    rows[value.year % 100] += witness.rows
        return first_year_for(rows) if rows else None


def _is_late(candidate: Candidate) -> bool:
    return candidate.order == YEAR_THEN_DAY


def _without_repeats(candidates: Sequence[Candidate], group: Group) -> tuple[Candidate, ...]:
    """A language has many locales, and they mostly read alike."""
    distinct: dict[object, Candidate] = {}
    for candidate in candidates:
        place = group.rivals.candidates.index(candidate)
        values = tuple(witness.values[place] for witness in group.witnesses.values())
        distinct.setdefault((candidate.order, values), candidate)
    return tuple(distinct.values())

"""Whether a number is a field of the date beside it, or belongs to something else."""

from __future__ import annotations

from ..._parse.text.folding import is_unspaced
from ..chart import Chart, Edge, tree_of
from ..expressions import Date, Grain, Half, Near, Seek, Shift, Weekday, clock_in, layers_of
from ..nesting import is_time_of_day
from ..phrasebook import Phrasebook
from ..rules import Scope
from ..slots import Category
from .spans import core_of

_MARKED_HOURS = ("clock", "loose_clock", "pattern", "minutes", "range")
_LAST_LIKELY_YEAR = 2200
_LAST_DAY, _LAST_MONTH = 31, 12
_RATIOS = ("24/7", "16/9", "21/9")
_LONGEST_DATE = 6  # tokens
_SHORTEST_UNIT = 3
_YEARS_IN_TURN = 30
# Before a word, a round number is a count, as in "in 1500 towns". One is too usual a year for that.
_ROUND, _ROUND_YEAR = 100, 2000


def takes_stray_number(edge: Edge, tree: list[Edge], chart: Chart, book: Phrasebook) -> bool:
    """`tree` is that of the edge without its fillers."""
    if _counts_what_follows(edge, chart, book) or _takes_last_field(edge, chart):
        return True
    if _takes_full_stop(edge, chart) or _takes_hour(edge, chart):
        return True
    if _starts_range_of_counts(edge, chart, book) or _parts_date_from_year(edge, chart):
        return True
    is_cued = tree[0].rule.key == "cue"
    return any(
        _is_rank_in_month(each, is_cued=is_cued)
        or _takes_count_for_year(each, chart, book)
        or _takes_fraction(each, chart)
        or _numbers_a_unit(each, chart)
        for each in tree
        if each.category is Category.WHEN and each.children
    )


def is_plain_day_and_month(edge: Edge, chart: Chart) -> bool:
    """As "23/6" is, which is no fraction, has only one order, and counts no word after it."""
    date = edge.value
    if not isinstance(date, Date) or (date.day or 0) <= _LAST_MONTH or not date.month:
        return False
    typed = chart.typed(edge.start, edge.end)
    is_slashed = typed in (f"{date.day}/{date.month}", f"{date.day}/{date.month:02}")
    return is_slashed and typed not in _RATIOS and not _is_before_word(edge, chart)


def is_next_year_of_list(edge: Edge, chart: Chart, book: Phrasebook) -> bool:
    """As 2022 is in "in 2017 and 2022", and no count is in "in 2017, 2022 people"."""
    tokens, start, year = chart.tokens, edge.start, edge.value.year
    if start < 2 or not tokens[start - 1].keys or year % _ROUND == 0:
        return False
    is_after_comma = not tokens[start - 1].word.is_letters
    if is_after_comma and _is_before_word(edge, chart) and book.is_of_no_date(tokens[edge.end]):
        return False
    return any(
        not other.rule.is_doubtful or is_next_year_of_list(other, chart, book)
        for earlier in range(max(start - _LONGEST_DATE, 0), start)
        for other in chart.starting[earlier]
        if other.end == start - 1 and isinstance(other.value, Date)
        if other.value.grain is Grain.YEAR and 0 < year - (other.value.year or 0) <= _YEARS_IN_TURN
    )


def _starts_range_of_counts(edge: Edge, chart: Chart, book: Phrasebook) -> bool:
    """As "tomorrow from 18" would, in "tomorrow from 18 to 24 degrees"."""
    if edge.value.grain is not Grain.HOUR or chart.tokens[edge.end - 1].word.number is None:
        return False
    return any(
        other.end > edge.end and _counts_what_follows(other, chart, book)
        for other in chart.starting[edge.start]
        if other.category is Category.WHEN and chart.tokens[other.end - 1].word.number is not None
        if (clock := clock_in(other.value)) and clock.length
    )


def _parts_date_from_year(edge: Edge, chart: Chart) -> bool:
    """As "last year, on 5 March" would, in "last year, on 5 March 2019"."""
    return isinstance(layers_of(edge.value)[-1], Near | Shift) and any(
        isinstance(date := other.value, Date) and date.month and date.year_digits == 4 and date.year
        for start in range(edge.start + 1, edge.end)
        for other in chart.starting[start]
        if other.end > edge.end and not other.rule.is_doubtful
    )


def _takes_full_stop(edge: Edge, chart: Chart) -> bool:
    """As the days of "von 9 bis 17." would: that dot may end the sentence, after an hour."""
    tokens, dot = chart.tokens, edge.end - 1
    if tokens[dot].word.spelling != "." or not tokens[dot - 1].word.number:
        return False
    return edge.value.grain is Grain.DAY and any(
        other.end == dot and other.category is Category.WHEN and other.value.grain < Grain.PART
        for other in chart.starting[edge.start]
    )


def _takes_hour(edge: Edge, chart: Chart) -> bool:
    """As the year of "22 June 10" would, of a "10:00" on the next line."""
    after = chart.tokens[edge.end - 1 : edge.end + 2]
    is_clock = len(after) == 3 and after[1].word.spelling == ":" and after[2].is_glued
    return is_clock and after[0].word.number is not None and after[2].word.number is not None


def _takes_last_field(edge: Edge, chart: Chart) -> bool:
    """As "2026, due 9 March" would of the date before it, in "5 March 2026, due 9 March 2026"."""
    tokens, start = chart.tokens, edge.start
    number = tokens[start].word.number
    if edge.end < start + 3 or number is None:
        return False
    is_set_off = tokens[start + 1].word.spelling == "," or number > _LAST_DAY
    return is_set_off and any(
        isinstance(each.value, Date) and each.value.day and not each.rule.is_doubtful
        for earlier in range(max(start - _LONGEST_DATE, 0), start)
        for each in chart.starting[earlier]
        if each.end == start + 1
    )


def _is_rank_in_month(edge: Edge, *, is_cued: bool) -> bool:
    """As in "she came first in May", and "it rose to 25 in June"."""
    if edge.rule.key != "join" or len(edge.children) != 2:
        return False
    place, month = edge.children
    is_led = month.rule.key == "cue" and core_of(month).start > month.start
    is_bare = place.category is Category.NUMBER or (
        place.category is Category.ORDINAL and not is_cued
    )
    return is_bare and is_led and month.value.grain is Grain.MONTH


def _takes_count_for_year(edge: Edge, chart: Chart, book: Phrasebook) -> bool:
    date = layers_of(edge.value)[-1]
    if not isinstance(date, Date) or not _is_before_word(edge, chart) or book.calendars.others:
        return False
    last = chart.tokens[edge.end - 1].word.number
    return last is not None and last == date.year and last > _LAST_LIKELY_YEAR


def _numbers_a_unit(edge: Edge, chart: Chart) -> bool:
    """ "Last week 12 died" is not about a week 12."""
    if not isinstance(edge.value, Seek) or chart.tokens[edge.end - 1].word.number is None:
        return False
    return any(
        isinstance(other.value, Near) and other.end == edge.end - 1
        for other in chart.starting[edge.start]
    )


def _takes_fraction(edge: Edge, chart: Chart) -> bool:
    """As the day would be of a price, in "it closed at 12 1/2"."""
    fraction = edge.children[-1]
    if edge.rule.key != "join" or not fraction.rule.is_doubtful or fraction.start == edge.start:
        return False
    follows_number = chart.tokens[fraction.start - 1].word.number is not None
    is_slashed = follows_number and "/" in chart.typed(fraction.start, fraction.end)
    return is_slashed and any(
        each.category is Category.AMOUNT and each.end == fraction.end
        for each in chart.starting[fraction.start]
    )


def _counts_what_follows(edge: Edge, chart: Chart, book: Phrasebook) -> bool:
    """As the numbers of "at 15 Main Street", "the 3rd floor" and "Jan 3 days ago" do."""
    if not edge.children or not _is_before_word(edge, chart):
        return False
    parent, last = edge, edge
    while last.children and last.children[-1].end == edge.end:
        parent, last = last, last.children[-1]
    is_unknown = book.is_of_no_date(chart.tokens[edge.end])
    if last.category is not Category.NUMBER:
        is_day = last.category is Category.ORDINAL or (
            last.category is Category.WHEN and last.value.cycle is Grain.MONTH
        )
        if is_day and _is_before_name(edge, chart, book):
            return True
        has_weekday = isinstance(layers_of(edge.value)[0], Weekday)
        is_marked = is_unspaced(chart.text[chart.tokens[edge.end - 1].start])  # as by 日
        is_in_words = all(each.word.is_letters for each in chart.tokens[last.start : last.end])
        if is_day and is_in_words and not (is_marked or _has_month(edge)):
            return True  # "For the first time"
        if not is_day or has_weekday or is_marked:
            return False
        return _is_after_comma(last, edge, chart) if _has_month(edge) else is_unknown
    if any(e.category is Category.VETO and e.end > edge.end for e in chart.starting[last.start]):
        return True  # The locale knows what it counts: "um 11 Prozent".
    is_led = not any(each.rule.key == "month" and each.end == last.start for each in tree_of(edge))
    is_led &= chart.tokens[last.start - 1].word.is_letters
    if is_led and _has_month(edge) and _is_before_name(edge, chart, book):  # "Avril le 3 juillet"
        return edge.value.grain is Grain.DAY and last.value.digits != 4
    if parent.rule.key == "list" or _is_before_unit(edge, chart):
        is_minute = parent.rule.key in ("clock", "loose_clock") and not _is_marked(edge, chart)
        return not is_minute and last.value.digits != 4
    if isinstance(date := layers_of(edge.value)[-1], Date) and date.year == last.value.value:
        if date.year_digits == 2:
            return is_unknown and not chart.tokens[last.start].is_glued
        is_bare = date.month is None and chart.text[chart.tokens[edge.end].start].islower()
        year: int = last.value.value
        return is_unknown and is_bare and year % _ROUND == 0 and year != _ROUND_YEAR
    clock = clock_in(edge.value)
    if clock is None or clock.half is Half.STATED or parent.rule.key in _MARKED_HOURS:
        return False
    return is_unknown and (is_time_of_day(edge.value) or _are_bare_hours(parent))


def _are_bare_hours(edge: Edge) -> bool:
    """With no "from" or "at", as the numbers of "yesterday 5 to 7 inches fell" would be."""
    if edge.rule.key != "hours_on":
        return False
    day, start = edge.children[:2]
    return day.category is Category.WHEN and day.end == start.start


def _is_before_word(edge: Edge, chart: Chart) -> bool:
    tokens = chart.tokens
    if edge.end == len(tokens) or not tokens[edge.end].word.is_letters:
        return False
    return "\n" not in chart.text[tokens[edge.end - 1].end : tokens[edge.end].start]


def _is_after_comma(day: Edge, edge: Edge, chart: Chart) -> bool:
    """Whether a comma parts it from its month, as in "in March, the 1st Army"."""
    before = chart.tokens[max(day.start - 2, edge.start) : day.start]
    return any(token.word.spelling == "," for token in before)


def _is_before_name(edge: Edge, chart: Chart, book: Phrasebook) -> bool:
    """An ordinal counts the weekday after it, or is the day of the month after it."""
    is_marked = is_unspaced(chart.text[chart.tokens[edge.end].start])
    has_month = _has_month(edge)
    return not is_marked and any(
        each.rule.key == ("month" if has_month else "weekday") and each.rule.scope is Scope.ANYWHERE
        for each in chart.starting[edge.end]
        if chart.typed(each.start, each.end) not in book.rules.doubtful
    )


def _has_month(edge: Edge) -> bool:
    return any(
        each.category is Category.WHEN and each.value.grain > Grain.DAY for each in tree_of(edge)
    ) or any(isinstance(layer, Date) and layer.month for layer in layers_of(edge.value))


def _is_marked(edge: Edge, chart: Chart) -> bool:
    """Whether a character of an unspaced script touches its last digit, as 秒 does."""
    following = chart.tokens[edge.end]
    is_digits = chart.tokens[edge.end - 1].word.number is not None
    return is_digits and following.is_glued and is_unspaced(chart.text[following.start])


def _is_before_unit(edge: Edge, chart: Chart) -> bool:
    is_long = len(chart.tokens[edge.end].word.spelling) >= _SHORTEST_UNIT or _is_marked(edge, chart)
    return is_long and any(each.category is Category.UNIT for each in chart.starting[edge.end])

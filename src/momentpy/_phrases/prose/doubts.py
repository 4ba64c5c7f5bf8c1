"""Weak dates: a bare month, hour or year, or a word with other meanings, needs something more."""

from __future__ import annotations

from itertools import pairwise

from ..._parse.text.folding import is_unspaced
from ..chart import Chart, Edge, tree_of
from ..expressions import Date, Grain, Half, Seek, Several, Shift, Weekday, clock_in, layers_of
from ..nesting import is_period, is_time_of_day
from ..phrasebook import Phrasebook
from ..rules import Scope
from ..slots import Category
from .spans import core_of
from .vetoes import overreaches

_SENTENCE_ENDS = frozenset(".!?:\"'(«„-")
_MARKED_HOURS = ("clock", "loose_clock", "pattern", "minutes", "range")
_LAST_LIKELY_YEAR = 2200
_LAST_DAY, _LAST_MONTH = 31, 12
_RATIOS = ("24/7", "16/9", "21/9")
_LONGEST_DATE = 6  # tokens
_SHORTEST_UNIT = 3
_YEARS_IN_TURN = 30
# Before a word, a round number is a count, as in "in 1500 towns". One is too usual a year for that.
_ROUND, _ROUND_YEAR = 100, 2000


def is_sure(edge: Edge, chart: Chart, book: Phrasebook) -> bool:
    """Whether an edge is a date where it stands, as far as its own words show."""
    if splits_word(edge, chart):
        return False
    if edge.category is not Category.WHEN:
        is_on_one_line = "\n" not in chart.typed(edge.start, edge.end)
        return is_on_one_line and not edge.rule.is_doubtful and not overreaches(edge, chart)
    inner = edge
    while inner.rule.key == "filler":
        inner = inner.children[0]
    if inner.rule.is_doubtful or not (is_period(edge.value) or isinstance(edge.value, Several)):
        return False
    tree = list(tree_of(inner))
    if any(_is_misread(each, chart, book) for each in tree) or _counts_what_follows(
        edge, chart, book
    ):
        return False
    if _takes_last_field(edge, chart) or _takes_full_stop(edge, chart) or _takes_hour(edge, chart):
        return False
    if any(_is_rank_in_month(each, is_cued=inner.rule.key == "cue") for each in tree):
        return False
    if inner.rule.key == "cue":
        return True
    if _is_doubtful(inner, chart, book) or _is_a_name(inner, chart, book):
        return False
    return len(tree) == 1 or not _rests_on_doubt(tree, chart, book)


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


def splits_word(edge: Edge, chart: Chart) -> bool:
    tokens = chart.tokens
    first = tokens[edge.start]
    if first.is_inside_word or (edge.end < len(tokens) and tokens[edge.end].is_inside_word):
        return True
    # The "up" of "stand-up to Friday".
    is_tied = first.is_glued and edge.start > 1 and tokens[edge.start - 1].word.spelling == "-"
    has_lead = bool(edge.children) and edge.children[0].start > edge.start
    return is_tied and has_lead and tokens[edge.start - 1].is_glued


def _is_misread(edge: Edge, chart: Chart, book: Phrasebook) -> bool:
    """A letter for a unit ("3D", "il a passé"); a count for a year; or two lines of a list."""
    if edge.category is Category.UNIT:
        typed = chart.typed(edge.start, edge.end).rstrip(".")
        return len(typed) == 1 and typed.isupper() and chart.tokens[edge.start].is_glued
    if edge.category is not Category.WHEN or not edge.children:
        return False
    if len(edge.children) == 1 and (unit := edge.children[0]).category is Category.UNIT:
        typed = chart.typed(unit.start, unit.end)
        return len(typed) == 1 and typed.isascii()
    outer = layers_of(edge.value)[-1]
    if isinstance(outer, Shift) and outer.grain > Grain.WEEK and edge.value.grain < Grain.DAY:
        return True  # "Two years ago at 18" gives an age, or no exact day.
    if isinstance(date := outer, Date) and _is_before_word(edge, chart):
        last = chart.tokens[edge.end - 1].word.number
        if last and last == date.year and last > _LAST_LIKELY_YEAR and not book.calendars.others:
            return True
    return edge.rule.key == "join" and any(
        _are_on_two_lines(first, second, chart) or _is_mixed_number(second, chart)
        for first, second in pairwise(edge.children)
    )


def _is_mixed_number(fraction: Edge, chart: Chart) -> bool:
    """As the price is in "it closed at 12 1/2"."""
    if chart.tokens[fraction.start - 1].word.number is None or not fraction.rule.is_doubtful:
        return False
    is_slashed = "/" in chart.typed(fraction.start, fraction.end)
    return is_slashed and any(
        each.category is Category.AMOUNT and each.end == fraction.end
        for each in chart.starting[fraction.start]
    )


def _are_on_two_lines(first: Edge, second: Edge, chart: Chart) -> bool:
    if first.category is not Category.WHEN or second.category is not Category.WHEN:
        return False
    start = chart.tokens[second.start].start
    is_apart = "\n" in chart.text[chart.tokens[first.end - 1].end : start]
    is_timed = clock_in(first.value) or clock_in(second.value)
    return bool(is_apart and is_timed and not chart.text[start].islower())


def _is_before_word(edge: Edge, chart: Chart) -> bool:
    tokens = chart.tokens
    if edge.end == len(tokens) or not tokens[edge.end].word.is_letters:
        return False
    return "\n" not in chart.text[tokens[edge.end - 1].end : tokens[edge.end].start]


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
    return is_unknown and is_time_of_day(edge.value)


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


def _is_within_sentence(position: int, chart: Chart) -> bool:
    tokens = chart.tokens
    if position == 0 or tokens[position - 1].word.spelling in _SENTENCE_ENDS:
        return False
    return "\n" not in chart.text[tokens[position - 1].end : tokens[position].start]


def _is_doubtful(edge: Edge, chart: Chart, book: Phrasebook) -> bool:
    """A listed word with a capital is in doubt only where it is so written within a sentence."""
    typed = " ".join(chart.typed(edge.start, edge.end).split()).rstrip(".")
    if typed.lower() in book.rules.doubtful:
        return True
    return typed in book.rules.doubtful and _is_within_sentence(edge.start, chart)


def _is_a_name(edge: Edge, chart: Chart, book: Phrasebook) -> bool:
    """As "Domingo" is in "Juan Domingo Perón", where weekdays have no capital."""
    tokens, text = chart.tokens, chart.text
    token = tokens[edge.start]
    if edge.end > edge.start + 1 or book.dialect.names["dddd"].forms[0][0][0].isupper():
        return False
    typed, beside = text[token.start : token.end], tokens[edge.end : edge.end + 1]
    if not typed.istitle():
        return False
    if _is_within_sentence(edge.start, chart):
        beside += [tokens[edge.start - 1]] * _is_within_sentence(edge.start - 1, chart)
    elif typed not in book.rules.doubtful or edge.rule.key != "weekday":
        return False  # At a sentence's start, only one that the locale lists as a name.
    return any(book.is_of_no_date(each) and text[each.start].isupper() for each in beside)


def _rests_on_doubt(tree: list[Edge], chart: Chart, book: Phrasebook) -> bool:
    """As "next year may" and "march 20 miles" do.

    A capital bears such a word out, unless it only starts the sentence: "Ma prochaine réunion".
    """
    core, tokens = core_of(tree[0]), chart.tokens
    numbers = sum(token.word.number is not None for token in tokens[core.start : core.end])
    is_whole = numbers and {"weekday", "month"} <= {each.rule.key for each in tree}
    if numbers > 1 or is_whole:
        return False
    for leaf in tree:
        is_name = leaf.category is Category.WHEN and leaf.rule.is_doubtful and not leaf.children
        is_outermost = leaf.start == core.start or leaf.end == core.end
        if not (is_name and is_outermost) or _is_stepped_season(leaf, tree):
            continue
        typed = chart.typed(leaf.start, leaf.end)
        if leaf.rule.key == "weekday" and not (numbers or _is_within_sentence(leaf.start, chart)):
            typed = typed.lower()
        if typed in book.rules.doubtful:
            following = chart.starting[leaf.end] if leaf.end < core.end else ()
            is_borne_out = any(
                each.category is Category.ORDINAL
                or (each.category is Category.NUMBER and each.value.digits == 4)
                or (each.category is Category.WHEN and is_time_of_day(each.value))
                for each in following
            )
            if not is_borne_out and typed.islower():
                return True
    return False


def _is_stepped_season(leaf: Edge, tree: list[Edge]) -> bool:
    """After "last" or "next", "fall" and "spring" are no verbs."""
    return leaf.rule.key == "season" and any(
        isinstance(each.value, Seek) and each.children == (leaf,) for each in tree
    )

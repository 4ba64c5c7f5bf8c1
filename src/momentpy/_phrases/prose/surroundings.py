"""The characters around a find: those of a name, an address, a version or an amount."""

from __future__ import annotations

import re

from ..._parse.text.folding import is_unspaced
from ..chart import Chart, Edge, tree_of
from ..expressions import Between, Date, Fixed, Grain, layers_of

_REACH = 80
_LETTER = r"[^\W\d_]"
_OPENERS = r"""\s(\[{<>"'«»„“”‘’‹¿¡*—–―…,;|、，。：；！？（「『【《"""
_CLOSERS = r"""\s)\]}<>"'«»“”‘’›*—–―…,;|!?、，。：；！？）」』】》（(\[।؟،۔"""
# What may touch a date: a label such as "Date:" or "l'", and a possessive or a case's ending.
_is_free_before = re.compile(
    rf"(?:\A|[{_OPENERS}]|{_LETTER}[:='’]|{_LETTER}{{2}}\.|(?:\A|\s)[-_~@]|--)\Z"
).search
_is_free_after = re.compile(rf"\Z|[{_CLOSERS}]|[.:_]+(?:\Z|[{_CLOSERS}])|--|-(?:\Z|\s)").match
_is_ending = re.compile(rf"[-:]{_LETTER}{{1,4}}(?![\w-])").match
_is_in_address = re.compile(r"(?:://|www\.|\w@\w)\S*\Z").search
_is_file_name_before = re.compile(rf"(?:\A|[\s/\\\"'(]|(?:{_LETTER}|\d)[_-]|_)\Z").search
_is_file_name_after = re.compile(r"(?:[_ -][\w-]{0,40})?\.[A-Za-z][A-Za-z0-9]{1,4}\b").match
_is_after_currency = re.compile(r"[$€£¥₹#№§]\s?\Z").search
_is_before_unit = re.compile(r"\s?[%€£¥°‰]|\s/\s?\d\d?\b(?![./:-]\d)").match
_is_dotted_short = re.compile(r"(?:\d\.\d\d?|\d\d\.\d)\.\d\d?").fullmatch
_is_short_date = re.compile(r"\d\d?([./-])\d\d?\1\d\d?").fullmatch


def is_part_of_something_else(chart: Chart, edge: Edge, separators: str) -> bool:
    """`separators` are those of the locale's own all-numeric dates."""
    text, tokens = chart.text, chart.tokens
    start, end = tokens[edge.start].start, tokens[edge.end - 1].end
    before, after = text[max(start - _REACH, 0) : start], text[end : end + _REACH]
    typed = text[start:end]
    if before[-1:] not in " \n" and _is_in_address(before):
        return True
    if (typed[0].isdigit() and _is_after_currency(before[-2:])) or (
        typed[-1].isdigit() and _is_before_unit(after)
    ):
        return True
    is_cued = edge.rule.key == "cue"
    stamps = (each for each in tree_of(edge) if each.rule.key == "stamp")
    if not is_cued and any(_is_other_number(chart, each, separators) for each in stamps):
        return True
    is_free_before = (
        _is_free_before(before[-3:]) or is_unspaced(before[-1:]) or is_unspaced(typed[0])
    )
    is_free_after = _is_free_after(after) or is_unspaced(after[0]) or is_unspaced(typed[-1])
    if is_free_before and (is_free_after or _has_ending(typed, after)):
        # A mark between two digits makes one number of them: "1,2024", "10:30,5".
        is_split_before = typed[0].isdigit() and re.search(r"\d[,']\Z", before)
        is_split_after = typed[-1].isdigit() and re.match(r"[,']\d", after)
        return bool(is_split_before or is_split_after) and not _is_whole_date(edge)
    return not (
        _is_whole_date(edge) and _is_file_name_before(before) and _is_file_name_after(after)
    )


def _has_ending(typed: str, after: str) -> bool:
    """A capital makes a name of a number: "11-S"."""
    return bool(typed[-1].isdigit() and _is_ending(after)) and not after[1].isupper()


def _is_whole_date(edge: Edge) -> bool:
    last = layers_of(edge.value.end if isinstance(edge.value, Between) else edge.value)[-1]
    is_whole = isinstance(last, Date) and last.year_digits == 4 and last.cycle is Grain.ONCE
    return isinstance(last, Fixed) or (is_whole and last.grain is Grain.DAY)


def _is_other_number(chart: Chart, core: Edge, separators: str) -> bool:
    """With no cue and two digits for its year, a date has the locale's mark, and is no version."""
    figures = _is_short_date(chart.typed(core.start, core.end))
    if figures is None:
        return False
    if figures[1] not in separators:
        return True
    before = chart.tokens[core.start - 1] if core.start else None
    follows_name = before is not None and before.word.is_letters and not before.keys
    return follows_name and bool(_is_dotted_short(figures[0]))

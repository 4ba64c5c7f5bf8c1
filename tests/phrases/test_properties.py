"""What holds for every phrase, tried on those that the templates themselves write."""

from contextlib import suppress
from datetime import datetime
from functools import cache
from random import Random

import pytest

import momentpy as mp
from momentpy._locale.phrase_keys import SIGNATURES
from momentpy._parse.policy import context_for
from momentpy._phrases.chart import WRAPPERS
from momentpy._phrases.constructions import CONSTRUCTIONS
from momentpy._phrases.nesting import is_likelier
from momentpy._phrases.phrasebook import phrasebook
from momentpy._phrases.slots import Category

from ..questions import ROOT
from .sampler import samples

NOW = datetime(2026, 6, 17, 10)
OPTIONS = {"now": NOW, "hours": (8, 20)}
TAGS = ["en", "de", "fr", "ru", "zh-cn"]


def whole_edges(sample, tag):
    book = phrasebook(mp.get_locale(tag)._dialect)
    tokens = book.tokens(sample.text, is_prose=False)
    chart = book.chart(sample.text, tokens, context_for(None, NOW, "nearest"), is_prose=False)
    return [edge for edge in chart.starting[0] if edge.end == len(tokens)]


@cache
def sampled(tag):
    """The samples that were read as they were made, and those that were not."""
    read, misread = [], []
    writer, is_read = samples(tag, 1, 2500), None
    with suppress(StopIteration):
        while sample := writer.send(is_read):
            edges = [each for each in whole_edges(sample, tag) if each.category is sample.category]
            is_read = any(each.value == sample.value for each in edges)
            # Plain words hide those pieced together, and a small word's use hides its idleness.
            # A few meanings hide others too, as a weekend does the end of a week.
            is_hidden = any(
                each.rule.is_idiom
                or sample.key in WRAPPERS
                or is_likelier(each.value, sample.value)
                for each in edges
            )
            if is_read or not is_hidden:
                (read if is_read else misread).append(sample)
    return read, misread


def readings(tag):
    for sample in sampled(tag)[0]:
        if sample.category is Category.WHEN:
            with suppress(mp.ParseError):
                yield mp.interpret(sample.text, tag, **OPTIONS)


@pytest.mark.parametrize("tag", TAGS)
def test_a_sample_is_read_as_the_expression_that_it_came_from(tag):
    read, misread = sampled(tag)
    assert [(each.text, each.key) for each in misread] == []
    assert len({each.key for each in read}) > 20


@pytest.mark.parametrize("tag", TAGS)
def test_a_period_starts_before_it_ends_and_holds_its_value(tag):
    found = list(readings(tag))
    assert len(found) > 200
    for each in found:
        if each.start and each.end:
            assert each.start <= each.value <= each.end, each.text
        assert each.start or each.end, each.text


@pytest.mark.parametrize("tag", TAGS)
def test_a_find_is_read_alike_on_its_own(tag):
    compared = 0
    for reading in readings(tag):
        found = mp.find_periods(f"Xqx qxq; {reading.text}; xqx.", tag, **OPTIONS)
        # The items of a list, and a time beside a day, take something from each other.
        for each in found if len(found) == 1 else ():
            alone = mp.interpret(each.text, tag, **OPTIONS)
            assert (each.value, each.start, each.end) == (alone.value, alone.start, alone.end), each
            compared += 1
    assert compared > 100


def test_no_result_depends_on_what_was_read_before():
    texts = ["1ª, 15/01/2024", "2ª, 15/01/2024", *(each.text for each in sampled("en")[0][-150:])]

    def outcomes(name, order):
        locales = [mp.define_locale(f"{tag}-{name}", {"parent": tag}) for tag in ("pt", "en")]
        found = {}
        for text in order:
            for place, locale in enumerate(locales):
                finds = mp.find_periods(text, locale, **OPTIONS)
                found[text, place] = [(each.span, each.start, each.end) for each in finds]
        return found

    assert outcomes("first", texts) == outcomes("second", Random(1).sample(texts, len(texts)))
    assert mp.interpret("2ª, 15/01/2024", "pt").value == datetime(2024, 1, 15)


def test_each_key_has_a_meaning_and_a_row_in_the_manual():
    lists_of_words = {"doubtful", "glued", "whole_words", "anchor_endings", "hour_mark"}
    assert SIGNATURES.keys() - lists_of_words == CONSTRUCTIONS.keys()
    manual = (ROOT / "docs" / "wordings.md").read_text("utf-8")
    assert [key for key in SIGNATURES if f"`{key}`" not in manual] == []

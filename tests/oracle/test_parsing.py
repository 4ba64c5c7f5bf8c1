"""Strict and lenient mode against Moment's two modes, and no pattern against Intl."""

from datetime import datetime, timedelta

import pytest

import momentpy as mp
from tools.snapshots import INTL_TAGS, intl_questions

from ..intl import misses
from ..questions import BUNDLED
from .cases import NOW, details_of, differences, instant, make_case, parse_question, stamp
from .drawing import NUMERIC, list_case, pattern_case, standard_text
from .excuses import excuse_for, standard_excuse

pytestmark = pytest.mark.oracle


def unexcused(oracle, locale, cases, excused):
    found = []
    for difference in differences(oracle, locale, cases):
        if excuse := excuse_for(difference):
            excused[excuse.__name__] += 1
        else:
            found.append(difference)
    return "\n".join(map(repr, found[:5]))


@pytest.mark.parametrize("locale", BUNDLED)
def test_valid_and_mutated_text(oracle, rng, locale, excused):
    cases = [pattern_case(rng, locale) for _ in range(400)]
    assert not (found := unexcused(oracle, locale, cases, excused)), found


def test_lists_of_patterns(oracle, rng, excused):
    cases = [list_case(rng) for _ in range(5000)]
    assert not (found := unexcused(oracle, "en", cases, excused)), found


@pytest.mark.parametrize("mode", ["strict", "smart", "lenient"])
@pytest.mark.parametrize("apostrophe", "'ʼ")
def test_either_apostrophe_in_breton(oracle, apostrophe, mode):
    for pattern in ("dddd D MMMM YYYY", "dddd D MMM YYYY", "LLLL"):
        text = mp.format(datetime(2024, 2, 7), pattern, "br").replace("ʼ", apostrophe)
        assert text.count(apostrophe) == 2
        ((theirs, *_),) = oracle.ask("br", [parse_question(text, pattern, mode)])
        assert stamp(details_of("br", text, pattern, mode).value) == theirs
        assert theirs.startswith("2024-02-07")


@pytest.mark.parametrize("mode", ["smart", "lenient"])
@pytest.mark.parametrize("standard", [None, "ISO_8601"])
def test_a_space_before_z(oracle, rng, standard, mode):
    for pattern in ("YYYY-MM-DDTHH:mm:ss", "YYYY-MM-DD HH:mm", "YYYYMMDDTHHmmss.SSS"):
        text = mp.format(instant(rng), f"{pattern} [Z]", "en")
        ((theirs, *_),) = oracle.ask("en", [parse_question(text, standard, mode)])
        assert theirs and stamp(details_of("en", text, standard, mode).value) == theirs


def test_flags(oracle, rng):
    cases = []
    for _ in range(5000):
        pattern = rng.choice([p for p in NUMERIC if "[" not in p])
        cases.append((make_case(rng, "en", pattern).text, pattern, rng.random() < 0.5))
    answers = oracle.ask("en", [("parse", *case, NOW.isoformat()) for case in cases])
    compared = 0
    for (text, pattern, strict), (_, *flags) in zip(cases, answers, strict=True):
        if not details_of("en", text, pattern, "strict" if strict else "smart").value:
            ours = details_of("en", text, pattern, "strict" if strict else "lenient")
            assert [ours.unused_input, ours.unused_tokens] == flags, (text, pattern, strict)
            compared += 1
    assert compared > 2000


@pytest.mark.parametrize("standard", ["ISO_8601", "RFC_2822"])
def test_standards(oracle, rng, standard, excused):
    texts = [standard_text(rng, standard) for _ in range(10_000)]
    answers = oracle.ask("en", [parse_question(text, standard, "strict") for text in texts])

    def ask_moment(text):
        return oracle.ask("en", [parse_question(text, standard, "strict")])[0][0]

    for text, (theirs, *_) in zip(texts, answers, strict=True):
        ours = details_of("en", text, standard, "strict")
        if stamp(ours.value) != theirs:
            excuse = standard_excuse(standard, text, theirs, ours, ask_moment)
            assert excuse, (text, theirs, ours)
            excused[excuse] += 1


def test_what_browsers_print(oracle, rng):
    refused, wrong, total = [], [], 0
    for tag in INTL_TAGS:
        values = [
            datetime(rng.randint(2000, 2030), hour // 2 + 1, rng.randint(1, 28), hour)
            + timedelta(seconds=rng.randrange(3600))
            for hour in range(24)
        ]
        questions = intl_questions(values)
        its_refused, its_wrong = misses(tag, questions, oracle.ask(tag, questions))
        refused, wrong, total = refused + its_refused, wrong + its_wrong, total + len(questions)
    print(f"{total - len(refused) - len(wrong)} of {total} right, in {len(INTL_TAGS)} locales")
    assert wrong == []
    assert len(refused) <= 0.02 * total, refused[:10]

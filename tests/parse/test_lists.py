"""Lists of patterns, for one text and for a column."""

from datetime import datetime

import pytest

import momentpy as mp

US, GERMAN, BRITISH = "MM/DD/YYYY", "DD.MM.YYYY", "DD/MM/YYYY"
MARCH_5, MAY_3 = datetime(2024, 3, 5), datetime(2024, 5, 3)


@pytest.mark.parametrize("patterns", [[US, GERMAN], [GERMAN, US]])
@pytest.mark.parametrize(
    "text",
    ["05.03.2024", "5.3.2024", " 05.03.2024\n", "5. 3. 2024", "5.3.24", "０５.０３.２０２４"],
)
def test_the_pattern_with_the_texts_separators_wins(text, patterns):
    assert mp.parse(text, patterns) == mp.try_parse(text, patterns) == MARCH_5
    assert mp.parse_details(text, patterns).pattern == GERMAN


@pytest.mark.parametrize("text", ["05/03/2024", "5/3/2024", "5 / 3 / 2024", "5/3/24"])
def test_the_earlier_wins_a_tie(text):
    assert mp.parse(text, [US, BRITISH]) == MAY_3
    assert mp.parse(text, [BRITISH, US]) == MARCH_5


def test_padding_does_not_break_a_tie():
    assert mp.parse("5/3/2024", [US, "D/M/YYYY"]) == MAY_3


def test_a_pattern_for_two_digits_beats_one_that_must_widen_them():
    assert mp.parse("05/03/24", [US, "DD/MM/YY"]) == MARCH_5


def test_other_separators_for_both_is_an_error_if_the_dates_differ():
    with pytest.raises(mp.ParseError, match=r"2024-05-03.*2024-03-05.*separators") as caught:
        mp.parse("5-3-2024", [US, GERMAN])
    assert caught.value.code == "ambiguous"
    assert mp.try_parse("5-3-2024", [US, GERMAN]) is None
    assert mp.parse("5-5-2024", [US, GERMAN]) == datetime(2024, 5, 5)
    assert mp.parse("25-3-2024", [US, GERMAN]) == datetime(2024, 3, 25)


def test_notations_and_standards_mix_in_a_list():
    patterns = [mp.StrftimePattern("%d.%m.%Y"), mp.CldrPattern("MMM d, y"), mp.ISO_8601]
    for text in ("05.03.2024", "Mar 5, 2024", "2024-03-05"):
        assert mp.parse(text, patterns) == MARCH_5


@pytest.mark.parametrize("mode", ["strict", "smart", "lenient"])
@pytest.mark.parametrize("patterns", [[US, BRITISH], [BRITISH, US]])
def test_a_row_that_only_one_rival_reads_chooses_for_all(patterns, mode):
    column = mp.compile(patterns, mode=mode)
    assert column.parse_many(["05/03/2024", None, "25/03/2024"])[0] == MARCH_5
    assert column.parse_many(iter(["03/25/2024", "05/03/2024"]))[1] == MAY_3


def test_with_no_such_row_the_earlier_rival_wins():
    texts = ["05/03/2024", "06/03/2024"]
    assert mp.compile([US, BRITISH]).parse_many(texts)[0] == MAY_3
    assert mp.compile([BRITISH, US]).parse_many(texts)[0] == MARCH_5


def test_rows_for_both_rivals_make_the_texts_that_both_read_errors():
    texts = ["25/03/2024", "05/03/2024", "03/25/2024", "05/05/2024"]
    column = mp.compile([US, BRITISH])
    with pytest.raises(mp.ParseError, match=r'row 1: .*"03/25/2024" and "25/03/2024"') as caught:
        column.parse_many(texts)
    assert (caught.value.code, caught.value.text) == ("ambiguous", "05/03/2024")
    march_25 = datetime(2024, 3, 25)
    expected = [march_25, None, march_25, datetime(2024, 5, 5)]
    assert column.parse_many(texts, errors="null") == expected


def test_patterns_with_their_own_separators_are_no_rivals():
    texts = ["05/03/2024", "05.03.2024", "25.03.2024", "03/25/2024"]
    assert mp.compile([US, GERMAN]).parse_many(texts)[:2] == [MAY_3, MARCH_5]


def test_a_row_settles_rivals_that_both_need_other_separators():
    assert mp.compile([US, GERMAN]).parse_many(["5-3-2024", "25-3-2024"])[0] == MARCH_5


def test_a_row_of_a_third_pattern_chooses_nothing():
    texts = ["05/03/2024", "2024-03-25"]
    assert mp.compile([US, BRITISH, "YYYY-MM-DD"]).parse_many(texts)[0] == MAY_3

"""`infer_pattern`. Most columns are written by a known pattern, which must then be found again."""

import json
import pickle
import random
from datetime import date, datetime, timedelta
from decimal import Decimal
from pathlib import Path

import pytest

import momentpy as mp

from ..questions import BUNDLED

CASES = (Path(__file__).parents[1] / "cases" / "columns.jsonl").read_text("utf-8").splitlines()
_rng = random.Random(0)
VALUES = [
    datetime(1990, 1, 1) + timedelta(milliseconds=_rng.randrange(12 * 10**11)) for _ in range(40)
]


def refusal(texts, locale=None):
    with pytest.raises(mp.ParseError) as caught:
        mp.infer_pattern(texts, locale)
    return caught.value


@pytest.mark.parametrize("case", [*map(json.loads, CASES)], ids=lambda case: case["texts"][0])
def test_cases(case):
    if case["expected"] is None:
        refusal(case["texts"], case["locale"])
    else:
        values = mp.infer_pattern(case["texts"], case["locale"]).parse_many(case["texts"])
        assert [value and value.isoformat() for value in values] == case["expected"]


@pytest.mark.parametrize(
    ("locale", "pattern"),
    [
        *(
            ("en", pattern)
            for pattern in (
                "DD/MM/YYYY|M/D/YYYY h:mm:ss A|D.M.YY H:mm|YY/MM/DD|MM-DD-YY hh:mm a|YYYY/DD/MM"
                "|YYYY-MM-DD|YYYY-DD-MM|YYYY-MM-DD[T]HH:mm:ss.SSSZ|YYYY-MM-DD HH:mm:ss,SSS"
                "|YYYY-MM-DD HH:mm:ss z|YYYY:MM:DD HH:mm:ss|YYYY-MM-DD-HH.mm.ss.SSSSSS"
                "|DD/MMM/YYYY:HH:mm:ss ZZ|ddd, DD MMM YYYY HH:mm:ss ZZ|ddd MMM D HH:mm:ss z YYYY"
                "|dddd, MMMM Do, YYYY [at] h:mm a|Do [of] MMMM YYYY|D-MMM-YY|DDMMMYYYY:HH:mm:ss"
                "|MMMM YYYY|MMM-YY|MMM 'YY|MM/YY|MM/YYYY|YYYY-MM|YYYYMM|YYYY"
                "|YYYYMMDD|DDMMYYYY|MMDDYYYY|DMMYYYY|YYMMDD|DDMMYY HHmmss|YYYYMMDD_HHmmss"
                "|YYYYMMDDHH|YYYYMMDDHHmm|YYMMDDHHmmss|YYYYMMDDHHmmss|YYYYMMDD[T]HHmmssZ|X|x"
            ).split("|")
        ),
        ("de", "dddd, D. MMMM YYYY [um] HH:mm [Uhr]"),
        ("fr", "D MMM YYYY à H[h]mm"),
        ("es", "D [de] MMMM [de] YYYY"),
        ("ru", "D MMMM YYYY г., H:mm"),
        ("vi", "DD [tháng] MM [năm] YYYY"),
        ("ja", "YYYY年M月D日(ddd) H時mm分"),
        ("ko", "YY. M. D. A h:mm"),
        ("fa-u-ca-persian", "YYYY/MM/DD"),
        ("fa-u-ca-persian", "D MMMM YYYY"),
        ("th-u-ca-buddhist", "D/M/YYYY"),
        ("zh-tw-u-ca-roc", "YYYY/MM/DD"),
        ("ja-u-ca-japanese", "NYYYY年M月D日"),
        ("ar-u-ca-islamic-umalqura", "D MMMM YYYY"),
        ("he-u-ca-hebrew", "Do בMMMM yo"),
    ],
)
def test_the_pattern_that_wrote_a_column_is_found(locale, pattern):
    is_short = "YY" in pattern.replace("YYYY", "")
    written = mp.compile(pattern, locale, first_year=1950 if is_short else None)
    texts = written.format_many(VALUES, tz="UTC")
    language = None if locale == "en" else locale.partition("-u-")[0]
    assert mp.infer_pattern(texts, language) == written


@pytest.mark.parametrize("locale", BUNDLED[::7])
def test_a_locales_own_dates(locale):
    for macro in ("L", "ll", "LLLL"):
        written = mp.compile(macro, locale)
        texts = written.format_many(VALUES)
        assert mp.infer_pattern(texts, locale).parse_many(texts) == written.parse_many(texts)


@pytest.mark.parametrize(
    ("locale", "texts", "pattern"),
    [
        (None, [" 03/04/2026 ", "25/4/26", "\u00a0"], "DD/M/YYYY"),
        (None, ["May 15, 2026", "Sep. 3, 2026", "SEPT 4, 2026"], "MMM D, YYYY"),
        (None, ["2026-03-05 14:30 CET", "2026-07-05 14:30 +02:00"], "YYYY-MM-DD HH:mm z"),
        (None, ["2026-03-05", "2026-04-06T01:02:03.5"], mp.ISO_8601),
        (None, ["2026-W10-4"], mp.ISO_8601),
        (None, ["Thu, 05 Mar 2026 14:30:00 +0100", "7 May 2026 14:30 +0100"], mp.RFC_2822),
        (None, ["20260305", "99991231"], "YYYYMMDD"),
        (None, ["1772717407.5", "999999999"], "X"),
        ("pl", ["19 VII 2023", "1 I 2024"], "D M YYYY"),
        ("zh-tw", ["1120719", "1111108"], "YYYYMMDD"),
    ],
)
def test_untidy_columns(locale, texts, pattern):
    assert mp.infer_pattern(texts, locale).pattern == pattern


def test_the_stamps_of_programs_are_english_in_any_locale():
    found = mp.infer_pattern(["[10/Oct/2000:13:55:36 -0700]"], "de")
    assert found.locale.name == "en"
    assert found.parse("[01/May/2001:00:00:00 +0000]").isoformat() == "2001-05-01T00:00:00+00:00"


def test_the_last_row_may_decide():
    times = [f"03/04/2026 {hour:02}:{minute:02}" for hour in range(24) for minute in range(60)]
    assert mp.infer_pattern(iter([*times, "13/04/2026 00:00"]), "en").pattern == "DD/MM/YYYY HH:mm"
    assert mp.infer_pattern(iter([*times, "04/13/2026 00:00"]), "de").pattern == "MM/DD/YYYY HH:mm"
    assert "row 1441: " in str(refusal([*times, "13/04/2026 00:00", "31/04/2026 00:00"]))


def test_only_a_locale_that_is_given_or_selected_decides():
    texts = ["03/04/26", "05/04/26"]
    with mp.use_locale("de"):
        assert mp.infer_pattern(texts).pattern == "DD/MM/YY"
    error = refusal(texts)
    assert error.code == "ambiguous"
    assert all(name in str(error) for name in ("DD/MM/YY", "MM/DD/YY", "a locale"))
    found = [mp.infer_pattern(texts, locale).pattern for locale in ("en", "fr", "ko")]
    assert found == ["MM/DD/YY", "DD/MM/YY", "YY/MM/DD"]


@pytest.mark.parametrize(
    ("locale", "texts", "code", "message"),
    [
        (None, [], "empty", "no text"),
        (None, [None, " "], "empty", "no text"),
        (None, ["01/04/2026", "13/04/2026", "04/13/2026"], "conflict", "row 1 .* row 2 "),
        (None, ["2026-01-01", "2026-02-01", "2026-13-01"], "out_of_range", "row 2: "),
        (None, ["5 March 2026", "2026-03-05"], "conflict", "row 0 .* row 1 .*use no pattern, or"),
        (None, ["03/04/2026", "25/04/2026 14:30"], "conflict", "HH:mm.*use no pattern"),
        (None, ["Nov. 8, 2022 at noon"], "unexpected", "use no pattern"),
        (None, ["25/04/2026", "n/a"], "unknown_word", 'row 1: cannot read "n/a"'),
        (None, ["25/04/2026", "1" * 2000], "too_long", "row 1"),
        (None, ["5. März 2026"], "unknown_word", "pass a locale"),
        (None, ["Mar 21", "Oct 15"], "incomplete", "no year"),
        (None, ["1772717407", "1772717407089"], "conflict", '"X".*"x"'),
        (None, ["1772717407", "12"], "unexpected", "row 1: "),
        (None, ["5551234567"], "unexpected", "no Unix time"),
        (None, ["1234", "5678"], "unexpected", "no date"),
        (None, ["45123", "45124"], "unexpected", "spreadsheet"),
        ("de", ["201003", "201011"], "ambiguous", "YYYYMM"),
        ("en", ["17/06/09", "17/06/10"], "ambiguous", "DD/MM/YY.*YY/MM/DD"),
        (None, ["01/01/2020", "02/02/2020"], "ambiguous", "MM/DD/YYYY.*DD/MM/YYYY"),
        ("es-us", ["3/4/26"], "ambiguous", "M/D/YY.*D/M/YY"),
        ("th", ["25/3/69"], "ambiguous", "buddhist"),
        ("ja", ["26/03/05"], "ambiguous", "Gregorian or japanese"),
        (None, ["03/26", "11/27"], "incomplete", "no year"),
        (None, ["2026-03-05 14:30 IST"], "ambiguous", "Kolkata"),
        ("fa", ["1402-04-28", "2026-03-05"], "conflict", "persian.*use no pattern"),
    ],
)
def test_refusals(locale, texts, code, message):
    with pytest.raises(mp.ParseError, match=message) as caught:
        mp.infer_pattern(texts, locale)
    assert caught.value.code == code


def test_cells_of_other_types():
    cells = [20260305, 20260306.0, Decimal(20260307), float("nan"), None, date(2026, 3, 8)]
    assert mp.infer_pattern(cells).pattern == "YYYYMMDD"
    with pytest.raises(TypeError, match=r"row 1: .* not bool"):
        mp.infer_pattern(["2026-03-05", True])
    with pytest.raises(TypeError, match="many texts"):
        mp.infer_pattern("2026-03-05")


def test_the_result_can_be_pasted_and_pickled():
    found = mp.infer_pattern(["1402/04/28"], "fa")
    assert eval(repr(found), {"momentpy": mp}) == pickle.loads(pickle.dumps(found)) == found
    assert found.parse("1402/04/28") == datetime(2023, 7, 19)

"""Each kind of variation that smart mode allows, in every bundled locale."""

import re
import unicodedata
from datetime import datetime

import pytest
from babel.dates import get_month_names

import momentpy as mp

from ..questions import BUNDLED
from ..sweeps import swept

VALUES = [datetime(2024, month, month + 3, 2 * month - 1, 5) for month in range(1, 13)]
FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}


def without_accents(text):
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))


def in_digits(zero):
    return lambda text: re.sub(r"\d", lambda digit: chr(zero + int(digit[0])), text)


VARIATIONS = {
    "upper case": str.upper,
    "lower case": str.lower,
    "decomposed": lambda text: unicodedata.normalize("NFD", text),
    "no accents": without_accents,
    "apostrophes": lambda text: re.sub("['’ʼ]", "´", text),
    "full width": lambda text: text.translate(FULL_WIDTH),
    "direction marks": lambda text: "\u202b" + text.replace(" ", "\u200f ") + "\u202c",
    "other spaces": lambda text: "\t" + text.replace(" ", "\u00a0\u2009") + " \r\n",
    "no space after a comma": lambda text: text.replace(", ", ","),
    "Thai digits": in_digits(0x0E50),
    "ASCII digits": in_digits(0x30),
    "no padding": lambda text: re.sub(r"(?<![0-9])0(?=[0-9])", "", text),
}


@pytest.mark.parametrize("locale", BUNDLED)
def test_variations(locale):
    for kind, vary in VARIATIONS.items():
        for value in VALUES:
            text = vary(mp.format(value, "LLLL", locale))
            assert mp.try_parse(text, "LLLL", locale) == value, (kind, text)


@pytest.mark.parametrize("locale", BUNDLED)
def test_any_separator_and_any_form_of_a_name(locale):
    for value in VALUES:
        day = datetime(value.year, value.month, value.day)
        for mark in "-/.":
            text = re.sub("[-/.]", mark, mp.format(value, "L", locale))
            assert mp.parse(text, "L", locale) == day
        for form in ("MMMM", "MMM", "D MMMM", "D MMM"):
            name = mp.format(value, form, locale).split(" ", form.count(" "))[-1]
            for spelling in (name, name.rstrip(".׳"), name.rstrip(".׳") + "."):
                assert mp.parse(f"2024, {spelling}, {day.day}", "YYYY, MMMM, D", locale) == day


@pytest.mark.parametrize("locale", ["nl", "sv", "uk", "el", "cs", "ro", "ca", "fi", "lt", "he"])
def test_cldrs_names(locale):
    for context in ("format", "stand-alone"):
        for width in ("wide", "abbreviated"):
            for month, name in get_month_names(width, context, locale).items():
                assert mp.parse(f"5 {name} 2024", "D MMM YYYY", locale) == datetime(2024, month, 5)


@pytest.mark.parametrize(
    ("locale", "name", "month"),
    [
        *(("tr", "NİSAN", 4), ("tr", "NISAN", 4), ("tr", "mayis", 5), ("az", "İYUN", 6)),
        *(("el", "ΜΑΡΤΙΟΣ", 3), ("el", "μαρτιοσ", 3), ("pl", "pazdz", 10), ("nl", "augu", 8)),
        *(("es", "setiembre", 9), ("en", "Sept.", 9), ("fr", "juil", 7), ("fi", "marr", 11)),
        # An exact spelling wins; a start or a folded one counts only if it names one month.
        *(("cs", "červen", 6), ("cs", "cervenec", 7), ("cs", "čer", None), ("fr", "jui", None)),
        *(("fi", "Mar", None), ("en", "Ju", None), ("en", "Marchx", None), ("de", "Dec", None)),
    ],
)
def test_names(locale, name, month):
    value = mp.try_parse(f"5 {name} 2024", "D MMMM YYYY", locale)
    assert (value and value.month) == month


@pytest.mark.parametrize(("locale", "start"), [("vi", "thứ"), ("vi", "thu"), ("nds", "Sün")])
def test_english_does_not_settle_a_start_that_several_weekdays_share(locale, start):
    assert mp.try_parse(start, "dddd", locale) is None


@pytest.mark.parametrize(
    ("locale", "text", "pattern", "hour"),
    [
        ("en", "2:30p.m.", "h:mm A", 14),
        ("es", "2:30 p. m.", "h:mm A", 14),
        ("en", "13:30 AM", "H:mm A", None),
        ("en", "13:30 PM", "H:mm A", 13),
        ("uk", "11:30 ночі", "h:mm A", 23),
        ("ru", "2:30 ночи", "h:mm A", 2),
        ("zh-cn", "中午 12：30", "Ah:mm", 12),
        ("ko", "오후2:30", "A h:mm", 14),
        ("hi", "रात १:३०", "A h:mm", 1),
    ],
)
def test_day_periods(locale, text, pattern, hour):
    value = mp.try_parse(text, pattern, locale)
    assert (value and value.hour) == hour


LANGUAGES = [name for name in BUNDLED if "-" not in name]
# Each is a word that the reader's own language writes for another month.
FALSE_FRIENDS = {
    "hr": {"listopada"},
    "pl": {"listopada"},
    "mi": {"here", "mae"},  # CLDR's "Māe", without its accent
    "lb": {"mae"},  # CLDR's "Mäe", likewise
}
READERS = sorted({*LANGUAGES[::6], *FALSE_FRIENDS, "en", "de", "fi", "cs", "ga"})


@pytest.mark.parametrize("reader", swept(READERS, usual=("en", "fi", "hr", "mi")))
def test_another_languages_date_is_refused_or_read_alike(reader):
    written = {
        (mp.format(datetime(2024, month, 5), "D MMMM", name).partition(" ")[2], month)
        for name in LANGUAGES
        for month in range(1, 13)
    }
    misread = set()
    for name, month in written:
        for mode in ("strict", "lenient"):  # Lenient mode tries smart mode first.
            value = mp.try_parse(f"5 {name} 2024", "D MMMM YYYY", reader, mode=mode)
            if value and value != datetime(2024, month, 5):
                misread.add(name.lower())
    assert misread == FALSE_FRIENDS.get(reader, set())


@pytest.mark.parametrize(
    ("text", "pattern", "locale"),
    [
        ("5 Mar. 2024 2:30 p.m.", "D MMMM YYYY h:mm A", "en"),
        ("5 Marc 2024 2:30 P M", "D MMM YYYY h:mm a", "en"),
        ("5th  3 '24 14:30", "D M YYYY H:mm", "en"),
        ("5 III 2024 14:30:00,0", "D MMMM YYYY H:mm:ss.S", "pl"),
        ("5-III-24 14h30", "DD/MM/YYYY HH:mm", "fr"),
        ("5.3.2024 14:30 Uhr", "L LT", "de"),
        ("5 марта 2024 г 14:30", "D MMMM YYYY [г.] H:mm", "ru"),
        ("5 tháng 03 2024 14:30", "D MMMM YYYY H:mm", "vi"),
        ("\u200f5\u00a0MARCH\u200e ２０２４ 14∶30", "D MMMM YYYY H:mm", "en"),
    ],
)
def test_what_smart_mode_allows_and_strict_mode_does_not(text, pattern, locale):
    assert mp.parse(text, pattern, locale) == datetime(2024, 3, 5, 14, 30)
    assert mp.try_parse(f"{text} 7", pattern, locale) is None
    assert mp.try_parse(text, pattern, locale, mode="strict") is None


@pytest.mark.parametrize(
    ("text", "pattern"),
    [
        ("5 Ma 2024", "D MMMM YYYY"),
        ("5 Marchx 2024", "D MMMM YYYY"),
        ("24 3 5", "YYYY M D"),
        ("2024115", "YYYYMD"),
        ("III 2024", "M YYYY"),
        ("930", "Hmmss"),
        ("52024", "D YYYY"),
        ("Mondaymarch", "dddd MMMM"),
        ("14:30:15-250", "H:mm:ss.SSS"),
        ("5 3 2024²", "D M YYYY"),
    ],
)
def test_what_smart_mode_does_not_allow(text, pattern):
    assert mp.try_parse(text, pattern) is None


@pytest.mark.parametrize(
    ("text", "pattern", "position"),
    [
        ("5. April 2024", "MMMM D YYYY", 9),
        ("2024, 5 April", "D MMMM YYYY", 0),
        ("5 Brumaire 2024", "D MMMM YYYY", 2),
        ("5 2024", "D MMMM YYYY", 2),
        ("soon", "YYYY", 0),
    ],
)
def test_lenient_mode_puts_no_number_of_a_worded_date_in_a_wrong_field(text, pattern, position):
    assert mp.parse_details(text, pattern, mode="lenient").error.position == position


def test_a_position_counts_in_the_text_as_typed():
    for text in ("5. Mä\u200erz 2024 ?", "5. Ma\u0308rz 2024 ?", "5. Ｍärz  2024 ?"):
        assert mp.parse_details(text, "LL", "de").error.position == len(text) - 1

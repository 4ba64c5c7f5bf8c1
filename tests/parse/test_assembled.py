"""With no pattern, any way to write a day goes with any way to write a time and a zone."""

import random
from datetime import UTC, datetime, timedelta, timezone
from itertools import product

import pytest

import momentpy as mp

DAYS = {
    "en": "MMMM D, YYYY | D MMMM YYYY | [the] Do [of] MMMM YYYY | ddd, MMM Do YYYY | DD-MMM-YYYY"
    " | M/D/YYYY | YYYY-MM-DD | YYYY/M/D | YYYY.MM.DD | DMMMYYYY | MMM. D, 'YY | YYYY MMMM D"
    " | YYYYMMDD | MMMM D, YYYY (dddd)",
    "de": "D. MMMM YYYY | dd., DD.MM.YYYY | D. M. YYYY | dddd, [den] D. MMMM YYYY | DDMMYYYY",
    "fr": "[le] Do MMMM YYYY | dddd D MMM YYYY | DD/MM/YYYY",
    "ru": "D MMMM YYYY [г.] | D[-го] MMMM YYYY [года] | DD.MM.YYYY",
    "ja": "YYYY年M月D日 | YYYY年M月D日(ddd) | YYYY/MM/DD (ddd) | Ny年M月D日",
    "ko": "YYYY년 M월 D일 | YYYY. M. D. | YYYY년 M월 D일 dddd",
}
TIMES = {
    "en": "HH:mm | H:mm:ss | HH:mm:ss.SSS | HH:mm:ss,SSS | h:mm A | h:mma | h A | ha | h.mm a"
    " | h:mm:ss:SSSA | H[h]mm | H[h] | H[h] mm[m] ss[s] | H[h]mm[m]ss.SSS[s] | H [h] mm [min]",
    "de": "H:mm [Uhr] | H.mm [Uhr] | H [Uhr] | H [Uhr] mm | HH.mm.ss [Uhr]",
    "fr": "H[h]mm | H [h] mm | H [h] | H [h] mm [min] ss [s] | HH:mm",
    "ru": "H:mm | h:mm A | H:mm:ss",
    "ja": "H時m分 | H時m分s秒 | Ah時 | Ah:mm | H時 | Ah時m分",
    "ko": "H시 m분 | A h시 m분 s초 | A h:mm | A h시",
}
JOINERS = {"en": "at", "de": "um", "fr": "à", "ru": "в"}
VALUES = [
    datetime(2024, 3, 5, 14, 7, 9, 250_000),
    datetime(2011, 12, 10, 11, 12, 10, 11_000),
    datetime(1999, 1, 31, 0, 59, 59, 999_000),
]
OFFSETS = {
    " UTC": 0,
    " (GMT)": 0,
    " +01:00": 60,
    " -0330": -210,
    " -05:00": -300,
    " +02": 120,
    " GMT+1": 60,
    " UTC-3:30": -210,
    " UTC +5.45": 345,
    " (UTC+01:00)": 60,
    " (-05:00)": -300,
    " JST": 540,
    " JST +0900": 540,
    " +0900 (JST)": 540,
    " Asia/Tokyo": 540,
    " (Asia/Tokyo)": 540,
}


def as_far_as(value, time):
    """The value without the fields that a pattern of a time lacks."""
    tokens = "".join(part.rpartition("]")[2] for part in time.split("["))
    fields = {"m": "minute", "s": "second", "S": "microsecond"}
    return value.replace(**{field: 0 for token, field in fields.items() if token not in tokens})


def assert_read(expected, locale="en"):
    """The second reading goes by what the first learnt, and `parse_details` by neither."""
    wrong = {}
    for text, value in expected.items():
        found = [mp.try_parse(text, None, locale) for _ in range(2)]
        found.append(mp.parse_details(text, None, locale).value)
        if {each and each.isoformat() for each in found} != {value and value.isoformat()}:
            wrong[text] = str(found[0])
    assert not wrong, wrong


@pytest.mark.filterwarnings("ignore::momentpy.PatternWarning")
@pytest.mark.parametrize("locale", DAYS)
def test_any_day_with_any_time(locale):
    rng, expected = random.Random(locale), {}
    frames = ["{0} {1}", "{0}, {1}", "{0} - {1}", "{0} @ {1}", "{0} ({1})", "{0} | {1}"]
    frames += [f"{{0}} {JOINERS[locale]} {{1}}"] if locale in JOINERS else []
    for day, time in product(DAYS[locale].split(" | "), TIMES[locale].split(" | ")):
        is_run = day in ("YYYYMMDD", "DDMMYYYY")
        for frame in rng.sample(frames + ["{1}, {0}"] * (not is_run), 2):
            value = rng.choice(VALUES)
            text = frame.format(mp.format(value, day, locale), mp.format(value, time, locale))
            expected[text] = as_far_as(value, time)
    assert_read(expected, locale)


def test_any_time_with_any_zone():
    expected = {}
    for day, time in product(("LL", "YYYY/MM/DD"), ("HH:mm", "HH:mm:ss.SSS", "h A", "HHmm")):
        for name, minutes in OFFSETS.items():
            value = as_far_as(VALUES[0], time).replace(tzinfo=timezone(timedelta(minutes=minutes)))
            expected[mp.format(value, f"{day} {time}") + name] = value
    assert_read(expected)


@pytest.mark.filterwarnings("ignore::momentpy.PatternWarning")
@pytest.mark.parametrize(
    "pattern",
    [
        *("YYYYMMDDHHmm", "YYYYMMDDHHmmss", "YYYYMMDDHHmmssSSS", "YYYYMMDDHHmmssSSSSSS"),
        *("YYYYMMDD HHmm", "YYYYMMDD-HHmmss", "YYYYMMDD_HHmmssSSS", "YYYYMMDD HHmmss.SSS"),
        *("YYYY-MM-DD_HHmm", "YYYY-MM-DD_HH_mm_ss", "YYYY-MM-DD HH-mm-ss", "YYYY-MM-DD-HH:mm"),
        *("YYYY.MM.DD.HH:mm:ss", "YYYY/MM/DD:HH:mm:ss", "MM/DD/YYYY:HH:mm", "MM/DD/YY,HH:mm"),
        *("LL hmm a", "LL HHmmss", "LL: HH:mm", "MMM D H:m:s YYYY"),
        *("YYYY-M-D H:m:s", "LL H:m", "MMM D, h:mm A, YYYY", "MMM-D-YY HH:mm", "D-MMM-YY HH:mm"),
        *("MM.DD.YYYY HH.mm.ss", "HH.mm MM/DD/YYYY", "LL [at] h.mm a", "LL [AD] HH:mm"),
    ],
)
def test_a_time_that_is_packed_or_tied_to_its_day(pattern):
    values = [as_far_as(value, pattern) for value in VALUES]
    assert_read({mp.format(value, pattern): value for value in values})


MARCH_5 = datetime(2024, 3, 5)


@pytest.mark.parametrize(
    ("locale", "frame", "times"),
    [
        ("en", "March 5, 2024 {}", {"noon": 12, "12 noon": 12, "midnight": 0, "12 midnight": 0}),
        ("en", "March 5, 2024 {}", {"3 noon": None, "3 midnight": None, "noon noon": None}),
        ("en", "March 5, 2024 at {}", {"3": None, "3p": 15, "3 o'clock pm": 15, "3:00 a": 3}),
        ("en", "March 5, 2024 {} in the morning", {"1": 1, "11": 11, "13": None}),
        ("en", "March 5, 2024 {} in the afternoon", {"12": 12, "5": 17, "15:00": 15}),
        ("en", "March 5, 2024 {} in the evening", {"6": 18, "11": 23}),
        ("en", "March 5, 2024 {} at night", {"9": 21, "12": 0, "2": 2, "7": 19}),
        ("de", "5.3.2024 {}", {"um 14": 14, "um 14.": 14, "(um 14)": 14, "14": None, "3p": None}),
        ("de", "5.3.24 {}", {"um 14": None, "14 Uhr": 14, "14:00": 14}),
        ("de", "5.3.2024 {}", {"9:5": None, "9:30:1": None, "14-30": None, "14:00:00:00": None}),
        ("fi", "5.3.2024 {}", {"klo 14": 14, "klo 14.30": 14.5, "klo 14 x": None}),
        ("hu", "2024. márc. 5. {}", {"du. 2": 14, "de. 2": 2}),
        ("ja", "2024年3月5日 {}", {"午後0時": 12, "午前0時": 0, "14時半": 14.5, "午後0:30": 12.5}),
        ("de", "{} 5.3.2024", {"14:30 min": 14.5, "14:30:36 s": 14.51}),
        ("ja", "2024年3月5日 {}", {"14時36秒": 14.01, "14時30": 14.5, "30分": None}),
        ("cy", "5 Mawrth 2024 {}", {"am 2:30": 2.5, "2:30 yh": 14.5}),
    ],
)
def test_the_words_of_a_clock(locale, frame, times):
    hours = {frame.format(text): hour for text, hour in times.items()}
    assert_read(
        {text: None if n is None else MARCH_5 + timedelta(hours=n) for text, n in hours.items()},
        locale,
    )


@pytest.mark.parametrize(
    ("locale", "read", "refused"),
    [
        ("en", "3/5/24 | 3-5-24 | 3 5 24 | 3/5 2024 | 3/5, 2024", "3/5 24 | 3/5/024 | 3/5/4"),
        ("en", "Mar-5-24 | March 5, 24 | 5 March 24 | 5-Mar-24", "March 5-24 | 5 March - 24"),
        ("en", "5 March '24 | 2024 5 March | '24 March 5", "24 March 5 6 | 5 March at 24"),
        ("en", "Tue 3/5/2024 | 3/5/2024 Tue", "3 Tue 5 2024 | Tue Tue 3/5/2024 | March May 5 2024"),
        ("en", "2024:03:05 | -March 5, 2024", "-2024/03/05 | 03:05:2024 | March 5, 2024 +"),
        ("en", "03052024 | 2024065", "3052024 | 18240305_1430 | March 005 2024 | 5th 3rd 2024"),
        (
            "de",
            "5.3. 2024 | 5 III 2024 | 5.III.24",
            "III 5 2024 | 5 2024 III | 5III 2024 | 5:III:2024",
        ),
        ("de", "am 5. März 2024 | 5. März 2024 n. Chr.", "5. März 24 n. Chr. | 5. März 2024 um"),
        ("sv", "5:e mars 2024 | den 5 mars 2024", "5/3/2024"),
        ("ja", "2024/3/5 火 | 2024/3/5(火) | 令和6/3/5 | R6.3.5", "2024/3/5 月 | 2024年3月5月"),
        ("zh-cn", "二〇二四年三月五日 | 2024年3月5号 星期二", "2024年3月5日 星期一 | 2024年5日"),
        ("zh-tw", "113/3/5 | 1130305 | 民國113年3月5日", "民國2024年3月5日"),
        ("th", "5/3/2567 | 5 มีนาคม พ.ศ. 2567 | 5 มีนาคม ค.ศ. 2024", "5/3/67"),
        ("ar", "5 آذار/مارس 2024 | 5 مارس 2024 م", "5 آذار/أبريل 2024"),
        ("vi", "ngày 5 tháng 3 năm 2024 | 5 tháng 03, 2024", "tháng 3 năm 2024"),
    ],
)
def test_what_shows_the_role_of_a_number(locale, read, refused):
    expected = dict.fromkeys(read.split(" | "), MARCH_5) | dict.fromkeys(refused.split(" | "))
    assert_read(expected, locale)


@pytest.mark.parametrize(
    ("ending", "minutes"),
    [
        ("14:30:00-05:00", -300),
        ("14:30:00-05", -300),
        ("14:30+01", 60),
        ("14:30 +1:00", 60),
        ("14:30 EST-0500", -300),
        ("14:30Z", 0),
        ("14:30 UTC GMT", 0),
        ("14:30 GMT Europe/London", 0),
        *((text, None) for text in ("14:30 UTC (Asia/Tokyo)", "14:30 EST UTC", "14:30Z (CET)")),
        *((text, None) for text in ("14:30-0500", "14:30 +1", "14:30 +100", "14:30 + 01:00")),
        *((text, None) for text in ("14:30 +01:0", "14:30 +01.00", "+01:00 14:30", "14:30-")),
        *((text, None) for text in ("2:30 -05:00 pm", "14:30 GMT - 5", "14:30 +01:00.5")),
    ],
)
def test_what_follows_a_time_is_an_offset_only_if_it_can_be_nothing_else(ending, minutes):
    zone = UTC if minutes is None else timezone(timedelta(minutes=minutes))
    value = None if minutes is None else datetime(2024, 3, 5, 14, 30, tzinfo=zone)
    assert_read({f"March 5, 2024 {ending}": value})

"""Lunar dates with no pattern. The days are festivals, or else the almanacs' leap months."""

from datetime import datetime

import pytest

import momentpy as mp

NOW = datetime(2026, 6, 17, 10)
MID_AUTUMN, IN_LEAP_MONTH = datetime(2026, 9, 25), datetime(2025, 8, 1)


@pytest.mark.parametrize(
    ("tag", "text", "expected"),
    [
        ("zh", "农历八月十五", MID_AUTUMN),
        ("zh", "农历8月15日", MID_AUTUMN),
        ("zh", "阴历八月十五日", MID_AUTUMN),
        ("zh", "2026年农历八月十五", MID_AUTUMN),
        ("zh", "农历2026年8月15号", MID_AUTUMN),
        ("zh", "农历：2026-08-15", MID_AUTUMN),
        ("zh", "2026年8月15日（农历）", MID_AUTUMN),
        ("zh", "二〇二六年农历八月十五", MID_AUTUMN),
        ("zh", "农历丙午年八月十五", MID_AUTUMN),
        ("zh", "农历甲辰年正月初一", datetime(2024, 2, 10)),
        ("zh", "农历2026丙午年八月十五星期五", MID_AUTUMN),
        ("zh", "农历八月十五 晚上8点", MID_AUTUMN.replace(hour=20)),
        ("zh", "农历八月廿一", datetime(2026, 10, 1)),
        ("zh", "2027年正月初一", datetime(2027, 2, 6)),
        ("zh", "2026年五月初五", datetime(2026, 6, 19)),
        ("zh", "2025年腊月初八", datetime(2026, 1, 26)),
        ("zh", "农历2025年十二月初八", datetime(2026, 1, 26)),
        ("zh", "2025年冬月初一", datetime(2025, 12, 20)),
        ("zh", "2025年闰六月初八", IN_LEAP_MONTH),
        ("zh", "农历2025年闰6月8日", IN_LEAP_MONTH),
        ("zh", "2025/闰6/8", IN_LEAP_MONTH),
        ("zh", "农历2025年六月初八", datetime(2025, 7, 2)),
        ("zh-TW", "農曆八月十五", MID_AUTUMN),
        ("zh-HK", "農曆2026年8月15日", MID_AUTUMN),
        ("zh-SG", "农历八月十五", MID_AUTUMN),
        ("zh-u-ca-chinese", "2026丙午年八月十五", MID_AUTUMN),
        ("zh-u-ca-chinese", "2026年8月15日", MID_AUTUMN),
        ("en-u-ca-chinese", "Sixth Monthbis 8, 2025(yi-si)", IN_LEAP_MONTH),
        ("es-u-ca-chinese", "08-06bis-2025", IN_LEAP_MONTH),
        ("vi-u-ca-chinese", "Ngày 08 tháng 6 Nhuận năm 2025", IN_LEAP_MONTH),
        ("ko", "음력 8월 15일", MID_AUTUMN),
        ("ko", "2026년 음력 8월 15일", MID_AUTUMN),
        ("ko", "음력 2026. 8. 15.", MID_AUTUMN),
        ("ko", "2026년 8월 15일(음력)", MID_AUTUMN),
        ("ko", "음력 2026년(병오년) 8월 15일", MID_AUTUMN),
        ("ko", "음력 2025년 윤6월 8일", IN_LEAP_MONTH),
        ("ko", "음력 2025년 윤달 6월 8일", IN_LEAP_MONTH),
        ("ko", "음력 2027년 정월 1일", datetime(2027, 2, 7)),  # a day after China's
        # Nothing marks these.
        ("zh", "2026年8月15日", datetime(2026, 8, 15)),
        ("zh-u-ca-chinese", "2026-08-15", datetime(2026, 8, 15)),
    ],
)
def test_read(tag, text, expected):
    assert mp.parse(text, None, tag, now=NOW) == expected


def test_a_missing_year_is_the_current_lunar_one_unless_another_is_preferred():
    assert mp.parse("腊月初八", None, "zh", now=datetime(2026, 1, 5)) == datetime(2026, 1, 26)
    assert mp.parse("正月初一", None, "zh", now=NOW) == datetime(2026, 2, 17)
    assert mp.parse("正月初一", None, "zh", now=NOW, prefer="future") == datetime(2027, 2, 6)


@pytest.mark.parametrize(
    ("tag", "text", "reason"),
    [
        ("zh", "2026年闰六月初八", "no leap month 6"),
        ("zh", "农历2025年腊月三十", "has 29 days"),
        ("zh", "农历1899年正月初一", "1900 to 2100"),
        ("zh", "农历2026年13月1日", "from 1 to 12"),
        ("zh", "农历2026年八月十五星期一", "weekday"),
        ("zh", "农历2026年八月", "no day"),
        ("zh", "2023闰年2月5日", "闰"),
        ("zh", "农历2026乙巳年八月十五", "2026 is 丙午, not 乙巳"),
        ("zh", "2026年9月25日（农历八月十五）", "one date"),
        ("zh-TW", "99年農曆八月十五", "four-digit year"),
        ("zh-u-ca-gregory", "农历2026年8月15日", "lunar date"),
        ("ko", "음력 2051년 1월 1일", "1900 to 2050"),
        ("fr-u-ca-chinese", "8 6yuèbis 2025", "yuèbis"),
        ("vi", "15/8/2026 âm lịch", "lunar calendar that momentpy does not have"),
        ("ja", "旧暦2026年8月15日", "lunar calendar that momentpy does not have"),
    ],
)
def test_refused(tag, text, reason):
    with pytest.raises(mp.ParseError, match=reason):
        mp.parse(text, None, tag, now=NOW)


@pytest.mark.parametrize("mode", ["strict", "smart", "lenient"])
def test_no_pattern_takes_a_marked_date_for_gregorian(mode):
    assert mp.try_parse("农历2026年8月15日", "YYYY年M月D日", "zh", mode=mode) is None


def test_a_locale_file_brings_its_own_marks():
    mp.define_locale("en-moon", {"lunar": {"calendar": "chinese", "marks": ["lunar"]}})
    assert mp.parse("lunar 8/15/2026", None, "en-moon") == MID_AUTUMN

"""Calendar text names another week only for a day of another week."""

from datetime import datetime, timedelta

import pytest

import momentpy as mp

from ..differences import WEEK_WORDS

WEDNESDAY = datetime(2026, 6, 17, 10)
LAST_WEEK = {tag: words[0] for tag, words in WEEK_WORDS.items()}
LAST_WEEK |= {"yue": "上星期", "yue-Hans": "上星期", "gsw": "letzte", "ksh": "letzte"}
LAST_WEEK |= {"kl": "kingulleq", "vi-VN": "tuần trước", "zh-Hant": "上星期", "ko-KP": "지난주"}


@pytest.mark.parametrize(
    ("tag", "day", "text"),
    [
        ("zh-tw", 19, "星期五 10:00"),
        ("zh-tw", 21, "星期日 10:00"),
        ("zh-tw", 22, "下星期一 10:00"),
        ("zh-tw", 15, "本星期一 10:00"),
        ("zh-tw", 14, "2026/06/14 10:00"),
        ("zh-tw", 13, "上星期六 10:00"),
        ("zh-tw-u-fw-mon", 14, "上星期日 10:00"),
        ("ko", 15, "이번 주 월요일 오전 10:00"),
        ("vi", 21, "chủ nhật lúc 10:00"),
        ("vi", 22, "thứ hai tuần tới lúc 10:00"),
        ("vi", 15, "thứ hai tuần này lúc 10:00"),
        ("vi", 14, "chủ nhật tuần trước lúc 10:00"),
    ],
)
def test_the_days_around_a_wednesday(tag, day, text):
    assert mp.calendar(WEDNESDAY.replace(day=day), tag, now=WEDNESDAY) == text


@pytest.mark.parametrize("tag", LAST_WEEK)
def test_last_week_is_before_the_first_weekday(tag):
    first = mp.get_locale(tag).first_weekday
    for now in (WEDNESDAY + timedelta(days) for days in range(7)):
        for ago in range(2, 7):
            text = mp.calendar(now - timedelta(ago), tag, now=now)
            assert (LAST_WEEK[tag] in text) == (ago > (now.weekday() - first) % 7), text

"""Writing by strftime's directives, against the standard library."""

import pickle
import random
import sys
from datetime import UTC, date, datetime, time, timedelta, timezone
from zoneinfo import ZoneInfo

import pytest

import momentpy as mp

VALUE = datetime(2026, 3, 5, 14, 30, 7, 89_123)
ZONES = (
    None,
    UTC,
    ZoneInfo("Europe/Berlin"),
    ZoneInfo("America/St_Johns"),
    timezone(timedelta(hours=-3, seconds=7, microseconds=5)),
)
NOTATIONS = (mp.StrftimePattern, mp.CldrPattern, mp.Skeleton)
PYTHONS = "a A w d b B m y Y H I p M S f z Z j U W G u V %".split()
GLIBCS = "C h e g P k l F D T R r n t -d -m -H -I -M -S -j -y -e -U _d _m _H _j 0e 0k 0l".split()


def values():
    chance = random.Random(12)
    for _ in range(60):
        elapsed = timedelta(days=chance.random() * 73_000)
        yield (datetime(1900, 1, 1) + elapsed).replace(tzinfo=chance.choice(ZONES))
    for year in range(2020, 2029):  # Weeks are hardest at the turn of a year.
        yield from (datetime(year, 1, 1), datetime(year, 1, 3, 12), datetime(year, 12, 31))


def written(text, locale="en", value=VALUE):
    return mp.format(value, mp.StrftimePattern(text), locale)


@pytest.mark.parametrize("name", PYTHONS + (GLIBCS if sys.platform == "linux" else []))
def test_each_directive_equals_the_standard_librarys(name):
    text = f"<%{name}>"
    for value in values():
        assert written(text, "en", value) == value.strftime(text), value


@pytest.mark.parametrize("value", [VALUE.date(), VALUE.time(), time(0, 5, tzinfo=UTC)], ids=str)
def test_dates_and_times(value):
    text = "%A %d %B %Y %H:%M" if isinstance(value, date) else "%I:%M:%S.%f %p%z %Z"
    assert written(text, "en", value) == value.strftime(text)


def test_a_time_has_no_date():
    with pytest.raises(mp.PatternError, match='"%d" needs a date'):
        written("%H %d", "en", time(9))


def test_what_differs_between_systems_is_the_same_on_all():
    assert written("%Y %G %C %F", "en", date(5, 6, 1)) == "0005 0005 00 0005-06-01"
    assert written("%#d.%#m.") == written("%-d.%-m.") == "5.3."
    for value in (value for value in values() if value.tzinfo):
        assert written("%s", "en", value) == str(int(value.timestamp() // 1))
        assert value.isoformat().endswith(written("%:z", "en", value))
    assert written("[%:z]") == "[]"


@pytest.mark.parametrize(
    ("text", "locale", "expected"),
    [
        ("%A, %-d. %B %Y", "de", "Donnerstag, 5. März 2026"),
        ("%d %B", "ru", "05 марта"),
        ("%B %Y", "ru", "март 2026"),
        ("%-d %B", "pl", "5 marca"),
        ("%p %I:%M", "ja", "午後 02:30"),
        ("%d/%m, 100%%", "ar", "05/03, 100%"),
        ("%d/%m", "ar-u-nu-arab", "٠٥/٠٣"),
    ],
)
def test_the_locales_names_and_digits(text, locale, expected):
    assert written(text, locale) == expected


@pytest.mark.parametrize("locale", ["en", "de", "ru", "ar", "zh-cn", "th", "sw-KE"])
def test_the_locales_formats(locale):
    assert written("%x|%X|%c", locale) == mp.format(VALUE, "L|LTS|llll", f"{locale}-u-nu-latn")


def test_text_stays_text():
    text = "[YYYY] LL \\d {value} 'at' \0 é"
    assert written(text + " %Y") == text + " 2026"
    assert written("") == ""


@pytest.mark.parametrize("token", ["%Q", "%-B", "%^a", "%Ey", "%3f", "%::z", "%"])
def test_an_unknown_directive_is_named(token):
    with pytest.raises(mp.PatternError, match="is not a directive; use one of Y y") as caught:
        mp.StrftimePattern("%Y " + token)
    assert str(caught.value).startswith(f'"{token}"')


def test_a_spec_that_starts_with_a_percent_sign():
    moment = mp.Moment(VALUE.replace(tzinfo=ZoneInfo("Europe/Berlin")), locale="de")
    assert f"{moment:%A %H:%M %z}" == "Donnerstag 14:30 +0100"
    assert f"{moment:dddd HH:mm}" == "Donnerstag 14:30"
    assert f"{moment}" == "2026-03-05T14:30:07+01:00"
    with pytest.raises(mp.PatternError, match="%Q"):
        f"{moment:%Q}"


@pytest.mark.parametrize("notation", NOTATIONS)
def test_a_notation_is_a_value(notation):
    pattern = notation("yMd")
    assert pattern.text == "yMd"
    assert pickle.loads(pickle.dumps(pattern)) == pattern != notation("Md")
    assert eval(repr(pattern), {"momentpy": mp}) == pattern
    assert len({pattern, "yMd", *(kind("yMd") for kind in NOTATIONS)}) == 4
    with pytest.raises(AttributeError):
        pattern.text = "d"
    with pytest.raises(TypeError, match="made from a str"):
        notation(b"yMd")
    with pytest.raises(mp.PatternError, match="the limit is 1,024"):
        notation("d" * 2000)

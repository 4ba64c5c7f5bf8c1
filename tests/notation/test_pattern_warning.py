"""The warning for a pattern that is surely a mistake."""

import re
import warnings
from datetime import UTC, date, datetime

import pytest

import momentpy as mp

from ..questions import MACROS, TOKENS

VALUE = datetime(2026, 3, 5, 14, 30)
MOMENT = mp.Moment(VALUE.replace(tzinfo=UTC))
MISTAKE = "yyyy-MM-dd"


def caught_by(call):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        call()
    return caught


@pytest.mark.parametrize(
    ("pattern", "advice"),
    [
        ("%Y-%m-%d", 'momentpy.StrftimePattern("%Y-%m-%d") or "YYYY-MM-DD"'),
        ("on %B %-d", 'momentpy.StrftimePattern("on %B %-d") or "[on ]MMMM D"'),
        ("%x", 'momentpy.StrftimePattern("%x")'),
        ("%e %b", 'momentpy.StrftimePattern("%e %b")'),
        ("de", '(value, "LL", "de")'),
        ("pt_BR", '(value, "LL", "pt_BR")'),
        ("kk-KZ", '(value, "LL", "kk-KZ")'),
        ("en_US.UTF-8", '(value, "LL", "en_US.UTF-8")'),
        ("long", 'momentpy.Style("long")'),
        ("Short", 'momentpy.Style("short")'),
        ("yyyy-MM-dd", '"YYYY-MM-DD" or momentpy.CldrPattern("yyyy-MM-dd")'),
        ("EEEE, MMM d", '"dddd, MMM D" or momentpy.CldrPattern("EEEE, MMM d")'),
        ("yyyyMMdd", '"YYYYMMDD" or momentpy.CldrPattern("yyyyMMdd")'),
        ("yMMMd", 'momentpy.Skeleton("yMMMd")'),
        ("dd/mm/yyyy HH:mm", '"DD/MM/YYYY HH:mm"'),
        ("YYYY-MM-dd", '"YYYY-MM-DD"'),
        ("GGGG-MM-DD", '"YYYY-MM-DD"'),
        ("MMMM gg", '"MMMM YY"'),
        (mp.StrftimePattern("%G-%m-%d"), '"%Y-%m-%d"'),
        (mp.CldrPattern("YYYY-MM-dd"), '"yyyy-MM-dd"'),
        ("YYYY-[W]WW", '"GGGG-[W]WW"'),
        ("[Year] Y, W", '"[Year] GGGG, W"'),
        (mp.StrftimePattern("%Y-W%V"), '"%G-W%V"'),
        ("YYYY-MM-DD HH:mm ZZZ", '"YYYY-MM-DD HH:mm z"'),
        ("HH:MM", '"HH:mm"'),
        ("h.MM A", '"h.mm A"'),
        ("YYYY-MM-DD HH:MM:SS", '"YYYY-MM-DD HH:mm:ss"'),
        ("YYYYMMDDHHMM", '"YYYYMMDDHHmm"'),
        ("[MM] HH:MM DD/MM", '"[MM] HH:mm DD/MM"'),
        ("YYYY-mm-DD", '"YYYY-MM-DD"'),
        ("DD mm YYYY", '"DD MM YYYY"'),
        ("DD.mm.YYYY HH:mm", '"DD.MM.YYYY HH:mm"'),
        ("YYYY-mm-DD HH:MM", '"YYYY-MM-DD HH:mm"'),
        (mp.StrftimePattern("%F %H:%m"), '"%F %H:%M"'),
        (mp.StrftimePattern("%Y-%M-%d"), '"%Y-%m-%d"'),
        (mp.CldrPattern("yyyy-mm-dd HH:MM"), '"yyyy-MM-dd HH:mm"'),
        ("HH:MM:SSS", '"HH:mm:SSS"'),
        ("HH:MM:SS.SSS", '"HH:mm:ss.SSS"'),
        ("YY-[W]WW", '"GG-[W]WW"'),
        ("GGGG DDD", '"YYYY DDD"'),
        ("mm/DD mm:ss", '"MM/DD mm:ss"'),
        ("YYYY-MM-dd'T'HH", '"YYYY-MM-DD[T]HH"'),
        ("MMM do", '"MMM Do"'),
        ("DD MM EEE", '"DD MM ddd"'),
        ("%Y %Q", 'momentpy.StrftimePattern("%Y %Q")'),
        ("F j, Y", '"MMMM D, YYYY"'),
        ("H:i", '"HH:mm"'),
        ("g:i A", '"h:mm A"'),
        ("Y-m-d H:i:s", '"YYYY-MM-DD HH:mm:ss"'),
        ("d/m/y", '"DD/MM/YY"'),
        ("Ymd", '"YYYYMMDD"'),
        ("D, d M Y", '"ddd, DD MMM YYYY"'),
        ("M d, Y", '"MMM DD, YYYY"'),
        ("l jS F", '"dddd Do MMMM"'),
        ("N j, Y, P", '"MMM D, YYYY, h:mm a"'),
        ("SHORT_DATE_FORMAT", '"L"'),
    ],
)
def test_it_names_what_to_write(pattern, advice):
    with pytest.warns(mp.PatternWarning, match=re.escape(advice) + "$"):
        mp.format(VALUE, pattern)


def test_the_result_stays_moments():
    with pytest.warns(mp.PatternWarning):
        assert mp.format(VALUE, MISTAKE) == "2026-03-Th"


MIXED_UP = mp.StrftimePattern("%G-%m-%d")
CALLS = {
    "format by directives": lambda: mp.format(VALUE, MIXED_UP),
    "parse by directives": lambda: mp.parse("2026-03-05", MIXED_UP),
    "format": lambda: mp.format(VALUE, MISTAKE),
    "format a date": lambda: mp.format(date(2026, 3, 5), MISTAKE, "de", tz="UTC"),
    "Moment.format": lambda: MOMENT.format(MISTAKE),
    "f-string": lambda: f"{MOMENT:yyyy-MM-dd}",
    "calendar": lambda: mp.calendar(VALUE, now=VALUE, formats={"same_day": MISTAKE}),
    "Moment.calendar": lambda: MOMENT.calendar(now=MOMENT, formats={"same_else": MISTAKE}),
    "compile": lambda: mp.compile(MISTAKE),
    "parse": lambda: mp.parse("2026-03-05", [MISTAKE, "YYYY-MM-DD"]),
    "try_parse": lambda: mp.try_parse("2026-03-05", MISTAKE),
    "parse_details": lambda: mp.parse_details("2026-03-05", MISTAKE),
    "moment": lambda: mp.moment("2026-03-05", ["YYYY-MM-DD", MISTAKE]),
    "utc": lambda: mp.utc("2026-03-05", ["YYYY-MM-DD", MISTAKE]),
}


@pytest.mark.parametrize("name", CALLS)
def test_every_call_warns_once_at_the_callers_line(name):
    call = CALLS[name]
    for _ in range(2):
        [warning] = caught_by(call)
        assert warning.category is mp.PatternWarning
        assert (warning.filename, warning.lineno) == (__file__, call.__code__.co_firstlineno)


MEANT = r"""
    ha|h:mma|hmm|kk-mm|kk.mm|mm:ss|hh.mm|gg-ww|wo|ha z|dd D MMM|dd HH:mm|YYYY-MM-DD dd|MMMM yyyy
    |NNNNy年M月D日|GGGG-WW-E|gggg-ww-d|MMM [day] d|L dd|DDD d MMM|100% D|D%M%YYYY|DD%MM|S%|[%Y] YYYY
    |\%\Y|[de]|[long]|MMMM do [weekday]
    |Y-M-D H:m:s|Y-M-DTH:m|D/M/Y|M Y|H:m d|Y M D d|H:m in Y|m:s|D[d] H[h] m[m]|HH MM/DD|H時M月D日
    |YYYYMMDDHH|YYYYMMDDHHmm|HH:mm:ss.SS|YYYY-MM-DD [W]WW|gggg-[w]ww MMM D|YYYY wo
    |Z ZZ|[ZZZ]|DD mm:ss|%Q|qq|dd mm|dd d MM|GGGG YYYY MM|GGGG YYYY WW
"""


def test_what_a_moment_user_could_mean_is_silent():
    patterns = [*TOKENS, *MACROS, *(pattern.strip() for pattern in MEANT.split("|"))]
    for name in mp.available_locales("bundled"):
        patterns += mp.get_locale(name)._dialect.formats.values()
    assert caught_by(lambda: [mp.format(VALUE, pattern) for pattern in set(patterns)]) == []


def test_the_other_notations_are_silent():
    patterns = (mp.CldrPattern(MISTAKE), mp.StrftimePattern("%Y"), mp.Skeleton("yMMMd"))
    patterns += (mp.StrftimePattern("%G-W%V %D %T"), mp.CldrPattern("Y-ww"), mp.Skeleton("HM"))
    assert caught_by(lambda: [mp.format(VALUE, pattern) for pattern in patterns]) == []


@pytest.mark.parametrize(
    ("pattern", "is_mistake"),
    [
        *((each, True) for each in ("DD/MM HH MM", "mm/YYYY", "DD-mm", "YYYY mm DD", "MM:ss")),
        *((each, False) for each in ("HH MM", "mm YYYY", "DD mm", "YYYY-MM-DD mm", "HH.MM.YYYY")),
        *((each, False) for each in ("GGGG-MM-DD WW", "YYYY-MM-DD [W]WW", "GGGG", "HH:MMM")),
    ],
)
def test_a_space_shows_a_mistake_only_if_other_fields_bear_it_out(pattern, is_mistake):
    assert bool(caught_by(lambda: mp.format(VALUE, pattern))) == is_mistake

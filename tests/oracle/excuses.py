"""Where momentpy reads a text otherwise than Moment on purpose.

Each excuse has the name of a row in docs/differences.md. It says which texts it is about and
checks what we give for them: a date that Moment itself vouches for, or an error for that cause.
"""

import re
from datetime import datetime, timedelta

import momentpy as mp

from ..hunt.words import customary_calendars, plain
from ..parts import joined
from .cases import WORD_TOKENS, stamp

MONTH = ("MMM", "MMMM")
WEEKDAY = ("dd", "ddd", "dddd")
PERIOD = ("A", "a")
DAY = ("D", "DD", "Do")
CANNOT_READ_ITSELF = (
    "be ca el eo fi ga gom-deva gom-latn hr hy-am lt mt oc-lnc sd si ta tg ug-cn uk ur zh-cn"
).split()
# The years that look like those of a locale's other calendar.
OTHER_YEARS = {"buddhist": range(2400, 10_000), "roc": range(300), "japanese": range(100)}
OTHER_YEARS |= {"persian": range(1200, 1600), "islamic-umalqura": range(1200, 1700)}
OTHER_YEARS |= {"hebrew": range(5000, 6200)}


def _gives_what_is_meant(d):
    return d.ours in d.meant


def _refuses(d, cause):
    return d.ours is None and bool(re.search(cause, d.problem))


def _is_lenient(d):
    return d.case.mode == "lenient"


def _is_as_written(d):
    """Whether `format` writes this very text, apart from its case, for the date that we give."""
    if d.ours is None or not isinstance(d.case.pattern, str):
        return False
    written = mp.format(datetime.fromisoformat(d.ours), d.case.pattern, d.case.locale)
    return written.upper() == d.case.text.upper()


def _missed(d, *tokens):
    """Whether Moment passed over one of the tokens, or failed on a pattern that has one."""
    return any(token in d.unused_tokens for token in tokens) or (
        d.theirs is None and d.case.has(*tokens)
    )


def own_output(d):
    if _is_lenient(d) or d.theirs or d.case.locale not in CANNOT_READ_ITSELF:
        return False
    is_spelled_right = d.case.has(*WORD_TOKENS, "Do") and not d.case.damaged(*MONTH, *WEEKDAY)
    return (_is_as_written(d) or is_spelled_right) and _gives_what_is_meant(d)


def other_output(d):
    is_refused_in_strict = not _is_lenient(d) and d.theirs is None
    return is_refused_in_strict and _is_as_written(d) and _gives_what_is_meant(d)


def short_month(d):
    if _is_lenient(d) or d.theirs or not d.case.has("MMM"):
        return False
    return d.case.locale in ("ar-ps", "fy") and _gives_what_is_meant(d)


def name_cut_short(d):
    if _is_lenient(d) or d.ours:
        return False
    if d.case.locale == "si":
        return d.case.damaged(*PERIOD) and _refuses(d, "day period")
    return d.case.locale in ("br", "hi", "mi", "pl") and d.case.damaged(*MONTH)


def hour_and_period(d):
    is_changed = d.case.word("h", "hh") != d.case.now_in("h", "hh")
    return not _is_lenient(d) and is_changed and _refuses(d, "day period")


def night(d):
    """The hour that we give is the one of the two that lies nearer to the period's own hours."""
    if not (d.ours and d.theirs and d.case.has(*PERIOD)):
        return False
    ours, theirs = datetime.fromisoformat(d.ours), datetime.fromisoformat(d.theirs)
    locale = mp.get_locale(d.case.locale)
    word = locale.meridiem(d.case.value.hour, d.case.value.minute)
    own = [minute for minute in range(0, 1440, 30) if locale.meridiem(*divmod(minute, 60)) == word]

    def distance(value):
        gaps = (abs(value.hour * 60 + value.minute - minute) for minute in own)
        return min(min(gap, 1440 - gap) for gap in gaps)

    is_half_a_day_off = abs(ours - theirs) == timedelta(hours=12) and ours.date() == theirs.date()
    return is_half_a_day_off and distance(ours) <= distance(theirs)


def end_of_day(d):
    if d.theirs or not d.ours or not d.case.has(*WEEKDAY):
        return False
    hour = d.case.now_in("H", "HH")
    next_day = f"{d.case.value + timedelta(1):%Y-%m-%d}T00:00:00.000+00:00"
    return hour.strip().isdecimal() and int(hour) == 24 and d.ours == next_day


def unix_fraction(d):
    if d.case.pattern != "X" or not (d.ours and d.theirs and _has_year_in_range(d.theirs)):
        return False
    lost = datetime.fromisoformat(d.ours) - datetime.fromisoformat(d.theirs)
    return lost == timedelta(milliseconds=1) and "." in d.case.text


def _has_year_in_range(stamped):
    return bool(re.match(r"(?!0000)\d{4}-", stamped))


def year_out_of_range(d):
    if not d.theirs or _has_year_in_range(d.theirs):
        return False
    if isinstance(d.case.pattern, str):
        return _refuses(d, "year is outside|0 to 10000")
    others = [p for p in d.case.pattern if _has_year_in_range(d.theirs_by(p) or "")]
    return d.ours is None or d.ours in map(d.theirs_by, others)


def week_dates(d):
    return d.case.locale in ("ar-kw", "dv") and d.case.has("ww") and _gives_what_is_meant(d)


def unread_word(d):
    if not _is_lenient(d) or not _missed(d, *WORD_TOKENS, "Do"):
        return False
    # A weekday is checked against the date that was meant, as Moment checks it in English.
    is_wrong_day = d.case.has(*WEEKDAY) and not d.meant and _refuses(d, "the weekday of")
    return _gives_what_is_meant(d) or is_wrong_day


def longer_name(d):
    """Moment takes the start of a name for a shorter name."""
    if not (_is_lenient(d) and d.theirs and _has_year_in_range(d.theirs)):
        return False
    taken = datetime.fromisoformat(d.theirs)
    for whole, shortest in ((WEEKDAY, ("dd",)), (MONTH, MONTH)):
        starts = [mp.format(taken, token, d.case.locale).upper() for token in shortest]
        word = d.case.word(*whole).upper()
        if any(word != start and word.startswith(start) for start in starts):
            return _gives_what_is_meant(d)
    return False


def _fits(pattern, text, separator):
    """Whether a text has the numbers of an all-numeric pattern, padded or not."""
    pieces = re.split("([A-Za-z]+)", pattern)
    tokens, literals = pieces[1::2], pieces[2::2]
    regex = r"\s*"
    for n, (token, literal) in enumerate(zip(tokens, literals, strict=True)):
        regex += {"YYYY": r"(\d{4}|\d\d)" if n == 2 else r"\d{4}", "YY": r"\d\d"}.get(
            token, r"\d\d?"
        )
        if literal in ("-", "/"):
            literal = separator or literal
        regex += r"\s+" if literal == " " else rf"\s*{literal}\s*"
    return re.fullmatch(regex, text)


def list_of_patterns(d):
    if not (_is_lenient(d) and isinstance(d.case.pattern, list)):
        return False
    own, other = (
        [d.theirs_by(pattern) for pattern in d.case.pattern if _fits(pattern, d.case.text, marks)]
        for marks in (None, "[-/.]")
    )
    own, other = ([v for v in values if v and _has_year_in_range(v)] for values in (own, other))
    return (own or len(set(other)) == 1) and d.ours == (own or other)[0]


def smart_first(d):
    if not (_is_lenient(d) and d.ours and isinstance(d.case.pattern, str)):
        return False
    return d.ours == d.in_smart_mode and _gives_what_is_meant(d)


def unknown_name(d):
    if not _is_lenient(d):
        return False
    names = ((MONTH, "a month"), (WEEKDAY, "a weekday"), (("N",), "an era"))
    return any(d.case.damaged(*tokens) and _refuses(d, f'{a}|" could be') for tokens, a in names)


def month_passed(d):
    """Damage ahead of a month's name leads the scan past it, and Moment makes a month up."""
    is_passed = d.case.damaged_before(*MONTH) and _missed(d, *MONTH)
    return _is_lenient(d) and is_passed and _refuses(d, "a month")


def foreign_order(d):
    is_worded = d.case.has(*MONTH) or re.search(r"\d\D*[^\W\d]\D*\d", d.case.text)
    is_astray = d.case.numbers_changed or {*DAY, "YYYY"}.intersection(d.unused_tokens)
    if not (_is_lenient(d) and is_worded and is_astray):
        return False
    return _refuses(d, "expected the (day|year), found")


def other_calendar(d):
    if not (_is_lenient(d) and d.theirs and _has_year_in_range(d.theirs)):
        return False
    year = int(d.theirs[:4])
    for calendar in customary_calendars(d.case.locale):
        tag = f'.* "{d.case.locale}-u-ca-{calendar}"'
        if year in OTHER_YEARS.get(calendar, ()) and _refuses(d, f" {year} looks like{tag}"):
            return True
        has_two_digits = f"{year % 100:02}" in plain(d.case.text) and 1969 <= year <= 2068
        if has_two_digits and _refuses(d, f" 0?{year % 100} could be{tag}"):
            return True
        if (has_two_digits or year < 1000) and _refuses(d, f"date of the {calendar} calendar{tag}"):
            return True
    return False


def leap_second(d):
    second = d.case.now_in("s", "ss").strip()
    if d.theirs or not (_is_lenient(d) and second.isdecimal() and int(second) == 60):
        return False
    as_59 = [p._replace(text="59") if p.token in ("s", "ss") else p for p in d.case.parts]
    return d.ours == d.theirs_by(d.case.pattern, joined(as_59))


EXCUSES = [
    own_output,
    other_output,
    short_month,
    name_cut_short,
    hour_and_period,
    night,
    end_of_day,
    unix_fraction,
    week_dates,
    list_of_patterns,
    smart_first,
    year_out_of_range,
    unread_word,
    longer_name,
    unknown_name,
    month_passed,
    foreign_order,
    other_calendar,
    leap_second,
]


def excuse_for(difference):
    return next((each for each in EXCUSES if each(difference)), None)


def rfc_2822_offset(text, theirs, ours):
    offset = re.search(r"([+-]\d\d)(\d\d)\s*$", text)
    if not (offset and theirs and ours.error and "offset" in str(ours.error)):
        return False
    return int(offset[2]) > 59 or not -1200 <= int(offset[1] + offset[2]) <= 1400


def rfc_5322_spaces(text, theirs, ours, ask_moment):
    """Moment gives our date once the spaces stand where it wants them."""
    spaced = re.sub(r"(?<=\d)(?=[A-Za-z+-])|(?<=[A-Za-z,])(?=\d)", " ", text)
    spaced = re.sub(r"\s*:\s*", ":", re.sub(r"\s+,", ",", spaced))
    return not theirs and stamp(ours.value) == ask_moment(spaced)


def mail_year(text, theirs, ours):
    """Moment takes four digits below 1000 for two or three. The date is otherwise Moment's."""
    digits = re.search(r"[A-Za-z]{3}\s*(0\d{3})\s", text)
    if not (digits and theirs):
        return False
    if ours.value is None:
        return bool(re.search(f"weekday of {digits[1]}-|year is outside", str(ours.error)))
    moved = datetime.fromisoformat(theirs).astimezone(ours.value.tzinfo)
    return ours.value == moved.replace(year=int(digits[1]))


def standard_excuse(standard, text, theirs, ours, ask_moment):
    """The name of the row that excuses a difference over ISO 8601 or RFC 2822, or None."""
    if theirs and not _has_year_in_range(theirs):
        is_for_the_year = re.search("year is outside|0 to 10000", str(ours.error))
        return year_out_of_range.__name__ if is_for_the_year else None
    if standard == "RFC_2822" and rfc_2822_offset(text, theirs, ours):
        return rfc_2822_offset.__name__
    if standard == "RFC_2822" and mail_year(text, theirs, ours):
        return mail_year.__name__
    if standard == "RFC_2822" and rfc_5322_spaces(text, theirs, ours, ask_moment):
        return rfc_5322_spaces.__name__
    return None

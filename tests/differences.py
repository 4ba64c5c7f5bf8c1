"""Where momentpy's output differs from Moment's on purpose.

Each excuse has the name of a row in docs/differences.md, and says whether our text is the one that
the row promises. That text comes from Moment's, from CLDR or from the calendar.
"""

import re
from datetime import date, datetime, timedelta

from babel.dates import format_timedelta

from .questions import answer

FORTIETH = {"tr": ("'üncü", "'ıncı"), "az": ("-üncü", "-ıncı"), "tk": ("'ünji", "'ynjy")}
KLINGON_DIGITS = "pagh wa’ cha’ wej loS vagh jav Soch chorgh Hut".split()
# CLDR's name for a locale, where that is not Moment's.
IN_CLDR = {"gom-deva": "kok", "gom-latn": "kok_Latn", "ku": "ckb", "me": "sr_Latn_ME"}
IN_CLDR |= {"oc-lnc": "oc", "sr": "sr_Latn", "uz": "uz_Cyrl"}
NOT_IN_CLDR = ("tet", "tlh", "tzl", "x-pseudo")
SUNDAY = 6
FROM_SUNDAY = ("am-et", "bo", "ko", "ta", "zh-hk", "zh-mo", "zh-tw")
# Moment's words for last week, those for this week, and its coming day without "next week".
WEEK_WORDS = {
    "am-et": ("ያለፈው ሳምንት", "በዚህ ሳምንት", None),
    "az": ("keçən həftə", "bu həftə", "dddd [saat] LT"),
    "bo": ("བདུན་ཕྲག་མཐའ་མ", "བདུན་ཕྲག་འདི", "dddd, LT"),
    "kk": ("Өткен аптаның", "Осы аптаның", None),
    "km": ("សប្តាហ៍មុន", "សប្តាហ៍នេះ", None),
    "ko": ("지난주", "이번 주", None),
    "ky": ("Өткөн аптанын", "Ушул аптанын", None),
    "sd": ("گزريل هفتي", "هن هفتي", "dddd [تي] LT"),
    "ta": ("கடந்த வாரம்", "இந்த வாரம்", None),
    "tet": ("semana kotuk", "semana ne’e", None),
    "tg": ("ҳафтаи гузашта", "ҳафтаи ҷорӣ", "dddd [соати] LT"),
    "vi": ("tuần trước", "tuần này", "dddd [lúc] LT"),
    "yo": ("tólọ́", "yìí", "dddd [ni] LT"),
    "zh-hk": ("上", "本", "ddddLT"),
    "zh-mo": ("上", "本", "dddd LT"),
    "zh-tw": ("上", "本", "dddd LT"),
}


def disagreements(locale, questions, answers, excused=None):
    """The answers that differ with no excuse. `excused` counts those that have one."""
    found = []
    for question, theirs in zip(questions, answers, strict=True):
        ours = answer(locale, question)
        if ours == theirs:
            continue
        excuse = next((each for each in EXCUSES if each(locale, question, theirs, ours)), None)
        if excuse is None:
            found.append((question, theirs, ours))
        elif excused is not None:
            excused[excuse.__name__] += 1
    return found


def _same_but(theirs, ours, corrections):
    """Whether the texts are the same, but for some wrong pieces of one that the other has right."""
    while theirs != ours:
        for wrong, right in corrections:
            is_here = theirs.startswith(wrong) and ours.startswith(right)
            if is_here and _same_but(theirs[len(wrong) :], ours[len(right) :], corrections):
                return True
        if theirs[:1] != ours[:1]:
            return False
        theirs, ours = theirs[1:], ours[1:]
    return True


def _plain(text):
    return re.sub(r"\d", lambda digit: str(int(digit[0])), " ".join(text.split()))


def _in_cldr(locale, unit, count, suffix):
    name = IN_CLDR.get(locale, locale.replace("-", "_"))
    gap = timedelta(**{unit + "s": count})
    return _plain(format_timedelta(gap, unit, threshold=1e9, add_direction=suffix, locale=name))


def _seconds_asked(question):
    """The number of seconds, if the question sets the threshold that has them counted."""
    is_counted = question[0] == "humanize" and "ss" in (question[3] or {})
    return question[1]["seconds"] if is_counted else None


def fortieth(locale, question, theirs, ours):
    if locale not in FORTIETH or question[0] != "format":
        return False
    hundredth, own = FORTIETH[locale]
    return _same_but(theirs, ours, [("NaN", f"40{own}"), (f"40{hundredth}", f"40{own}")])


def one_second(locale, question, theirs, ours):
    if locale != "lt" or _seconds_asked(question) not in (1, -1) or theirs != "throws TypeError":
        return False
    return ours == _in_cldr(locale, "second", _seconds_asked(question), question[2])


def seconds_number(locale, question, theirs, ours):
    count = _seconds_asked(question)
    return locale == "dv" and count and ours == theirs.replace("d%", str(abs(count)))


def seconds_space(locale, question, theirs, ours):
    is_asked = locale == "et" and _seconds_asked(question)
    return is_asked and ours == theirs.replace("sekundi", " sekundi")


def seconds_word(locale, question, theirs, ours):
    count = _seconds_asked(question)
    if locale not in ("be", "tg", "tk") or not count:
        return False
    # Only Belarusian inflects the word, and its phrase for the future ends with it.
    phrase = _in_cldr(locale, "second", abs(count), question[2] and locale == "be")
    word = "сония" if locale == "tg" else phrase.split()[-1]
    return ours == theirs.replace("seconds", word)


def weeks(locale, question, theirs, ours):
    english = re.search(r"a week|(\S+) weeks", theirs)
    if question[0] != "humanize" or not english or locale.startswith("en"):
        return False
    _, parts, suffix, thresholds = question
    count = round(parts["days"] / 7)
    if locale not in NOT_IN_CLDR:
        in_cldr = _in_cldr(locale, "week", count, suffix)
        if not re.fullmatch(r"[+-]?\d+ w", in_cldr):
            return _plain(ours) == in_cldr
    # Days are compared with Moment's in their own right.
    return ours == answer(locale, ("humanize", parts, suffix, {"d": 7 * thresholds["w"]}))


def klingon_thousands(locale, question, theirs, ours):
    years = abs(question[1].get("years", 0)) if question[0] == "humanize" else 0
    if locale != "tlh" or years < 1000:
        return False
    return ours == f"{KLINGON_DIGITS[years // 1000]}SaD {theirs.removeprefix('pagh ')}"


def _week(day, first_of_week_1):
    """The week-year and week, where weeks start on Sunday and week 1 holds that day of January."""
    # The calendar repeats in 400 years, so this keeps clear of the years 0 and 10000.
    shift = 2000 - day.year // 400 * 400
    day = day.replace(year=day.year + shift)
    for year in (day.year + 1, day.year, day.year - 1):
        anchor = date(year, 1, 1) + timedelta(first_of_week_1 - 1)
        start = anchor - timedelta(anchor.isoweekday() % 7)
        if start <= day:
            return year - shift, (day - start).days // 7 + 1
    raise AssertionError(day)


def kuwait_weeks(locale, question, theirs, ours):
    if locale != "ar-kw" or question[0] != "format" or not re.search("w|gg", question[2]):
        return False
    day = date.fromisoformat(question[1][:10])
    # Moment's setting asks for the week that holds the day six days before 1 January.
    written = [
        (str(week), f"{week:02}", f"{year % 100:02}", f"{year:04}", f"{year:05}")
        for year, week in (_week(day, -5), _week(day, 1))
    ]
    return _same_but(
        theirs, ours, {pair for pair in zip(*written, strict=True) if len({*pair}) > 1}
    )


def this_week(locale, question, theirs, ours):
    if locale not in WEEK_WORDS or question[0] != "calendar":
        return False
    value, now = map(datetime.fromisoformat, question[1:])
    days = (value.date() - now.date()).days
    first = SUNDAY if locale in FROM_SUNDAY else 0
    is_this_week = 0 <= (now.weekday() - first) % 7 + days < 7
    is_disputed = value.weekday() == first == SUNDAY
    last, this, coming = WEEK_WORDS[locale]
    # Patterns are compared with Moment's in their own right.
    if 2 <= days <= 6 and coming and (is_this_week or is_disputed):
        return ours == answer(locale, ("format", question[1], coming))
    if -6 <= days <= -2 and is_this_week and is_disputed:
        return ours == answer(locale, ("format", question[1], "L LT"))
    return -6 <= days <= -2 and is_this_week and ours == theirs.replace(last, this, 1)


EXCUSES = [
    fortieth,
    one_second,
    seconds_number,
    seconds_space,
    seconds_word,
    weeks,
    klingon_thousands,
    kuwait_weeks,
    this_week,
]

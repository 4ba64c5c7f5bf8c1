"""Where momentpy's output differs from Moment's on purpose. docs/differences.md gives each."""

import re

from .questions import answer

FORTIETH = {"tr": "'ıncı", "az": "-ıncı", "tk": "'ynjy"}
OWN_SECONDS = {"be": "секунд[аыу]?", "tg": "сония", "tk": "sekunt"}


def agrees(locale, question, theirs):
    """Whether momentpy's answer is Moment's, with exactly the listed corrections."""
    ours = answer(locale, question)
    return ours == theirs or any(excuse(locale, question, theirs, ours) for excuse in EXCUSES)


def disagreements(locale, questions, answers):
    pairs = zip(questions, answers, strict=True)
    return [(q, theirs, answer(locale, q)) for q, theirs in pairs if not agrees(locale, q, theirs)]


def _same_but(theirs, ours, wrong, right):
    parts = theirs.split(wrong)
    return len(parts) > 1 and re.fullmatch(right.join(map(re.escape, parts)), ours)


def fortieth(locale, question, theirs, ours):
    return locale in FORTIETH and _same_but(theirs, ours, "NaN", f"40{FORTIETH[locale]}")


def seconds(locale, question, theirs, ours):
    if question[0] != "humanize" or "ss" not in (question[3] or {}):
        return False
    if locale == "lt":
        return theirs == "throws TypeError" and re.search(r"\b1 sekund", ours)
    if locale == "dv":
        return _same_but(theirs, ours, "d%", "[0-9]+")
    if locale == "et":
        return _same_but(theirs, ours, "sekundi", " sekundi")
    return locale in OWN_SECONDS and _same_but(theirs, ours, "seconds", OWN_SECONDS[locale])


def weeks(locale, question, theirs, ours):
    # test_relative.py checks the words themselves against CLDR.
    is_english = re.search("a week|weeks", theirs) and not locale.startswith("en")
    return question[0] == "humanize" and is_english and not re.search("a week|weeks", ours)


def klingon_thousands(locale, question, theirs, ours):
    years = abs(question[1].get("years", 0)) if question[0] == "humanize" else 0
    return locale == "tlh" and years >= 1000 and "SaD" in ours


def kuwait_weeks(locale, question, theirs, ours):
    # test_format.py checks the week numbers themselves.
    if locale != "ar-kw" or question[0] != "format" or not re.search("w|gg", question[2]):
        return False
    return re.sub("[0-9]+", "0", ours) == re.sub("[0-9]+", "0", theirs)


EXCUSES = [fortieth, seconds, weeks, klingon_thousands, kuwait_weeks]

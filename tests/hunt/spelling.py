"""Fields in words and numerals: how samples spell them, and how the judge gets digits back."""

import re

import babel.dates

from ..parts import Part

ROMAN = "I II III IV V VI VII VIII IX X XI XII".split()
HAN_DIGITS = "〇一二三四五六七八九"
HEBREW_LETTERS = {
    letter: (n % 9 + 1) * 10 ** (n // 9) for n, letter in enumerate("אבגדהוזחטיכלמנסעפצקרשת")
}
CLOCK_WORDS = {"noon": {"en": "noon", "fr": "midi"}, "midnight": {"en": "midnight", "fr": "minuit"}}


def _han(number):
    tens, ones = divmod(number, 10)
    return HAN_DIGITS[tens] * (tens > 1) + "十" * (tens > 0) + HAN_DIGITS[ones] * (ones > 0)


def spelled(value, name, locale):
    if name in CLOCK_WORDS:
        return [Part("hour", CLOCK_WORDS[name][locale])]
    if name == "period":
        # CLDR's words for the hours around midnight and noon are not for a twelve-hour clock.
        return [
            Part("period", babel.dates.format_time(value.replace(minute=1), "B", locale=locale))
        ]
    if name == "Roman":
        return [Part("month", ROMAN[value.month - 1])]
    if name == "'YY":
        return [Part("", "'"), Part("year", f"{value:%y}")]
    year = "".join(HAN_DIGITS[int(digit)] for digit in str(value.year))
    texts = [year, "年", _han(value.month), "月", _han(value.day), "日"]
    return [*map(Part, ("year", "", "month", "", "day", ""), texts)]


_FROM_HAN = {_han(n): str(n) for n in range(1, 100)}
_FROM_WORDS = dict.fromkeys(CLOCK_WORDS["noon"].values(), "12時")
_FROM_WORDS |= dict.fromkeys(CLOCK_WORDS["midnight"].values(), "0時")
_FROM_WORDS |= {numeral.lower(): f"{month}月" for month, numeral in enumerate(ROMAN, 1)}


def _from_han(match):
    by_digits = match[0].translate(str.maketrans(HAN_DIGITS, "0123456789"))
    return _FROM_HAN.get(match[0], by_digits)


def _from_hebrew(match):
    return str(sum(HEBREW_LETTERS.get(letter, 0) for letter in match[0]))


def in_digits(parts, sample):
    """The parts with spelled numbers in digits. One that names its field gets a unit's mark."""
    has_han = bool(re.match(f"[{HAN_DIGITS}]", sample.text_of("year")))
    converted = []
    for field, text in parts:
        mark = ""
        if has_han:
            text = re.sub(f"[{HAN_DIGITS}十]+", _from_han, text)
        elif sample.text_of(field).lower() in _FROM_WORDS:
            text = re.sub("[A-Za-z]+", lambda word: _FROM_WORDS.get(word[0].lower(), word[0]), text)
            text, mark = (text[:-1], text[-1]) if text.endswith(("時", "月")) else (text, "")
        elif field in ("day", "year") and re.search("[׳״]", sample.text_of(field)):
            text = re.sub("[א-ת׳״]+", _from_hebrew, text)
        elif field in ("month", "weekday") and re.search(r"\D\d", sample.text_of(field)):
            if not text.isdecimal():
                text = re.sub(r"\d", "#", text, count=1)  # This digit is part of a name.
        elif field == "year" and converted and converted[-1].text.endswith("'"):
            mark = "年" if re.fullmatch(r"\d\d", text) else ""
        converted += [Part(field, text), Part("", mark)][: 1 + len(mark)]
    return converted

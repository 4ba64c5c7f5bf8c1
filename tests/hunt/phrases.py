"""Relative phrases, damaged, and whether what `interpret` makes of one is what it says."""

import re
import warnings
from collections import Counter
from datetime import datetime, timedelta
from functools import cache
from itertools import product

from dateutil.relativedelta import relativedelta

import momentpy as mp

from ..parts import Part, joined
from . import words
from .damage import character_added, character_dropped, field_missing, none
from .judge import is_time_said
from .outcome import Outcome
from .samples import time_of_day

NOW = datetime(2026, 6, 17, 10, 20, 30)
# Each unit, and the largest count that `from_now` writes in it.
UNITS = {"minute": 44, "hour": 21, "day": 25, "month": 10, "year": 30}
BY_LETTER = {"ms": "millisecond", "s": "second", "m": "minute", "h": "hour", "d": "day"}
NEXT_SMALLER = {"hour": "minute", "minute": "second"}
STYLES = (None, None, "long", "short", "narrow")
COUNTS = [sign * count for sign in (1, -1) for count in (*range(1, 10), 10, 20, 30, 40)]
DAMAGES = (none, field_missing, character_dropped, character_added)


def interpreted(text, locale, **options):
    try:
        return mp.interpret(text, locale, now=NOW, **options)
    except mp.ParseError:
        return None


def _in_words(text):
    pieces = re.split(r"(\s+)", text)
    return [Part("" if piece.isspace() else "word", piece) for piece in pieces if piece]


def _letters(text):
    return re.sub(r"[\s\d.,:/-]", "", words.plain(text))


def _shifted(count, unit):
    if unit == "millisecond":
        return NOW + timedelta(milliseconds=count)
    return NOW + relativedelta(**{f"{unit}s": count})


def _counted(count, unit, locale, style):
    with warnings.catch_warnings(action="error", category=mp.LocaleNotFoundWarning):
        try:
            return mp.from_now(_shifted(count, unit), locale, now=NOW, style=style)
        except mp.LocaleNotFoundWarning:  # CLDR has no words for this language.
            return mp.from_now(_shifted(count, unit), locale, now=NOW)


def counted(rng, locale):
    """A phrase such as "3 days ago", with its count and unit."""
    unit, style = rng.choice(list(UNITS)), rng.choice(STYLES)
    count = rng.choice([1, -1]) * rng.choice([1, 2, 3, rng.randint(4, UNITS[unit])])
    return _counted(count, unit, locale, style), count, unit


@cache
def _meanings(locale):
    """The counts and units that each run of letters is written for."""
    meanings = {}
    for unit, count, style in product(UNITS, COUNTS, set(STYLES)):
        text = _counted(count, unit, locale, style)
        meanings.setdefault(_letters(text), set()).add((count, unit))
        # The word after the count may be cut to its initial: "2 y önce" for "2 yıl önce".
        initial = _letters(re.sub(r"(?<=\d )(\w)\w+", r"\1", text))
        meanings.setdefault(initial, set()).add((count, unit))
    return meanings


@cache
def _lengths_by_letters(locale):
    """The units that `format_duration` writes each run of letters for."""
    units = {}
    for unit, style in product(("millisecond", "second", "week"), ("short", "narrow")):
        with warnings.catch_warnings(action="ignore", category=mp.LocaleNotFoundWarning):
            text = mp.format_duration(
                timedelta(**{f"{unit}s": 3}), locale, style=style, units=[unit]
            )
        units.setdefault(_letters(text), set()).add(unit)
    return units


def _size(number):
    return float(number[1].replace(",", "."))


def _lengths(number, units):
    """What a number comes to in one of the units, or in that of a letter after it."""
    size = _size(number)
    for unit in {*units, BY_LETTER.get(number[2])} - {None}:
        is_counted_whole = unit in ("month", "year")
        months = round(size * (12 if unit == "year" else 1))
        yield relativedelta(months=months) if is_counted_whole else timedelta(**{f"{unit}s": size})


def _values_for(text, count, unit):
    """What a text can mean whose words are those for `count` of `unit`."""
    sign = 1 if count > 0 else -1
    numbers = list(
        re.finditer(r"((?:\d+[.,]|(?<!\w)\.)?\d+)\s*(ms\b|[smhd]\b)?", words.plain(text))
    )
    if not numbers:
        # With its count gone, "3 months ago" is "a month ago" or "last month" in some languages.
        period = mp.moment(_shifted(sign, unit), tz="UTC").start_of(unit)
        return {_shifted(count, unit), _shifted(sign, unit), period.datetime.replace(tzinfo=None)}
    # A stray digit may count the next smaller unit of the clock, as in "2 h 30".
    extras = list(_lengths(numbers[-1], [NEXT_SMALLER.get(unit)]))
    firsts = [NOW + sign * length for length in _lengths(numbers[0], [unit])]
    if len(numbers) == 1:
        return {*firsts, *(_shifted(count, unit) + sign * extra for extra in extras)}
    extras += [timedelta()] if _size(numbers[-1]) == 0 else []
    return {first + sign * extra for first in firsts for extra in extras if len(numbers) == 2}


def _is_field_said(reading, text):
    """Without its direction, "3 h" is a time of day, "3月" a month and "13年" a year."""
    numbers = re.findall(r"\d+", words.plain(text))
    field = getattr(reading.value, reading.precision, -1)
    forms = (field, field % 12 or 12) if reading.precision == "hour" else (field, field % 100)
    return bool(reading.assumed) and len(numbers) == 1 and int(numbers[0]) in forms


def _is_another_phrase(reading, text, count, unit):
    """As "9-2 h", "in 9 months, the 7th", "1/5 days ago" and "one o'clock" are."""
    plain, value = words.plain(text).strip(), reading.value
    if hours := re.match(r"(\d+) ?[-−](\d+) ?[^\W\d]", plain):
        ends = (value, reading.end)
        return [int(n) % 12 for n in hours.groups()] == [end and end.hour % 12 for end in ends]
    if unit == "month" and (day := re.search(r"\d.*\D(\d)\D{1,2}$", plain)):
        return value.date() == _shifted(count, unit).date().replace(day=int(day[1]) or 1)
    if hours := re.fullmatch(r"(\d+) 鐘([前後])", plain):  # Cantonese for hours
        return value == _shifted(int(hours[1]) * (-1 if hours[2] == "前" else 1), "hour")
    if decades := re.search(r"(\d+) tiar", plain):  # Norwegian "tiår", without its ring
        return value == _shifted(10 * int(decades[1]) * count // abs(count), "year")
    if re.fullmatch("(بعد|خلال|قبل|منذ) يوم احد", plain):  # Arabic "one" is now "Sunday".
        return value.weekday() == 6
    if clock := re.fullmatch(r"(\d) ?over (\d+) uur", plain):  # Dutch for "3 past 3"
        return (value.minute, value.hour % 12) == (int(clock[1]), int(clock[2]) % 12)
    if share := re.match(r"\D*(\d)/([1-9])(?!\d)", plain):
        whole = _shifted(count // abs(count), unit) - NOW
        return value == NOW + whole * int(share[1]) / int(share[2])
    is_in_words = unit == reading.precision == "hour" and not re.search(r"\d", plain)
    return is_in_words and "day" in reading.assumed and value.hour % 12 == abs(count)


def _weekday_names(value, locale):
    return {_letters(mp.format(value, token, locale)) for token in ("dd", "ddd", "dddd")}


def _cut_weekday_names(value, locale):
    names = _weekday_names(value, locale)
    return names | {name[:n] for name in names for n in range(3, len(name))}


def _is_word_for_day(text, locale, value):
    """Without its count, "24 days ago" may be "the day before yesterday", and "months" Monday."""
    if _letters(text) in _cut_weekday_names(value, locale) and not re.search(r"\d", text):
        return abs(value - NOW) < timedelta(7)
    days = (value.date() - NOW.date()).days
    with warnings.catch_warnings(action="ignore", category=mp.LocaleNotFoundWarning):
        word = mp.from_now(_shifted(days, "day"), locale, now=NOW, numeric="auto")
    return abs(days) == 2 and words.plain(text).strip() == words.plain(word)


def counted_readings(rng, locale):
    while True:
        written, count, unit = counted(rng, locale)
        texts = [joined(damage(rng, _in_words(written))) for damage in DAMAGES]
        yield [_read_counted(text, locale, written, count, unit) for text in texts]


def _read_counted(text, locale, written, count, unit):
    if not (reading := interpreted(text, locale)):
        return None
    # The damage may have made one phrase into another, as "3mo ago" into "3m ago".
    meanings = set(_meanings(locale).get(_letters(text), ()))
    length = mp.humanize(_shifted(abs(count), unit) - NOW, locale)
    if _letters(text) == _letters(written) or _letters(text) != _letters(length):
        meanings.add((count, unit))
    for word in text.split():  # What is left of a unit may be the short form of another.
        meanings |= {
            (count, other) for other in _lengths_by_letters(locale).get(_letters(word), ())
        }
    if re.match(r"-\d", words.plain(text)):
        meanings = {(-abs(count), unit) for count, unit in meanings}
    is_said = any(reading.value in _values_for(text, *meaning) for meaning in meanings)
    is_said = is_said or (text != written and _is_field_said(reading, text))
    is_said = is_said or _is_word_for_day(text, locale, reading.value)
    is_said = is_said or (text != written and _is_another_phrase(reading, text, count, unit))
    return Outcome(text, written, reading.value, is_said)


def calendar_readings(rng, locale):
    """Phrases such as "Last Monday at 2:30 PM"."""
    while True:
        day = NOW.replace(hour=0, minute=0, second=0) + timedelta(rng.randint(-6, 6))
        value = day + timedelta(minutes=rng.randrange(1440))
        written, sample = mp.calendar(value, locale, now=NOW), time_of_day(value, locale)
        before, time, after = written.partition(joined(sample.parts))
        sample = sample._replace(parts=[*_in_words(before), *sample.parts, *_in_words(after)])
        is_phrase = time and str(NOW.year) not in words.plain(written)
        yield [_read_calendar(sample, each(rng, sample.parts)) for each in DAMAGES if is_phrase]


def _read_calendar(sample, parts):
    prefer = "past" if sample.value < NOW else "future"
    if not (reading := interpreted(joined(parts), sample.locale, prefer=prefer)):
        return None
    value = reading.value
    is_said = _is_day_said(value, sample, parts) and is_time_said(value, sample, parts)
    is_said = is_said or (
        _is_day_said(value, sample, parts) and is_range_said(reading, sample, parts)
    )
    is_said = is_said or is_split_in_two(reading, joined(parts), sample)
    is_said = is_said or (sample.locale == "vi" and _is_in_numbered_week(value, sample, parts))
    return Outcome(joined(parts), joined(sample.parts), value, is_said)


def is_split_in_two(reading, text, sample):
    """Whether a stray dash or slash made a range, with one of its ends on each side."""
    text, written = words.plain(text), words.plain(joined(sample.parts))
    start, end = reading.start, reading.end
    is_stray = len(re.findall("[-/]", text)) > len(re.findall("[-/]", written))
    if not (is_stray and start and end) or start == end:
        return False
    last = end if end.time() != datetime.min.time() else end - timedelta(1)
    if last == start:
        return False
    return any(
        _is_named(start, before, sample.locale) and _is_named(last, after, sample.locale)
        for before, after in re.findall(r"(\d+|[^\W\d]+)\W* ?(?=[-/] ?(\d+|[^\W\d]+))", text)
    )


def _is_named(value, piece, locale):
    """By the number of one of its fields, or by the start of its weekday's or month's name."""
    if piece.isdecimal():
        day = (value.year % 100, value.month, value.day)
        return int(piece) in (*day, value.hour, value.hour % 12, value.minute)
    names = {*_weekday_names(value, locale), _letters(mp.format(value, "MMMM", locale))}
    # A name may have two words, or take an ending.
    return any(n.startswith(piece) or n.endswith(piece) or n[:-1] == piece[:-1] for n in names)


def is_range_said(reading, sample, parts):
    """Whether damage left a range's mark between two numbers, and they are the reading's ends."""
    text = words.plain(joined(parts))
    if reading.start is None or reading.end is None or reading.start == reading.end:
        return False
    last = reading.end - timedelta(microseconds=1)
    # "à" has lost its accent.
    for found in re.finditer(r"(?<![\d:])(?=(\d+)(?::\d\d)? ?(?:--?|a) ?(\d+))", text):
        one, other = map(int, found.groups())
        is_new = f"{found[1]}-{found[2]}" not in words.plain(joined(sample.parts))
        as_hours = one % 12 == reading.start.hour % 12 and other % 12 == reading.end.hour % 12
        as_days = (one, other) == (reading.start.day, last.day) and one < other
        as_years = one == reading.start.year < last.year and other in (last.year, last.year % 100)
        is_timed = last - reading.start < timedelta(1) and max(one, other) <= 24
        if (as_hours and is_timed) or (is_new and as_days) or as_years:
            return True
    return False


def _is_day_said(value, sample, parts):
    """By its words, by a number beside its weekday, by what is left of a word, or by nothing."""
    ends_day = value.hour == 0 and re.search(r"(?<![\d:])24(?!\d)", words.plain(joined(parts)))
    if sample.value.date() in (value.date(), ends_day and value.date() - timedelta(1)):
        return True
    is_small_hour = value.hour < 6 and sample.text_of("period") and parts != sample.parts
    is_after_night = is_small_hour and sample.text_of("period") == _night(sample.locale)
    if is_after_night and value.date() == sample.value.date() + timedelta(1):
        return True  # "Tomorrow night at 3"
    is_numbered = re.search(rf"(?<![\d:])0?{value.day}(?![\d:])", words.plain(joined(parts)))
    if is_numbered and value.weekday() == sample.value.weekday():
        return True
    if "ห้า" in joined(parts):  # Thai "next" has lost a letter, and is "five".
        return value.day == 5 and value.weekday() == sample.value.weekday()
    had, has = ([part for part in each if part.token == "word"] for each in (sample.parts, parts))
    if has != had and _counts_weeks(value, joined(parts), sample.locale):
        return True
    names = _cut_weekday_names(value, sample.locale)
    is_bare_time = abs(value.replace(tzinfo=None) - NOW) <= timedelta(1)
    return has != had and (is_bare_time or any(_letters(part.text) in names for part in has))


def _night(locale):
    """The word that the locale writes on both sides of midnight, if it has one."""
    late, early = (mp.format(NOW.replace(hour=hour), "A", locale) for hour in (23, 1))
    return late if late == early else None


def _counts_weeks(value, text, locale):
    """A Vietnamese weekday is a number, so what is left of "Tuesday next week" is "in 3 weeks"."""
    weeks, days = divmod(abs((value.date() - NOW.date()).days), 7)
    if locale != "vi" or days or not 2 <= weeks <= 7:
        return False
    number = mp.get_locale(locale).weekdays[weeks - 2].split()[-1]
    direction = "tới" if value > NOW else "trước"
    return text.strip().startswith(f"{number} tuần {direction}")


def _is_in_numbered_week(value, sample, parts):
    """A stray digit beside the word for a week gives its number, or a count of weeks."""
    left, written = (Counter(re.findall(r"\d", joined(each))) for each in (parts, sample.parts))
    digits = [int(digit) for digit in left - written]
    day, today = (mp.moment(each, locale=sample.locale, tz="UTC") for each in (value, NOW))
    weeks = abs(day.start_of("week").diff(today.start_of("week"), "weeks"))
    is_rest_kept = f"{value:%a %H:%M}" == f"{sample.value:%a %H:%M}"
    return is_rest_kept and digits in ([weeks], [int(mp.format(value, "w", sample.locale))])


def foreign_readings(rng, locale):
    """Whole phrases and dates, read by someone who does not know their language."""
    while True:
        phrase, count, unit = counted(rng, locale)
        day = datetime(1990, 1, 1) + timedelta(rng.randrange(15_000))
        date = mp.format(day, "D MMMM YYYY", locale)
        yield [_read_foreign(phrase, _shifted(count, unit)), _read_foreign(date, day)]


def _read_foreign(text, meant):
    # What English reads is English, whoever wrote it: "-1 m." is a minute and no French month.
    if interpreted(text, "en") or not (reading := interpreted(text, "en", languages="any")):
        return None
    # Macao writes "in 2 months" as its neighbours write "within 2 months".
    is_within = reading.start == NOW and reading.end == meant and text.endswith("內")
    return Outcome(text, text, reading.value, reading.value == meant or is_within)

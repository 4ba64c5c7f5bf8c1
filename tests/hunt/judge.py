"""Whether a damaged text bears out the date that was read from it.

The judge does not parse. Given the date, it looks for a role for each number of the text, such
that every field of the date is stated, no number is left over, and the numbers stand as they can
in a written date. It shares no code with the parser.
"""

import re
from datetime import timedelta
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import momentpy as mp

from ..parts import Part, joined
from . import words
from .damage import STRAYS
from .spelling import ROMAN, in_digits

DATE = ("year", "month", "day")
CLOCK = ("hour", "minute", "second", "fraction")
UNIT_MARKS = {"年년": "year", "月월": "month", "日일号號": "day"}
UNIT_MARKS |= {"時时点點시": "hour", "分분": "minute", "秒초": "second"}
UNITS = {mark: unit for marks, unit in UNIT_MARKS.items() for mark in marks}
# Weekdays that are spelled as numbers are, in Arabic, Hebrew and the South Slavic languages.
NUMBER_WORDS = {"إثنين": "2", "اثنين": "2", "pet": "5", "пет": "5"}
NUMBER_WORDS |= {
    word: str(n) for n, word in enumerate("ראשון שני שלישי רביעי חמישי שישי".split(), 1)
}
HOUR_MARK = r"[hน]\b"  # A stray digit may cut one off the end of a month's name.


class Number(NamedTuple):
    """A run of digits, the text up to the next one, and its role if the text leaves no doubt."""

    digits: str
    after: str
    role: str | None


def is_said(value, sample, parts, unstated=()):
    """Whether `parts`, which are the sample's after damage, can be read as `value`.

    `unstated` holds the fields of the date that the reading does not claim to have found.
    """
    parts = _with_whole_offset(_with_whole_words(parts))
    variants = (parts, *_with_other_senses(value, sample, parts))
    return any(_is_said(value, sample, each, unstated) for each in variants)


def _with_other_senses(value, sample, parts):
    """The era "AM" is also the morning, what is left of "PTG" a zone, and "三" or "V" a weekday."""
    weekday = re.escape(mp.format(value, "dd", sample.locale))
    alone = re.compile(rf"(?<![^\W\d]){weekday}(?![^\W\d])", re.IGNORECASE)
    for n, part in enumerate(parts):
        if part.token == "era" and sample.text_of("era") == "AM":
            yield [*parts[:n], part._replace(token="period"), *parts[n + 1 :]]
        if part.token == "period" and part.text.lower() in words.GENERIC_ZONES:
            yield [*parts[:n], part._replace(token="zone"), *parts[n + 1 :]]
        if part.token == "weekday" and (day := NUMBER_WORDS.get(part.text.lower().strip("."))):
            yield [*parts[:n], Part("day", day), *parts[n + 1 :]]
        if (n, part.text, sample.locale) == (0, "AM", "de"):  # It is also "on".
            yield [part._replace(token=""), *parts[1:]]
        if part.token in ("month", "day") and alone.search(part.text):
            yield [*parts[:n], part._replace(text=alone.sub("", part.text)), *parts[n + 1 :]]


def _is_said(value, sample, parts, unstated):
    if not words.zone_is_said(value, sample, parts):
        return False
    wall = value.replace(tzinfo=None)
    is_unchanged = wall == sample.value.replace(tzinfo=None)
    if is_unchanged and _without_strays(parts) == _without_strays(sample.parts):
        return True
    parts = in_digits(parts, sample)
    sample = sample._replace(parts=in_digits(sample.parts, sample))
    parts = [part for part in parts if part.token != "zone"]
    if is_unchanged and _has_all_it_had(sample, parts):
        return True
    if not sample.pattern and _is_iso_8601_for(wall, words.plain(joined(parts)).strip()):
        return True
    numbers = _numbers(sample, parts)
    return any(
        _is_a_date(roles, numbers, day, sample, parts)
        for day, clock in _days_and_clocks(wall, sample, parts)
        for dated in _in_calendars(day, sample)
        for roles in _roles(numbers, dated | clock | dict.fromkeys(unstated, ()))
        if _states_clock(roles, clock, sample, parts)
        and _states_date({*roles, *unstated}, dated, sample, parts)
    )


def is_time_said(value, sample, parts):
    """The same for a text that names its day in words, and perhaps by a stray number."""
    numbers = _numbers(sample, parts)
    dated = {"year": (), "month": (), "day": _forms(value.day)}
    return value.tzinfo is None and any(
        _states_clock(roles, clock, sample, parts)
        and (not roles or _is_a_time(roles, numbers, sample, parts))
        for _, clock in _days_and_clocks(value, sample, parts)
        for roles in _roles(numbers, clock | dated)
    )


def _without_strays(parts):
    return re.sub(f"[{re.escape(STRAYS)}]", "", joined(parts))


def _with_whole_words(parts):
    """An x that strayed beside a Roman month is a part of it, as is a digit beside "AM"."""
    mended = list(parts)
    for n, part in enumerate(parts):
        stray = "x" if part.text in ROMAN else r"\d" if part.text == "AM" else None
        if not stray or part.token not in ("month", "era"):
            continue
        before, after = joined(parts[n - 1 : n]), joined(parts[n + 1 : n + 2])
        if re.search(rf"\W{stray}$", before):
            mended[n - 1 : n + 1] = Part("", before[:-1]), Part(part.token, before[-1] + part.text)
        elif re.match(rf"{stray}\W", after):
            mended[n : n + 2] = Part(part.token, part.text + after[0]), Part("", after[1:])
    return mended


def _with_whole_offset(parts):
    """A digit that strayed to an offset's end is a part of it, and a dash may start an offset."""
    mended = list(parts)
    last, end = parts[-1], joined(parts[-2:])
    if last.token in CLOCK[1:] and re.search(r"[\d\s]-\d\d$", end):
        if "-" in last.text[1:]:
            return [*parts[:-1], last._replace(text=last.text[:-3]), Part("zone", end[-3:])]
        return [*parts[:-2], Part("", end[:-3]), Part("zone", end[-3:])]
    for n, (zone, literal) in enumerate(pairwise(parts)):
        if zone.token == "zone" and not literal.token and re.match(r"\d\s", literal.text):
            mended[n] = zone._replace(text=zone.text + literal.text[0])
            mended[n + 1] = literal._replace(text=literal.text[1:])
    return mended


def _has_all_it_had(sample, parts):
    """Whether the damage left every digit, in its order, and something of every name."""
    had, has = ([p for p in each if p.token != "zone"] for each in (sample.parts, parts))
    same_digits = re.findall(r"\d", joined(had)) == re.findall(r"\d", joined(has))
    return same_digits and set(DATE) <= {part.token for part in has}


def _is_iso_8601_for(wall, text):
    """The forms of ISO 8601 that have fewer than three numbers in the date."""
    days = [f"{wall:%Y-%j}", f"{wall:%Y%j}", f"{wall:%Y%m%d}"]
    days += [f"{wall:%Y-%m}"] if wall.day == 1 else []
    whole = f"{wall: %H:%M:%S}"
    clocks = [whole[:n] for n in (0, 3, 6, 9) if whole[n:] == " 00:00:00"[n:]]
    return any(text == day + clock for day in days for clock in clocks)


def _numbers(sample, parts):
    text = words.plain(joined(parts))
    # A time of day that came through whole is a time of day, whatever else happened.
    timed = [n for n, part in enumerate(sample.parts) if part.token in CLOCK]
    clock = words.plain(joined(sample.parts[timed[0] : timed[-1] + 1])) if timed else None
    is_whole = len(timed) > 1 and any(
        parts[n : n + len(timed) * 2 - 1] == sample.parts[timed[0] : timed[-1] + 1]
        for n in range(len(parts))
    )
    found = list(re.finditer(rf"(?<!\d){re.escape(clock)}(?!\d)", text)) if is_whole else []
    prefix, suffix = map(words.plain, sample.month_frame)
    numbers = []
    for match in re.finditer(r"(\d+)(\D*)", text):
        role = UNITS.get(match[2].lstrip()[:1])
        if role == "second" and numbers and numbers[-1].after in (".", ","):
            numbers[-1], role = numbers[-1]._replace(role="second"), "fraction"
        is_framed = text[: match.start()].endswith(prefix) and match[2].startswith(suffix)
        if is_framed and (prefix or suffix):
            role = role or "month"
        if (era := words.plain(sample.text_of("era"))) and _leads_year(era, text, match, sample):
            role = role or "year"
        if len(found) == 1 and found[0].start() <= match.start() < found[0].end():
            role = role or "clock"
        if _is_hour_and_minute(match, sample):
            numbers.append(Number(match[1][:-2], ":", "hour"))
            numbers.append(Number(match[1][-2:], match[2], "minute"))
        else:
            numbers.append(Number(match[1], match[2], role))
    return numbers


def _leads_year(era, text, match, sample):
    """Whether a number touches an era that the sample's year touches too, as in "R3"."""
    is_usual = era + words.plain(sample.text_of("year")) in words.plain(joined(sample.parts))
    return is_usual and text[: match.start()].endswith(era)


def _is_hour_and_minute(match, sample):
    """Whether a number is a time with no colon: the sample's own, or one before AM or PM."""
    own = words.plain(sample.text_of("hour") + sample.text_of("minute"))
    is_timed = match[1] == own or re.match(r"[ap]m", match[2])
    return len(match[1]) in (3, 4) and is_timed and match[1] != words.plain(sample.text_of("year"))


def _days_and_clocks(wall, sample, parts):
    """The day, and how each field of the time may be written. Midnight also ends the day before."""
    clock = {
        "hour": {form for n in words.hours_for(wall.hour, sample, parts) for form in _forms(n)},
        "minute": _forms(wall.minute),
        "second": _forms(wall.second) | ({"60"} if wall.second == 59 else set()),
        "fraction": {
            f"{wall.microsecond:06}"[:n]
            for n in range(1, 7)
            if wall.microsecond % 10 ** (6 - n) == 0
        },
    }
    yield wall, clock
    if wall.hour == wall.minute == wall.second == 0 and wall.toordinal() > 1:
        yield wall - timedelta(1), clock | {"hour": {"24"}}


def _forms(number):
    return {str(number), f"{number:02}"}


def _in_calendars(day, sample):
    """How the year, month and day may be written, in each calendar that the text may be in."""
    for calendar in {"gregory", sample.calendar, *words.customary_calendars(sample.locale)}:
        year, month, date = day.year, day.month, day.day
        if calendar != "gregory":
            try:
                counted = mp.format(day, "Y M D", f"en-u-ca-{calendar}")
            except mp.PatternError:
                continue
            year, month, date = map(int, re.findall(r"-?\d+", counted))
        years = {str(year), f"{year:02}", f"{year:04}"}
        if calendar in ("roc", "hebrew"):
            years |= {f"{year % 1000:03}", str(year % 1000)}
        if sample.text_of("era"):
            years.add(f"{year:03}")
        if 1900 < day.year < 2100:
            years.add(f"{year % 100:02}")
        if sample.value.tzinfo and year >= 2000:
            # RFC 2822 counts three digits from 1900, and Moment those below 50 from 2000.
            years |= {str(year - 1900), f"{year - 2000:03}"}
        yield {"year": years, "month": _forms(month), "day": _forms(date), "calendar": calendar}


def _roles(numbers, forms, taken=()):
    """Every way to give each number a field of its own that it spells."""
    if len(taken) == len(numbers):
        yield taken
        return
    number = numbers[len(taken)]
    allowed = {None: DATE + CLOCK, "clock": CLOCK}.get(number.role, [number.role])
    for role in allowed:
        if role not in taken and number.digits[: 6 if role == "fraction" else None] in forms[role]:
            yield from _roles(numbers, forms, (*taken, role))


def _states_clock(roles, clock, sample, parts):
    """Whether every field is stated by a number, or is a zero that may be left out."""
    if any(field not in roles and "0" not in clock[field] for field in CLOCK[1:]):
        return False
    return "hour" in roles or ("0" in clock["hour"] and not words.is_whole("period", sample, parts))


def _states_date(settled, dated, sample, parts):
    """Whether every field is settled, or is a month that a word states."""
    if "month" in settled:
        has_month = not words.has_month_name(sample, parts)
    else:
        has_month = words.month_is_named(dated, sample, parts)
    return has_month and {"year", "day"} <= settled


def _is_a_date(roles, numbers, day, sample, parts):
    if not words.weekday_is_said(day, sample, parts):
        return False
    if sample.pattern:
        return list(roles) == _numeric_fields(sample)
    return _is_a_time(roles, numbers, sample, parts) and _is_in_order(roles, numbers, day, sample)


def _numeric_fields(sample):
    return [part.token for part in sample.parts if part.token and part.text.isdecimal()]


def _is_a_time(roles, numbers, sample, parts):
    """Whether the time's numbers stand together, in order, and apart from the date's."""
    timed = [n for n, role in enumerate(roles) if role in CLOCK]
    if not timed:
        # Colons join the numbers of a time, or of a date whose year comes first.
        has_colon = any(number.after == ":" for number in numbers[:-1])
        return not has_colon or len(numbers[0].digits) == 4
    if timed != list(range(timed[0], timed[-1] + 1)):
        return False
    stated = tuple(roles[n] for n in timed)
    has_units = all(
        numbers[n].role in CLOCK or _has_own_word(roles[n], numbers[n], sample) for n in timed
    )
    if stated != CLOCK[: len(stated)] and not (has_units and stated == ("hour", "second")):
        return False
    for (role, number), (following, other) in pairwise(zip(roles, numbers, strict=True)):
        is_border = (role in CLOCK) != (following in CLOCK)
        if is_border and re.fullmatch(r"[:./]|: ", number.after):
            # A long year on either side, or a whole time ahead, shows where the date ends.
            is_plain = 4 in (len(number.digits), len(other.digits))
            is_usual = number.after == ": " and any(": " in part.text for part in sample.parts)
            is_usual |= "year" not in roles and (number.after, other.after) == (".", ":")
            if not (is_plain or is_usual or (following == "hour" and len(stated) > 2)):
                return False
        if following == "fraction" and number.after not in (".", ",", ":"):
            return False
    return len(stated) > 1 or _is_marked_as_hour(numbers, timed[0], sample, parts)


def _has_own_word(role, number, sample):
    """Whether a number is followed by the word that the sample has for a field: "08 s"."""
    afters = {part.token: after.text for part, after in pairwise(sample.parts)}
    word = re.findall(r"[^\W\d]+", words.plain(afters.get(role, "")))[:1]
    return bool(word) and re.findall(r"[^\W\d]+", number.after)[:1] == word


def _is_marked_as_hour(numbers, n, sample, parts):
    """A lone number is an hour beside a word that says so, or after a date of ISO 8601."""
    has_period = any(part.token == "period" and part.text for part in parts)
    beside = f"{numbers[n].after} {numbers[n - 1].after if n else ''}"
    literals = "".join(part.text for part in parts if not part.token)
    has_word = any(word in words.plain(literals) for word in re.findall(r"[^\W\d]+", beside))
    if any(part.token == "word" for part in parts):
        # After "Friday at" it is one too, but not as the rest of "Friday at :30".
        return not re.search(r"\s:\d", joined(parts))
    is_iso = n == 3 and [len(number.digits) for number in numbers] == [4, 2, 2, 2]
    has_mark = re.match(HOUR_MARK, numbers[n].after)
    return has_period or has_word or has_mark or is_iso or numbers[n].role == "hour"


def _is_in_order(roles, numbers, day, sample):
    """Whether the date's numbers are in an order that leaves no doubt, or in the locale's."""
    dated = [(role, n) for role, n in zip(roles, numbers, strict=True) if role in DATE]
    if all(number.role for _, number in dated[:2]) or _have_own_words(dated, sample):
        return True
    # A number with the word for a month beside it is as good as a name.
    order = tuple(role for role, number in dated if number.role != "month")
    has_long_year = any(role == "year" and len(n.digits) > 2 for role, n in dated)
    usual = {tuple(field for field in _numeric_fields(sample) if field in DATE)}
    usual |= _numeric_orders(sample.locale)
    if not {"year", "day"} <= set(order):
        is_day_and_month = set(order) == {"day", "month"} and day.month != day.day <= 12
        return not is_day_and_month or any(order == _without("year", each) for each in usual)
    if any(number.role == "year" for _, number in dated) and "month" in order:
        return any(_without("year", order) == _without("year", each) for each in usual)
    if "month" not in order:
        is_year_marked = any(number.role == "year" for _, number in dated)
        return has_long_year or is_year_marked or order in {("day", "year"), *usual}
    # Two numbers that are still tied are in the locale's order, and a third may stand apart.
    for pair, (_, tie) in zip(pairwise(order), dated, strict=False):
        is_tied = len(order) == 3 and "month" in pair and tie.after.rstrip() == "."
        if has_long_year and is_tied and any(pair in pairwise(each) for each in usual):
            gaps = [number.after for _, number in dated[:2]]
            ends_in_ordinal = order[-1] == "day" and dated[-1][1].after.startswith(".")
            if ends_in_ordinal or any(" " in gap for gap in gaps):
                return True
    if has_long_year and order[0] == "year":
        return order == DATE or order in usual or day.day > 12
    return order in usual or (has_long_year and (day.day > 12 or day.day == day.month))


def _have_own_words(dated, sample):
    """Whether each number is still followed by the word for its unit."""
    afters = {part.token: after.text for part, after in pairwise(sample.parts)}
    units = {role: re.search(r"[^\W\d]{3,}", words.plain(afters.get(role, ""))) for role in DATE}
    return all(units[role] and units[role][0] in number.after for role, number in dated)


def _without(field, order):
    return tuple(each for each in order if each != field)


@cache
def _numeric_orders(locale):
    """The order of Moment's `L`, and of CLDR's short date and its `yMd`."""
    patterns = (mp.get_locale(locale).long_date_format("L"), *words.cldr_numeric_dates(locale))
    fields = dict(zip("ymd", DATE, strict=True))
    letters = (re.findall("[ymd]", re.sub(r"\[.*?]|'.*?'", "", p).lower()) for p in patterns)
    return {tuple(fields[letter] for letter in dict.fromkeys(each)) for each in letters}

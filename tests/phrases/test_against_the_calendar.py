"""Each construction on many days, against what `datetime` and dateutil work out."""

from datetime import datetime, timedelta
from itertools import product

import pytest
from dateutil import easter, rrule
from dateutil.relativedelta import relativedelta as delta
from dateutil.relativedelta import weekday

import momentpy as mp

DAY, HOUR = timedelta(days=1), timedelta(hours=1)
WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split()
MONTHS = [f"{datetime(2001, month, 1):%B}" for month in range(1, 13)]
PLACES = {"first": 1, "second": 2, "third": 3, "fourth": 4, "last": -1, "second last": -2}
# Each weekday, both ends of a day, of a month and of a year, and a leap day.
NOWS = [
    datetime(2024, 2, 29, 13, 20),
    datetime(2025, 12, 31, 23, 59),
    datetime(2027, 1, 1),
    datetime(2026, 5, 31, 6),
    datetime(2026, 6, 1),
    datetime(2026, 8, 15, 18, 45),
    datetime(2029, 10, 9, 12),
]
NOW = datetime(2026, 6, 17, 10)
on_many_days = pytest.mark.parametrize("now", NOWS, ids=str)


def midnight(value):
    return value.replace(hour=0, minute=0)


def whole_day(value):
    return midnight(value), midnight(value) + DAY


def months(year, month, count=1):
    return datetime(year, month, 1), datetime(year, month, 1) + delta(months=count)


def ends(text, now, locale="en", **options):
    try:
        reading = mp.interpret(text, locale, now=now, **options)
    except mp.ParseError as error:
        return error.code
    return reading.start, reading.end


def assert_ends(expected, now=NOW, locale="en", **options):
    found = {text: ends(text, now, locale, **options) for text in expected}
    assert {text: each for text, each in found.items() if each != expected[text]} == {}


@on_many_days
def test_this_next_and_last_unit(now):
    today = midnight(now)
    starts = {
        "week": (today + delta(weekday=rrule.SU(-1)), delta(weeks=1)),
        "month": (today.replace(day=1), delta(months=1)),
        "quarter": (datetime(now.year, (now.month - 1) // 3 * 3 + 1, 1), delta(months=3)),
        "year": (datetime(now.year, 1, 1), delta(years=1)),
        "decade": (datetime(now.year // 10 * 10, 1, 1), delta(years=10)),
    }
    steps = {"this {}": 0, "next {}": 1, "last {}": -1}
    expected = {
        frame.format(unit): (start + size * step, start + size * (step + 1))
        for (unit, (start, size)), (frame, step) in product(starts.items(), steps.items())
    }
    for unit in ("week", "month", "year"):
        start, size = starts[unit]
        expected[f"the {unit} after next"] = (start + size * 2, start + size * 3)
        expected[f"the {unit} before last"] = (start - size * 2, start - size)
        expected[f"the rest of the {unit}"] = (now, start + size)
    assert_ends(expected, now)


@on_many_days
def test_weekdays(now):
    for number, name in enumerate(WEEKDAYS):
        onward, back = delta(weekday=weekday(number, 1)), delta(weekday=weekday(number, -1))
        monday = now + delta(weekday=rrule.MO(-1))
        days = {
            f"next {name}": now + DAY + onward,
            f"last {name}": now - DAY + back,
            f"this {name}": monday + onward,
            f"the {name} after next": now + 8 * DAY + onward,
            f"the {name} before last": now - 8 * DAY + back,
            f"{name} next week": monday + 7 * DAY + onward,
            f"{name} last week": monday - 7 * DAY + onward,
            f"{name} in two weeks": monday + 14 * DAY + onward,
            f"the {name} after 5 March 2027": datetime(2027, 3, 6) + onward,
            f"the {name} before 5 March 2027": datetime(2027, 3, 4) + back,
            name: min(now + back, now + onward, key=lambda day: abs(day - now)),
        }
        if abs((days[name] - now).days) == 3:
            del days[name]  # The hour decides.
        assert_ends({text: whole_day(day) for text, day in days.items()}, now, "en-gb")
        assert_ends({name: whole_day(now + onward)}, now, prefer="future")
        assert_ends({name: whole_day(now + back)}, now, prefer="past")
        assert_ends({f"since {name}": (midnight(now + back), None)}, now)
        assert_ends({f"by {name}": (None, midnight(now + onward) + DAY)}, now)
        is_this_week = number > now.weekday()
        others = [each.value for each in mp.interpret(f"next {name}", now=now).alternatives]
        assert others == [midnight(monday + 7 * DAY + onward)] * is_this_week


@on_many_days
def test_counts(now):
    for unit, count in product("second minute hour day week month year".split(), (1, 2, 13)):
        length, step = f"{count} {unit}{'s' * (count > 1)}", delta(**{f"{unit}s": count})
        counts = {f"in {length}": now + step, f"{length} ago": now - step}
        counts |= {f"{length} from now": now + step, f"+{length}": now + step}
        for text, value in counts.items():
            reading = mp.interpret(text, now=now)
            held = {
                "day": whole_day(value),
                "week": whole_day(value),
                "month": months(value.year, value.month),
                "year": months(value.year, 1, 12),
            }
            assert (reading.value, reading.precision) == (value, unit), text
            assert (reading.start, reading.end) == held.get(unit, (value, value)), text
        if count > 1:
            rolling = {
                f"the last {length}": (now - step, now),
                f"within {length}": (now, now + step),
            }
            assert_ends(rolling | {f"the next {length}": (now, now + step)}, now)


@on_many_days
def test_what_comes_round_is_on_the_preferred_side(now):
    rules = {
        "29 February": {"bymonth": 2, "bymonthday": 29},
        "December 31": {"bymonth": 12, "bymonthday": 31},
        "the 31st": {"bymonthday": 31},
        "the 1st": {"bymonthday": 1},
        "Friday the 13th": {"bymonthday": 13, "byweekday": rrule.FR},
        "the last Monday in May": {"bymonth": 5, "byweekday": rrule.MO(-1)},
        "Thanksgiving": {"bymonth": 11, "byweekday": rrule.TH(4)},
        "Easter": {"byeaster": 0},
        "Good Friday": {"byeaster": -2},
    }
    for text, options in rules.items():
        rule = rrule.rrule(rrule.MONTHLY, datetime(now.year - 5, 1, 1), **options)
        before, after = rule.before(now, inc=True), rule.after(midnight(now), inc=True)
        assert_ends({text: whole_day(before)}, now, prefer="past")
        assert_ends({text: whole_day(after)}, now, prefer="future")
        is_behind = now - (before + DAY) <= after - now
        assert_ends({text: whole_day(before if is_behind else after)}, now)


@pytest.mark.parametrize("year", [2024, 2027])
def test_the_parts_of_a_year(year):
    expected = {f"Easter {year}": whole_day(datetime(*easter.easter(year).timetuple()[:3]))}
    for month, name in enumerate(MONTHS, 1):
        start, end = months(year, month)
        parts = {
            "early {}": (start, start + 10 * DAY),
            "mid {}": (start + 10 * DAY, start + 20 * DAY),
            "late {}": (start + 20 * DAY, end),
            "the first day of {}": whole_day(start),
            "the last day of {}": whole_day(end - DAY),
            "the first 5 days of {}": (start, start + 5 * DAY),
            "the last 5 days of {}": (end - 5 * DAY, end),
            # A week belongs to the month that has most of its days.
            "the first week of {}": week_around(start + delta(weekday=rrule.TH(1))),
            "the last week of {}": week_around(end - DAY + delta(weekday=rrule.TH(-1))),
        }
        for word, place in PLACES.items():
            day = weekday((month + place) % 7, place)
            found = (start if place > 0 else end - DAY) + delta(weekday=day)
            parts[f"the {word} {WEEKDAYS[day.weekday]} of {{}}"] = whole_day(found)
        expected |= {frame.format(f"{name} {year}"): part for frame, part in parts.items()}
    for n in range(1, 5):
        start, end = expected[f"Q{n} {year}"] = months(year, 3 * n - 2, 3)
        expected[f"early Q{n} {year}"] = months(year, 3 * n - 2)
        expected[f"mid Q{n} {year}"] = months(year, 3 * n - 1)
        expected[f"the last month of Q{n} {year}"] = months(year, 3 * n)
    for n, season in enumerate(("spring", "summer", "autumn", "winter"), 1):
        expected[f"{season} {year}"] = months(year, 3 * n, 3)
        south = {f"{season} {year}": months(year, (3 * n + 6) % 12 or 12, 3)}
        assert_ends(south, locale="en-au")
    for week in (1, 2, 52):
        expected[f"week {week} {year}"] = week_around(datetime.fromisocalendar(year, week, 4))
    expected |= {f"H1 {year}": months(year, 1, 6), f"H2 {year}": months(year, 7, 6)}
    assert_ends(expected | {f"week 53 {year}": "out_of_range"}, locale="en-gb")


def week_around(thursday):
    return thursday - 3 * DAY, thursday + 4 * DAY


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("mid July 2027", datetime(2027, 7, 15)),
        ("mid Q1 2027", datetime(2027, 2, 15)),
        ("mid 2027", datetime(2027, 7, 1)),
        ("the middle of next week", datetime(2026, 6, 24)),
        ("the end of next week", datetime(2026, 6, 27)),
        ("the end of February 2028", datetime(2028, 2, 29)),
        ("the end of 2027", datetime(2027, 12, 31)),
        ("the mid 1990s", datetime(1995, 1, 1)),
        ("the late 1990s", datetime(1997, 1, 1)),
        ("until Friday", datetime(2026, 6, 19)),
    ],
)
def test_the_value_of_a_period(text, value):
    assert mp.interpret(text, now=NOW).value == value


def test_every_hour_as_it_is_said():
    tomorrow, expected = midnight(NOW) + DAY, {}
    frames = {"{}": 0, "quarter past {}": 15, "quarter to {}": -15, "half past {}": 30}
    frames |= {"5 minutes to {}": -5, "twenty past {}": 20}
    for hour, (frame, minutes) in product(range(1, 24), frames.items()):
        said = frame.format(f"{hour % 12 or 12} {'pm' if hour >= 12 else 'am'}")
        if not (hour == 12 and minutes < 0):  # "Quarter to 12 pm" may be either.
            expected[f"tomorrow at {said}"] = tomorrow + timedelta(hours=hour, minutes=minutes)
    parts = {"morning": range(1, 12), "afternoon": range(12, 18), "evening": range(17, 24)}
    for part, hours in parts.items():
        for hour in hours:
            expected[f"tomorrow at {hour % 12 or 12} in the {part}"] = tomorrow + hour * HOUR
            expected[f"tomorrow {part} at {hour % 12 or 12}:30"] = tomorrow + (hour + 0.5) * HOUR
    for hour in range(17, 29):
        expected[f"tomorrow night at {hour % 12 or 12}"] = tomorrow + hour * HOUR
    assert_ends({text: (value, value) for text, value in expected.items()})


@pytest.mark.parametrize("hours", [(8, 20), (0, 12), (12, 24), (19, 7)])
def test_a_bare_hour_is_the_one_in_the_callers_hours(hours):
    tomorrow = midnight(NOW) + DAY
    for hour in (each % 24 for each in range(hours[0], hours[0] + 12)):
        reading = mp.interpret(f"tomorrow at {hour % 12 or 12}", now=NOW, hours=hours)
        assert reading.value.hour == hour and reading.value.date() >= tomorrow.date()


def test_ranges_of_hours():
    tomorrow, expected = midnight(NOW) + DAY, {}
    for start, length in product(range(1, 24, 2), (1, 4, 11)):
        first, last = tomorrow + start * HOUR, tomorrow + (start + length) * HOUR
        one, other = (mp.format(each, "ha") for each in (first, last))
        texts = [f"{one}-{other}", f"from {one} to {other[:-2]}", f"{first:%H:%M}–{last:%H:%M}"]
        texts += [f"{one[:-2]}-{other}"] * (last.day == first.day)
        expected |= {f"tomorrow {text}": (first, last) for text in texts}
    assert_ends(expected)


@pytest.mark.parametrize(
    ("text", "precision", "assumed"),
    [
        ("2027", "year", ""),
        ("the 90s", "year", "century"),
        ("Q3", "quarter", "year"),
        ("next quarter", "quarter", "year"),
        ("March", "month", "year"),
        ("next month", "month", "year month"),
        ("week 5", "week", "year"),
        ("2027-W05", "week", ""),
        ("the 5th", "day", "year month"),
        ("5/3/27", "day", "century"),
        ("2027-03-05", "day", ""),
        ("Friday 5 March 2027", "day", ""),
        ("Christmas", "day", "year"),
        ("Christmas 2027", "day", ""),
        ("the Friday before Christmas 2027", "day", ""),
        ("two days after 5 March", "day", "year"),
        ("Friday", "day", "year month day"),
        ("tomorrow morning", "hour", "year month day"),
        ("5 March 3pm", "hour", "year"),
        ("5 March 2027 3:30pm", "minute", ""),
        ("2027-03-05T14:30", "minute", ""),
        ("20270305T143015Z", "second", ""),
        ("2027-03-05T14:30:15.25", "microsecond", ""),
        ("05-MAR-27 02.30.15 PM", "second", "century"),
        ("2 hours 5 minutes ago", "minute", "year month day"),
        ("from March 2027 to 5 May 2027", "day", ""),
        ("from 5 March 2027 to May 2027", "day", ""),
        ("from 2025 to now", "year", "year month day"),
        ("tomorrow 3pm to 4:30pm", "minute", "year month day"),
        ("March 3 to 7", "day", "year"),
        ("March '27", "month", "century"),
        ("5 March 27", "day", "century"),
        ("5 March 1066 AD", "day", ""),
        ("20270305T1430", "minute", ""),
        ("March 5 14:30:15 2027", "second", ""),
        ("5 March 27 14h30m15s", "second", "century"),
        ("5 March 3:30:15pm", "second", "year"),
        ("5 March 15:30:15.25", "microsecond", "year"),
        ("2 months starting 5 March", "day", "year"),
        ("tomorrow 3:30pm to 5pm", "minute", "year month day"),
        ("the Friday after 5 March", "day", "year"),
        ("next March", "month", "year"),
        ("the 1990s", "year", ""),
        ("now", "second", "year month day"),
    ],
)
def test_what_a_text_states_and_what_is_assumed(text, precision, assumed):
    reading = mp.interpret(text, now=NOW)
    assert (reading.precision, reading.assumed) == (precision, set(assumed.split()))


@on_many_days
def test_what_repeats_is_the_rule_of_rfc_5545(now):
    rules = {
        "every weekday at 9:15am": "DAILY;BYDAY=MO,TU,WE,TH,FR;BYHOUR=9;BYMINUTE=15",
        "every Saturday to Tuesday": "DAILY;BYDAY=SA,SU,MO,TU",
        "every Monday to Wednesday at noon": "DAILY;BYDAY=MO,TU,WE;BYHOUR=12",
        "every morning": "DAILY;BYHOUR=6",
        "the 1st and 15th of every month at 6pm": "MONTHLY;BYMONTHDAY=1,15;BYHOUR=18",
        "the second last day of every month": "MONTHLY;BYMONTHDAY=-2",
        "the fifth Friday of every month": "MONTHLY;BYDAY=5FR",
        "every last Sunday of March": "YEARLY;BYMONTH=3;BYDAY=-1SU",
        "every December 31": "YEARLY;BYMONTH=12;BYMONTHDAY=31",
        "every Christmas": "YEARLY;BYMONTH=12;BYMONTHDAY=25",
        "every 3 days from January 1, 2024": "DAILY;INTERVAL=3",
        "every 2 quarters from January 1, 2024": "MONTHLY;INTERVAL=6",
    }
    for text, rule in rules.items():
        outside = rrule.rrulestr(f"FREQ={rule}", dtstart=datetime(2024, 1, 1))
        assert mp.parse_recurrence(text, now=now)[:5] == [*outside.xafter(now, 5)], text


@pytest.mark.parametrize("spelling", ["%I%p", "%H:%M"])
def test_hours_with_both_halves_known_run_forward_for_up_to_a_day(spelling):
    tomorrow = midnight(NOW) + DAY
    for first, hours in product(range(0, 24, 3), (1, 5, 11, 13, 23)):
        start = tomorrow + first * HOUR
        end = start + hours * HOUR
        text = f"tomorrow from {start:{spelling}} to {end:{spelling}}"
        if spelling == "%H:%M" and {start.hour, end.hour} & {10, 11, 12}:
            continue  # With no leading zero, "11:00" may be in the evening.
        reading = mp.interpret(text, now=NOW)
        assert (reading.start, reading.end) == (start, end), text


@pytest.mark.parametrize(
    ("part", "first", "last"), [("morning", 6, 12), ("afternoon", 12, 18), ("evening", 18, 24)]
)
def test_a_part_of_the_day_and_the_hours_in_it(part, first, last):
    tomorrow = midnight(NOW) + DAY
    whole = mp.interpret(f"tomorrow {part}", now=NOW)
    assert (whole.start, whole.end) == (tomorrow + first * HOUR, tomorrow + last * HOUR)
    for hour in range(first, last):
        reading = mp.interpret(f"tomorrow {part} at {hour % 12 or 12}", now=NOW)
        assert reading.value == tomorrow + hour * HOUR


@pytest.mark.parametrize("end", WEEKDAYS)
def test_a_range_ends_on_the_next_such_weekday_after_its_start(end):
    start = datetime(2026, 7, 3)
    last = start + delta(days=1, weekday=WEEKDAYS.index(end))
    reading = mp.interpret(f"from 3 July 2026 to {end}", now=NOW)
    assert (reading.start, reading.end) == (start, last + DAY)


@pytest.mark.parametrize(("tag", "day"), [("en", 21), ("en-gb", 21), ("en-u-fw-sat", 14)])
def test_this_weeks_sunday_is_past_only_where_the_week_starts_on_saturday(tag, day):
    assert mp.interpret("Sunday this week", tag, now=NOW).value == datetime(2026, 6, day)


@pytest.mark.parametrize(("tag", "first"), [("en", 15), ("en-il", 14)])
def test_the_working_week_is_the_five_days_after_the_weekend(tag, first):
    week = mp.interpret("this work week", tag, now=NOW)
    assert (week.start, week.end) == (datetime(2026, 6, first), datetime(2026, 6, first + 5))

"""Strict and lenient mode against Moment's two modes, and no pattern against Intl."""

import re
from datetime import UTC, datetime, timedelta

import pytest

import momentpy as mp

from ..intl import misses
from ..questions import BUNDLED, MACROS
from ..tools.snapshots import INTL_TAGS, intl_questions

pytestmark = pytest.mark.oracle

NOW = datetime(2026, 6, 17, 12, tzinfo=UTC)
NUMERIC = [
    *("YYYY-MM-DD", "DD.MM.YY HH:mm:ss.SSS", "YYYYMMDDHHmm", "GGGG-[W]WW-E", "gggg ww e", "GG W"),
    *("YYYY DDD", "DDDD", "YYYY Q", "YYYY-MM-DD kk:mm Z", "X", "x", "Hmm", "D/M/Y H:m:s", "ww d"),
    *("MM-DD", "DD", "YYYY", "hh:mm", "YYYYYY-MM-DD", "YYYY-MM-DD d", "HH:mm ZZ"),
]
CANNOT_READ_ITSELF = (
    "be ca el eo fi ga gom-deva gom-latn hr hy-am lt mt oc-lnc sd si ta tg ug-cn uk ur zh-cn"
).split()
WORDY = ["Do MMMM YYYY", "h:mm A", "MMM D", "ddd", "y N", "MMMM YYYY", "dd DD MM YYYY"]


def mutate(rng, text):
    at = rng.randrange(len(text))
    return rng.choice(
        [
            text,
            text.upper(),
            text[:at],
            text[:at] + text[at + 1 :],
            text[:at] + rng.choice("0123456789") + text[at + 1 :],
            text[:at] + rng.choice(" x-/.:1") + text[at:],
            text + rng.choice([" ", " x", "1"]),
            rng.choice([" ", "on "]) + text,
            text.replace(" ", "  ").replace("/", "-").replace(".", "/"),
        ]
    )


def instant(rng):
    return datetime(1990, 1, 1, tzinfo=UTC) + timedelta(
        milliseconds=rng.randrange(1_200_000_000_000)
    )


def details_of(locale, text, pattern, mode):
    if pattern in ("ISO_8601", "RFC_2822"):
        pattern = getattr(mp, pattern)
    return mp.parse_details(text, pattern, locale, mode=mode, tz=UTC, now=NOW)


def stamp(value):
    return value and mp.format(value, "YYYY-MM-DDTHH:mm:ss.SSSZ", "en")


def is_listed(locale, text, pattern, mode, ours, theirs, unused_tokens):
    """The differences in docs/differences.md, under Parsing."""
    problem = str(ours.error or "")
    smart = mode == "lenient" and details_of(locale, text, pattern, "smart").value
    if smart and smart == ours.value:
        return True
    is_out_of_range = theirs and not re.match(r"(?!0000)\d{4}-", theirs)
    # A year outside 1 to 9999 fails its pattern, which leaves the others of a list.
    if is_out_of_range and (problem or isinstance(pattern, list)):
        return True
    if locale in ("ar-kw", "dv") and "ww" in pattern:
        return True
    written = ours.value and isinstance(pattern, str) and mp.format(ours.value, pattern, locale)
    if written and written.lower() == text.lower():
        return True
    if ours.value and pattern == "X" and theirs == stamp(ours.value - timedelta(milliseconds=1)):
        return True
    if ours.value and not theirs and {"d", "H"} <= set(expanded(locale, pattern)):
        is_midnight = ours.value.hour == ours.value.minute == 0
        if is_midnight and mp.format(datetime(2024, 1, 24), "DD", locale) in text:
            return True
    if mode == "strict":
        cut_short = locale in ("br", "hi", "mi", "pl") and "MMM" in expanded(locale, pattern)
        if theirs is None and locale in CANNOT_READ_ITSELF:
            return bool(re.search("MMM|dd|A|a|Do", expanded(locale, pattern)))
        if theirs is None and locale in ("ar-ps", "fy") and "MMM" in expanded(locale, pattern):
            return ours.value == details_of(locale, text, pattern, "smart").value
        is_refused = bool(problem) and (cut_short or "day period" in problem)
        return is_refused or is_night_word(locale, text, ours.value, theirs)
    if re.search(
        "a month|a weekday|an era|could be|expected the (day|year), found|Buddhist", problem
    ):
        return True
    if is_night_word(locale, text, ours.value, theirs):
        return True
    if ours.value and theirs and not is_out_of_range and "ddd" in expanded(locale, pattern):
        whole = mp.format(ours.value, "ddd", locale).lower()
        start = mp.format(datetime.fromisoformat(theirs), "dd", locale).lower()
        is_another_day = start != mp.format(ours.value, "dd", locale).lower()
        if is_another_day and whole in text.lower() and whole.startswith(start):
            return True
    # Where Moment fails to read a word, we may read it.
    if locale in CANNOT_READ_ITSELF and "the weekday of" in problem:
        return True
    has_words = re.search("MMM|dd|A|a|Do|N", expanded(locale, pattern))
    missed = any(token[0] in "MdAaN" or token == "Do" for token in unused_tokens)
    return bool(has_words) and (theirs is None or missed or {"A", "a"} & set(ours.unused_tokens))


def is_night_word(locale, text, ours, theirs):
    """Whether the two differ by 12 hours over a day period that is not simply AM or PM."""
    if not ours or theirs not in (stamp(ours + timedelta(hours=h)) for h in (12, -12)):
        return False
    words = {mp.get_locale(locale).meridiem(hour).strip().lower() for hour in range(24)}
    return len(words) > 2 and any(word in text.lower() for word in words)


def expanded(locale, pattern):
    pattern = mp.get_locale(locale).long_date_format(pattern) if pattern in MACROS else pattern
    return re.sub(r"\[.*?\]", "", pattern) if isinstance(pattern, str) else ""


def unlisted(oracle, locale, cases):
    questions = [("parse", t, p, mode == "strict", NOW.isoformat()) for t, p, mode in cases]
    found = []
    for (text, pattern, mode), (theirs, _, tokens) in zip(
        cases, oracle.ask(locale, questions), strict=True
    ):
        ours = details_of(locale, text, pattern, mode)
        if stamp(ours.value) != theirs and not is_listed(
            locale, text, pattern, mode, ours, theirs, tokens
        ):
            found.append((text, pattern, mode, theirs, ours))
    return found[:5]


@pytest.mark.parametrize("locale", BUNDLED)
def test_valid_and_mutated_text(oracle, rng, locale):
    cases = []
    for _ in range(400):
        pattern = rng.choice(MACROS * 2 + NUMERIC + WORDY)
        text = mutate(rng, mp.format(instant(rng), pattern, locale))
        cases.append((text, pattern, rng.choice(["strict", "lenient"])))
    assert unlisted(oracle, locale, cases) == []


def test_lists_of_patterns(oracle, rng):
    choices = [
        "YYYY-MM-DD",
        "DD-MM-YYYY",
        "MM-DD-YYYY",
        "MM/DD/YY",
        "YYYY-MM-DD HH:mm",
        "YYYY",
        "MM-DD",
    ]
    cases = []
    for _ in range(5000):
        text = mutate(rng, mp.format(instant(rng), rng.choice(choices), "en"))
        cases.append((text, rng.sample(choices, 3), rng.choice(["strict", "lenient"])))
    assert unlisted(oracle, "en", cases) == []


def test_flags(oracle, rng):
    cases = []
    for _ in range(5000):
        pattern = rng.choice([p for p in NUMERIC if "[" not in p])
        cases.append(
            (mutate(rng, mp.format(instant(rng), pattern, "en")), pattern, rng.random() < 0.5)
        )
    answers = oracle.ask("en", [("parse", *case, NOW.isoformat()) for case in cases])
    compared = 0
    for (text, pattern, strict), (_, *flags) in zip(cases, answers, strict=True):
        if not details_of("en", text, pattern, "strict" if strict else "smart").value:
            ours = details_of("en", text, pattern, "strict" if strict else "lenient")
            assert [ours.unused_input, ours.unused_tokens] == flags, (text, pattern, strict)
            compared += 1
    assert compared > 2000


@pytest.mark.parametrize("standard", ["ISO_8601", "RFC_2822"])
def test_standards(oracle, rng, standard):
    dates = [
        "YYYY-MM-DD",
        "YYYYYY-MM-DD",
        "GGGG-[W]WW-E",
        "GGGG-[W]WW",
        "YYYY-DDDD",
        "YYYY-MM",
        "YYYY",
    ]
    times = ["", "THH", " HH:mm", "THH:mm:ss", "THH:mm:ss.SSS", "THH:mm:ss,S", "[T24:00]"]
    cases = []
    for _ in range(10_000):
        if standard == "ISO_8601":
            pattern = rng.choice(dates) + rng.choice(times)
            pattern = rng.choice([pattern, re.sub("[-:]", "", pattern), pattern.replace("-", "")])
            pattern += rng.choice(["", "", "[Z]", "+01", "-0330", "+05:45"])
        else:
            pattern = rng.choice(["ddd, ", "ddd ", ""]) + rng.choice(["D MMM YYYY", "DD MMM YY"])
            pattern += rng.choice([" HH:mm ", " HH:mm:ss "]) + rng.choice(
                ["[GMT]", "[PDT (x)]", "-0130"]
            )
        cases.append((mutate(rng, mp.format(instant(rng), pattern, "en")), standard, "strict"))
    answers = oracle.ask(
        "en", [("parse", text, standard, True, NOW.isoformat()) for text, *_ in cases]
    )
    for (text, _, mode), (theirs, *_) in zip(cases, answers, strict=True):
        ours = details_of("en", text, standard, mode)
        # Moment checks neither the offset of an RFC 2822 date nor the year's range.
        is_out_of_range = re.search(
            "expected an offset|the year is outside|0 to 10000", str(ours.error)
        )
        assert stamp(ours.value) == theirs or (theirs and is_out_of_range), text


def test_what_browsers_print(oracle, rng):
    refused, wrong, total = [], [], 0
    for tag in INTL_TAGS:
        values = [
            datetime(rng.randint(2000, 2030), hour // 2 + 1, rng.randint(1, 28), hour)
            + timedelta(seconds=rng.randrange(3600))
            for hour in range(24)
        ]
        questions = intl_questions(values)
        its_refused, its_wrong = misses(tag, questions, oracle.ask(tag, questions))
        refused, wrong, total = refused + its_refused, wrong + its_wrong, total + len(questions)
    print(f"{total - len(refused) - len(wrong)} of {total} right, in {len(INTL_TAGS)} locales")
    assert wrong == []
    assert len(refused) <= 0.02 * total, refused[:10]

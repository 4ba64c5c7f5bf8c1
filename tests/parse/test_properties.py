"""Seeded property tests."""

import random
from contextlib import suppress
from datetime import UTC, datetime, timedelta

import pytest

import momentpy as mp
from momentpy._parse.choice import reader_for
from momentpy._parse.policy import SMART, context_for

from ..questions import BUNDLED, MACROS, TOKENS
from ..sweeps import swept

NOW = datetime(2026, 6, 17, 12)
MODES = ("strict", "smart", "lenient")
ODD = [*"0123456789 -/.:,+TZW[]\\()", "\0", "\ud800", "İ", "ß", "²", "٣", "\u200f", "9999", "0000"]
pytestmark = pytest.mark.parametrize("seed", swept(range(4), usual=[0]))


def instant(rng):
    return datetime.min + timedelta(microseconds=rng.randrange(315_537_897_600 * 10**6))


def mutated(rng, text):
    for _ in range(rng.randrange(3)):
        at = rng.randint(0, len(text))
        text = text[:at] + rng.choice([*ODD, "", ""]) + text[at + rng.randrange(3) :]
    return text


@pytest.mark.filterwarnings("ignore::momentpy.PatternWarning")
def test_any_text_and_pattern_give_a_datetime_or_our_error(seed):
    rng = random.Random(seed)
    locales = rng.sample(BUNDLED, 8)
    for _ in range(1500):
        locale = rng.choice(locales)
        parts = rng.choices([*TOKENS, *MACROS, "BBBB", *ODD, *" " * 40], k=rng.randint(1, 6))
        text = mutated(rng, mp.format(instant(rng).replace(tzinfo=UTC), "".join(parts), locale))
        pattern = rng.choice(["".join(parts)] * 3 + [None, [parts[0], mp.ISO_8601]])
        options = {"mode": rng.choice(MODES), "tz": rng.choice([None, "Pacific/Apia"]), "now": NOW}
        details = mp.parse_details(text, pattern, locale, **options)
        if details.error:
            assert details.value is None and 0 <= details.error.position <= len(text)
        else:
            assert mp.parse(text, pattern, locale, **options) == details.value


def test_what_is_formatted_parses_back(seed):
    rng = random.Random(seed)
    dates = [
        *(["YYYY", month, day] for month in ("M", "MM", "MMM", "MMMM") for day in ("D", "Do")),
        *(["YYYY", "DDDD"], ["GGGG", "WW", "E"], ["gggg", "w", "e"], ["BBBB", "MM", "DD"]),
    ]
    hours = [["H"], ["HH"], ["kk"], ["h", "A"], ["hh", "a"]]
    for _ in range(500):
        locale, value = (
            rng.choice(BUNDLED),
            instant(rng).replace(year=rng.randint(1000, 2399), day=28),
        )
        tokens = [*rng.choice(dates), *rng.choice(hours), "mm", "s", "SSSSSS"]
        rng.shuffle(tokens)
        pattern = rng.choice([" ", ", ", " | "]).join(tokens)
        text = mp.format(value, pattern, locale)
        assert mp.parse(text, pattern, locale, mode="strict") == value, (locale, pattern)


def test_fromisoformat_reads_as_the_full_reader_does(seed):
    rng = random.Random(seed)
    endings = ["", "THH:mm", " HH:mm:ss", "THH:mm:ss.SSS[Z]", "THH:mm+05:30", "THH:mm:ss-11:00"]
    for _ in range(1000):
        locale = rng.choice(["en", "de", "fa", "th"])
        text = mutated(rng, mp.format(instant(rng), "YYYY-MM-DD" + rng.choice(endings)))
        # Text with a space before it is not handed to fromisoformat.
        found = [mp.try_parse(each, None, locale, now=NOW) for each in (text, " " + text)]
        assert str(found[0]) == str(found[1]), (text, locale)


def test_the_compiled_reader_reads_as_the_search_and_the_resolver_do(seed):
    rng = random.Random(seed)
    context = context_for("Europe/Berlin", NOW, None)
    for _ in range(600):
        locale = mp.get_locale(rng.choice(["en", "de", "ru", "hi", "ar", "vi", "fa-u-ca-persian"]))
        pattern = rng.choice([*MACROS, "DD.MM.YY", "D MMMM", "YYYY-MM-DD HH:mm:ss.SSS Z"])
        value = instant(rng).replace(year=rng.randint(1900, 2100), day=28, tzinfo=UTC)
        text = mutated(rng, mp.format(value, pattern, locale))
        reader = reader_for(pattern, locale._dialect, SMART)
        compiled, searched = reader.read(text, context), reader._searched(text, context)
        assert str(compiled) == str(searched), (text, pattern, locale)


def test_any_rule_gives_a_locale_or_our_error(seed):
    rng = random.Random(seed)
    parts = [*"n % = != .. , and or not token D 1 10 0 suffix ( ) < > | text".split(), *ODD]
    defined = 0
    for _ in range(300):
        text = " ".join(rng.choices(parts, k=rng.randint(0, 6)))
        names = [{"match": text, "names": ["a"] * 7}, {"names": ["b"] * 7}]
        ordinal = [{"when": mutated(rng, "n % 10 = 2..4 or token = D"), "text": "a"}, {"text": "b"}]
        with suppress(mp.LocaleDefinitionError):
            locale = mp.define_locale("qq", {"weekdays": names, "ordinal": ordinal})
            assert mp.format(NOW, "dddd Do", locale) in ("a a", "a b", "b a", "b b")
            defined += 1
    assert defined > 20

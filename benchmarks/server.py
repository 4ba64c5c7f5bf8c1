"""One process that serves many visitors, each of whom brings a locale.

Each figure is in usual warm calls: the median cost of a call, over that of the same call repeated.
"""

from contextlib import suppress
from datetime import datetime
from itertools import count, islice, product
from statistics import median
from time import process_time

import momentpy as mp

from .harness import table
from .processes import numbers, peak_megabytes

NOW = datetime(2026, 6, 17)
PHRASE = "next Friday at 3pm"
SENTENCE = "We meet on 5 March 2026 at 3pm, or on 6/25/2026."
REFUSED = ("blorp 5 snarf", "5 de mar 99 x", "10 mar 5 6 7", "a 5", "see you later", "di 45")
DIGITS = ("thai", "arab", "deva", "beng", "mymr", "tibt", "latn", "khmr", "laoo", "telu")
DAYS = ("tue", "wed", "thu", "fri", "sat", "sun", "mon")
OTHER_LOCALES = 300
TAGS_A_ROUND = 20_000
LIMITS = {
    "a known locale with new preferences": 20,
    f"a second visit, after {OTHER_LOCALES} other locales": 20,
    'a refused text under `languages="any"`, again and again': 100,
}
MOST_MEGABYTES = 200
MOST_GROWTH = 5


def _seconds(call, text, tag, **options):
    start = process_time()
    with suppress(mp.ParseError):
        call(text, tag, now=NOW, **options)
    return process_time() - start


def _warm(call, text, tag):
    return median(_seconds(call, text, tag) for _ in range(5))


def _in_warm_calls(call, text, tag):
    return _seconds(call, text, tag) / _warm(call, text, tag)


def _preferences():
    for digits, day, clock in product(DIGITS, DAYS, ("h23", "h12")):
        yield f"-u-fw-{day}-hc-{clock}-nu-{digits}"


def _with_new_preferences():
    tags = (f"en{each}" for each in _preferences())
    for call, text in ((mp.interpret, PHRASE), (mp.find_dates, SENTENCE)):
        _warm(call, text, "en")
        yield median(_in_warm_calls(call, text, tag) for tag in islice(tags, 50))


def _on_a_second_visit():
    others = mp.available_locales("cldr")[::3]
    names = [*mp.available_locales("bundled"), *others][: OTHER_LOCALES + 1]
    texts = {name: mp.format(NOW, "LLL", name) for name in names}
    for name, call in product(names, (mp.interpret, mp.find_dates)):
        _seconds(call, texts[name], name)
    for call in (mp.interpret, mp.find_dates):
        yield median(_in_warm_calls(call, texts[name], name) for name in names)


def _refused_in_any():
    """For the text that costs the most, against a call that reads a phrase or a sentence."""
    for call, usual in ((mp.interpret, PHRASE), (mp.find_dates, SENTENCE)):
        costs = (
            median(_seconds(call, text, "en", languages="any") for _ in range(5))
            / _warm(call, usual, "en")
            for text in REFUSED
        )
        yield max(costs)


def serve():
    print(*_with_new_preferences(), *_on_a_second_visit(), *_refused_in_any(), peak_megabytes())


def meet_endless_tags():
    """Each tag is new. The first round fills what is kept, and the second must add nothing."""
    languages, extensions = ("en", "de", "fr", "ja", "ar"), list(_preferences())
    tags = (f"{languages[n % 5]}{extensions[n // 5 % len(extensions)]}-x-{n}" for n in count())
    for _ in range(2):
        for tag in islice(tags, TAGS_A_ROUND):
            _seconds(mp.interpret, "2026-03-05", tag)
        print(peak_megabytes())


def _verdict(figure, limit, unit=""):
    return f"{limit}{unit}, {'met' if figure <= limit else '**missed**'}"


@table("server", "on a server, in usual warm calls", "`interpret`", "`find_dates`", "limit")
def many_visitors():
    *ratios, peak = numbers("from benchmarks.server import serve\nserve()")
    for (label, limit), *pair in zip(LIMITS.items(), ratios[::2], ratios[1::2], strict=True):
        yield label, *(f"{each:.1f}" for each in pair), _verdict(max(pair), limit)
    size = f"{peak:.0f} MB"
    yield "resident at the peak, through all three", size, "", _verdict(peak, MOST_MEGABYTES, " MB")
    first, second = numbers("from benchmarks.server import meet_endless_tags\nmeet_endless_tags()")
    verdict = _verdict(second - first, MOST_GROWTH, " MB")
    yield f"growth over {TAGS_A_ROUND:,} more new tags", f"{second - first:.1f} MB", "", verdict

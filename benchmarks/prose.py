"""Finding dates in prose: how fast, and how well."""

import time
from random import Random

from dateparser.search import search_dates

import momentpy as mp
from tests.prose_cases import NOW, score, sentences

from .calls import each, language_of
from .harness import OURS, Kind, Target, job, table
from .inputs import NAIVE, SAMPLES, drawn
from .unseen import unseen_race

FIND = "mp.find_dates(x, tag)"
SEARCH = "dateparser.search.search_dates(x, languages=[language])"


def _race(name, rows):
    texts, tags = map(list, zip(*rows, strict=True))
    ours = each(FIND, x=texts, tag=tags)
    theirs = each(SEARCH, x=texts, language=[*map(language_of, tags)])
    assert any(ours.results) and any(theirs.results), name
    return Kind(name, {OURS: ours.measure, "dateparser": theirs.measure})


def _templates(tag, count):
    """Sentences in turn, of which half hold a date."""
    templates = SAMPLES[tag]["sentences"]
    for n, pattern in enumerate(drawn(["LL", "LL", "L", "LLL", "ll"], count)):
        yield templates[n % len(templates)].format(mp.format(NAIVE[n], pattern, tag))


def _rows(tag, *names):
    return [(one.text, tag) for name in names for one in sentences(name) if one.locale == tag]


@job("prose-new", "`find_dates`, new sentences", Target("dateparser", 20), rounds=3)
def new_prose():
    for tag in dict.fromkeys(one.locale for one in sentences("second")):
        yield unseen_race(tag, _rows(tag, "tuned"), _rows(tag, "second", "third"), FIND, SEARCH)


@job("prose", "`find_dates`, repeated sentences", Target("dateparser", 20), rounds=3)
def prose():
    for tag in dict.fromkeys(one.locale for one in sentences("second")):
        yield _race(f"{tag}, sentences", _rows(tag, "second"))
    for tag in SAMPLES:
        yield _race(f"{tag}, a paragraph", [(" ".join(_templates(tag, 12)), tag)])


def _ours(sentence):
    return [one.value for one in mp.find_dates(sentence.text, sentence.locale, now=NOW)]


def _theirs(sentence):
    languages, settings = [language_of(sentence.locale)], {"RELATIVE_BASE": NOW}
    return [value for _, value in search_dates(sentence.text, languages, settings) or ()]


@table("prose-accuracy", "sentences", "finder", "dates found", "wrong dates", "false alarms")
def accuracy():
    for name in ("tuned", "second", "third", "fourth"):
        for who, find in ((OURS, _ours), ("dateparser", _theirs)):
            found = score(sentences(name), find)
            alarms = f"{found.false_alarms} in {found.dateless} with no date"
            yield name, who, f"{found.right} of {found.dates}", str(found.wrong), alarms


def _numbers(rng):
    return f"{rng.randrange(10 ** rng.randint(1, 4))}{rng.choice(' .,:/-')}"


def _dates(rng):
    return f"{rng.randint(1990, 2030)}-{rng.randint(1, 12):02}-{rng.randint(1, 28):02} "


@table("prose-length", "`find_dates`, µs a character", "in 10,000", "in 100,000", "in 500,000")
def length():
    english = [f"{one.text} " for one in sentences("tuned") if one.locale == "en"]
    pieces = {
        "English sentences": lambda rng: rng.choice(english),
        "numbers and marks": _numbers,
        "nothing but dates": _dates,
    }
    for name, piece in pieces.items():
        rng, cells = Random(name), []
        mp.find_dates("".join(piece(rng) for _ in range(500)), "en")
        for size in (10_000, 100_000, 500_000):
            text = "".join(piece(rng) for _ in range(size // 2))[:size]
            start = time.process_time()
            mp.find_dates(text, "en")
            cells.append(f"{(time.process_time() - start) / size * 1e6:.1f}")
        yield name, *cells

"""Finding dates in prose: how fast, and how well."""

from random import Random

from dateparser.search import search_dates

import momentpy as mp
from tests.prose_cases import NOW, score, sentences

from .calls import each, language_of
from .harness import OURS, Kind, Target, job, table
from .inputs import NAIVE, SAMPLES, drawn
from .processes import PEAK, numbers
from .released import RELEASED
from .unseen import unseen_races, with_chrono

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


@job(
    "prose-new",
    "`find_dates`, new sentences",
    Target(RELEASED, 1.5),
    Target("dateparser"),
    rounds=3,
)
def new_prose():
    tags = dict.fromkeys(one.locale for one in sentences("second"))
    met = [row for tag in tags for row in _rows(tag, "tuned")]
    return unseen_races(met, {tag: _rows(tag, "second", "third") for tag in tags}, FIND, SEARCH)


@job("prose-chrono", "`find_dates`, new English sentences", Target("chrono-node", 1), rounds=5)
def beside_chrono():
    met, unseen = _rows("en", "tuned"), _rows("en", "second", "third", "fourth")
    for kind in unseen_races(met, {"en": unseen}, FIND):
        yield with_chrono(kind, met, unseen)


@job("prose", "`find_dates`, repeated sentences", Target("dateparser"), rounds=3)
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


_JUMBLE = "the last Friday of next month at 5 pm to 3 March 2020 and - , 12 days ago".split()
_LONG_TEXT = """
import time
import momentpy as mp
mp.find_dates({sample!a}, {tag!r})
text = ({sample!a} * ({size} // len({sample!a}) + 1))[:{size}]
start = time.process_time()
mp.find_dates(text, {tag!r})
print((time.process_time() - start) / len(text) * 1e6)
"""


def _long_texts():
    """Each has no empty line, so that it is one paragraph."""
    rng = Random(1)
    english = [one.text for one in sentences("tuned") if one.locale == "en"]
    yield "English sentences", "en", " ".join(english)
    yield "a jumble of date words", "en", " ".join(rng.choices(_JUMBLE, k=1000))
    yield "numbers and marks", "en", "".join(_numbers(rng) for _ in range(1000))
    yield "nothing but dates", "en", "".join(_dates(rng) for _ in range(400))
    yield "Korean lines", "ko", "회의는 2026년 3월 5일 오후 3시입니다\n"
    yield "a character that folds to 18", "ar", "\ufdfa"


@table("prose-length", "`find_dates`: µs a character, peak memory", "in 30,000", "in 300,000")
def length():
    for name, tag, sample in _long_texts():
        programs = (_LONG_TEXT.format(sample=sample, tag=tag, size=n) for n in (30_000, 300_000))
        figures = (numbers(program + PEAK) for program in programs)
        yield name, *(f"{each:.1f} µs, {megabytes:.0f} MB" for each, megabytes in figures)

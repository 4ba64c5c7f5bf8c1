"""Finding dates in prose."""

import momentpy as mp

from .calls import each, language_of
from .harness import OURS, Kind, Target, job
from .inputs import NAIVE, SAMPLES, drawn


def _sentences(tag, count):
    """Sentences in turn, of which half hold a date."""
    templates = SAMPLES[tag]["sentences"]
    for n, pattern in enumerate(drawn(["LL", "LL", "L", "LLL", "ll"], count)):
        yield templates[n % len(templates)].format(mp.format(NAIVE[n], pattern, tag))


@job("prose", "`find_dates`", Target("dateparser", 20), rounds=3)
def prose():
    for tag in SAMPLES:
        sentences = list(_sentences(tag, 24))
        texts = [*sentences[:12], " ".join(sentences[12:])]
        search = f"dateparser.search.search_dates(x, languages=[{language_of(tag)!r}])"
        ours, theirs = each(f"mp.find_dates(x, {tag!r})", x=texts), each(search, x=texts)
        assert sum(map(len, ours.results)) >= 10 and any(theirs.results), (tag, ours.results)
        yield Kind(tag, {OURS: ours.measure, "dateparser": theirs.measure})

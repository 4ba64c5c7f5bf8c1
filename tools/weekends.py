"""Builds weekends.tsv, by which a list of weekdays that starts on Sunday is known."""

from collections import defaultdict

import momentpy as mp
from momentpy._locale.mistakes import plain_name

from .tables import GENERATED, render_sorted_tables

PATH = GENERATED / "weekends.tsv"


def render():
    days = defaultdict(set)
    for name in (*mp.available_locales("bundled"), *mp.available_locales("cldr")):
        for day, word in enumerate(mp.get_locale(name).weekdays):
            days[plain_name(word)].add(day)
    # A name counts only if no language has it for another day.
    names = {word: day for word, (day, *others) in days.items() if day >= 5 and not others}
    return render_sorted_tables({"weekdays": names})

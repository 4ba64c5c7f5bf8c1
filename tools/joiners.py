"""Records from Intl the words between a date and a time, for the languages that come from CLDR."""

import momentpy as mp

from .tables import GENERATED, render_sorted_tables

PATH = GENERATED / "joiners.tsv"
TIME = {"timeStyle": "short"}


def joiners(oracle, tag):
    found = set()
    for style in ("medium", "long", "full"):
        date = {"dateStyle": style, "calendar": "gregory"}
        questions = [("intl", "2024-03-05T14:30", options) for options in (date | TIME, date, TIME)]
        both, *parts = (" ".join(text.split()) for text in oracle.ask(tag, questions))
        if all(part in both for part in parts):
            rest = both.replace(parts[0], "|").replace(parts[1], "|").split("|")
            found |= {word.strip(" ,،") for word in rest if any(map(str.isalpha, word))}
    return " ".join(sorted(found))


def record(oracle):
    languages = [name for name in mp.available_locales("cldr") if "-" not in name]
    known = [tag for tag in languages if oracle.ask(tag, [("intl_has",)])[0]]
    table = {tag: words for tag in known if (words := joiners(oracle, tag))}
    PATH.write_text(render_sorted_tables({"joiners": table}), encoding="utf-8")

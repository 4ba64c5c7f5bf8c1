"""Records a few of Intl's skeletons and ranges, for the tests that run without Node."""

import json
from pathlib import Path

from tests.oracle.client import Oracle
from tests.skeletons import PAIRS, RANGE_SKELETONS, SKELETONS, VALUES, intl_options

PATH = Path(__file__).parents[1] / "tests" / "cases" / "intl-skeletons.jsonl"
_DATES = ("yMd", "yMMM", "yMMMd", "yMMMMd", "MMMd", "MMMEd")
_TIMES = ("jm", "Hms", "hm", "yMMMdjm", "yMMMMEEEEdjm")
# Zones have a snapshot of their own. In the other ranges that are left out, we differ from Intl.
_RANGES = [
    skeleton
    for skeleton in RANGE_SKELETONS
    if "z" not in skeleton and skeleton not in ("M", "MMM", "MMMM", "Ed", "MMMdjms", "Bhm")
]
_EVERY_SKELETON = [skeleton for skeleton in SKELETONS if not {"z", "v"} & set(skeleton)]
_WITH_EVERY_SKELETON = ("es", "ja")
# Locales whose data is the same in Node's CLDR and in Babel's.
_GREGORIAN = ("en", "en-GB", "en-CA", "de", "es", "es-AR", "ja", "zh-CN")
_WITH_RANGES = ("en", "de", "es")
_OTHERS = (
    "fa-u-ca-persian",
    "ar-SA-u-ca-islamic-umalqura",
    "he-u-ca-hebrew",
    "th-u-ca-buddhist",
    "zh-TW-u-ca-roc",
    "ja-u-ca-japanese",
    "am-u-ca-ethiopic",
    "en-u-ca-islamic-civil",
    "en-GB-u-hc-h12",
)


def cases(oracle):
    for tag in (*_GREGORIAN, *_OTHERS):
        usual = _DATES + (_TIMES if "-ca-" not in tag else ())
        for skeleton in _EVERY_SKELETON if tag in _WITH_EVERY_SKELETON else usual:
            [[text]] = oracle.ask(tag, [("intl_each", VALUES[:1], intl_options(skeleton))])
            yield [tag, skeleton, VALUES[:1], text]
    for tag in _WITH_RANGES:
        for skeleton in _RANGES:
            [texts] = oracle.ask(tag, [("intl_ranges", PAIRS, intl_options(skeleton))])
            for pair, text in zip(PAIRS, texts, strict=True):
                yield [tag, skeleton, pair, text]


def render(oracle):
    return "".join(json.dumps(case, ensure_ascii=False) + "\n" for case in cases(oracle))


def record(oracle):
    PATH.write_text(render(oracle), encoding="utf-8")


if __name__ == "__main__":
    with Oracle() as client:
        record(client)

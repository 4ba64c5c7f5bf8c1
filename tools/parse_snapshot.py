"""Records Moment's dates for seeded texts, most of them damaged, apart from the excused ones."""

import json
import random

from tests.oracle.cases import differences, parse_question
from tests.oracle.drawing import list_case, pattern_case, standard_text
from tests.oracle.excuses import excuse_for

from .snapshots import FOLDER

PATH = FOLDER / "parsing.jsonl"
LOCALES = "ar de en es fi fr hi ja ko pl ru zh-cn".split()


def _rows(oracle, locale, questions):
    answers = oracle.ask(locale, [parse_question(*question) for question in questions])
    return [[locale, *asked, date] for asked, (date, *_) in zip(questions, answers, strict=True)]


def _unexcused_rows(oracle, locale, cases):
    excused = [each.case for each in differences(oracle, locale, cases) if excuse_for(each)]
    kept = [(case.text, case.pattern, case.mode) for case in cases if case not in excused]
    return _rows(oracle, locale, kept)


def record(oracle):
    rng = random.Random(0)
    rows = _unexcused_rows(oracle, "en", [list_case(rng) for _ in range(200)])
    for locale in LOCALES:
        cases = [pattern_case(rng, locale) for _ in range(600 if locale == "en" else 120)]
        rows += _unexcused_rows(oracle, locale, cases)
    texts = [standard_text(rng, "ISO_8601") for _ in range(300)]
    rows += _rows(oracle, "en", [(text, "ISO_8601", "strict") for text in texts])
    lines = (json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
    PATH.write_text("".join(lines), encoding="utf-8")

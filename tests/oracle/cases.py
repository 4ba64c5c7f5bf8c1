"""Texts to parse, damaged in known ways, and what Moment and momentpy make of each."""

import re
import unicodedata
from datetime import UTC, datetime, timedelta
from functools import cached_property
from typing import NamedTuple

import momentpy as mp

from ..parts import NAME_TOKENS, Part, joined, written_parts

NOW = datetime(2026, 6, 17, 12, tzinfo=UTC)
WORD_TOKENS = (*NAME_TOKENS, "A", "a", "N")
_SIGNED_TOKENS = ("YYYYYY", "Z", "ZZ", "X", "x")


class Case(NamedTuple):
    """`value` was written as `written`, which became `parts`, to be read by `pattern`."""

    locale: str
    value: datetime
    written: list[Part]
    parts: list[Part]
    pattern: str | list[str]
    mode: str

    @property
    def text(self):
        return joined(self.parts)

    def has(self, *tokens):
        return any(part.token in tokens for part in self.parts)

    def word(self, *tokens):
        """What one of the tokens wrote, before any damage."""
        return next((part.text for part in self.written if part.token in tokens), "")

    def damaged(self, *tokens):
        """Whether a word that one of the tokens wrote is no longer that word, set off as it was."""
        pairs = list(zip(self.written, self.parts, strict=True))
        return any(
            _words(written.text) != _words(part.text)
            or any(_runs_on(*pair) for pair in pairs[max(n - 1, 0) : n + 2] if not pair[0].token)
            for n, (written, part) in enumerate(pairs)
            if part.token in tokens
        )

    def damaged_before(self, *tokens):
        """Whether a digit or a mark was gained or lost ahead of one of the tokens."""
        end = next((n for n, part in enumerate(self.parts) if part.token in tokens), 0)
        was, now = (re.sub(r"\d", "0", joined(p[:end]).upper()) for p in (self.written, self.parts))
        return was != now and was.replace(" ", "  ").replace(".", "/") != now

    def now_in(self, *tokens):
        """What stands where one of the tokens wrote."""
        return next((part.text for part in self.parts if part.token in tokens), "")

    @property
    def numbers_changed(self):
        """Whether a number was lengthened, cut or split."""
        was, now = (re.findall(r"\d+", joined(parts)) for parts in (self.written, self.parts))
        return list(map(len, was)) != list(map(len, now))


class Difference:
    """A case that Moment and momentpy read differently, and what else Moment says of it."""

    def __init__(self, oracle, case, answer, details):
        self._oracle, self.case = oracle, case
        self.theirs, _, self.unused_tokens = answer
        self.ours = stamp(details.value)
        self.problem = str(details.error or "").partition("at position")[2]

    def __repr__(self):
        case = self.case
        facts = (case.text, case.pattern, case.mode, self.theirs, self.ours or self.problem)
        return "{!r} by {!r}, {}: Moment gives {}, and we {}".format(*facts)

    @cached_property
    def meant(self):
        """Moment's dates for the text with its words in English, which Moment reads well."""
        twins = [_literal_twin(self.case), *(_spaced_twin(self.case, s) for s in (True, False))]
        questions = [("parse_in_english", *twin, NOW.isoformat()) for twin in twins]
        return set(self._oracle.ask(self.case.locale, questions)) - {None}

    def theirs_by(self, pattern, text=None):
        """Moment's date by another pattern, or for another text, in its forgiving mode."""
        question = parse_question(text or self.case.text, pattern, "lenient")
        return self._oracle.ask(self.case.locale, [question])[0][0]

    @property
    def in_smart_mode(self):
        return stamp(details_of(self.case.locale, self.case.text, self.case.pattern, "smart").value)


def _words(text):
    """A name as it is spelled, whatever its case, its spaces and its last dot."""
    return text.upper().strip(" ./").split()


def _runs_on(written, literal):
    """Whether the text beside a word lost its spaces or changed its letters and digits."""
    was, now = (re.findall(r"\w+| (?! )", part.text.upper()) for part in (written, literal))
    return was != now


def instant(rng):
    start = datetime(1990, 1, 1, tzinfo=UTC)
    return start + timedelta(milliseconds=rng.randrange(1_200_000_000_000))


def make_case(rng, locale, pattern, read_by=None):
    value = instant(rng)
    written = written_parts(value, pattern, locale)
    mode = rng.choice(["strict", "lenient"])
    return Case(locale, value, written, mutate(rng, written), read_by or pattern, mode)


def mutate(rng, parts):
    """The parts as they are, or with one kind of damage. Each character stays in its part."""
    n, at = rng.choice([(n, at) for n, part in enumerate(parts) for at in range(len(part.text))])
    texts = [part.text for part in parts]

    def spliced(new, dropped):
        return [*texts[:n], texts[n][:at] + new + texts[n][at + dropped :], *texts[n + 1 :]]

    changed = rng.choice(
        [
            texts,
            [text.upper() for text in texts],
            [*texts[:n], texts[n][:at], *("" for _ in texts[n + 1 :])],
            spliced("", 1),
            spliced(rng.choice("0123456789"), 1),
            spliced(rng.choice(" x-/.:1"), 0),
            [*texts[:-1], texts[-1] + rng.choice([" ", " x", "1"])],
            [rng.choice([" ", "on "]) + texts[0], *texts[1:]],
            [text.replace(" ", "  ").replace("/", "-").replace(".", "/") for text in texts],
        ]
    )
    return [Part(part.token, text) for part, text in zip(parts, changed, strict=True)]


def _ascii_digits(text):
    return "".join(str(unicodedata.digit(c, c)) for c in text)


def _literal_twin(case):
    """The case's text and pattern with nothing changed but its names and its digits."""
    texts, tokens = [], []
    for written, part in zip(case.written, case.parts, strict=True):
        is_word = part.token in WORD_TOKENS and part.text
        texts.append(_english_word(case.value, part.token) if is_word else _ascii_digits(part.text))
        tokens.append({"": f"[{written.text}]", "Do": "D"}.get(part.token, part.token))
    return "".join(texts), "".join(tokens)


def _spaced_twin(case, keeps_strays):
    """The case's numbers and names with spaces between, and a pattern for that.

    A digit that strayed into a word or a literal may count as a number or be passed over.
    """
    texts, tokens = [], []
    for written, part in zip(case.written, case.parts, strict=True):
        text = _ascii_digits(part.text)
        strays = re.sub("[^0-9]", "", text) if keeps_strays else ""
        if part.token in WORD_TOKENS:
            word = _english_word(case.value, part.token) if text else ""
            texts.append(f" {word} {'' if any(map(str.isdigit, written.text)) else strays}")
        elif part.token in _SIGNED_TOKENS:
            texts.append(text)
        elif part.token or keeps_strays:
            texts.append(re.sub("[^0-9]", " ", text))
        else:
            texts.append(" " if text else "")
        tokens.append({"": " ", "Do": "D ", "DDDD": "DDD"}.get(part.token, part.token))
    return "".join(texts), "".join(tokens)


def _english_word(value, token):
    if token == "N":
        return "AD"
    weekday = value.strftime("%A")[: {"dd": 2, "ddd": 3}.get(token)]
    return {"M": value.strftime("%B"), "d": weekday}.get(token[0], value.strftime("%p"))


def details_of(locale, text, pattern, mode):
    if pattern in ("ISO_8601", "RFC_2822"):
        pattern = getattr(mp, pattern)
    return mp.parse_details(text, pattern, locale, mode=mode, tz=UTC, now=NOW)


def stamp(value):
    return value and value.isoformat(timespec="milliseconds")


def parse_question(text, pattern, mode):
    return ("parse", text, pattern, mode == "strict", NOW.isoformat())


def differences(oracle, locale, cases):
    answers = oracle.ask(locale, [parse_question(c.text, c.pattern, c.mode) for c in cases])
    for case, answer in zip(cases, answers, strict=True):
        details = details_of(locale, case.text, case.pattern, case.mode)
        if stamp(details.value) != answer[0]:
            yield Difference(oracle, case, answer, details)

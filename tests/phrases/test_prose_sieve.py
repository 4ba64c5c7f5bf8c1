"""The sieve lets through every text in which the lexer would find an anchor."""

import random

import pytest

import momentpy as mp
from momentpy._parse.prose.stretches import next_anchor, with_atoms
from momentpy._parse.prose.words import prose_words

OTHERS = ["5", "12", "2024", "xyz", "é", "«"]
GAPS = [" ", " ", " ", "", ".", ". ", "-", ":", "/", ", ", "'"]


@pytest.mark.parametrize("tag", "en fr de es pt-br it nl tr vi fi hu ca sw ru ja".split())
def test_no_anchor_is_sifted_out(tag):
    words, rng = prose_words(mp.get_locale(tag)._grammar), random.Random(tag)
    keys = sorted(words.lexicon.kinds_by_key)
    texts = [form.format(key) for key in keys for form in ("{}", "5 {}", "{} 5")]
    for _ in range(2000):
        row = (rng.choice(rng.choice((keys, OTHERS))) + rng.choice(GAPS) for _ in range(3))
        texts.append("".join(row))
    sifted = [text for text in texts if not words.sieve.may_have_anchor(text)]
    codes = {text: with_atoms(words.codes_of(words.lexicon.split(text))) for text in sifted}
    assert sifted and not [text for text in sifted if next_anchor(codes[text])]

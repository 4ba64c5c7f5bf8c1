"""Both sides of the stated limits of tags, files and texts in a definition."""

import pytest

import momentpy as mp


def test_a_tags_length():
    longest = "de-x" + "-abcdefgh" * 27 + "-abcdefg"
    assert len(longest) == 255
    assert mp.get_locale(longest).name == "de"
    assert mp.negotiate(longest).name == "de"
    assert mp.negotiate(longest + "h").name == "en"


def test_a_files_size(tmp_path):
    for name, size in (("qq", 2**20), ("qr", 2**20 + 1)):
        (tmp_path / f"{name}.toml").write_bytes(b'parent = "de"\n#'.ljust(size, b"x"))
    mp.add_locale_dir(tmp_path)
    assert mp.get_locale("qq").parent == "de"
    with pytest.raises(mp.LocaleDefinitionError, match="at most 1 MiB"):
        mp.get_locale("qr")


def matching(length):
    names = list("abcdefghijkl")
    return {"months": [{"match": "D" * length, "names": names}, {"names": names}]}


def now(template):
    return {"phrases": {"now": [template]}}


@pytest.mark.parametrize(
    ("build", "most", "message"),
    [
        (lambda n: {"ordinal": "%d".ljust(n, "x")}, 1024, "at most 1,024 characters"),
        (lambda n: {"fillers": ["x" * 100] * 199 + ["x" * 50, "y" * n]}, 50, "at most 20,000"),
        (matching, 256, "at most 256 characters"),
        (lambda n: now("x" * n), 200, "at most 200 characters"),
        (lambda n: now("(" * n + "x" + ")" * n), 8, "at most 8 deep"),
        (lambda n: now("(a|b|c|d|e|f|g|h|i|j)" * 3 + f"({'|'.join('xyz'[:n])})"), 2, "2,000"),
    ],
)
def test_a_texts_size(build, most, message):
    assert mp.define_locale("qq", build(most))
    with pytest.raises(mp.LocaleDefinitionError, match=message):
        mp.define_locale("qq", build(most + 1))

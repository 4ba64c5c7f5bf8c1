"""The current locale across generators, contexts and forks."""

import contextvars
import os
from datetime import date

import pytest

import momentpy as mp
from momentpy._locale.blocks import Carried


def current():
    return mp.get_locale().name


def names_in(tag):
    with mp.use_locale(tag):
        yield current()
        yield current()
    yield current()


def test_a_block_may_end_in_another_context():
    # FastAPI runs the two halves of a dependency with `yield` in two copies of the context.
    steps = names_in("de")
    assert contextvars.copy_context().run(next, steps) == "de"
    contextvars.copy_context().run(steps.close)
    assert current() == "en"


def test_a_block_that_ends_elsewhere_leaves_the_same_locale_selected_there():
    steps = names_in("de")
    contextvars.copy_context().run(next, steps)
    with mp.use_locale("de"):
        steps.close()
        assert current() == "de"


def test_a_waiting_generator_shares_its_locale_until_the_block_around_it_ends():
    steps = names_in("de")
    with mp.use_locale("fr"):
        next(steps)
        assert current() == "de"
    assert current() == "en"
    steps.close()
    assert current() == "en"


def test_closing_a_generator_does_not_disturb_a_later_block():
    steps = names_in("de")
    next(steps)
    with mp.use_locale("fr"):
        steps.close()
        assert current() == "fr"
    assert current() == "en"


def test_carried_work_keeps_its_own_blocks():
    jobs = [(Carried(mp.get_locale(a)), names_in(b)) for a, b in (("fr", "de"), ("it", "es"))]
    seen = [carried.run(steps.__next__) for _ in range(3) for carried, steps in jobs]
    assert seen == ["de", "es", "de", "es", "fr", "it"]
    assert current() == "en"


def test_a_selected_locale_that_is_forgotten_gives_way_without_a_warning():
    mp.define_locale("qq", {"parent": "de"})
    mp.set_locale("fr")
    with mp.use_locale("qq"):
        mp.reset_locale("qq")
        assert mp.from_now(date(2026, 3, 5), now=date(2026, 3, 2)) == "dans 3 jours"


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.parametrize(("load_seconds", "patience"), [(0.1, 2), (1, 0.05)], ids=["waits", "not"])
def test_a_child_forked_during_a_load_can_load(in_new_process, load_seconds, patience):
    program = f"""
import os, signal, threading, momentpy as mp
from momentpy._locale import locking
locking._SECONDS_TO_WAIT = {patience}
loading, forked = threading.Event(), threading.Event()
def months(pattern):
    loading.set()
    forked.wait({load_seconds})
    return list("abcdefghijkl")
thread = threading.Thread(target=mp.define_locale, args=("qq", {{"months": months}}))
thread.start()
loading.wait()
if (child := os.fork()) == 0:
    signal.alarm(20)
    os._exit(mp.get_locale("de").months[2] != "März")
forked.set()
thread.join()
print(os.waitpid(child, 0)[1], mp.get_locale("qq").months[2], mp.get_locale("fr").months[2])
"""
    assert in_new_process(program) == "0 c mars"

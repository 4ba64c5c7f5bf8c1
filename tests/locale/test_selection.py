"""The current locale across generators, contexts and forks."""

import contextvars
from datetime import date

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

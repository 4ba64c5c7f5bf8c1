"""Threads, tasks, and caches that must stay bounded."""

import asyncio
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

import pytest

import momentpy as mp

VALUE = datetime(2026, 3, 5, 14, 30)
MARCH = {"de": "März", "fr": "mars", "it": "marzo", "ja": "3月", "pl": "marzec", "fi": "maaliskuu"}


def test_tasks_never_see_each_others_locale():
    async def months(name):
        with mp.use_locale(name):
            seen = set()
            for _ in range(3):
                await asyncio.sleep(0)
                seen.add(mp.format(VALUE, "MMMM"))
            return seen

    async def run(names):
        return await asyncio.gather(*map(months, names))

    names = [list(MARCH)[n % len(MARCH)] for n in range(1000)]
    assert asyncio.run(run(names)) == [{MARCH[name]} for name in names]


def test_threads_get_whole_answers_while_locales_change():
    def version(letter):
        return {"months": [letter] * 12, "weekdays": [letter] * 7}

    def update():
        for n in range(300):
            assert mp.update_locale("qq", version("ab"[n % 2])).months[0] == "ab"[n % 2]
            assert mp.format(VALUE, "MMMM", "qq") == "ab"[n % 2]

    def write(name):
        with mp.use_locale(name):
            for n in range(1000):
                assert mp.format(VALUE, "MMMM dddd", "qq-child") in ("a a", "b b")
                assert mp.format(VALUE, f"MMMM [{n % 50}]") == f"{MARCH[name]} {n % 50}"
                assert mp.parse(mp.format(VALUE, "LLL"), "LLL") == VALUE

    mp.define_locale("qq", version("a"))
    mp.define_locale("qq-child", {"parent": "qq"})
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(8) as pool:
            for job in [pool.submit(update), *(pool.submit(write, name) for name in MARCH)]:
                job.result()
    finally:
        sys.setswitchinterval(interval)


def test_threads_that_load_at_once_share_one_locale(in_new_process):
    program = """
import sys, momentpy as mp
from concurrent.futures import ThreadPoolExecutor
sys.setswitchinterval(1e-5)
names = ["de-at", "es-mx", "ha", "en-za"]
with ThreadPoolExecutor(8) as pool:
    print(len(set(map(id, list(pool.map(lambda name: mp.get_locale(name), sorted(names * 8)))))))
"""
    assert in_new_process(program) == "4"


@pytest.mark.parametrize(
    "call",
    [
        "mp.format(value, f'[{n}] D', 'de')",
        "mp.format(value, 'D', f'qq-{n}')",
        "mp.format(value, 'D', f'de-x-{n}')",
        "mp.format(value, 'LT', f'de-u-hc-h{12 + n % 2 * 11}-co-{n}')",
        "mp.parse(f'{n} 5', f'[{n}] D', now=value, mode='strict')",
        "mp.negotiate(f'q{n}, de-{n};q=0.5')",
    ],
)
def test_nothing_is_kept_for_each_distinct_input(in_new_process, call):
    program = f"""
import datetime, gc, sys, warnings, momentpy as mp
warnings.showwarning = lambda *arguments: None
value = datetime.datetime(2026, 3, 5)
def blocks_after(numbers):
    for n in numbers:
        {call}
    gc.collect()
    return sys.getallocatedblocks()
full = blocks_after(range(10_000, 15_000))
print(blocks_after(range(15_000, 22_000)) - full)
"""
    # A leak keeps at least a block a call. The warnings remembered come to under 3,000.
    assert int(in_new_process(program)) < 3000

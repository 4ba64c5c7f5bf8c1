"""A child that is forked while another thread first uses a feature can use it too."""

import os

import pytest

from ..questions import ROOT

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")

# A thread makes a call, and is held as it enters a function or a module. The child makes it too.
FORK_DURING = """
import os, signal, sys, threading, momentpy as mp
from datetime import datetime
from momentpy import _forks
_forks._SECONDS_TO_WAIT = {patience}
value = datetime(2026, 3, 5)
held, forked = threading.Event(), threading.Event()
def hold(frame, event, argument):
    if {place!r} == f"{{frame.f_globals.get('__name__')}}:{{frame.f_code.co_name}}":
        sys.settrace(None)
        held.set()
        forked.wait({seconds})
def call():
    return {call}
def traced():
    sys.settrace(hold)
    results.append(call())
results = []
thread = threading.Thread(target=traced)
thread.start()
assert held.wait(20)
if (child := os.fork()) == 0:
    signal.alarm(20)
    os._exit(not call())
forked.set()
thread.join()
print(os.waitpid(child, 0)[1], results)
"""
PARSE = "mp.parse('5. Mär 2026', 'LL', 'de') == value"
SKELETON = "mp.format(value, mp.Skeleton('yMMMMd'), 'de') == '5. März 2026'"
PLACES = {
    "a public name's import": (PARSE, "momentpy._parse.policy:<module>"),
    "a function's import": (SKELETON, "momentpy._notation.cldr:<module>"),
    "a package's import": (SKELETON, "babel.plural:<module>"),
    "interning": (SKELETON, "weakref:setdefault"),
    "a lazy attribute": (PARSE, "momentpy._parse.text.vocabulary:regex"),
}


@pytest.mark.parametrize(("call", "place"), PLACES.values(), ids=PLACES)
@pytest.mark.parametrize(("seconds", "patience"), [(0.1, 2), (20, 0)], ids=["waits", "not"])
def test_a_child_forked_during_a_first_use(in_new_process, call, place, seconds, patience):
    program = FORK_DURING.format(call=call, place=place, seconds=seconds, patience=patience)
    assert in_new_process(program) == "0 [True]"


@pytest.mark.parametrize(("load_seconds", "patience"), [(0.1, 2), (1, 0.05)], ids=["waits", "not"])
def test_a_child_forked_during_a_load_can_load(in_new_process, load_seconds, patience):
    program = f"""
import os, signal, threading, momentpy as mp
from momentpy import _forks
_forks._SECONDS_TO_WAIT = {patience}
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


def test_no_other_lock_is_taken():
    sources = (ROOT / "src" / "momentpy").rglob("*.py")
    texts = {path: path.read_text(encoding="utf-8") for path in sources}
    with_locks = [
        path.name for path, text in texts.items() if "Lock(" in text or "@cached_prop" in text
    ]
    assert with_locks == ["_forks.py"]

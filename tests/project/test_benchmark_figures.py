"""The benchmark's arithmetic, on made-up times."""

from benchmarks import report
from benchmarks.harness import Kind, Target, job, results_of

TIMES = {
    "easy": {"momentpy": 1e-6, "Arrow": 9e-6, "Babel": 20e-6},
    "usual": {"momentpy": 1e-6, "Arrow": 5e-6, "Babel": 30e-6},
    "hard": {"momentpy": 4e-6, "Babel": 4e-6},
}
PEERS = ("Arrow", "Babel")


@job("made-up", "a job", Target(PEERS, 2), Target(PEERS, 2, in_every_kind=True), Target("Babel"))
def made_up():
    for name, times in TIMES.items():
        yield Kind(name, {who: lambda taken=taken: taken for who, taken in times.items()})


def test_the_slowest_kind_stands_beside_the_mean():
    lines = report.figures(results_of(made_up), []).splitlines()
    assert [line for line in lines if line.startswith("| a job")] == [
        "| a job | 2 µs | Arrow | 3× | 1×, hard | 2×, met |",
        "| a job | 2 µs | Arrow | 3× | 1×, hard | 2× in every kind, **missed** |",
        "| a job | 2 µs | Babel | 9× | 1×, hard |  |",
        "| a job | Arrow 7, Babel 9 |",
    ]


def test_only_the_figures_of_the_page_are_rewritten(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(f"before\n{report.START}\nold\n{report.END}\nafter\n", encoding="utf-8")
    report.write_page(page, "new")
    assert page.read_text("utf-8") == f"before\n{report.START}\nnew\n{report.END}\nafter\n"


def test_a_machine_that_slows_down_within_a_round_does_not_move_the_ratio():
    times = {"momentpy": iter([1, 1, 1, 2, 2]), "Babel": iter([3, 3, 6, 6, 6])}
    kind = Kind("any", {who: taken.__next__ for who, taken in times.items()})
    (result,) = results_of(job("noisy", "a job", Target("Babel"), rounds=5)(lambda: [kind]))
    assert (result.ours, result.ratio) == (1, 3)

"""Survey the tests once, then score samples of mutants. It needs coverage.py, and `fork`.

python -m tools.mutation survey
python -m tools.mutation score --seed 1 --size 200

The survey only says which tests to try first, so an old one costs time and changes no score.
"""

import argparse
import random
from pathlib import Path

from . import sandbox, survey, trial
from .mutants import mutants_of


def _options():
    parser = argparse.ArgumentParser(prog="python -m tools.mutation")
    parser.add_argument("command", choices=("survey", "score"))
    parser.add_argument("paths", nargs="*", help="only these test files, or source files")
    parser.add_argument("--survey", type=Path, default=sandbox.ROOT / "build/survey")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--size", type=int, default=200)
    parser.add_argument("--cap", type=float, default=2, help="seconds of tests for one mutant")
    return parser.parse_intermixed_args()


def _test_files():
    return sorted(map(str, Path().glob("tests/**/test_*.py")))


def _score(paths, surveyed, options):
    mutants = [mutant for path in paths for mutant in mutants_of(path)]
    sample = random.Random(options.seed).sample(mutants, min(options.size, len(mutants)))
    living = list(sample)

    def bury(mutant, killer):
        living.remove(mutant)
        print(f"{mutant.module}:{mutant.line} dies in {killer}", flush=True)

    for mutant in sample:
        if killer := trial.nearby_killer(mutant, surveyed, options.cap):
            bury(mutant, killer)
    print(f"{len(living)} of {len(sample)} survive the tests nearest to them", flush=True)
    for test_file in _test_files():
        for batch in _batches(living):
            for mutant, killer in trial.kills_in(test_file, batch):
                bury(mutant, killer)
    for mutant in living:
        original = Path(mutant.module).read_bytes()[mutant.start : mutant.end].decode()
        print(f"{mutant.module}:{mutant.line} survives\n  - {original}\n  + {mutant.replacement}")
    print(f"{len(sample) - len(living)} of {len(sample)} killed; {len(mutants):,} could be planted")


def _batches(mutants):
    """Within a batch, none overlaps another."""
    batches = []
    for mutant in mutants:
        batch = next((each for each in batches if not any(map(mutant.overlaps, each))), None)
        if batch is None:
            batches.append([mutant])
        else:
            batch.append(mutant)
    return batches


def main():
    options = _options()
    folder = options.survey.resolve()
    with sandbox.entered():
        if options.command == "survey":
            survey.record(folder, options.paths or _test_files())
        else:
            paths = list(map(Path, options.paths)) or sorted(sandbox.PACKAGE.rglob("*.py"))
            _score(paths, survey.Survey(folder), options)


main()

"""Survey the tests once, then score samples of mutants. It needs coverage.py, and `fork`.

python -m tools.mutation survey
python -m tools.mutation score --seed 1 --size 200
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
    parser.add_argument("--cap", type=float, default=4, help="seconds of tests for a survivor")
    return parser.parse_args()


def _test_files():
    return sorted(map(str, Path().glob("tests/**/test_*.py")))


def _score(paths, surveyed, options):
    mutants = [mutant for path in paths for mutant in mutants_of(path)]
    sample = random.Random(options.seed).sample(mutants, min(options.size, len(mutants)))
    left = [mutant for mutant in sample if not trial.killer_of(mutant, surveyed, options.cap)]
    print(f"{len(left)} of {len(sample)} survive the tests nearest to them", flush=True)
    suspects = trial.failing_together(_apart(left), _test_files()) if left else []
    left = [mutant for mutant in left if not trial.killer_in(suspects, mutant, surveyed)]
    for mutant in left:
        original = Path(mutant.module).read_bytes()[mutant.start : mutant.end].decode()
        print(f"{mutant.module}:{mutant.line}\n  - {original}\n  + {mutant.replacement}")
    print(f"{len(sample) - len(left)} of {len(sample)} killed; {len(mutants):,} could be planted")


def _apart(mutants):
    kept = []
    for mutant in mutants:
        if not any(map(mutant.overlaps, kept)):
            kept.append(mutant)
    return kept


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

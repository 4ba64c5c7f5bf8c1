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
    parser.add_argument("--cap", type=float, default=15, help="seconds of tests for a survivor")
    return parser.parse_args()


def _score(paths, surveyed, options):
    mutants = [mutant for path in paths for mutant in mutants_of(path)]
    sample = random.Random(options.seed).sample(mutants, min(options.size, len(mutants)))
    killed = 0
    for number, mutant in enumerate(sample, 1):
        killer = trial.killer_of(mutant, surveyed, options.cap)
        killed += killer is not None
        verdict = f"killed by {killer}" if killer else "survived"
        print(f"{number} {mutant.module}:{mutant.line} {verdict}", flush=True)
        if not killer:
            original = Path(mutant.module).read_bytes()[mutant.start : mutant.end].decode()
            print(f"  - {original}\n  + {mutant.replacement}", flush=True)
    print(f"{killed} of {len(sample)} killed; {len(mutants):,} could be planted")


def main():
    options = _options()
    folder = options.survey.resolve()
    with sandbox.entered():
        if options.command == "survey":
            survey.record(
                folder, options.paths or sorted(map(str, Path().glob("tests/**/test_*.py")))
            )
        else:
            paths = list(map(Path, options.paths)) or sorted(sandbox.PACKAGE.rglob("*.py"))
            _score(paths, survey.Survey(folder), options)


main()

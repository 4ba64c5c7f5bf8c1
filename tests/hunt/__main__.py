"""Hunts for misreadings at length, and prints them."""

import argparse

from .run import hunt
from .samples import FORMS

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("forms", nargs="*", help=f"parts of the names: {', '.join(FORMS)}")
parser.add_argument("--samples", type=int, default=100, help="for each form and locale")
parser.add_argument("--seed", default="")
arguments = parser.parse_args()

for form in FORMS:
    if any(name in form for name in arguments.forms or [""]):
        tried, read, misread = hunt(form, arguments.samples, arguments.seed)
        print(f"{form}: {tried:,} texts, {read:,} read, {len(misread):,} misread")
        for line in dict.fromkeys(misread):
            print(f"  {line}")

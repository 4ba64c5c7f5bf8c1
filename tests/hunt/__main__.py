"""Hunts for misreadings at length, and prints them."""

import argparse

from .run import HUNTS, hunt

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("hunts", nargs="*", help=f"parts of the names: {', '.join(HUNTS)}")
parser.add_argument("--samples", type=int, default=3000, help="for each hunt")
parser.add_argument("--locales", type=int, help="the most for each hunt")
parser.add_argument("--seed", default="")
arguments = parser.parse_args()

for name in HUNTS:
    if any(part in name for part in arguments.hunts or [""]):
        tried, read, misread = hunt(name, arguments.samples, arguments.locales, arguments.seed)
        print(f"{name}: {tried:,} texts, {read:,} read, {len(misread):,} misread")
        for line in misread:
            print(f"  {line}")

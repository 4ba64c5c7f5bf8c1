"""The values and locales that the jobs draw from."""

import json
import random
from datetime import UTC, datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

ROOT = Path(__file__).parents[1]
NOW = datetime(2026, 3, 5, 14, 30)
ZONES = "Europe/Berlin America/New_York Asia/Kolkata Australia/Sydney America/Sao_Paulo".split()
# Locales with names that inflect, with digits of their own, and with no spaces.
LOCALES = ["en", "de", "fr", "ru", "ar", "ja"]
WIDELY_USED = (
    "ar bn cs da de el en en-GB es fi fr he hi hu id it ja ko nb nl pl pt-BR ro ru sv th tr uk vi "
    "zh-CN"
).split()
# Model-written phrases and sentences, by tag.
SAMPLES = json.loads(Path(__file__).with_name("samples.json").read_text(encoding="utf-8"))
# The least and the most seconds of each distance.
DISTANCES = {
    "seconds": (5, 40),
    "minutes": (120, 2_400),
    "hours": (7_200, 72_000),
    "days": (172_800, 2_000_000),
    "months": (5_000_000, 26_000_000),
    "years": (63_000_000, 280_000_000),
    "decades": (320_000_000, 1_500_000_000),
}


def drawn(choices, count=600):
    """Seeded by the choices, so that two columns of one job do not move in step."""
    return random.Random(repr(choices)).choices(list(choices), k=count)


_rng = random.Random(0)
NAIVE = [datetime(1990, 1, 1) + timedelta(minutes=_rng.randrange(21_000_000)) for _ in range(600)]
IN_UTC = [value.replace(tzinfo=UTC) for value in NAIVE]
AWARE = [value.astimezone(ZoneInfo(zone)) for value, zone in zip(IN_UTC, drawn(ZONES), strict=True)]
MIXED = [_rng.choice(pair) for pair in zip(NAIVE, AWARE, strict=True)]


def gaps(*distances, count=200):
    """Lengths of time at the distances, or at all. A quarter of them lie ahead."""
    rng = random.Random(repr(distances))
    spans = [DISTANCES[name] for name in distances or DISTANCES]
    signs = rng.choices([-1, -1, -1, 1], k=count)
    return [timedelta(seconds=sign * rng.randint(*rng.choice(spans))) for sign in signs]


def for_babel(tags):
    return [tag.replace("-", "_") for tag in tags]


def browser_texts():
    """Intl's dates by tag: three date styles, each with no time and with two, for two values."""
    return json.loads((ROOT / "tests" / "snapshots" / "intl.json").read_text(encoding="utf-8"))

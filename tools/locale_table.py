"""Builds docs/locale-table.md."""

from datetime import datetime, timedelta

import momentpy as mp
from tests.questions import BUNDLED, ROOT

PATH = ROOT / "docs" / "locale-table.md"
NOW = datetime(2026, 3, 5, 14, 30)
HEAD = """# The bundled locales

Each row shows 5 March 2026 at 14:30, and the day before. `momentpy locales --source cldr` lists the
locales that come from CLDR. `python -m tools` writes this page.

| name | language | `L` | `LLLL` | `from_now` | `calendar` |
|---|---|---|---|---|---|
"""


def row(name):
    title = (ROOT / "locales" / f"{name}.toml").read_text(encoding="utf-8").splitlines()[0]
    earlier = NOW - timedelta(days=1)
    cells = [mp.format(NOW, pattern, name) for pattern in ("L", "LLLL")]
    cells += [mp.from_now(earlier, name, now=NOW), mp.calendar(earlier, name, now=NOW)]
    escaped = [cell.replace("~", "\\~") for cell in cells]
    return f"| `{name}` | {title.removeprefix('# ')} | {' | '.join(escaped)} |\n"


def render():
    return HEAD + "".join(map(row, BUNDLED))

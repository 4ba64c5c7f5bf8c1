"""Builds docs/locale-table.md."""

from datetime import datetime

import momentpy as mp
from tests.questions import BUNDLED, ROOT

PATH = ROOT / "docs" / "locale-table.md"
NOW = datetime(2026, 3, 5, 14, 30)
HEAD = """# The bundled locales

To find a locale's name, look for its language. Each row shows 5 March 2026 at 14:30.
`momentpy locales --source cldr` lists the other locales. `python -m tools` writes this page.

| name | language | `L` | `LLLL` |
|---|---|---|---|
"""


def row(name):
    title = (ROOT / "locales" / f"{name}.toml").read_text(encoding="utf-8").splitlines()[0]
    cells = [mp.format(NOW, pattern, name) for pattern in ("L", "LLLL")]
    escaped = [cell.replace("~", "\\~") for cell in cells]
    return f"| `{name}` | {title.removeprefix('# ')} | {' | '.join(escaped)} |\n"


def render():
    return HEAD + "".join(map(row, BUNDLED))

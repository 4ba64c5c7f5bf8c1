"""The last release, as a rival. It is taken from the repository's history."""

import subprocess
import tarfile
from functools import cache
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from .inputs import ROOT

RELEASED = "da5afa1"


@cache
def _folder():
    archive = subprocess.check_output(["git", "archive", RELEASED, "src", "locales"], cwd=ROOT)
    folder = TemporaryDirectory()
    with tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(folder.name, filter="data")
    Path(folder.name, "locales").rename(Path(folder.name, "src", "momentpy", "_locale_data"))
    return folder


def importing_released():
    """A program's first lines."""
    source = str(Path(_folder().name, "src"))
    return f"import sys; sys.path.insert(0, {source!r}); import momentpy as mp"

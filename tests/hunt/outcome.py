"""What became of one text that was read."""

from datetime import datetime
from typing import NamedTuple


class Outcome(NamedTuple):
    text: str
    written: str  # before the damage
    value: datetime
    is_said: bool

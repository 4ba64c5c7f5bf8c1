"""Records a little of what Intl writes for durations, relative time and zones."""

from datetime import UTC, datetime

from tests import intl_units
from tests.questions import ROOT

from .snapshots import as_lines

PATH = ROOT / "tests" / "snapshots" / "intl-units.json"
TAGS = ("ar", "de", "en", "en-IN", "fi", "fr", "it", "ja", "pl", "ru")
ZONES = ("Europe/Berlin", "America/Sao_Paulo", "Africa/Algiers", "Asia/Kolkata")


def questions():
    instants = [datetime(2012, month, 15, tzinfo=UTC) for month in (1, 7)]
    return [
        *intl_units.duration_questions(),
        *intl_units.relative_questions()[::4],
        *intl_units.zone_questions(ZONES, instants),
    ]


def record(oracle):
    texts = {tag: oracle.ask(tag, questions()) for tag in TAGS}
    PATH.write_text(as_lines(texts), encoding="utf-8")

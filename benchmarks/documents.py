"""Finding dates in public documents, each read once by a new process.

They are Debian's packages debian-history, which has a date in every third sentence, and
debian-handbook, which has few. `DEBIAN_DOCS` names their folder if it is not the usual one.
"""

import html
import os
import re
from pathlib import Path

from .harness import Target, job
from .prose import FIND, SEARCH
from .released import RELEASED
from .unseen import unseen_races

_FOLDER = Path(os.environ.get("DEBIAN_DOCS", "/usr/share/doc"))
# The files of each document, and those of the ten languages that it has.
_DOCUMENTS = {
    "history": ("debian-history/docs/*.{}.html", "en fr de es pt it ja"),
    "handbook": (
        "debian-handbook/html/{}/*.html",
        "en-US fr-FR de-DE es-ES pt-BR it-IT nl-NL zh-CN ja-JP tr-TR",
    ),
}
_MOST_SENTENCES = 500
_PARAGRAPH = re.compile(r'<p>.*?</p>|<div class="para">.*?</div>', re.DOTALL)
_SENTENCE_END = re.compile(r"(?:(?<=[a-z)]{2}[.!?])|(?<=\d{4}\.)) (?=[A-Z])|(?<=。)")


def _sentences(files):
    paths = sorted(_FOLDER.glob(files))
    assert paths, f"no {_FOLDER / files}: install debian-history and debian-handbook"
    for path in paths:
        for paragraph in _PARAGRAPH.findall(path.read_text(encoding="utf-8")):
            text = " ".join(html.unescape(re.sub("<[^>]+>", "", paragraph)).split())
            yield from filter(None, _SENTENCE_END.split(text))


@job(
    "prose-documents",
    "`find_dates`, new documents",
    Target(RELEASED),
    Target("dateparser"),
    rounds=3,
)
def documents():
    for name, (files, tags) in _DOCUMENTS.items():
        english, *_ = tags.split()
        untranslated = set(_sentences(files.format(english)))
        kinds = {}
        for tag in tags.split():
            texts = dict.fromkeys(_sentences(files.format(tag)))
            rows = [(text, tag) for text in texts if tag == english or text not in untranslated]
            kinds[f"{tag}, the {name}"] = rows[:_MOST_SENTENCES]
        yield from unseen_races([], kinds, FIND, SEARCH)

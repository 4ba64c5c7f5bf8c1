"""Accept-Language, as RFC 9110 defines it."""

from __future__ import annotations

import re
from collections.abc import Sequence

from . import registry
from .files import tag_index
from .lookup import fallback, resolve
from .model import Locale
from .tags import normalize, whole_matches

_HEADER_LIMIT = 8 * 1024
_ENTRY_LIMIT = 64
_WEIGHT = r"[qQ][ \t]*=[ \t]*(0(?:\.[0-9]{0,3})?|1(?:\.0{0,3})?)"


def best_locale(header: str, allowed: Sequence[str] | None) -> Locale:
    weights = _weights(header)
    ranked = sorted((tag for tag in weights if weights[tag]), key=lambda tag: -weights[tag])
    unwanted = [tag for tag in weights if not weights[tag]]

    def refused(name: str) -> bool:
        # A language with q=0 still allows a region of it that is asked for by name.
        return _covers(unwanted, name) and not any(
            name in whole_matches(tag, tag_index()) for tag in ranked
        )

    wildcard = ranked.index("*") if "*" in ranked else len(ranked)
    if locale := resolve(ranked[:wildcard], allowed, refused).locale:
        return locale
    default = fallback(allowed)
    choices = [default.name, *(allowed or ())]
    # The wildcard stands for what the header does not name.
    chosen = [n for n in choices if not _covers(list(weights), n)] if "*" in ranked else []
    if not chosen and (locale := resolve(ranked[wildcard + 1 :], allowed, refused).locale):
        return locale
    name = next(iter(chosen or [n for n in choices if not refused(n)]), default.name)
    return default if name == default.name else registry.load(name)


def _weights(header: str) -> dict[str, float]:
    entries = header[: _HEADER_LIMIT + 1].split(",")
    if len(header) > _HEADER_LIMIT:
        entries.pop()  # It was cut short, and may have lost its weight.
    weights: dict[str, float] = {}
    for entry in [entry for entry in entries if entry.strip(" \t")][:_ENTRY_LIMIT]:
        typed, semicolon, parameter = (part.strip(" \t") for part in entry.partition(";"))
        tag = typed if typed == "*" else normalize(typed)
        weight = re.fullmatch(_WEIGHT, parameter) if semicolon else None
        if tag and (weight or not semicolon):
            weights.setdefault(tag, float(weight[1]) if weight else 1)
    return weights


def _covers(ranges: Sequence[str], name: str) -> bool:
    return any(
        name.startswith(tag + "-") or name in whole_matches(tag, tag_index()) for tag in ranges
    )

"""Scores how what browsers print is read with no pattern."""

from datetime import datetime

import momentpy as mp


def misses(tag, questions, texts):
    """The texts that were refused, and those that were read as another date."""
    refused, wrong = [], []
    for (_, value, style), text in zip(questions, texts, strict=True):
        expected = datetime.fromisoformat(value)
        if style.get("timeStyle") != "medium":
            expected = expected.replace(second=0)
        if "timeStyle" not in style:
            expected = expected.replace(hour=0, minute=0)
        details = mp.parse_details(text, None, tag)
        if details.error:
            refused.append(str(details.error))
        elif details.value != expected:
            wrong.append((text, details.value, expected))
    return refused, wrong

"""Phrases, lengths, recurrences and prose: one grammar, whose wordings are locale data."""

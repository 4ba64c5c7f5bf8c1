"""Texts that the damage turned into another sound date, in a way that the judge cannot see."""

COINCIDENCES = {}

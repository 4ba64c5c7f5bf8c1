"""A hunt for misreadings: damaged dates, each of which must be refused or read as what it says.

`samples` gives written dates in their parts, `damage` spoils them, and `judge` says whether a text
bears out the date that was read. The tests run a seeded share; `python -m tests.hunt` runs more.
"""

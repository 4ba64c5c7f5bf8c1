"""Finding out how a column is written.

The shape of a row proposes candidates, a survey notes which of them read which rows, and a verdict
chooses among them for the whole column. Only then is any row given its value.
"""

"""Patterns as typed items, with one table for each notation. Nothing here knows a locale."""

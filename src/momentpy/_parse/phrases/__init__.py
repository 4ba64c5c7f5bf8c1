"""Phrases and parts of dates: "3 days ago", "next Friday at noon", "March 2021"."""

"""Calendars: a day as an era, a year, a month and a day, and back. Nothing here knows a locale."""

"""Django finds template libraries here."""

"""Locales: their tags, rules, definitions and files, and the registry that holds them."""

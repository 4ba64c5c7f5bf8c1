"""The rules that are learnt from what a locale writes."""

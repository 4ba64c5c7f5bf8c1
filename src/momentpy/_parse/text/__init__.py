"""Text as readers see it: folded, with a way back to what was typed, and a locale's words in it."""

"""Finding dates in prose: which stretches of a text to read, and which readings to trust."""

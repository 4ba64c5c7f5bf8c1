"""Writing dates: compiled patterns, relative time and calendar text."""

"""Everything that is taken from Babel. Import it only when CLDR is really needed."""

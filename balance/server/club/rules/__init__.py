"""A night, its results, standings and pairing. Nothing here has effects."""

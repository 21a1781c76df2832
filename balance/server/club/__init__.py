"""A club: its members, its nights and its season."""

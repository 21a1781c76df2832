"""Room logs in a database. Nothing here knows a game."""

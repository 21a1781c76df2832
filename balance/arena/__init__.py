"""Plays bots against or beside each other, and trains them. The server needs none of it."""

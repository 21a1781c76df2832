"""Plays bots against each other, and trains Hard. The server needs none of it."""

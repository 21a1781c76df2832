"""Turns values into HTML. It knows no request, room or game."""

"""Rooms, their storage, and the web server in front of them."""

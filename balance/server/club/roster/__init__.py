"""Reads a list of members from a file."""

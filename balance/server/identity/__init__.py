"""What tells people and rooms apart: tokens, names and codes."""

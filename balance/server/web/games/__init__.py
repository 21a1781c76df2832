"""How each game looks and starts in a browser."""

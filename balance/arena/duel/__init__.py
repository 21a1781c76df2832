"""Duels between bots, and the training of Hard."""

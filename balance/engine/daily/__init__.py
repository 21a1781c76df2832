"""The daily puzzle: the duel's scale, for one player."""

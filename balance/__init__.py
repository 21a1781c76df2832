"""Balance: a duel of deduction over four hidden digits."""

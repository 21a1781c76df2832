"""The arena and the training for The Balance."""

"""The Balance."""

"""The club's rows, read and changed in transactions."""

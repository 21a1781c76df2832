"""How a command turns a request down."""


class CannotRun(Exception):
    """Its text is one line, for the person at the terminal."""

"""The rules: no I/O, no clock, no global randomness and no third-party imports."""

from balance.engine.errors import Illegal, Malformed, NotYourTurn, Refused

__all__ = ["Illegal", "Malformed", "NotYourTurn", "Refused"]

"""Why a request was turned down. Each message is fit to show to the player who made it."""

from typing import ClassVar


class Refused(ValueError):
    """A request that changed nothing. `code` is its name on the wire."""

    code: ClassVar[str]


class Malformed(Refused):
    """It cannot be read as a request at all."""

    code = "malformed"


class Illegal(Refused):
    """It can be read, but the rules forbid it."""

    code = "illegal"


class NotYourTurn(Illegal):
    """It is another seat's move."""

    code = "not_your_turn"

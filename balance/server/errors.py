"""Refusals that come from the server, beside those that come from a game's rules."""

from balance.engine import Refused


class Stale(Refused):
    code = "stale"


class NotSeated(Refused):
    code = "not_seated"


class BadToken(Refused):
    code = "bad_token"


class NotFound(Refused):
    code = "not_found"


class Full(Refused):
    code = "full"


class Forbidden(Refused):
    code = "forbidden"


class TooLarge(Refused):
    code = "too_large"


class Unavailable(Refused):
    code = "unavailable"


class CannotStart(Exception):
    """A command cannot run as asked. The message is one line, for whoever typed it."""

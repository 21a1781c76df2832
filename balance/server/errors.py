"""Refusals that come from the server, beside those that come from a game's rules."""

import logging

from balance.engine import Refused

log = logging.getLogger(__name__)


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


class RateLimited(Refused):
    code = "rate_limited"


class Unavailable(Refused):
    code = "unavailable"


class Unreadable(Unavailable):
    """One room's record is damaged, or was written by a newer version."""

    @staticmethod
    def logged(code: str, cause: str) -> "Unreadable":
        log.error("Room %s cannot be read (%s). It is left as it is.", code, cause)
        return Unreadable(
            "This room's record is damaged, or comes from a newer version of Balance."
        )

"""The names that the server gives are stored in English, and shown in the reader's language."""

import re
from functools import lru_cache

from balance.engine.game import Seat
from balance.engine.messages import gettext, pgettext

GUEST = pgettext("the name of a player who has given none", "Guest")
FORMER_MEMBER = gettext("Former member")
"""Shown in place of a member's erased name."""
NAMELESS = "Player "
"""An erased name is this, and the seat's number from 1."""

_BOTS: dict[str, str] = {
    name: name
    for name in (
        gettext("Bot"),
        gettext("Easy bot"),
        gettext("Medium bot"),
        gettext("Hard bot"),
        gettext("Master bot"),
    )
}


@lru_cache(maxsize=256)
def bots_name(stored: str) -> str:
    if numbered := re.fullmatch(r"(.+) \((\d+)\)", stored):
        # Translators: One of several bots that have the same name.
        return gettext("%(name)s (%(number)s)", name=bots_name(numbered[1]), number=numbered[2])
    return _BOTS.get(stored, stored)


def shown_name(stored: str, seat: Seat, *, bot: bool, clubs: bool) -> str:
    """Equal to the stored name. One that the server cannot have given this seat was typed."""
    if bot:
        return bots_name(stored)
    if clubs:
        return FORMER_MEMBER if stored == FORMER_MEMBER else stored
    if stored == f"{NAMELESS}{seat + 1}":
        return gettext("Player %(number)s", number=seat + 1)
    return GUEST if stored == GUEST and seat == 0 else stored

"""The names that the server gives, as opposed to those that people type.

In memory, a given name is a message, so each reader sees it in their language. A row of `seats`
holds its English, and beside that the key and the number from which the message is made again.
"""

from functools import cache
from typing import NamedTuple

from balance.engine.catalog import GAMES
from balance.engine.messages import Translatable, gettext, pgettext

GUEST = pgettext("the name of a player who has given none", "Guest")
FORMER_MEMBER = gettext("Former member")
"""Shown in place of a member's erased name."""

ERASED_KEY, FORMER_MEMBER_KEY = "erased", "former_member"


class StoredName(NamedTuple):
    """A name as the columns of `seats` hold it."""

    name: str
    name_key: str | None = None
    """None for a name that was typed."""
    name_number: int | None = None


def erased_name(number: int) -> Translatable:
    """Stands in for the erased name of a casual game's seat, counted from 1."""
    return gettext("Player %(number)s", number=number)


def board_title(round_: int, board: int) -> Translatable:
    return gettext("Round %(round)s, board %(board)s", round=round_, board=board)


def to_stored(name: str) -> StoredName:
    if not isinstance(name, Translatable):
        return StoredName(name)
    unnumbered = name.values.get("name", name)
    keys = (key for key, given in _names_by_key().items() if given.forms == unnumbered.forms)
    return StoredName(str(name), next(keys, None), name.values.get("number"))


def from_stored(name: str, key: str | None, number: int | None) -> str:
    """Returns a message for a given name, and a typed one as it is."""
    if key not in _names_by_key():
        return name
    given = _names_by_key()[key]
    if number is None:
        return given
    if key == ERASED_KEY:
        return erased_name(number)
    return gettext("%(name)s (%(number)s)", name=given, number=number)


@cache
def _names_by_key() -> dict[str | None, Translatable]:
    """Lists every given name. The keys are stored, so none may change."""
    return {
        "guest": GUEST,
        FORMER_MEMBER_KEY: FORMER_MEMBER,
        ERASED_KEY: erased_name(1),
        **{
            f"{game.name}_{level}": game.bot_name(level)
            for game in GAMES.values()
            for level in game.bot_levels
        },
    }

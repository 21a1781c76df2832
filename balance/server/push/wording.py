"""What each kind of notification says, and whether it should still go when it is due."""

from balance.engine.messages import Translatable, gettext
from balance.server.store.notifications import Circumstances
from balance.server.store.records import NoticeKind

_STATUS_AWAITED_IN = {
    "turn": "playing",
    "reminder": "playing",
    "challenge": "lobby",
    "called": "lobby",
    "arrived": "lobby",
    "rematch": "over",
}
"""The kinds that ask their reader to do something, and the room's status while they can."""


def is_still_wanted(kind: NoticeKind, room: Circumstances) -> bool:
    if kind in ("rematch", "arrived") and room.has_blocked:  # These can be brought about at will.
        return False
    if kind == "timeout":
        return room.status == "playing"
    if kind == "reminder" and not room.is_slow:
        return False
    if kind in _STATUS_AWAITED_IN:
        return room.is_awaited and room.status == _STATUS_AWAITED_IN[kind]
    return room.status != "playing"


def sentence(kind: NoticeKind, names: tuple[str, ...]) -> Translatable:
    """Words a notification, given the other players. It shows on a locked screen."""
    return {
        "turn": gettext("It is your move in your game with %(names)s.", names=names),
        "reminder": gettext("Your time is running out in your game with %(names)s.", names=names),
        "timeout": gettext("Your time ran out in your game with %(names)s.", names=names),
        "over": gettext("Your game with %(names)s has ended.", names=names),
        "rematch": gettext("A rematch with %(names)s is waiting for you.", names=names),
        "arrived": gettext("Your game with %(names)s is ready to start.", names=names),
        "called": gettext("Your club game with %(names)s is ready to start.", names=names),
        "challenge": gettext("%(name)s challenges you", name=names),
        "declined": gettext("%(name)s declined the challenge.", name=names),
    }[kind]

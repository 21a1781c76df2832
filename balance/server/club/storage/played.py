"""Who has played a game. An open club names nobody else to strangers."""

from collections.abc import Container

from sqlalchemy import ColumnElement, Connection, exists, or_, select

from balance.engine.messages import gettext
from balance.server.club.rules.record import MemberId
from balance.server.club.rules.results import Result
from balance.server.store.club_schema import boards, members
from balance.server.store.given_names import FORMER_MEMBER

# Translators: In place of the name of a member who has not played a game yet.
NEW_PLAYER = gettext("New player")

Nameable = Container[MemberId]
"""The members whose names a reader may see."""
EVERYONE: Nameable = range(2**31)

WAS_PLAYED = boards.c.played | boards.c.result.in_([it.value for it in Result if it.rated])
HAS_PLAYED = or_(
    exists().where(boards.c.first_id == members.c.id, WAS_PLAYED),
    exists().where(boards.c.second_id == members.c.id, WAS_PLAYED),
)
"""Of a row of `members`. A bye is no game, and neither is one forfeited before it began."""


def who_has_played(connection: Connection, *where: ColumnElement[bool]) -> frozenset[MemberId]:
    return frozenset(connection.scalars(select(members.c.id).where(*where, HAS_PLAYED)))


def shown_name(member: MemberId, stored: str | None, nameable: Nameable) -> str:
    if stored is None:
        return FORMER_MEMBER
    return stored if member in nameable else NEW_PLAYER

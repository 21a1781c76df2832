"""Closes the gaps that forfeits left in a knockout's places, which seasons are counted from."""

import sqlalchemy as sa
from alembic import op

revision = "0022"
down_revision = "0021"

_KNOCKOUTS = "SELECT DISTINCT night_id FROM entries WHERE seed IS NOT NULL"
_PLACES = "SELECT member_id, place FROM entries WHERE night_id = :night AND place IS NOT NULL"
_LAST_OPPONENT = """
    SELECT first_id + second_id - :member FROM boards JOIN nights ON nights.id = night_id
    WHERE night_id = :night AND boards.round > nights.rounds AND :member IN (first_id, second_id)
    ORDER BY boards.round DESC LIMIT 1"""
_MOVE = "UPDATE entries SET place = :place WHERE night_id = :night AND member_id = :member"


def upgrade() -> None:
    connection = op.get_bind()
    for night in connection.scalars(sa.text(_KNOCKOUTS)).all():
        rows = connection.execute(sa.text(_PLACES), {"night": night})
        old = {row.member_id: row.place for row in rows}
        first = [member for member, place in old.items() if place == 1]
        if len(first) == 1:  # Whoever the champion beat last is ahead of those who share with them.
            beaten = connection.scalar(
                sa.text(_LAST_OPPONENT), {"night": night, "member": first[0]}
            )
            if beaten in old and old[beaten] == sorted(old.values())[1]:
                old[beaten] = 2
        new = _without_gaps(list(old.values()))
        for member, place in old.items():
            connection.execute(
                sa.text(_MOVE), {"night": night, "member": member, "place": new[place]}
            )


def _without_gaps(places: list[int]) -> dict[int, int]:
    """Maps each place to its new one. Nobody moves up to first."""
    new: dict[int, int] = {}
    for position, place in enumerate(sorted(places), 1):
        new.setdefault(place, max(position, max(new.values(), default=0) + 1, min(place, 2)))
    return new

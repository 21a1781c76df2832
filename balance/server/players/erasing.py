"""Erases a player. Their games stay for their opponents, under no name."""

from sqlalchemy import Connection, Text, cast, select, tuple_

from balance.server.club.storage import members, transactions
from balance.server.club.storage.check_in import drop_claim
from balance.server.players import devices
from balance.server.store import erasures, seat_changes
from balance.server.store.given_names import ERASED_KEY
from balance.server.store.schema import blocks, costly_turns, judged_games, notes, players, seats


def erase(connection: Connection, player_id: str, now: int, *, has_backups: bool) -> list[str]:
    """Erases all but the names on casual seats. Returns the devices that it has signed out."""
    ids = _all_ids(connection, player_id)
    their_seats = select(seats.c.room_id, seats.c.seat).where(seats.c.player_id.in_(ids))
    for table in (notes, judged_games, costly_turns):
        connection.execute(
            table.delete().where(tuple_(*table.c["room_id", "seat"]).in_(their_seats))
        )
    if member := members.member_of(connection, player_id):
        transactions.begin_change(connection)
        members.erase(connection, member.id, now)
        erasures.record_members(connection, [member.id])
    if drop_claim(connection, player_id):
        transactions.begin_change(connection)
    involved = (blocks.c.player_id == player_id) | (blocks.c.blocked_id == player_id)
    connection.execute(blocks.delete().where(involved))
    # The row stays, blank, so that no restore brings back the one in a backup.
    blank = {"name": "", "preferences": "", "recovery_key_hash": None}
    connection.execute(players.update().where(players.c.id == player_id).values(blank))
    if has_backups:
        erasures.record_players(connection, ids)
    token_hashes = devices.token_hashes_of(connection, player_id)
    devices.sign_out(connection, player_id, token_hashes)
    return token_hashes


def erase_seat_names(player_id: str, connection: Connection) -> list[str]:
    """Puts the seat's number in place of each name, and returns the codes of the changed rooms."""
    number = seats.c.seat + 1
    erased = {"name": "Player " + cast(number, Text), "name_key": ERASED_KEY, "name_number": number}
    theirs = seats.c.player_id.in_(_all_ids(connection, player_id))
    still_named = seats.c.name_key.is_distinct_from(ERASED_KEY)
    return seat_changes.change_casual(connection, theirs & still_named, erased)


def _all_ids(connection: Connection, player_id: str) -> list[str]:
    """Lists a player's id, and those of all who were merged into them."""
    merged = select(players.c.id).where(players.c.merged_into == player_id)
    return [player_id, *connection.scalars(merged)]

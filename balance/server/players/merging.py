"""Makes one player of two, when a device that has its own is added to another."""

from typing import NamedTuple

from sqlalchemy import Connection, exists, select

from balance.engine import Illegal
from balance.server.club.storage import transactions
from balance.server.club.storage.check_in import drop_claim
from balance.server.club.storage.members import member_of, update_member
from balance.server.players import devices
from balance.server.players.devices import MOST_DEVICES, ListedDevice, Player
from balance.server.players.preferences import Preferences
from balance.server.players.proofs import Proof, check_device_count
from balance.server.store import own_games, seat_changes
from balance.server.store.schema import blocks, players, rooms, seats
from balance.server.store.schema import devices as devices_table


class Holdings(NamedTuple):
    """What one side of a merge has, for the person who is about to agree to it."""

    name: str
    """Empty if they have given none."""
    games: int
    devices: int
    has_key: bool
    latest_device: ListedDevice | None
    deals: frozenset[str]
    """The keys of the puzzles that they have begun."""


def holdings_of(connection: Connection, player_id: str) -> Holdings:
    row = connection.execute(select(players).where(players.c.id == player_id)).first()
    member = member_of(connection, player_id)
    return Holdings(
        name=(row and row.name) or (member.name if member else ""),
        games=own_games.count_games(connection, player_id),
        devices=len(devices.token_hashes_of(connection, player_id)) or 1,
        has_key=bool(row and row.recovery_key_hash),
        latest_device=devices.latest_of(connection, player_id),
        deals=own_games.deals_tried(connection, player_id),
    )


def check_may_merge(connection: Connection, kept_id: str, joining_id: str, proof: Proof) -> None:
    other = seats.alias()
    together = exists().where(
        seats.c.player_id == kept_id,
        other.c.player_id == joining_id,
        other.c.room_id == seats.c.room_id,
        rooms.c.id == seats.c.room_id,
        rooms.c.status == "playing",
    )
    if connection.scalar(select(together)):
        raise Illegal(
            "These two devices are in the same game right now, and one person must not see both "
            "hands. Finish that game first."
        )
    if member_of(connection, kept_id) and member_of(connection, joining_id):
        raise Illegal(
            "These two devices belong to different members of the club. "
            "If both are you, ask the organiser to merge the two members first."
        )
    if not proof.replaces_a_lost_device:  # That must work even with no room for another.
        both = (devices.token_hashes_of(connection, each) for each in (kept_id, joining_id))
        check_device_count(sum(len(hashes) or 1 for hashes in both))


def merge(connection: Connection, kept_id: str, joining: Player) -> list[str]:
    """Gives all but the seats to the kept player. Returns the devices whose player has changed."""
    arriving = devices.token_hashes_of(connection, joining.id)
    crowded_out = devices.token_hashes_of(connection, kept_id)[MOST_DEVICES - len(arriving) :]
    devices.sign_out(connection, kept_id, crowded_out)
    theirs = devices_table.c.player_id == joining.id
    connection.execute(devices_table.update().where(theirs).values(player_id=kept_id))
    devices.void_links(connection, joining.id)
    _merge_rows(connection, kept_id, joining.id)
    _merge_blocks(connection, kept_id, joining.id)
    if member := member_of(connection, joining.id):
        transactions.begin_change(connection)
        update_member(connection, member.id, player_id=kept_id)
    if drop_claim(connection, joining.id):
        transactions.begin_change(connection)
    return [*arriving, *crowded_out]


def move_seats(kept_id: str, joining_id: str, connection: Connection) -> list[str]:
    """Moves casual seats, and returns the codes of their rooms.

    In a room that the two shared, the joining player's seat stays behind, and nobody holds it.
    """
    other = seats.alias()
    shared = exists().where(other.c.room_id == seats.c.room_id, other.c.player_id == kept_id)
    movable = (seats.c.player_id == joining_id) & ~shared
    return seat_changes.change_casual(connection, movable, {"player_id": kept_id})


def _merge_rows(connection: Connection, kept_id: str, joining_id: str) -> None:
    """Keeps the kept player's name, key and settings, and fills in any that they lack."""
    kept, joining = (
        connection.execute(select(players).where(players.c.id == each)).one()
        for each in (kept_id, joining_id)
    )
    # The row stays, so that an erasure also finds what backups have under its id.
    absorbed = (players.c.id == joining_id) | (players.c.merged_into == joining_id)
    blank = {"name": "", "preferences": "", "recovery_key_hash": None, "merged_into": kept_id}
    connection.execute(players.update().where(absorbed).values(blank))
    chosen = Preferences.decode(kept.preferences).or_else(Preferences.decode(joining.preferences))
    best = {
        "name": kept.name or joining.name,
        "preferences": chosen.encode_settings(),
        "recovery_key_hash": kept.recovery_key_hash or joining.recovery_key_hash,
    }
    connection.execute(players.update().where(players.c.id == kept_id).values(best))


def _merge_blocks(connection: Connection, kept_id: str, joining_id: str) -> None:
    both = kept_id, joining_id
    involved = blocks.c.player_id.in_(both) | blocks.c.blocked_id.in_(both)
    rows = connection.execute(select(blocks).where(involved)).all()
    connection.execute(blocks.delete().where(involved))
    for pair in {tuple(kept_id if each in both else each for each in row) for row in rows}:
        if pair != (kept_id, kept_id):
            connection.execute(blocks.insert().values(pair))

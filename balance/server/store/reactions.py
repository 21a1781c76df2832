"""The reactions that wait, in a slow room, for a player who did not have it in view."""

from collections.abc import Collection

from sqlalchemy import Connection, select

from balance.server.store.schema import reactions


def leave(
    room_id: int, sender: int, phrase: str, readers: Collection[int], connection: Connection
) -> None:
    """Keeps a phrase for these seats, in place of any earlier one from the same sender."""
    earlier = reactions.c.room_id == room_id, reactions.c.sender == sender
    connection.execute(reactions.delete().where(*earlier, reactions.c.reader.in_(readers)))
    rows = [(room_id, reader, sender, phrase) for reader in readers]
    connection.execute(reactions.insert().values(rows))


def waiting(room_id: int, reader: int, connection: Connection) -> dict[int, str]:
    """Reads the phrases that wait for a seat, by sender."""
    query = select(reactions).where(reactions.c.room_id == room_id, reactions.c.reader == reader)
    return {row.sender: row.phrase for row in connection.execute(query)}


def clear(room_id: int, reader: int, connection: Connection) -> None:
    connection.execute(
        reactions.delete().where(reactions.c.room_id == room_id, reactions.c.reader == reader)
    )

"""The notifications that wait to be sent: a row for each device, written with its event."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Connection,
    Integer,
    and_,
    bindparam,
    select,
)

from balance.engine.pace import SLOW
from balance.server.store.own_games import SEAT_BIT
from balance.server.store.records import Append, NoticeKind, Occupant
from balance.server.store.schema import (
    blocks,
    devices,
    notifications,
    players,
    rooms,
    seats,
    subscriptions,
)

_ROOM, _SEAT = bindparam("room", type_=BigInteger), bindparam("place", type_=Integer)
_DROP_EARLIER = notifications.delete().where(
    notifications.c.room_id == _ROOM, notifications.c.seat == _SEAT
)
_GIVEN = notifications.c["seq", "kind", "written_at", "delay_ms", "due_at"]
_FOR_EACH_DEVICE = notifications.insert().from_select(
    ["room_id", "seat", "token_hash", *_GIVEN],
    select(
        *seats.c["room_id", "seat"],
        subscriptions.c.token_hash,
        *(bindparam(column.name, type_=column.type) for column in _GIVEN),
    )
    .join_from(seats, devices, devices.c.player_id == seats.c.player_id)
    .join(subscriptions, subscriptions.c.token_hash == devices.c.token_hash)
    .where(seats.c.room_id == _ROOM, seats.c.seat == _SEAT),
)


class Notification(NamedTuple):
    """A row of the table."""

    room_id: int
    seat: int
    seq: int
    kind: NoticeKind
    token_hash: str
    written_at: int
    delay_ms: int
    due_at: int
    tries: int


class Circumstances(NamedTuple):
    """How things stand now with a notification's room and device."""

    code: str
    status: str
    is_slow: bool
    is_awaited: bool
    has_blocked: bool
    """The reader has blocked someone in another seat."""
    others: tuple[str, ...]
    """The names in the other seats."""
    preferences: str
    language: str
    endpoint: str
    p256dh: str
    auth: str
    public_key: str
    not_before: int


def add(connection: Connection, batch: Sequence[Append]) -> None:
    """Writes each notice for its player's subscribed devices, in place of any earlier ones."""
    rows = [
        {"room": append.room_id, "place": notice.seat, "seq": append.first_seq, "kind": notice.kind}
        | {"written_at": append.at, "delay_ms": notice.delay_ms}
        | {"due_at": append.at + notice.delay_ms}
        for append in batch
        for notice in append.notices
    ]
    if rows:
        connection.execute(_DROP_EARLIER, rows)
        connection.execute(_FOR_EACH_DEVICE, rows)


def add_reminders(player_id: str, token_hash: str, now: int, connection: Connection) -> None:
    """Gives a device that has just subscribed the reminders for its player's present turns."""
    connection.execute(notifications.delete().where(notifications.c.token_hash == token_hash))
    query = select(*rooms.c["id", "updated_at", "deadline"], seats.c.seat).join_from(seats, rooms)
    awaited = rooms.c.awaited.op("&")(SEAT_BIT) != 0
    running = rooms.c.is_slow, rooms.c.deadline > now, awaited
    for row in connection.execute(query.where(seats.c.player_id == player_id, *running)).all():
        delay_ms = SLOW.reminder_after_ms(row.deadline - row.updated_at) or 0
        reminder = notifications.insert().values(
            room_id=row.id,
            seat=row.seat,
            seq=0,
            kind="reminder",
            token_hash=token_hash,
            written_at=row.updated_at,
            delay_ms=delay_ms,
            due_at=row.updated_at + delay_ms,
        )
        connection.execute(reminder)


def due(now: int, most: int, connection: Connection) -> list[Notification]:
    query = select(notifications).where(notifications.c.due_at <= now)
    return [Notification(*row) for row in connection.execute(query.order_by("due_at").limit(most))]


def take(found: Sequence[Notification], until: int, connection: Connection) -> list[Notification]:
    """Takes on those that no other server has. If they are not settled, they are due again."""
    taken = []
    for each in sorted(found):  # Every server locks them in one order.
        untaken = notifications.update().where(_is(each), notifications.c.due_at == each.due_at)
        if connection.execute(untaken.values(due_at=until)).rowcount:
            taken.append(each)
    return taken


def put_off(notification: Notification, until: int, connection: Connection) -> None:
    later = {"due_at": until, "tries": notification.tries}
    connection.execute(notifications.update().where(_is(notification)).values(later))


def drop(notification: Notification, connection: Connection) -> None:
    connection.execute(notifications.delete().where(_is(notification)))


def circumstances(notification: Notification, connection: Connection) -> Circumstances | None:
    """Returns None if the device has no subscription any more, or no longer holds that seat."""
    room_id, seat = notification.room_id, notification.seat
    query = (
        select(*rooms.c["code", "status", "is_slow", "awaited"], *players.c["id", "preferences"])
        .add_columns(*subscriptions.c["language", "endpoint", "p256dh", "auth"])
        .add_columns(*subscriptions.c["public_key", "not_before"])
        .join_from(subscriptions, devices, devices.c.token_hash == subscriptions.c.token_hash)
        .join(players, players.c.id == devices.c.player_id)
        .join(seats, seats.c.player_id == players.c.id)
        .join(rooms, rooms.c.id == seats.c.room_id)
        .where(subscriptions.c.token_hash == notification.token_hash)
        .where(seats.c.room_id == room_id, seats.c.seat == seat)
    )
    if (row := connection.execute(query).first()) is None:
        return None
    others = select(seats).where(seats.c.room_id == room_id, seats.c.seat != seat)
    names = tuple(Occupant.of(each._mapping).name for each in connection.execute(others))
    code, status, is_slow, awaited, reader, *of_device = row
    blocked = select(blocks.c.blocked_id).where(blocks.c.player_id == reader)
    has_blocked = connection.execute(others.where(seats.c.player_id.in_(blocked))).first()
    is_awaited = bool(awaited >> seat & 1)
    return Circumstances(code, status, is_slow, is_awaited, bool(has_blocked), names, *of_device)


def _is(notification: Notification) -> ColumnElement[bool]:
    return and_(*(key == getattr(notification, key.name) for key in notifications.primary_key))

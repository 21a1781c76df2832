"""A player's rooms and games, read from their summaries and never from a log."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from math import inf
from typing import Any, NamedTuple

from sqlalchemy import (
    Connection,
    Integer,
    Row,
    Select,
    Subquery,
    exists,
    func,
    literal,
    select,
)

from balance.engine.pace import LIVE, SLOW
from balance.server.store.club_schema import boards
from balance.server.store.given_names import from_stored
from balance.server.store.paging import Page, last_page
from balance.server.store.schema import blocks, games, rooms, seats

GAMES_PER_PAGE = 20

SEAT_BIT = literal(1, Integer).op("<<")(seats.c.seat)
_NAME = seats.c["name", "name_key", "name_number"]
IS_CLUBS = exists().where(boards.c.room_code == rooms.c.code)
# A club game counts as its board says, which the organiser may have corrected.
WINNERS = func.coalesce(
    select(boards.c.corrected_winners).where(boards.c.room_code == rooms.c.code).scalar_subquery(),
    games.c.winners,
)


class OwnRoom(NamedTuple):
    code: str
    game: str
    status: str
    deal_key: str | None
    clubs: bool
    seats: int
    """A bit for each that this player holds. On one screen they have several."""
    awaited: int
    names: dict[int, str]
    other_players: frozenset[str]
    """The ids of those who have the other seats."""
    is_challenge: bool
    is_slow: bool
    deadline: int | None
    """It allows for the outages until `updated_at`, if the room is slow."""
    updated_at: int
    is_repeat: bool = False
    """It is at a shared deal that the player finished earlier, before a merge."""

    @property
    def has_company(self) -> bool:
        """Whether someone on another device has a seat."""
        return bool(self.other_players)

    @property
    def is_waiting_challenge(self) -> bool:
        """Whether this player has been challenged here, and has yet to answer."""
        is_challenged = self.is_challenge and not self.seats & 1  # Seat 0 is the challenger's.
        return is_challenged and self.status == "lobby" and self.waits

    @property
    def waits(self) -> bool:
        return bool(self.seats & self.awaited)

    @property
    def hot_seat(self) -> bool:
        return self.seats.bit_count() > 1

    @property
    def others(self) -> list[str]:
        return [name for seat, name in self.names.items() if not self.seats >> seat & 1]


class OwnGame(NamedTuple):
    room: OwnRoom
    number: int
    ended_at: int
    turns: int
    winners: int
    reason: str
    head_start: int | None
    """The seat that had one."""

    @property
    def won(self) -> bool:
        return bool(self.winners & self.room.seats)


class Attempt(NamedTuple):
    """At a shared deal."""

    key: str
    code: str
    turns: int | None
    """None while it is unfinished."""
    won: bool


def open_rooms(
    connection: Connection, player_id: str, now: int, served_ago: Callable[[int], int]
) -> list[OwnRoom]:
    """Lists those that are unfinished, offer a rematch, or are slow and have lately ended.

    Those that wait for this player lead, the most urgent first. `served_ago` goes back from now
    by some time without counting outages, since a slow game's player could not look meanwhile.
    """
    own = held_by(player_id)
    awaited = rooms.c.awaited.op("&")(own.c.seats) != 0
    live = ~rooms.c.is_slow & awaited & (rooms.c.updated_at > now - LIVE.rematch_listed_ms)
    slow_offer = (rooms.c.awaited != 0) & (rooms.c.updated_at > served_ago(SLOW.rematch_listed_ms))
    slow_result = rooms.c.updated_at > served_ago(SLOW.result_listed_ms)
    ended = (rooms.c.status == "over") & (live | rooms.c.is_slow & (slow_offer | slow_result))
    query = _rooms(own).where(rooms.c.status.in_(["lobby", "playing"]) | ended)
    rows = connection.execute(query.order_by(rooms.c.updated_at.desc(), rooms.c.id.desc())).all()
    by_player = select(blocks.c.blocked_id).where(blocks.c.player_id == player_id)
    blocked = set(connection.scalars(by_player))
    found = [
        room
        for room in _own_rooms(connection, player_id, rows)
        if not room.is_repeat and not (room.status == "over" and room.other_players & blocked)
    ]
    return sorted(found, key=_urgency)


def _urgency(room: OwnRoom) -> tuple[bool, float, bool, bool]:
    deadline = room.deadline if room.waits and room.deadline else inf
    return not room.waits, deadline, room.status == "over", not room.has_company


def latest_room(connection: Connection, player_id: str) -> OwnRoom | None:
    """A shared deal cannot be played again, so it is chosen only if there is nothing else."""
    query = _rooms(held_by(player_id)).where(rooms.c.status.in_(["playing", "over"]), ~IS_CLUBS)
    latest = query.order_by(rooms.c.deal_key.is_not(None), rooms.c.id.desc()).limit(1)
    return next(iter(_own_rooms(connection, player_id, connection.execute(latest).all())), None)


def finished_games(
    connection: Connection, player_id: str, page: int, against: str | None = None
) -> Page[OwnGame]:
    """Lists the latest first: all of them, or only those with the player `against`."""
    own = held_by(player_id)
    theirs = select(games).join(own, own.c.room_id == games.c.room_id)
    if against:
        rivals_rooms = select(seats.c.room_id).where(seats.c.player_id == against)
        theirs = theirs.where(games.c.room_id.in_(rivals_rooms))
    total = connection.execute(theirs.with_only_columns(func.count())).scalar_one()
    last = last_page(total, GAMES_PER_PAGE, page)
    order = games.c.ended_at.desc(), games.c.room_id.desc(), games.c.number.desc()
    keys = theirs.with_only_columns(*games.primary_key).order_by(*order).limit(GAMES_PER_PAGE)
    shown = keys.offset((page - 1) * GAMES_PER_PAGE).subquery()
    query = (
        _rooms(own)
        .add_columns(*games.c["number", "ended_at", "turns", "reason", "head_start"])
        .add_columns(WINNERS.label("winners"))
        .join(shown, shown.c.room_id == rooms.c.id)
        .join(games, (games.c.room_id == shown.c.room_id) & (games.c.number == shown.c.number))
    )
    rows = connection.execute(query.order_by(*order)).all()
    listed = [
        OwnGame(room, row.number, row.ended_at, row.turns, row.winners, row.reason, row.head_start)
        for room, row in zip(_own_rooms(connection, player_id, rows), rows, strict=True)
    ]
    return Page(listed, page, last)


def deals_tried(connection: Connection, player_id: str) -> frozenset[str]:
    """Finds the keys of the shared deals that the player has begun."""
    query = select(rooms.c.deal_key).join_from(seats, rooms).where(seats.c.player_id == player_id)
    return frozenset(filter(None, connection.scalars(query.distinct())))


def has_a_seat(connection: Connection, player_id: str) -> bool:
    return bool(connection.scalar(select(exists().where(seats.c.player_id == player_id))))


def count_games(connection: Connection, player_id: str) -> int:
    """Counts the player's finished games."""
    theirs = games.c.room_id.in_(select(seats.c.room_id).where(seats.c.player_id == player_id))
    return connection.execute(select(func.count()).where(theirs)).scalar_one()


def has_played_guided_game(connection: Connection, player_id: str) -> bool:
    theirs = games.c.room_id.in_(select(seats.c.room_id).where(seats.c.player_id == player_id))
    return bool(connection.scalar(select(exists().where(theirs, games.c.is_guided))))


def levels_beaten(connection: Connection, player_id: str, game: str) -> frozenset[str]:
    """Finds the bots' levels that the player has beaten, with no coach and no head start."""
    query = (
        select(games.c.bot)
        .join_from(seats, rooms)
        .join(games)
        .where(seats.c.player_id == player_id, rooms.c.game == game, games.c.bot.is_not(None))
        .where(games.c.winners.op("&")(SEAT_BIT) != 0, ~games.c.is_guided)
        .where(games.c.head_start.is_distinct_from(seats.c.seat))
    )
    return frozenset(connection.scalars(query.distinct()))


def attempts(connection: Connection, player_id: str, game: str) -> dict[str, Attempt]:
    """By key. Where two players have been merged, the first attempt to finish counts."""
    query = (
        select(rooms.c.deal_key, rooms.c.code, games.c.turns, games.c.winners)
        .join_from(seats, rooms)
        .outerjoin(games)
        .where(seats.c.player_id == player_id, rooms.c.game == game)
        .where(rooms.c.deal_key.is_not(None), rooms.c.status != "closed")
        .order_by(games.c.ended_at.desc().nulls_first(), rooms.c.id.desc())
    )
    rows = connection.execute(query)
    return {key: Attempt(key, code, turns, bool(won)) for key, code, turns, won in rows}


def is_repeat(tried: Mapping[str, Attempt], key: str, code: str) -> bool:
    """Tells whether an attempt does not count, since another at that deal finished first."""
    counted = tried.get(key)
    return counted is not None and counted.turns is not None and counted.code != code


def held_by(player_id: str) -> Subquery:
    """Selects the player's rooms, each with a bit for every seat that they hold in it."""
    held = select(seats.c.room_id, func.sum(SEAT_BIT).label("seats"))
    return held.where(seats.c.player_id == player_id).group_by(seats.c.room_id).subquery()


def _rooms(own: Subquery) -> Select[*tuple[Any, ...]]:
    columns = rooms.c["id", "code", "game", "status", "deal_key", "awaited", "is_challenge"]
    clock = rooms.c["is_slow", "deadline", "updated_at"]
    query = select(*columns, *clock, IS_CLUBS.label("clubs"), own.c.seats)
    return query.join_from(own, rooms, rooms.c.id == own.c.room_id).where(rooms.c.game.is_not(None))


def _own_rooms(
    connection: Connection, player_id: str, rows: Sequence[Row[*tuple[Any, ...]]]
) -> list[OwnRoom]:
    """Completes rows from `_rooms` with who sits in them."""
    names: defaultdict[int, dict[int, str]] = defaultdict(dict)
    seated: defaultdict[int, set[str]] = defaultdict(set)
    named = select(*seats.c["room_id", "seat", "player_id"], *_NAME).order_by(*seats.primary_key)
    named = named.where(seats.c.room_id.in_({row.id for row in rows}))
    for room, seat, holder, *name in connection.execute(named):
        names[room][seat] = from_stored(*name)
        if holder not in (None, player_id):
            seated[room].add(holder)
    with_deals = {row.game for row in rows if row.deal_key}
    tried = {game: attempts(connection, player_id, game) for game in with_deals}
    return [
        OwnRoom(
            code=row.code,
            game=row.game,
            status=row.status,
            deal_key=row.deal_key,
            clubs=row.clubs,
            seats=row.seats,
            awaited=row.awaited,
            names=names[row.id],
            other_players=frozenset(seated[row.id]),
            is_challenge=row.is_challenge,
            is_slow=row.is_slow,
            deadline=row.deadline,
            updated_at=row.updated_at,
            is_repeat=is_repeat(tried.get(row.game, {}), row.deal_key, row.code),
        )
        for row in rows
    ]

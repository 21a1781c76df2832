"""A browser's rooms and games, read from their summaries and never from a log."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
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

from balance.server.store.club_schema import boards
from balance.server.store.given_names import ERASED_KEY, FORMER_MEMBER_KEY, from_stored
from balance.server.store.paging import Page, last_page
from balance.server.store.schema import games, rooms, seats

GAMES_PER_PAGE = 20
REMATCH_LISTED_MS = 24 * 3600_000
"""An offer cannot be declined, so it leaves the lists by itself."""

_SEAT_BIT = literal(1, Integer).op("<<")(seats.c.seat)
_NAME = seats.c["name", "name_key", "name_number"]
# Such a name stands for many people, so it has no score.
_IS_ERASED = func.coalesce(seats.c.name_key, "").in_([ERASED_KEY, FORMER_MEMBER_KEY])
IS_CLUBS = exists().where(boards.c.room_code == rooms.c.code)
# A club game counts as its board says, which the organiser may have corrected.
_WINNERS = func.coalesce(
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
    """A bit for each that this browser holds. On one screen it has several."""
    awaited: int
    names: dict[int, str]
    company: bool
    """Someone on another device has a seat."""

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

    @property
    def won(self) -> bool:
        return bool(self.winners & self.room.seats)


class Rivalry(NamedTuple):
    name: str
    bot: bool
    won: int
    drawn: int
    lost: int


class Attempt(NamedTuple):
    """At a shared deal."""

    key: str
    code: str
    turns: int | None
    """None while it is unfinished."""
    won: bool


def open_rooms(connection: Connection, token_hash: str, now: int) -> list[OwnRoom]:
    """Every one that is unfinished or offers a rematch. Those that wait for this browser lead."""
    own = _held_by(token_hash)
    awaited = rooms.c.awaited.op("&")(own.c.seats) != 0
    offered = awaited & (rooms.c.updated_at > now - REMATCH_LISTED_MS)
    query = _rooms(own).where(rooms.c.status.in_(["lobby", "playing"]) | offered)
    rows = connection.execute(query.order_by(rooms.c.updated_at.desc(), rooms.c.id.desc())).all()
    found = _with_names(connection, rows)
    return sorted(found, key=lambda room: (not room.waits, room.status == "over", not room.company))


def latest_room(connection: Connection, token_hash: str) -> OwnRoom | None:
    """A shared deal cannot be played again, so it is chosen only if there is nothing else."""
    query = _rooms(_held_by(token_hash)).where(rooms.c.status.in_(["playing", "over"]), ~IS_CLUBS)
    latest = query.order_by(rooms.c.deal_key.is_not(None), rooms.c.id.desc()).limit(1)
    return next(iter(_with_names(connection, connection.execute(latest).all())), None)


def finished_games(connection: Connection, token_hash: str, page: int) -> Page[OwnGame]:
    own = _held_by(token_hash)
    theirs = select(games).join(own, own.c.room_id == games.c.room_id)
    total = connection.execute(theirs.with_only_columns(func.count())).scalar_one()
    last = last_page(total, GAMES_PER_PAGE, page)
    order = games.c.ended_at.desc(), games.c.room_id.desc(), games.c.number.desc()
    keys = theirs.with_only_columns(*games.primary_key).order_by(*order).limit(GAMES_PER_PAGE)
    shown = keys.offset((page - 1) * GAMES_PER_PAGE).subquery()
    query = (
        _rooms(own)
        .add_columns(*games.c["number", "ended_at", "turns", "reason"], _WINNERS.label("winners"))
        .join(shown, shown.c.room_id == rooms.c.id)
        .join(games, (games.c.room_id == shown.c.room_id) & (games.c.number == shown.c.number))
    )
    rows = connection.execute(query.order_by(*order)).all()
    listed = [
        OwnGame(room, row.number, row.ended_at, row.turns, row.winners, row.reason)
        for room, row in zip(_with_names(connection, rows), rows, strict=True)
    ]
    return Page(listed, page, last)


def rivalries(connection: Connection, token_hash: str, of_games: Collection[str]) -> list[Rivalry]:
    """The most played first. A friend is known by name, whichever device they were on."""
    own = _held_by(token_hash)
    outcomes = (
        select(*_NAME, games.c.bot, own.c.seats, _WINNERS.label("winners"))
        .join_from(own, rooms, rooms.c.id == own.c.room_id)
        .join(games)
        .join(seats, (seats.c.room_id == rooms.c.id) & (own.c.seats.op("&")(_SEAT_BIT) == 0))
        .where(rooms.c.game.in_(of_games), games.c.reason != "abandoned", ~_IS_ERASED)
        .subquery()
    )
    tallies: defaultdict[tuple[str, bool], Counter[int]] = defaultdict(Counter)
    counted = select(outcomes, func.count()).group_by(*outcomes.c)
    for name, key, number, bot, held, winners, count in connection.execute(counted):
        rival = from_stored(name, key, number), bool(bot)
        tallies[rival][1 if winners & held else -1 if winners else 0] += count
    order = sorted(tallies.items(), key=lambda each: (-each[1].total(), each[0]))
    return [Rivalry(*who, tally[1], tally[0], tally[-1]) for who, tally in order]


def attempts(connection: Connection, token_hash: str, game: str) -> dict[str, Attempt]:
    """By key. Where two browsers have been merged, the first attempt counts."""
    query = (
        select(rooms.c.deal_key, rooms.c.code, games.c.turns, games.c.winners)
        .join_from(seats, rooms)
        .outerjoin(games)
        .where(seats.c.token_hash == token_hash, rooms.c.game == game)
        .where(rooms.c.deal_key.is_not(None), rooms.c.status != "closed")
        .order_by(games.c.ended_at.desc().nulls_first(), rooms.c.id.desc())
    )
    rows = connection.execute(query)
    return {key: Attempt(key, code, turns, bool(won)) for key, code, turns, won in rows}


def _held_by(token_hash: str) -> Subquery:
    held = select(seats.c.room_id, func.sum(_SEAT_BIT).label("seats"))
    return held.where(seats.c.token_hash == token_hash).group_by(seats.c.room_id).subquery()


def _rooms(own: Subquery) -> Select[*tuple[Any, ...]]:
    columns = rooms.c["id", "code", "game", "status", "deal_key", "awaited"]
    query = select(*columns, IS_CLUBS.label("clubs"), own.c.seats)
    return query.join_from(own, rooms, rooms.c.id == own.c.room_id).where(rooms.c.game.is_not(None))


def _with_names(connection: Connection, rows: Sequence[Row[*tuple[Any, ...]]]) -> list[OwnRoom]:
    names: defaultdict[int, dict[int, str]] = defaultdict(dict)
    devices: defaultdict[int, set[str | None]] = defaultdict(set)
    named = select(*seats.c["room_id", "seat", "token_hash"], *_NAME).order_by(*seats.primary_key)
    named = named.where(seats.c.room_id.in_({row.id for row in rows}))
    for room, seat, device, *name in connection.execute(named):
        names[room][seat] = from_stored(*name)
        devices[room].add(device)
    return [
        OwnRoom(
            row.code, row.game, row.status, row.deal_key, row.clubs, row.seats, row.awaited,
            names[row.id], len(devices[row.id] - {None}) > 1,
        )
        for row in rows
    ]  # fmt: skip

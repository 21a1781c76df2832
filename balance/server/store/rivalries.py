"""A player's score against each person and bot that they have played."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import Connection, func, select

from balance.server.store.given_names import ERASED_KEY, FORMER_MEMBER_KEY, from_stored
from balance.server.store.own_games import SEAT_BIT, WINNERS, held_by
from balance.server.store.schema import games, players, rooms, seats

# Such a name stands for many people, so it has no score.
_IS_ERASED = func.coalesce(seats.c.name_key, "").in_([ERASED_KEY, FORMER_MEMBER_KEY])


@dataclass(slots=True)
class Rivalry:
    player_id: str | None
    """None for a bot, and for a member whom no device stands for."""
    name: str
    """As in their latest game together."""
    bot: bool
    won: int = 0
    drawn: int = 0
    lost: int = 0
    head_starts_had: int = 0
    """In how many of those games the player had a head start."""
    head_starts_given: int = 0


def rivalries(
    connection: Connection, player_id: str, of_games: Collection[str], only: str | None = None
) -> list[Rivalry]:
    """Lists the rivals, or `only` one. People come before bots, and the latest first."""
    own = held_by(player_id)
    former_selves = select(players.c.id).where(players.c.merged_into == player_id)
    outcomes = (
        select(*seats.c["player_id", "name", "name_key", "name_number"], games.c.bot, own.c.seats)
        .add_columns(WINNERS.label("winners"), games.c.head_start, games.c.ended_at)
        .join_from(own, rooms, rooms.c.id == own.c.room_id)
        .join(games)
        .join(seats, (seats.c.room_id == rooms.c.id) & (own.c.seats.op("&")(SEAT_BIT) == 0))
        .where(rooms.c.game.in_(of_games), games.c.reason != "abandoned", ~_IS_ERASED)
        .where(func.coalesce(seats.c.player_id, "").not_in(former_selves), ~games.c.is_guided)
    )
    found = (outcomes.where(seats.c.player_id == only) if only else outcomes).subquery()
    *alike, ended_at = found.c
    counted = select(*alike, func.count().label("games")).group_by(*alike)
    counted = counted.order_by(func.max(ended_at).desc(), *alike)
    by_rival: dict[object, Rivalry] = {}
    for row in connection.execute(counted):
        who = row.player_id or (row.name, row.bot)
        if who not in by_rival:
            name = from_stored(row.name, row.name_key, row.name_number)
            by_rival[who] = Rivalry(row.player_id, name, bool(row.bot))
        if row.winners & row.seats:
            by_rival[who].won += row.games
        elif row.winners:
            by_rival[who].lost += row.games
        else:
            by_rival[who].drawn += row.games
        if row.head_start is not None and row.seats >> row.head_start & 1:
            by_rival[who].head_starts_had += row.games
        elif row.head_start is not None:
            by_rival[who].head_starts_given += row.games
    return sorted(by_rival.values(), key=lambda rival: rival.bot)

"""What lists need to know of rooms and games. It is stored, so no list replays a log."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from balance.engine.game import Seat
from balance.server.errors import Unreadable
from balance.server.rooms.phases import FinishedGame
from balance.server.rooms.replay import replay_log
from balance.server.rooms.state import RoomState
from balance.server.store.records import GameSummary, as_bits


def room_summary(state: RoomState) -> dict[str, Any]:
    """Gives a room's game, its shared deal and whom it awaits, as columns of `rooms`."""
    shared = state.game.shared_deal(state.options)
    key = shared.key if shared else None
    return {"game": state.game.name, "deal_key": key, "awaited": as_bits(state.awaited)}


def game_summaries(room_id: int, state: RoomState, since: int = 0) -> Iterator[GameSummary]:
    """Summarises the room's finished games, leaving out the first `since` of them."""
    bot = next(iter(state.seats.own_bots.values()), None)
    for number, game in enumerate(state.finished[since:], since + 1):
        winners, reason = as_bits(game.outcome.winners), game.outcome.reason
        is_guided = state.kind.has_coach
        turns, head_start = game.position.turns, _head_start_in(game)
        yield GameSummary(
            room_id, number, game.ended_at, turns, winners, reason, bot, is_guided, head_start
        )


def _head_start_in(game: FinishedGame) -> Seat | None:
    """Finds the seat that had a head start. A game that ended in setup never gave it."""
    seat: Seat | None = game.options.get("head_start")
    was_given = seat is not None and game.position.view(None).to_json()["face_up"]
    return seat if was_given else None


class LogSummary(NamedTuple):
    """Values by column name, for a row of `rooms` and its rows of `games`."""

    room: dict[str, Any]
    games: list[dict[str, Any]]


def summarise_log(room_id: int, code: str, bodies: Iterable[str]) -> LogSummary | None:
    """Replays a stored log, and returns None if it is damaged.

    Migration 0013 calls this. So it must always take log format 1, and give at least these columns.
    """
    try:
        state, _ = replay_log(code, bodies)
    except Unreadable:
        return None
    games = [game._asdict() for game in game_summaries(room_id, state)]
    return LogSummary(room_summary(state), games)

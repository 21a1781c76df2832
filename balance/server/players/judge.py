"""Judges a player's finished games in the background, once they look at their progress."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import count

from sqlalchemy import Connection

from balance.engine.game import Seat, View
from balance.server.errors import Unavailable, Unreadable
from balance.server.rooms.registry import Rooms
from balance.server.rooms.replay import replay_log
from balance.server.runtime.topics import lists_of
from balance.server.runtime.workers import Workers
from balance.server.store import progress
from balance.server.store.log import Store
from balance.server.store.progress import MarkedMove, SeatInGame
from balance.server.store.statements import announce

log = logging.getLogger(__name__)

GAMES_AT_A_TIME = 10
"""They are stored in one transaction, which moves may have to wait for."""
BATCHES_BETWEEN_NEWS = 20
"""Each piece of news has the player's open pages fetch themselves again."""

MarkMoves = Callable[[View, Seat, Workers], Awaitable[list[MarkedMove]]]


class Judge:
    """It remembers nothing but who is being judged, so a kill only loses a few games' work."""

    def __init__(self, store: Store, rooms: Rooms, game: str, mark_moves: MarkMoves) -> None:
        self._store, self._rooms = store, rooms
        self._game, self._mark_moves = game, mark_moves
        self._under_way: dict[str, asyncio.Task[None]] = {}
        self._turn = asyncio.Lock()
        """Players take turns by the batch, so that judging never has more than one worker."""

    def is_behind(self, connection: Connection, player_id: str) -> bool:
        return bool(progress.unjudged(connection, player_id, self._game, most=1))

    def catch_up(self, player_id: str) -> None:
        """Starts to judge the player's new games, and returns at once."""
        if player_id not in self._under_way:
            self._under_way[player_id] = asyncio.create_task(self._judge_all(player_id))

    async def stop(self) -> None:
        for task in self._under_way.values():
            task.cancel()
        await asyncio.gather(*self._under_way.values(), return_exceptions=True)

    async def _judge_all(self, player_id: str) -> None:
        try:
            with suppress(Unavailable):  # Its cause is logged, and the next visit tries again.
                for batch in count():
                    async with self._turn:
                        has_more = await self._judge_batch(player_id)
                    if not has_more or batch % BATCHES_BETWEEN_NEWS == 0:
                        await self._tell(player_id)
                    if not has_more:
                        return
        finally:
            del self._under_way[player_id]

    async def _judge_batch(self, player_id: str) -> bool:
        """Judges the latest games that wait, and tells whether more do."""
        waiting = await self._store.read(
            lambda connection: progress.unjudged(connection, player_id, self._game, GAMES_AT_A_TIME)
        )
        by_room: defaultdict[str, list[SeatInGame]] = defaultdict(list)
        for game in waiting:
            by_room[game.code].append(game)
        marks: dict[SeatInGame, list[MarkedMove]] = {game: [] for game in waiting}
        for code, games in by_room.items():
            marks |= await self._judge_room(code, games)

        def store(connection: Connection) -> None:
            for game, moves in marks.items():
                progress.add_judged(connection, game, moves)

        await self._store.write(store)
        return await self._store.read(partial(self.is_behind, player_id=player_id))

    async def _judge_room(
        self, code: str, games: Sequence[SeatInGame]
    ) -> dict[SeatInGame, list[MarkedMove]]:
        """Leaves out games that do not count or cannot be judged, so that they hold up no other."""
        workers = self._rooms.workers
        try:
            stored = await self._store.load(code)
            bodies = stored.events if stored else []
            views = await workers.run_in_background(_ended_views, code, bodies, games)
            return {
                game: await self._mark_moves(view, game.seat, workers)
                for game, view in views.items()
            }
        except Unreadable:
            return {}
        except Unavailable:
            raise
        except Exception:
            log.exception("The games of room %s cannot be judged.", code)
            return {}

    async def _tell(self, player_id: str) -> None:
        news = [lists_of(player_id)]
        await self._store.write(lambda connection: announce(connection, news))
        self._rooms.topics.publish(news)


def _ended_views(
    code: str, bodies: Sequence[str], games: Sequence[SeatInGame]
) -> dict[SeatInGame, View]:
    """Replays a room, and gives the last view of each of those games."""
    state, _ = replay_log(code, bodies)
    if state.kind.shares_screen:  # Nobody knows which of its seats was the player's own.
        return {}
    finished = dict(enumerate(state.finished, 1))
    return {
        game: finished[game.number].position.view(None) for game in games if game.number in finished
    }

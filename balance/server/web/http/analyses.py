"""Remembers the analyses of the games reviewed lately."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

from balance.server.rooms.snapshot import Snapshot
from balance.server.runtime.workers import Workers
from balance.server.web.http import limits
from balance.server.web.http.throttle import Client

REMEMBERED = 500

Analyse = Callable[[Snapshot, Workers], Coroutine[Any, Any, Any]]


class Analyses:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._known: OrderedDict[tuple[str, int], asyncio.Task[Any]] = OrderedDict()

    async def of(self, game: Snapshot, analyse: Analyse, asker: Client) -> Any:
        key = game.code, game.games
        if key not in self._known:
            asker.spend(limits.SLOW_WORK)
            self._known[key] = asyncio.create_task(analyse(game, self._workers))
            self._known[key].add_done_callback(partial(self._forget_if_failed, key))
            if len(self._known) > REMEMBERED:
                self._known.popitem(last=False)
        self._known.move_to_end(key)
        return await asyncio.shield(self._known[key])

    def forget_all(self) -> None:
        """Drops every analysis, since after a restore a game's number may mean another game."""
        self._known.clear()

    def _forget_if_failed(self, key: tuple[str, int], task: asyncio.Task[Any]) -> None:
        """Drops an analysis that failed or was cancelled, so that the next to ask gets a new try.

        It does so even if whoever asked has gone.
        """
        if task.cancelled() or task.exception():
            self._known.pop(key, None)

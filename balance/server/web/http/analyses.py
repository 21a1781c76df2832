"""Remembers the analyses of the games reviewed lately."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Coroutine
from typing import Any

from balance.engine.game import View
from balance.server.rooms.snapshot import Snapshot
from balance.server.runtime.workers import Workers
from balance.server.web.http.throttle import Address

REMEMBERED = 500

Analyse = Callable[[View, Workers], Coroutine[Any, Any, Any]]


class Analyses:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._known: OrderedDict[tuple[str, int], asyncio.Task[Any]] = OrderedDict()

    async def of(self, game: Snapshot, analyse: Analyse, asker: Address) -> Any:
        key = game.code, game.games
        if key not in self._known:
            assert game.view
            asker.spend(asker.slow_work, "reviews and hints")
            self._known[key] = asyncio.create_task(analyse(game.view, self._workers))
            if len(self._known) > REMEMBERED:
                self._known.popitem(last=False)
        self._known.move_to_end(key)
        try:
            return await asyncio.shield(self._known[key])
        except Exception:
            self._known.pop(key, None)
            raise

"""What all the rooms of one server share."""

from collections.abc import Callable
from typing import NamedTuple

from balance.server.errors import Unavailable
from balance.server.rooms.uptime import Uptime
from balance.server.runtime.clock import Clock
from balance.server.runtime.scheduler import Scheduler
from balance.server.runtime.topics import NOTIFICATIONS, Topics
from balance.server.store.log import Store
from balance.server.store.records import Append


class Services(NamedTuple):
    store: Store
    clock: Clock
    topics: Topics
    uptime: Uptime
    deadlines: Scheduler
    bot_moves: Scheduler
    bot_delay_ms: int
    longest_log: int | None
    wake_club: Callable[[], None]
    """Called when a booked room gets ready, starts or ends, or the club may have changed."""
    on_presence: Callable[[str], None]
    """Called with a room's code when its seats may have connected to this server, or left it."""

    async def commit(self, append: Append) -> None:
        try:
            await self.store.append(append)
        except Unavailable as cause:
            self.uptime.record_failure(str(cause))
            raise
        self.uptime.record_success(append.at)
        self.topics.publish(append.news)
        if append.notices:
            self.topics.publish([NOTIFICATIONS])

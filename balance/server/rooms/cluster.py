"""Keeps this server's rooms in step with those of the other servers on its database.

A notification only makes that quick. Every room in use is also compared with its log in turn, and
all of them after a break in listening.
"""

import secrets
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress

from balance.engine.game import Seat
from balance.server.errors import NotFound, Unavailable, Unreadable
from balance.server.rooms.room import Room
from balance.server.rooms.services import Services
from balance.server.runtime.scheduler import Scheduler
from balance.server.runtime.topics import is_news
from balance.server.store.peers import Peers
from balance.server.store.records import CLUB

POLL_EVERY_MS = 1000
COMPARED_PER_POLL = 50
OVERDUE_MS = 1000
"""A clock is left this long to the servers that know its room."""
FOLLOWED_MS = 5000
"""How long after its last use a room is kept up to date. Wanted later, it catches up then."""


class Cluster:
    """This server's link to the others. `Peers` calls `joined`, `changed` and `cut_off`."""

    def __init__(
        self, peers: Peers, services: Services, live: Mapping[str, Room], damaged: Collection[str]
    ) -> None:
        self._peers, self._services, self._live = peers, services, live
        self._clock = services.clock
        self._refreshes = Scheduler(self._clock, self._refresh)
        self._jobs = Scheduler(self._clock, self._do_job)
        self._presence_to_store: set[str] = set()
        self._uncompared: list[str] = []
        self._storing_presence = False
        self._server_id = secrets.token_hex(8)
        self._damaged = damaged

    async def start(self) -> None:
        await self._peers.join(self)
        self._jobs.set("poll", self._clock.now())

    async def stop(self) -> None:
        self._live = {}
        await self._jobs.stop()
        await self._refreshes.stop()

    def note_presence(self, code: str) -> None:
        """Has the other servers told, soon, which of a room's seats are connected here."""
        self._presence_to_store.add(code)
        self._jobs.set("presence", self._clock.now())

    async def pass_on(self, code: str, seat: Seat, phrase: str) -> None:
        """Sends a reaction to the other servers."""
        await self._peers.announce(f"{code}:{seat}:{phrase}:{self._server_id}")

    def joined(self) -> None:
        """Catches up on all that was missed, once notifications are arriving."""
        self._services.uptime.record_success(self._clock.now())
        for code, room in self._live.items():
            if room.audience.here.connected:
                self.note_presence(code)
        self.changed([*self._live, CLUB])
        self._services.topics.publish_all()

    def changed(self, codes: Sequence[str]) -> None:
        """Takes in notifications. Each is a room's code, `CLUB`, a topic's news or a reaction."""
        now = self._clock.now()
        for code in codes:
            if code == CLUB:
                self._services.wake_club()
            elif is_news(code):
                self._services.topics.publish([code])
            elif ":" in code:
                self._receive_reaction(*code.split(":"))
            elif (room := self._live.get(code)) and (
                room.in_use or now - room.last_used < FOLLOWED_MS
            ):
                self._refreshes.set(code, now)

    def cut_off(self, cause: str) -> None:
        """Counts lost notifications as an outage, since players here learn of no move meanwhile."""
        self._services.uptime.record_failure(f"its standing connection is lost ({cause})")

    def _receive_reaction(self, code: str, seat: str, phrase: str, sender: str) -> None:
        if sender != self._server_id and (room := self._live.get(code)):
            room.audience.pass_on_reaction(int(seat), phrase, self._clock.now())

    async def _refresh(self, code: str) -> None:
        if room := self._live.get(code):
            with suppress(NotFound, Unreadable):
                await room.refresh()

    async def _do_job(self, job: str) -> None:
        await (self._store_presence() if job == "presence" else self._poll())

    async def _store_presence(self) -> None:
        if self._storing_presence:  # Two at once could be stored in the wrong order.
            return
        self._storing_presence = True
        try:
            while codes := self._presence_to_store:
                self._presence_to_store = set()
                rooms = [room for code in codes if (room := self._live.get(code))]
                presence = {room.id: room.audience.here for room in rooms}
                try:
                    await self._peers.show_presence(presence, [room.code for room in rooms])
                except Exception:
                    self._presence_to_store |= codes
                    raise
        finally:
            self._storing_presence = False

    async def _poll(self) -> None:
        """Wakes the rooms that no server is running, and compares a few with their logs."""
        services, now = self._services, self._clock.now()
        try:
            abandoned = await self._peers.abandoned_rooms(now - OVERDUE_MS, list(self._damaged))
        except Unavailable as refusal:
            services.uptime.record_failure(str(refusal))
            raise
        self._jobs.set("poll", now + POLL_EVERY_MS)
        services.uptime.record_success(now)
        for code in abandoned:
            services.deadlines.set(code, now)
        if not self._uncompared:
            self._uncompared = [code for code, room in self._live.items() if room.in_use]
        self.changed([*self._uncompared[-COMPARED_PER_POLL:], CLUB])
        del self._uncompared[-COMPARED_PER_POLL:]

"""Sends the stored notifications, apart from any move.

A server takes a row on before it sends it, so no other does. It deletes the row only afterwards,
so a kill loses none.
"""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

from orjson import dumps
from sqlalchemy import Connection

from balance.engine import Malformed
from balance.engine.pace import DAY_MS, HOUR_MS, LIVE, SLOW
from balance.server.errors import Unavailable
from balance.server.identity.tokens import hash_token
from balance.server.players.devices import Device
from balance.server.players.preferences import Preferences
from balance.server.push import subscriptions, wording
from balance.server.push.subscriptions import Subscription
from balance.server.rooms.registry import Rooms
from balance.server.runtime.clock import Clock
from balance.server.runtime.scheduler import Scheduler
from balance.server.runtime.topics import NOTIFICATIONS
from balance.server.store import notifications
from balance.server.store.log import Store
from balance.server.store.notifications import Circumstances, Notification

if TYPE_CHECKING:
    from balance.server.push.services import PushServices

log = logging.getLogger(__name__)

POLL_EVERY_MS = 2000
SENT_AT_ONCE = 16
TAKEN_FOR_MS = 60_000
FIRST_RETRY_MS = 10_000
"""Each further wait is twice as long, up to an hour."""

Translate = Callable[[str, str], str]
"""Puts a message into the language with that code."""
Settle = Callable[[Connection], None]


def is_installed() -> bool:
    return all(map(find_spec, ("webpush", "httpx")))


class Sender:
    def __init__(
        self,
        store: Store,
        rooms: Rooms,
        clock: Clock,
        hosts: Sequence[str],
        contact: str,
        translate: Translate,
    ) -> None:
        self._store, self._rooms, self._clock = store, rooms, clock
        self._hosts, self._contact, self._translate = hosts, contact, translate
        self._polls = Scheduler(clock, self._poll)
        self._sending: set[asyncio.Task[None]] = set()
        self._polling = asyncio.Lock()
        self._loaded: PushServices | None = None

    def start(self) -> None:
        self._rooms.topics.subscribe(NOTIFICATIONS, lambda detail: self._poll_soon())
        self._poll_soon()

    async def stop(self) -> None:
        await self._polls.stop()
        for task in self._sending:
            task.cancel()
        await asyncio.gather(*self._sending, return_exceptions=True)
        await self._polls.stop()
        if self._loaded:
            await self._loaded.close()

    async def public_key(self) -> str:
        make_keys = (await self._services()).make_keys
        return await self._store.write(partial(subscriptions.public_key, make_keys))

    async def subscribe(self, device: Device, subscription: Subscription) -> None:
        (await self._services()).check(subscription)
        await self._store.write(partial(subscriptions.add, device, subscription, self._clock.now()))

    async def _services(self) -> "PushServices":
        """Imports the libraries when they are first needed, and off the event loop."""
        if self._loaded is None:
            module = await asyncio.to_thread(import_module, "balance.server.push.services")
            made = await asyncio.to_thread(module.PushServices, self._hosts, self._contact)
            self._loaded = self._loaded or made
        return self._loaded

    def _poll_soon(self) -> None:
        self._polls.set("notifications", self._clock.now())

    async def _poll(self, job: str) -> None:
        async with self._polling:
            now, room_for = self._clock.now(), SENT_AT_ONCE - len(self._sending)
            if found := await self._store.read(partial(notifications.due, now, room_for)):
                take = partial(notifications.take, found, now + TAKEN_FOR_MS)
                for notification in await self._store.write(take):
                    task = asyncio.create_task(self._send(notification))
                    self._sending.add(task)
                    task.add_done_callback(self._after_sending)
        self._polls.set(job, now + POLL_EVERY_MS)

    def _after_sending(self, task: asyncio.Task[None]) -> None:
        self._sending.discard(task)
        if not task.cancelled():
            self._poll_soon()

    async def _send(self, notification: Notification) -> None:
        with suppress(Unavailable):  # The row will be due again.
            await self._store.write(await self._try(notification))

    async def _try(self, notification: Notification) -> Settle:
        """Sends a notification if it should go now, and returns what to do with its row."""
        drop, now = partial(notifications.drop, notification), self._clock.now()
        room = await self._store.read(partial(notifications.circumstances, notification))
        if room is None or not wording.is_still_wanted(notification.kind, room):
            return drop
        served_ms = self._rooms.outages().served_ms(notification.written_at, now)
        late_ms = served_ms - notification.delay_ms
        lifetime_ms = (SLOW if room.is_slow else LIVE).notification_ms - late_ms
        if lifetime_ms <= 0:
            return drop
        if (due_at := max(now - late_ms, room.not_before)) > now:
            return partial(notifications.put_off, notification, due_at)
        if notification.seat in await self._rooms.seats_in_view(notification.room_id, room.code):
            return drop
        return await self._deliver(notification, room, lifetime_ms)

    async def _deliver(
        self, notification: Notification, room: Circumstances, lifetime_ms: int
    ) -> Settle:
        drop, now = partial(notifications.drop, notification), self._clock.now()
        to = Subscription(room.endpoint, room.p256dh, room.auth, room.public_key, room.language)
        forget = partial(_forget, notification, to.endpoint)
        chosen = Preferences.decode(room.preferences).language
        language = to.language if chosen == "auto" else chosen
        text = self._translate(language, wording.sentence(notification.kind, room.others))
        content = dumps({"text": text, "code": room.code, "language": language})
        topic = hash_token(f"{to.auth} {room.code}")[:32]  # The service must not learn the code.
        private_key = await self._store.read(partial(subscriptions.private_key, to.public_key))
        if private_key is None:
            return forget
        services = await self._services()
        try:
            status, retry_at = await services.send(
                to, private_key, content, topic, lifetime_ms, now
            )
        except Malformed:
            return forget
        if status in (404, 410):
            return forget
        if status is None or status == 429 or status >= 500:
            return partial(_retry, notification, to.endpoint, retry_at, self._clock.now())
        if status >= 300:
            log.warning("A push service refused a notification, with the status %d.", status)
        return drop


def _forget(notification: Notification, endpoint: str, connection: Connection) -> None:
    notifications.drop(notification, connection)
    subscriptions.forget(endpoint, connection)


def _retry(
    notification: Notification,
    endpoint: str,
    retry_at: int | None,
    now: int,
    connection: Connection,
) -> None:
    wait_ms = min(FIRST_RETRY_MS * 2**notification.tries, HOUR_MS)
    notifications.put_off(
        notification._replace(tries=notification.tries + 1), now + wait_ms, connection
    )
    if retry_at and retry_at > now:
        subscriptions.hold_back(endpoint, min(retry_at, now + DAY_MS), connection)

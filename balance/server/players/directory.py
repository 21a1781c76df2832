"""Finds the player behind each request, and tells open sockets when that changes."""

from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from balance.server.errors import Unavailable
from balance.server.players import devices
from balance.server.players.devices import Device, Player
from balance.server.rooms.registry import Rooms
from balance.server.runtime.clock import Clock
from balance.server.runtime.scheduler import Scheduler
from balance.server.runtime.topics import SIGNED_OUT
from balance.server.store.log import Store

DEVICES_REMEMBERED = 50_000
RECHECKED_AT_ONCE = 1000
STORE_SEEN_MS = 60_000
"""The times at which devices were seen are gathered for this long, and stored together."""

OnSignOut = Callable[[], None]


class Directory:
    def __init__(self, store: Store, rooms: Rooms, clock: Clock) -> None:
        self._store, self._rooms, self._clock = store, rooms, clock
        self._jobs = Scheduler(clock, self._do_job)
        self._last_known: OrderedDict[str, Player] = OrderedDict()
        """Used only while the database cannot be read, so that games in memory go on."""
        self._sockets: dict[str, dict[OnSignOut, str | None]] = {}
        """For each device, its open sockets and the player that each takes it for."""
        self._seen: dict[str, int] = {}
        rooms.topics.subscribe(SIGNED_OUT, self._on_signed_out)

    async def stop(self) -> None:
        await self._jobs.stop()
        with suppress(Unavailable):
            await self._store_seen()

    async def resolve(self, device: Device) -> Player:
        """Returns the device's player. Raises `Unavailable` if that cannot be known."""
        last_known = self._last_known.get(device.token_hash)
        if last_known and self._rooms.is_cut_off:
            return last_known
        try:
            player = await self._store.read(partial(devices.look_up, device=device))
        except Unavailable:
            if device.token_hash not in self._last_known:
                raise
            return self._last_known[device.token_hash]
        return self._remember(device, player)

    def welcome(self, device: Device) -> Player:
        """Returns the player of a token that this server has only just made."""
        return self._remember(device, device.first_player)

    async def follow(self, device: Device, on_sign_out: OnSignOut) -> Player:
        """Resolves a socket's device, and calls back if it stops being that player's."""
        # This comes first, or a removal during the read would be missed.
        sockets = self._sockets.setdefault(device.token_hash, {})
        sockets[on_sign_out] = None
        player = await self.resolve(device)
        sockets[on_sign_out] = player.id
        if player.is_stored:
            self._seen[device.token_hash] = self._clock.now()
            self._jobs.set("store seen", self._clock.now() + STORE_SEEN_MS)
        return player

    def unfollow(self, device: Device, on_sign_out: OnSignOut) -> None:
        del self._sockets[device.token_hash][on_sign_out]
        if not self._sockets[device.token_hash]:
            del self._sockets[device.token_hash]

    def _remember(self, device: Device, player: Player) -> Player:
        self._last_known[device.token_hash] = player
        self._last_known.move_to_end(device.token_hash)
        if len(self._last_known) > DEVICES_REMEMBERED:
            self._last_known.popitem(last=False)
        return player

    def _on_signed_out(self, token_hash: str) -> None:
        if not token_hash:
            self._jobs.set("recheck", self._clock.now())
        self._last_known.pop(token_hash, None)
        for on_sign_out in list(self._sockets.get(token_hash, ())):
            on_sign_out()

    async def _do_job(self, job: str) -> None:
        await (self._recheck() if job == "recheck" else self._store_seen())

    async def _recheck(self) -> None:
        """Signs out the sockets whose device has changed hands while this server heard nothing."""
        connected = list(self._sockets)
        for start in range(0, len(connected), RECHECKED_AT_ONCE):
            some = connected[start : start + RECHECKED_AT_ONCE]
            owners = await self._store.read(partial(devices.owners, token_hashes=some))
            for token_hash, owner in owners.items():
                if set(self._sockets.get(token_hash, {}).values()) - {owner, None}:
                    self._on_signed_out(token_hash)

    async def _store_seen(self) -> None:
        if times := self._seen:
            self._seen = {}
            await self._store.write(partial(devices.note_seen, times=times))

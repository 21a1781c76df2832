"""Every change to a player: each is one transaction, and then all whom it touches are told."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from sqlalchemy import Connection

from balance.server.club.club import Club
from balance.server.players import devices, erasing, merging, proofs, rivals
from balance.server.players.devices import Device, Player
from balance.server.players.leaving import leave_game, leave_lobby, take_back_offer
from balance.server.players.proofs import Proof
from balance.server.rooms.registry import Rooms
from balance.server.runtime.clock import Clock
from balance.server.runtime.topics import SIGNED_OUT, lists_of
from balance.server.store.log import Store
from balance.server.store.statements import announce


class _Effects(NamedTuple):
    """What a change means for others."""

    player_id: str
    """Whose open pages must look again."""
    signed_out: list[str]
    """The devices that are no longer the player that they were."""
    change_seats: Callable[[Connection], list[str]] | None = None
    """Changes casual seats, and returns the codes of their rooms."""

    @property
    def news(self) -> list[str]:
        return [*(f"{SIGNED_OUT}={each}" for each in self.signed_out), lists_of(self.player_id)]


class PlayerChanges:
    """Each method acts for the player whom the device belongs to at that moment."""

    def __init__(self, store: Store, rooms: Rooms, club: Club, clock: Clock) -> None:
        self._store, self._rooms, self._club, self._now = store, rooms, club, clock.now

    async def save_preferences(self, device: Device, changed: Mapping[str, str]) -> None:
        def save(connection: Connection, player: Player) -> None:
            devices.save_preferences(connection, player.id, player.preferences._replace(**changed))

        await self._change(device, save)

    async def offer_link(self, device: Device, secret: str) -> None:
        await self._change(device, lambda c, me: proofs.offer_link(c, me.id, secret, self._now()))

    async def offer_return(self, device: Device, code: str) -> None:
        await self._change(device, lambda c, me: proofs.offer_return(c, me.id, code, self._now()))

    async def replace_key(self, device: Device, key: str) -> None:
        await self._change(
            device, lambda connection, me: proofs.replace_key(connection, me.id, key)
        )

    async def set_blocked(self, device: Device, other_id: str, blocked: bool) -> None:
        await self._change(device, lambda c, me: rivals.set_blocked(c, me.id, other_id, blocked))

    async def add_device(self, device: Device, proof: Proof) -> None:
        """Makes this device the proof's player, and merges what it had."""

        def add(connection: Connection, joining: Player) -> _Effects | None:
            kept_id = proof.owner(connection, joining.id, self._now())
            if kept_id == joining.id:  # A second tap, or the device that made the link.
                return None
            merging.check_may_merge(connection, kept_id, joining.id, proof)
            proof.use_up(connection)
            moved = merging.merge(connection, kept_id, joining)
            return _Effects(kept_id, moved, partial(merging.move_seats, kept_id, joining.id))

        before = await self._store.read(partial(devices.look_up, device=device))
        await self._change(device, add)
        if await self._store.read(partial(rivals.present_id, player_id=before.id)) != before.id:
            await self._leave_rooms(before.id)  # It has only seats that faced its new self.

    async def remove_devices(self, device: Device, handle: str | None = None) -> None:
        """Signs out the player's other device with this handle, or with none, all the others."""

        def remove(connection: Connection, player: Player) -> _Effects:
            others = set(devices.token_hashes_of(connection, player.id)) - {device.token_hash}
            chosen = [each for each in others if handle in (None, devices.handle_of(each))]
            devices.sign_out(connection, player.id, chosen)
            return _Effects(player.id, chosen)

        await self._change(device, remove)

    async def erase(self, device: Device) -> None:
        """Erases the player and any membership. The server's backups follow in the background."""
        has_backups = self._club.backups is not None
        player = await self._store.read(partial(devices.look_up, device=device))
        await self._leave_rooms(player.id)

        def erase(connection: Connection, player: Player) -> _Effects:
            signed_out = erasing.erase(connection, player.id, self._now(), has_backups=has_backups)
            return _Effects(player.id, signed_out, partial(erasing.erase_seat_names, player.id))

        await self._change(device, erase)
        await self._club.forget_erased()
        if self._club.backups:
            self._club.backups.scrub_soon()

    async def _leave_rooms(self, player_id: str) -> None:
        """Leaves every casual lobby, and every casual game in which someone else would wait."""
        for room in await self._store.read(self._rooms.listing(player_id)):
            if room.status == "lobby" and not room.clubs:
                await leave_lobby(self._rooms, room.code, player_id)
            elif room.status == "playing" and room.has_company and not room.clubs:
                await leave_game(self._rooms, room.code, player_id)
            elif room.status == "over" and room.awaited:
                await take_back_offer(self._rooms, room.code, player_id)

    async def _change(
        self, device: Device, work: Callable[[Connection, Player], _Effects | None]
    ) -> None:
        def run(connection: Connection) -> tuple[_Effects | None, list[str]]:
            effects = work(connection, devices.begin_change(connection, device, self._now()))
            if effects is None:
                return None, []
            announce(connection, effects.news)
            return effects, effects.change_seats(connection) if effects.change_seats else []

        effects, codes = await self._store.write(run)
        if effects is None:
            return
        self._rooms.topics.publish(effects.news)
        if effects.change_seats:
            # It is repeated until it changes nothing, in case a room has just stored its old seats.
            while codes:
                await self._rooms.reread(codes)
                codes = await self._store.write(effects.change_seats)
            await self._club.reconcile()  # A membership may have moved, or gone.

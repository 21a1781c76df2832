"""This server's picture of the club and its latest night, and who is told when it changes."""

import asyncio
from collections.abc import Callable, Mapping
from dataclasses import replace

from sqlalchemy import Connection

from balance.server.club.night_view import Progress, Scene, load_scene
from balance.server.club.storage.night_rows import latest_night_id
from balance.server.club.storage.organisers import key_hashes
from balance.server.club.storage.transactions import Header, Ledger, read_header

TOLD_AT_ONCE = 4
"""Followers. Between such groups, moves in other games get their turn."""

_Picture = tuple[Header, frozenset[str], Scene | None]


class Hall:
    def __init__(self, ledger: Ledger, on_change: Callable[[], None]) -> None:
        self.header = Header(None, None, -1, -1)
        self.organiser_keys: frozenset[str] = frozenset()
        self.scene: Scene | None = None
        self.followers: set[Callable[[], None]] = set()
        self._ledger = ledger
        self._on_change = on_change
        self._lock = asyncio.Lock()
        self._teller: asyncio.Task[None] | None = None
        self._untold = False

    async def refresh(self) -> None:
        """Takes in every change that has been stored, by whichever process."""
        async with self._lock:
            if picture := await self._ledger.read(self._read_if_changed):
                self.header, self.organiser_keys, scene = picture
                if scene and self.scene:
                    scene = replace(scene, progress=self.scene.progress)
                self._show(scene)

    async def told(self) -> None:
        """Returns once every follower has heard of the changes so far."""
        if self._teller:
            await asyncio.shield(self._teller)

    def show_progress(self, progress: Mapping[str, Progress]) -> None:
        if self.scene and progress != self.scene.progress:
            self._show(replace(self.scene, progress=progress))

    def night_code_for(self, device_hash: str) -> str | None:
        """The code of the open night, if this device has checked in to it."""
        scene = self.scene
        if scene and scene.night.status != "final":
            checked_in = scene.devices.get(device_hash) in scene.night.entries
            return scene.night.code if checked_in else None
        return None

    def _read_if_changed(self, connection: Connection) -> _Picture | None:
        header = read_header(connection)
        if header == self.header:
            return None
        night_id = latest_night_id(connection)
        return (
            header,
            key_hashes(connection),
            load_scene(connection, night_id) if night_id else None,
        )

    def _show(self, scene: Scene | None) -> None:
        self.scene = scene
        self._on_change()
        self._untold = True
        if self._teller is None or self._teller.done():
            self._teller = asyncio.create_task(self._tell())

    async def _tell(self) -> None:
        while self._untold:
            self._untold = False
            for number, follower in enumerate(list(self.followers), 1):
                if follower in self.followers:
                    follower()
                if number % TOLD_AT_ONCE == 0:
                    await asyncio.sleep(0)

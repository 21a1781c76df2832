"""This server's copy of the club and its latest night, and who is told when it changes."""

import asyncio
import logging
from collections.abc import Callable, Mapping
from dataclasses import replace

from sqlalchemy import Connection

from balance.server.club.night_view import Featured, NightView, Progress, load_night_view
from balance.server.club.storage.members import member_players
from balance.server.club.storage.night_rows import latest_night_id
from balance.server.club.storage.organisers import key_hashes, owners_hashes
from balance.server.club.storage.settings import FIRST_NAME
from balance.server.club.storage.transactions import ClubHeader, Transactions, read_header

log = logging.getLogger(__name__)

NOTIFIED_AT_ONCE = 4
"""Subscribers. Between such groups, moves in other games get their turn."""

_Cached = tuple[ClubHeader, frozenset[str], frozenset[str], frozenset[str], NightView | None]


class LiveCache:
    def __init__(self, transactions: Transactions, on_change: Callable[[], None]) -> None:
        self.header = ClubHeader(None)
        self.organiser_keys: frozenset[str] = frozenset()
        self.owners_keys: frozenset[str] = frozenset()
        self.member_players: frozenset[str] = frozenset()
        self.view: NightView | None = None
        self.subscribers: set[Callable[[], None]] = set()
        self._transactions = transactions
        self._on_change = on_change
        self._lock = asyncio.Lock()
        self._notifier: asyncio.Task[None] | None = None
        self._due = self._failed = False

    async def refresh(self) -> None:
        """Takes in every change that has been stored, by whichever process."""
        async with self._lock:
            if changed := await self._transactions.read(self._read_if_changed):
                self.header, self.organiser_keys, self.owners_keys, self.member_players, view = (
                    changed
                )
                if view and self.view and view.night.code == self.view.night.code:
                    view = replace(view, progress=self.view.progress, featured=self.view.featured)
                self._show(view)
            elif self._failed:
                self._show(self.view)

    async def notified(self) -> None:
        """Returns once every subscriber has heard of the changes so far."""
        if self._notifier:
            await asyncio.shield(self._notifier)

    def show_games(self, progress: Mapping[str, Progress], featured: Featured | None) -> None:
        if self.view and (progress, featured) != (self.view.progress, self.view.featured):
            self._show(replace(self.view, progress=progress, featured=featured))

    def night_code_for(self, player_id: str) -> str | None:
        """The code of the open night, if this player has checked in to it."""
        view = self.view
        if view and view.night.status != "final":
            checked_in = view.member_of.get(player_id) in view.night.entries
            return view.night.code if checked_in else None
        return None

    def _read_if_changed(self, connection: Connection) -> _Cached | None:
        header = read_header(connection)
        if header == self.header:
            return None
        if header.name == FIRST_NAME:  # It is stored in English, and read in any language.
            header = header._replace(name=FIRST_NAME)
        night_id = latest_night_id(connection)
        return (
            header,
            key_hashes(connection),
            owners_hashes(connection),
            member_players(connection),
            load_night_view(connection, night_id) if night_id else None,
        )

    def _show(self, view: NightView | None) -> None:
        self.view = view
        self._on_change()
        self._due = True
        if self._notifier is None or self._notifier.done():
            self._notifier = asyncio.create_task(self._notify())

    async def _notify(self) -> None:
        while self._due:
            self._due = failed = False
            for number, subscriber in enumerate(list(self.subscribers), 1):
                try:
                    if subscriber in self.subscribers:
                        subscriber()
                except Exception:
                    if not (failed or self._failed):
                        log.exception("A club screen was not updated, and will be tried again.")
                    failed = True
                if number % NOTIFIED_AT_ONCE == 0:
                    await asyncio.sleep(0)
            self._failed = failed

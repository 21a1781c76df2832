"""Restoring a backup from the console, while the server goes on serving."""

import asyncio
import shutil
from collections.abc import Awaitable, Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import BinaryIO, NamedTuple

from sqlalchemy import Connection, exists, select

from balance.engine import Illegal, Malformed
from balance.errors import CannotRun
from balance.server.club.backups import Backups
from balance.server.club.download import drop_live_deals
from balance.server.errors import NotFound, Stale
from balance.server.rooms.registry import Rooms
from balance.server.store import erasures
from balance.server.store.backup import (
    Contents,
    backup_after_loss,
    check_sound,
    contents_of,
    upgraded_copy,
)
from balance.server.store.club_schema import boards, club, nights
from balance.server.store.migrating import NotOurs, TooNew
from balance.server.store.sqlite.backups import (
    discard_uploads,
    kept_backups,
    new_replaced_file,
    new_upload,
    uploads,
)
from balance.server.store.sqlite.copies import copy_pages, explained
from balance.server.store.sqlite.file import engine_on
from balance.server.store.sqlite.locks import turn_to_write
from balance.server.store.sqlite.restoring import restored_copy
from balance.server.store.sqlite.scratch import scratch_folder
from balance.server.store.sqlite.scrubbing import scrub


class Preview(NamedTuple):
    """What a restore would replace, and with what."""

    name: str
    """Of the backup's file on the server."""
    made_at: int | None
    """None for a file that was uploaded."""
    backup: Contents | None
    current: Contents | None
    damaged: bool
    version: int
    """Of the club, so that the organiser agrees to no more than they have seen."""


class Restores:
    def __init__(
        self, backups: Backups, rooms: Rooms, reload_club: Callable[[], Awaitable[None]]
    ) -> None:
        self._backups, self._rooms, self._reload_club = backups, rooms, reload_club
        self._store, self._database = backups.store, backups.store.path
        self._last_restored: tuple[str, int] | None = None

    async def receive(self, upload: BinaryIO, shown_name: str, now: int, *, trusted: bool) -> str:
        """Checks an uploaded backup and keeps it, in place of any other. Returns its name here.

        Unless it is `trusted`, it may have been made up, and cannot set a coming puzzle.
        """
        async with self._backups.lock:
            await self._store.read(_check_no_round)
            erased = await self._store.read(erasures.all_members)
            keep = partial(self._keep_upload, upload, erased, None if trusted else now)
            with _refused(shown_name):
                return (await asyncio.to_thread(keep)).name

    async def preview(self, name: str) -> Preview:
        def read(connection: Connection) -> Preview:
            file, made_at = self._find(name)
            self._check_may_restore(connection, file)
            return Preview(
                name=name,
                made_at=made_at,
                backup=contents_of(file),
                current=contents_of(self._database),
                damaged=self._store.damaged,
                version=_version(connection),
            )

        return await self._store.read(read)

    async def restore(self, name: str, version: int) -> None:
        """Keeps a copy of the database, and then puts the backup's club in its place."""
        await asyncio.shield(self._restore(name, version))  # It must not stop halfway.

    async def _restore(self, name: str, version: int) -> None:
        async with self._backups.lock:
            if self._last_restored == (name, version):  # A second tap.
                return
            file, _ = await asyncio.to_thread(self._find, name)
            await self._store.read(partial(self._check_unchanged, file, version))
            with _refused(name), ExitStack() as scratch:
                # This comes first, since keeping a copy may push out the very file that was chosen.
                prepared = self._checked_and_upgraded(file)
                backup = await asyncio.to_thread(scratch.enter_context, prepared)
                after_loss = backup_after_loss(self._database, self._database, file)
                later = await asyncio.to_thread(scratch.enter_context, after_loss)
                await self._keep_a_copy()
                replace = partial(self._replace, file, backup, later, version)
                await self._rooms.start_over(lambda: asyncio.to_thread(replace))
            self._last_restored = name, version
        self._backups.scrub_soon()  # An older release's backup brings erasures of its own.
        await self._reload_club()

    async def _keep_a_copy(self) -> None:
        if not self._store.damaged:
            await self._backups.make()
            return
        kept = new_replaced_file(self._database)
        with explained(self._database, kept):
            kept.touch(mode=0o600)
            await asyncio.to_thread(copy_pages, self._database, kept)

    @contextmanager
    def _checked_and_upgraded(self, file: Path) -> Iterator[Path]:
        check_sound(file)
        with upgraded_copy(file, self._database) as backup:
            yield backup

    def _replace(self, file: Path, backup: Path, later: Path | None, version: int) -> None:
        """Nothing else is written meanwhile, so nothing that was acknowledged is lost."""
        database = self._database
        with explained(backup, database), turn_to_write(database):
            with engine_on(database) as engine, engine.connect() as connection:
                self._check_unchanged(file, version, connection)
            with restored_copy(
                backup, database, replaced=database, later_backup=later, keep_games=True
            ) as restored:
                copy_pages(restored, database)
        self._store.damaged = False
        discard_uploads(database)

    def _keep_upload(
        self, upload: BinaryIO, erased: erasures.Erased, no_deals_after: int | None
    ) -> Path:
        discard_uploads(self._database)
        kept = new_upload(self._database)
        with explained("the upload", kept), scratch_folder(self._database.parent) as scratch:
            with (received := scratch / "received.sqlite3").open("wb") as file:
                shutil.copyfileobj(upload, file)
            check_sound(received)
            with upgraded_copy(received, self._database) as upgraded:
                scrub(upgraded, erased)
                if no_deals_after is not None:
                    with engine_on(upgraded) as engine, engine.begin() as connection:
                        drop_live_deals(connection, no_deals_after)
                upgraded.chmod(0o600)
                kept.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                return Path(shutil.move(upgraded, kept))

    def _find(self, name: str) -> tuple[Path, int | None]:
        """The file of this name, and when it was made. No other path can be asked for."""
        known: dict[Path, int | None] = dict.fromkeys(uploads(self._database))
        known |= {each.path: each.at for each in kept_backups(self._database)}
        for file, made_at in known.items():
            if file.name == name:
                return file, made_at
        raise NotFound("That backup is no longer here. Choose one again under Club settings.")

    def _check_unchanged(self, file: Path, version: int, connection: Connection) -> None:
        self._check_may_restore(connection, file)
        if _version(connection) != version:
            raise Stale("The club has just changed, so nothing was restored. Look again first.")

    def _check_may_restore(self, connection: Connection, file: Path) -> None:
        """Damage may keep a round from ever ending, and then an automatic backup is the way out.

        An upload never is: a made-up one could give its sender the seat of a game in play.
        """
        if not self._store.damaged or file in uploads(self._database):
            _check_no_round(connection)


def _check_no_round(connection: Connection) -> None:
    unfinished = boards.c.result.is_(None), boards.c.round <= nights.c.round
    in_play = exists().where(boards.c.night_id == nights.c.id, nights.c.status != "final")
    if connection.scalar(select(in_play.where(*unfinished))):
        raise Illegal("A round is being played. You can restore a backup when it is over.")


def _version(connection: Connection) -> int:
    return int(connection.scalars(select(club.c.version)).one())


@contextmanager
def _refused(name: str) -> Iterator[None]:
    """Words the store's causes for a page. Its own are for the command line, and in English."""
    try:
        yield
    except TooNew:
        raise Malformed(
            "%(file)s was written by a newer Balance: upgrade Balance to open it.", file=name
        ) from None
    except NotOurs:
        raise Malformed(
            "%(file)s is damaged or cut short, or is no backup. Nothing was restored.", file=name
        ) from None
    except CannotRun as error:
        raise Malformed(
            "Nothing was restored. The system said: %(cause)s", cause=str(error)
        ) from None

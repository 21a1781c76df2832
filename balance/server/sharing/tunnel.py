"""Keeps the tunnel up from the owner's tap until they stop it, and says how it stands."""

import asyncio
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from balance.server.runtime.clock import Clock
from balance.server.sharing import cloudflared, download, failures
from balance.server.sharing.cloudflared import Run
from balance.server.sharing.failures import SharingFailed

ASK_WHILE_STARTING_SECONDS = 0.2
ASK_WHILE_UP_SECONDS = 1
START_MS = 45_000
SILENCE_MS = 30_000
"""A program that has not answered for this long has hung."""
RECONNECT_MS = 300_000
"""How long it may try to connect again by itself, which keeps the address."""
MOST_RESTARTS = 3
STEADY_MS = 600_000
"""After a run this long, the restarts before it no longer count."""
NEWS_MS = 600_000
"""How long the owner is told that the address has changed."""
REMEMBERED_MS = 6 * 3600_000
"""Friends may still have an address that was public this recently."""
NOTED_AHEAD_MS = 60_000

Stage = Literal["off", "needs_download", "downloading", "starting", "up", "reconnecting", "failed"]


class Status(NamedTuple):
    stage: Stage = "off"
    host: str | None = None
    """Of the public address, while it is up or reconnecting."""
    is_new_address: bool = False
    """People were given an earlier address, which no longer works."""
    percent: int = 0
    """Of the download."""
    failure: str = ""
    download_failed: bool = False

    @property
    def url(self) -> str | None:
        return self.host and f"https://{self.host}"


class Tunnel:
    def __init__(
        self,
        local_url: str,
        folder: Path,
        release_url: str,
        clock: Clock,
        on_change: Callable[[Status, Status], None],
    ) -> None:
        """`on_change` is given the status before each change, and after it."""
        self.status = Status()
        self._local_url, self._folder, self._release_url = local_url, folder, release_url
        self._clock, self._on_change = clock, on_change
        self._task: asyncio.Task[None] | None = None
        self._last_host: str | None = None
        self._note = folder / "public-until"
        self.public_until = 0
        """It has not been public since this time. That is kept in a file, to outlive a kill."""
        with suppress(OSError, ValueError):
            self.public_until = int(self._note.read_text("ascii"))

    @property
    def was_lately_public(self) -> bool:
        return self.public_until > self._clock.now() - REMEMBERED_MS

    def start(self, *, may_download: bool = False) -> None:
        """Begins to share, unless it has already. A download needs the owner's word too."""
        if self._task and not self._task.done():
            return
        program = download.find(self._folder)
        if program or may_download:
            self._show(Status("starting" if program else "downloading"))
            self._task = asyncio.create_task(self._share(program))
        else:
            self._show(Status("needs_download"))

    async def stop(self) -> None:
        """Returns once the program has ended."""
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])
        self._show(Status())

    async def _share(self, program: Path | None) -> None:
        try:
            program = program or await self._download()
            await self._keep_up(program)
        except (SharingFailed, OSError) as error:
            failure = (
                failures.system_refused(error) if isinstance(error, OSError) else error.args[0]
            )
            self._show(Status("failed", failure=failure, download_failed=program is None))

    async def _download(self) -> Path:
        loop, given_up = asyncio.get_running_loop(), threading.Event()

        def show(percent: int) -> None:
            if not given_up.is_set():
                self._show(Status("downloading", percent=percent))

        def on_progress(percent: int) -> None:
            if given_up.is_set():
                raise SharingFailed(failures.NO_DOWNLOAD)
            loop.call_soon_threadsafe(show, percent)

        try:
            where = self._release_url, self._folder
            return await asyncio.to_thread(download.download, *where, on_progress)
        finally:
            given_up.set()

    async def _keep_up(self, program: Path) -> None:
        """Runs the program again whenever it fails after a good start, but not for ever."""
        restarts = 0
        while True:
            self._show(Status("starting"))
            with cloudflared.running(program, self._folder, self._local_url) as run:
                host, up_at = await self._until_connected(run), self._clock.now()
                is_new = host != self._last_host and self.was_lately_public
                self._last_host = host
                failure = await self._until_broken(run, Status("up", host, is_new))
            restarts = 1 if self._clock.now() - up_at >= STEADY_MS else restarts + 1
            if restarts > MOST_RESTARTS:
                raise SharingFailed(failure)

    async def _until_connected(self, run: Run) -> str:
        """Returns the public host, or raises `SharingFailed`."""
        give_up_at = self._clock.now() + START_MS
        while run.process.poll() is None:
            host, is_connected = await asyncio.to_thread(run.report)
            if host and is_connected:
                return host
            if self._clock.now() >= give_up_at:
                raise SharingFailed(failures.BLOCKED if host else failures.HUNG)
            await asyncio.sleep(ASK_WHILE_STARTING_SECONDS)
        raise SharingFailed(run.why_it_ended())

    async def _until_broken(self, run: Run, up: Status) -> str:
        """Shows whether the tunnel is connected until it is past waiting for, and returns why."""
        self._note_public()
        self._show(up)
        began_at = answered_at = connected_at = self._clock.now()
        while True:
            await asyncio.sleep(ASK_WHILE_UP_SECONDS)
            host, is_connected = await asyncio.to_thread(run.report)
            if run.process.poll() is not None:
                return run.why_it_ended()
            self._note_public()
            now = self._clock.now()
            answered_at = now if host else answered_at
            connected_at = now if is_connected else connected_at
            if now - answered_at >= SILENCE_MS:
                return failures.HUNG
            if now - connected_at >= RECONNECT_MS:
                return failures.NO_INTERNET
            if now - began_at >= NEWS_MS:
                up = up._replace(is_new_address=False)
            self._show(up if is_connected else up._replace(stage="reconnecting"))

    def _note_public(self) -> None:
        if (now := self._clock.now()) >= self.public_until:
            self.public_until = now + NOTED_AHEAD_MS
            with suppress(OSError):  # A full disk must not end the sharing.
                self._note.write_text(str(self.public_until), "ascii")

    def _show(self, status: Status) -> None:
        if status != self.status:
            before, self.status = self.status, status
            self._on_change(before, status)

"""The organiser's pages for backups: downloading one, and restoring one."""

from collections.abc import Iterator
from typing import Annotated, Any

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import StreamingResponse
from sqlalchemy import Connection
from starlette.datastructures import UploadFile

from balance.engine import Illegal, Malformed
from balance.engine.messages import gettext
from balance.server.club.club import Club
from balance.server.club.download import download
from balance.server.club.restores import Restores
from balance.server.club.storage import members, organisers
from balance.server.errors import NotFound, Stale
from balance.server.runtime.clock import local_time
from balance.server.store.club_schema import club as club_table
from balance.server.web.club.dependencies import Organised, to_console
from balance.server.web.http import limits
from balance.server.web.http.context import Shared, context_of
from balance.server.web.http.cookies import organiser_hash
from balance.server.web.http.responses import page, redirect

router = APIRouter(include_in_schema=False)
upload_router = APIRouter(include_in_schema=False)
"""Apart, since it alone takes a large body."""

PIECE_BYTES = 256 * 1024

_RESTORED_PATH = "/club/console/restored"
_ON_POSTGRESQL = gettext("This club is on PostgreSQL. Whoever runs the server makes its backups.")


async def backup_values(request: Request, club: Club) -> dict[str, Any]:
    """Gathers what the macros in club/backups.html need."""
    return {
        "backups": await club.backups.status() if club.backups else None,
        "whole_download": await _has_the_file(request, club),
    }


@router.get("/club/console/backup")
async def download_backup(request: Request, club: Organised, context: Shared) -> Response:
    if club.backups is None:
        raise NotFound(_ON_POSTGRESQL)
    context.client(request).spend(limits.SLOW_WORK, organiser_hash(request))
    whole = await _has_the_file(request, club)
    file = await download(club.backups, club.now(), whole=whole)

    def pieces() -> Iterator[bytes]:
        with file:
            yield from iter(lambda: file.read(PIECE_BYTES), b"")

    today = local_time(club.now(), club.cache.header.time_zone).date()
    name = f"balance-backup-{today}{'' if whole else '-without-games-in-play'}.sqlite3"
    headers = {"content-disposition": f'attachment; filename="{name}"'}
    return StreamingResponse(pieces(), headers=headers, media_type="application/vnd.sqlite3")


@upload_router.post(limits.RESTORE_PATH)
async def upload_backup(request: Request, club: Organised) -> Response:
    restores = _restores(club)
    try:
        name = await _receive(request, club, restores)
    except (Malformed, Illegal) as refusal:
        return page(request, "club/upload_refused.html", refusal)
    preview = await restores.preview(name)
    if preview.current and preview.current.is_empty:  # Nothing will be replaced, so why ask?
        return await _restore(request, restores, name, preview.version)
    return redirect(request, f"/club/console/backups/{name}")


@router.get("/club/console/backups/{name}")
async def preview_restore(request: Request, club: Organised, name: str) -> Response:
    return page(request, "club/restore.html", preview=await _restores(club).preview(name))


@router.post("/club/console/backups/{name}")
async def restore(
    request: Request, club: Organised, name: str, version: Annotated[int, Form()]
) -> Response:
    restores = _restores(club)
    try:
        return await _restore(request, restores, name, version)
    except Stale as refusal:
        return page(request, "club/restore.html", refusal, preview=await restores.preview(name))


@router.get(_RESTORED_PATH)
async def who_can_get_in(request: Request, club: Organised) -> Response:
    if not (club.backups and (await club.backups.status()).restored):
        return to_console(request)

    def read(connection: Connection) -> dict[str, Any]:
        everyone = members.roster(connection)
        return {
            "organisers": organisers.everyone(connection, club.now()),
            "members": [each for each in everyone if each.player_id],
        }

    values = await club.read(read)
    values |= {"you": organiser_hash(request), "members_only": club.cache.header.members_only}
    return page(request, "club/restored.html", **values)


@router.post(_RESTORED_PATH)
async def have_looked(request: Request, club: Organised) -> Response:
    await club.change(lambda c: c.execute(club_table.update().values(restored=False)))
    return to_console(request)


async def _receive(request: Request, club: Club, restores: Restores) -> str:
    async with request.form(max_files=1, max_fields=1) as form:  # Only an organiser's is read.
        file = form.get("backup")
        if not (isinstance(file, UploadFile) and file.filename):
            raise Malformed("Choose the backup's file.")
        trusted = await _has_the_file(request, club)
        return await restores.receive(file.file, file.filename, club.now(), trusted=trusted)


async def _restore(request: Request, restores: Restores, name: str, version: int) -> Response:
    await restores.restore(name, version)
    context_of(request).analyses.forget_all()
    return redirect(request, _RESTORED_PATH)


async def _has_the_file(request: Request, club: Club) -> bool:
    return await club.read(lambda c: organisers.has_the_file(c, organiser_hash(request)))


def _restores(club: Club) -> Restores:
    if club.restores is None:
        raise NotFound(_ON_POSTGRESQL)
    return club.restores

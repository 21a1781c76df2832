"""Downloading a backup, and restoring one on a new computer."""

from collections.abc import Iterator

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse
from starlette.datastructures import UploadFile

from balance.engine import Malformed
from balance.server.runtime.clock import local_time
from balance.server.web.club.dependencies import Organised
from balance.server.web.http.limits import RESTORE_PATH
from balance.server.web.http.responses import redirect

router = APIRouter(include_in_schema=False)

PIECE_BYTES = 256 * 1024


@router.get("/club/console/backup")
async def download(club: Organised) -> Response:
    file = await club.backups.download()

    def pieces() -> Iterator[bytes]:
        with file:
            yield from iter(lambda: file.read(PIECE_BYTES), b"")

    today = local_time(club.now(), club.cache.header.time_zone).date()
    headers = {"content-disposition": f'attachment; filename="balance-backup-{today}.sqlite3"'}
    return StreamingResponse(pieces(), headers=headers, media_type="application/vnd.sqlite3")


@router.post(RESTORE_PATH)
async def restore(request: Request, club: Organised) -> Response:
    async with request.form(max_files=1, max_fields=1) as form:  # Only an organiser's is read.
        file = form.get("backup")
        if not (isinstance(file, UploadFile) and file.filename):
            raise Malformed("Choose the backup's file.")
        await club.backups.restore(file.file, file.filename)
    return redirect(request, "/club/console/settings?restored=true")

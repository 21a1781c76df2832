"""Importing a roster on the page: a preview, and then its confirmation.

The server keeps nothing in between. The preview's form carries the file and the organiser's
choices, and js/club/import.js sends it again whenever they change.
"""

import asyncio
from base64 import b64decode, b64encode
from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Json, NonNegativeInt
from sqlalchemy import Connection
from starlette.datastructures import UploadFile

from balance.engine import Malformed, Refused
from balance.server.club.club import Club
from balance.server.club.roster.reader import Choices, Reading, read_roster
from balance.server.club.roster.sheet import MOST_COLUMNS, letter
from balance.server.club.rules.near_names import same_but_for_accents
from balance.server.club.storage import members
from balance.server.runtime.workers import ROSTER
from balance.server.web.club.dependencies import Organised
from balance.server.web.http.context import Shared
from balance.server.web.http.limits import LARGEST_UPLOAD_BYTES, UPLOAD_PATH
from balance.server.web.http.responses import page

router = APIRouter(include_in_schema=False)

ROWS_SHOWN = 100  # More would be slow to follow a tap.


class Submission(BaseModel):
    file: str = ""
    pasted: str = ""
    choices: Json[Choices] = Choices()
    start: NonNegativeInt = 0  # The place of the first row to show.
    newest_member: int = 0
    """The highest id at the time of the preview."""
    confirm: bool = False


@router.post(UPLOAD_PATH)
async def import_roster(request: Request, club: Organised, context: Shared) -> Response:
    try:
        sent, data = await _parse(request)
        reading = await context.rooms.workers.run(ROSTER, read_roster, data, sent.choices)
    except Refused as refused:
        return page(request, "club/import_refused.html", refused)
    refusal = None
    if sent.confirm:
        try:
            return page(request, "club/import_done.html", names=await _add(club, reading, sent))
        except Refused as refused:
            refusal = refused
    values = await asyncio.to_thread(_preview, reading, sent, await club.read(members.roster))
    values["file"] = b64encode(data).decode()
    return page(request, "club/import_preview.html", refusal, **values)


async def _parse(request: Request) -> tuple[Submission, bytes]:
    async with request.form(max_files=1, max_part_size=LARGEST_UPLOAD_BYTES) as form:
        try:
            sent = Submission.model_validate(dict(form))
            data = b64decode(sent.file)
        except ValueError:
            raise Malformed("The form cannot be read: choose the file again.") from None
        if isinstance(upload := form.get("roster"), UploadFile) and upload.filename:
            if sent.pasted.strip():
                raise Malformed("Choose a file or paste names, but not both at once.")
            return sent, await upload.read()
    if sent.pasted.strip():
        # Cells copied from a spreadsheet have tabs between them, and a comma is part of a name.
        data = f"sep=\t\n{sent.pasted}".encode("utf-8-sig")
    if not data:
        raise Malformed("Choose a file, or paste some names.")
    return sent, data


def _preview(reading: Reading, sent: Submission, current: list[members.Member]) -> dict[str, Any]:
    entries = reading.entries
    usable = [each.name for each in entries if each.is_ticked and each.name and not each.problem]
    names = members.sort_out(current, usable)
    marked = [each for each in entries if each.doubt or (each.problem and each.is_ticked)]
    start = sent.start if sent.start < len(entries) else 0
    shown = {e.row.number: e for e in entries[start : start + ROWS_SHOWN] + marked[:ROWS_SHOWN]}
    filled = {n for each in entries for n, cell in enumerate(each.row.cells[:MOST_COLUMNS]) if cell}
    sent.choices.columns = [*reading.columns] or sent.choices.columns
    return {
        "reading": reading,
        "choices": sent.choices,
        "letters": {column: letter(column) for column in sorted(filled)},
        "shown": [shown[number] for number in sorted(shown)],
        "marked": marked,
        "start": start,
        "pages": {n: entries[n].row.number for n in range(0, len(entries), ROWS_SHOWN)},
        "names": names,
        "known": {*usable} - {*names.added},
        "alike": dict(same_but_for_accents(names.added, [each.name for each in current])),
        "newest_member": max((member.id for member in current), default=0),
    }


async def _add(club: Club, reading: Reading, sent: Submission) -> members.Enrolled:
    ticked = [each for each in reading.entries if each.is_ticked]
    is_settled = reading.columns and (sent.choices.encoding or not reading.spellings)
    if not is_settled or any(each.problem for each in ticked):
        raise Malformed("Nobody was added yet, since some names still need a change.")
    names = [each.name for each in ticked]

    def enrol(connection: Connection) -> members.Enrolled:
        # Told against the roster of the preview, so that a second tap gets the first one's answer.
        before = [each for each in members.roster(connection) if each.id <= sent.newest_member]
        members.enrol(connection, names)
        return members.sort_out(before, names)

    return await club.change(enrol)

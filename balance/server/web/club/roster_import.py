"""Importing a roster on the page: a preview, and then its confirmation.

The server keeps nothing in between. The preview's form carries the file, to be read again.
"""

import asyncio
from base64 import b64decode, b64encode
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field
from sqlalchemy import Connection
from starlette.datastructures import FormData, UploadFile

from balance.engine import Malformed, Refused
from balance.engine.messages import gettext
from balance.server.club.club import Club
from balance.server.club.roster.names import ListedName, check_name
from balance.server.club.roster.reader import MOST_MEMBERS, Choices, RosterReading, read_roster
from balance.server.club.rules.near_names import same_but_for_accents
from balance.server.club.storage import members
from balance.server.errors import TooLarge
from balance.server.identity.names import appearance
from balance.server.runtime.workers import ROSTER, Workers
from balance.server.web.club.dependencies import Organised
from balance.server.web.http.context import Shared
from balance.server.web.http.limits import LARGEST_UPLOAD_BYTES, UPLOAD_PATH
from balance.server.web.http.responses import page

router = APIRouter(include_in_schema=False)

_MOST_FIELDS = MOST_MEMBERS + 20  # Each name with a problem has a field of its own.


class Source(BaseModel):
    """Where in the file the names are. A column of -1 is none."""

    column: Annotated[int, Field(ge=-1)] = -1
    second_column: Annotated[int, Field(ge=-1)] = -1
    has_header: bool | None = None
    encoding: str = ""
    sheet: str = ""

    @staticmethod
    def of(reading: RosterReading) -> "Source":
        column, second_column, *_ = *reading.columns, -1, -1
        return Source(
            column=column,
            second_column=second_column,
            has_header=reading.has_header,
            encoding=reading.encoding,
            sheet=reading.sheet,
        )

    def choices(self) -> Choices:
        columns = dict.fromkeys(each for each in (self.column, self.second_column) if each >= 0)
        return Choices(tuple(columns), self.encoding, self.sheet, self.has_header)


class Submission(Source):
    file: str = ""
    pasted: str = ""
    shown: str = "{}"
    """The `Source` of the names that the organiser was looking at."""
    newest_member: int = 0
    """The highest id at the time of the preview."""
    confirm: bool = False


@router.post(UPLOAD_PATH)
async def import_roster(request: Request, club: Organised, context: Shared) -> Response:
    try:
        async with request.form(
            max_files=1, max_fields=_MOST_FIELDS, max_part_size=LARGEST_UPLOAD_BYTES
        ) as form:
            sent, shown, data = await _parse(form)
        source = Source.model_validate(sent.model_dump())
        if source.sheet != shown.sheet:  # Another sheet has other columns.
            source = Source(sheet=source.sheet)
        entries, refusal = None, None
        if sent.confirm and source == shown:
            entries = await asyncio.to_thread(_check_names, form)
            try:
                return await _add(request, club, entries, sent.newest_member)
            except Refused as refused:
                refusal = refused
        reading = await _read(context.rooms.workers, data, source)
    except Refused as refused:
        return page(request, "club/import_refused.html", refused)
    entries = reading.entries if entries is None else entries
    current = await club.read(members.roster)
    usable = [each.name for each in entries if not each.problem]
    names = await asyncio.to_thread(members.sort_out, current, usable)
    alike = await asyncio.to_thread(
        same_but_for_accents, names.added, [each.name for each in current]
    )
    values: dict[str, Any] = {
        "reading": reading,
        "source": Source.of(reading),
        "encoded": b64encode(data).decode(),
        "names": names,
        "alike": alike,
        "problems": [each for each in entries if each.problem],
        "newest_member": max((member.id for member in current), default=0),
        "changed": sent.confirm and source != shown,
    }
    return page(request, "club/import_preview.html", refusal, **values)


async def _parse(form: FormData) -> tuple[Submission, Source, bytes]:
    try:
        sent = Submission.model_validate(dict(form))
        shown, data = Source.model_validate_json(sent.shown), b64decode(sent.file)
    except ValueError:
        raise Malformed("The form cannot be read: choose the file again.") from None
    upload = form.get("roster")
    if isinstance(upload, UploadFile) and upload.filename:
        if sent.pasted.strip():
            raise Malformed("Choose a file or paste names, but not both at once.")
        return sent, shown, await upload.read()
    if sent.pasted.strip():
        # Cells copied from a spreadsheet have tabs between them, and a comma is part of a name.
        sent.encoding, data = "utf-8", f"sep=\t\n{sent.pasted}".encode()
    if not data:
        raise Malformed("Choose a file, or paste some names.")
    return sent, shown, data


async def _read(workers: Workers, data: bytes, source: Source) -> RosterReading:
    reading = await workers.run(ROSTER, read_roster, data, source.choices())
    if reading.columns or len(cells := reading.top.filled()) > 1:
        return reading
    only_column = source.model_copy(update={"column": reading.top.cells.index(cells[0])})
    return await workers.run(ROSTER, read_roster, data, only_column.choices())


def _check_names(form: FormData) -> list[ListedName]:
    """Checks the names as the organiser left them. One that was emptied is left out."""
    fields = (str(text) for key in ("known", "names", "mended") for text in form.getlist(key))
    lines = [line for text in fields for line in text.split("\n") if line.strip()]
    if len(lines) > MOST_MEMBERS:
        raise TooLarge(
            "This list is too long: a club has at most %(most)d members.", most=MOST_MEMBERS
        )
    entries, seen = [], set()
    for entry in map(check_name, lines):
        if not entry.problem and appearance(entry.name) in seen:
            entry = ListedName(
                entry.name, gettext("The list has this name twice: add an initial, or drop one.")
            )
        seen.add(appearance(entry.name))
        entries.append(entry)
    return entries


async def _add(
    request: Request, club: Club, entries: list[ListedName], newest_member: int
) -> Response:
    if any(entry.problem for entry in entries):
        raise Malformed("Nobody was added yet, since some names still need a change.")
    names = [entry.name for entry in entries]

    def enrol(connection: Connection) -> members.Enrolled:
        # Told against the roster of the preview, so that a second tap gets the first one's answer.
        before = [each for each in members.roster(connection) if each.id <= newest_member]
        members.enrol(connection, names)
        return members.sort_out(before, names)

    return page(request, "club/import_done.html", names=await club.change(enrol))

"""Reads a list of members: the names, where they came from, and what is left to ask."""

from typing import Annotated, NamedTuple

from pydantic import BaseModel, Field, NonNegativeInt

from balance.engine import Malformed
from balance.engine.messages import gettext
from balance.server.club.roster.columns import find_header, name_columns
from balance.server.club.roster.encoding import decode, likely_encodings, spellings
from balance.server.club.roster.names import check_name, written_names
from balance.server.club.roster.rows import judge_rows
from balance.server.club.roster.sheet import MOST_COLUMNS, MOST_ROWS, Row, Sheet, letter
from balance.server.club.roster.text import read_text
from balance.server.club.roster.words import heading_key
from balance.server.club.roster.workbook import SIGNATURES, read_workbook
from balance.server.errors import TooLarge
from balance.server.identity.names import appearance

LARGEST_ROSTER_BYTES = 1024 * 1024
MOST_MEMBERS = 5000


class Choices(BaseModel):
    """What the organiser said. The rest is worked out from the file."""

    columns: Annotated[list[str | NonNegativeInt], Field(max_length=MOST_COLUMNS)] | None = None
    """Headings, letters, or places from 0."""
    sheet: str = ""
    encoding: str = ""
    delimiter: str = ""
    ticks: dict[int, bool] = {}  # By row number, as is `typed`.
    typed: dict[int, str] = {}


class Entry(NamedTuple):
    row: Row
    name: str
    problem: str
    is_ticked: bool
    doubt: str


class Reading(NamedTuple):
    entries: list[Entry]
    header: Row
    columns: list[int]
    """Empty if it is not clear which hold the names."""
    sheet: Sheet
    sheets: list[str]
    is_sheet_sure: bool
    spellings: dict[str, str]


def read_roster(data: bytes, choices: Choices) -> Reading:
    if len(data) > LARGEST_ROSTER_BYTES:
        raise TooLarge("This file is larger than 1 MB: save a copy with only the names.")

    def read_as(encoding: str) -> Sheet:
        return read_text(decode(data, encoding), choices.delimiter)

    def names_in(encoding: str) -> list[str]:
        rows = [row for row in read_as(encoding).rows if row.number > header.number]
        return [row.cell(n) for row in rows for n in columns or range(len(row.cells))]

    likely = [] if data.startswith(SIGNATURES) else likely_encodings(data := data.rstrip(b"\x1a"))
    sheets = [read_as(choices.encoding or likely[0])] if likely else read_workbook(data)
    if not (sheets := [sheet for sheet in sheets if sheet.rows]):
        raise Malformed("This file is empty: put one member in each row.")
    sheet, *rivals = _likely_sheets(sheets, choices.sheet)
    header, columns = _table(sheet.rows, choices.columns)
    entries = _entries(sheet.rows[:MOST_ROWS], header, columns, choices)
    if sum(each.is_ticked for each in entries) > MOST_MEMBERS or len(sheet.rows) > MOST_ROWS:
        raise TooLarge(
            "This list is too long: a club has at most %(most)d members.", most=MOST_MEMBERS
        )
    spelt = spellings(likely, names_in) if likely else {}
    return Reading(entries, header, columns, sheet, [s.name for s in sheets], not rivals, spelt)


def _likely_sheets(sheets: list[Sheet], name: str) -> list[Sheet]:
    """The one that was named, or else the one that the workbook opens on, unless that is a note."""
    if not name:
        lists = [sheet for sheet in sheets if len(sheet.rows) > 1] or sheets
        return [sheet for sheet in lists if sheet.is_active] or lists
    if not (named := [sheet for sheet in sheets if sheet.name.casefold() == name.casefold()]):
        raise Malformed('This file has no sheet "%(name)s" with anything in it.', name=name)
    return named


def _table(rows: list[Row], asked: list[str | int] | None) -> tuple[Row, list[int]]:
    """The header and the columns. Each that was asked for must fit exactly one."""
    header = find_header(rows)
    if asked is None:
        return header, name_columns(header, [row for row in rows if row.number > header.number])
    # A lone letter means a column, even where the first member is in group A.
    keys = {heading_key(c) for c in asked if isinstance(c, str) and len(c.encode()) > 1}
    header = next((r for r in [header, *rows[:10]] if keys <= {*map(heading_key, r.cells)}), header)
    places = [[each] if isinstance(each, int) else _places(each, header) for each in asked]
    return header, [each[0] for each in places] if {*map(len, places)} == {1} else []


def _places(text: str, header: Row) -> list[int]:
    places = [n for n, cell in enumerate(header.cells) if heading_key(cell) == heading_key(text)]
    return places or [n for n in range(MOST_COLUMNS) if letter(n) == text.upper()]


def _entries(rows: list[Row], header: Row, columns: list[int], choices: Choices) -> list[Entry]:
    names, entries, seen = written_names(rows, columns), [], dict[str, Row]()
    # Whoever gives letters to the command says that the list has no headings.
    doubt_first = not any(isinstance(each, str) for each in choices.columns or [])
    verdicts = judge_rows(rows, names, header, columns, doubt_first)
    for row, written, (is_ticked, doubt) in zip(rows, names, verdicts, strict=True):
        name, problem = check_name(choices.typed.get(row.number, written)[:500])
        if is_decided := row.number in choices.ticks:
            is_ticked, doubt = choices.ticks[row.number], ""
        earlier = seen.setdefault(appearance(name), row) if is_ticked and not problem else row
        if earlier is not row:
            is_ticked = is_decided or earlier.filled() != row.filled()  # A mere copy is left out.
            problem = gettext(
                "Row %(row)s has this name too: add an initial, or drop one.", row=earlier.number
            )
        entries.append(Entry(row, name, problem if columns else "", is_ticked, doubt))
    return entries

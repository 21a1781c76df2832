"""Reads a list of members: the names, where they came from, and what stands in the way."""

import re
from itertools import islice
from statistics import mode
from typing import NamedTuple

from balance.engine import Malformed
from balance.server.club.roster.header import ROWS_SEARCHED, count_known, find_header, name_columns
from balance.server.club.roster.headings import heading_key
from balance.server.club.roster.names import Entry, read_names
from balance.server.club.roster.rows import Row, has_letter, values
from balance.server.club.roster.text import decode, split_rows
from balance.server.club.roster.workbook import SIGNATURES, read_workbook
from balance.server.errors import TooLarge

LARGEST_ROSTER_BYTES = 1024 * 1024
MOST_MEMBERS = 5000
_MOST_ROWS = 4 * MOST_MEMBERS  # Leaves room for repeats, subtotals and headers.


class Choices(NamedTuple):
    """What the organiser said. The rest is worked out from the file."""

    columns: tuple[str | int, ...] = ()
    """Headings, or places from 0."""
    encoding: str = ""
    sheet: str = ""
    header_row: int | None = None
    """0 for a list with no header."""


class Reading(NamedTuple):
    entries: list[Entry]
    left_out: list[Row]
    columns: list[int]
    """Empty if it is not clear which hold the names."""
    header: Row | None
    top: Row
    """The header, or else the row where the table seems to begin."""
    first_rows: list[Row]
    encoding: str
    sheet: str
    sheets: list[str]


def read_roster(data: bytes, choices: Choices) -> Reading:
    if len(data) > LARGEST_ROSTER_BYTES:
        raise TooLarge("This file is larger than 1 MB: save a copy with only the names.")
    if data.startswith(SIGNATURES):
        encoding, sheets = "", read_workbook(data)
    else:
        text, encoding = decode(data, choices.encoding)
        sheets = {"": _split(text)}
    if not (filled := [name for name in sheets if sheets[name]]):
        raise Malformed("This file is empty: put one member in each row.")
    sheet = max(filled, key=lambda name: (name == choices.sheet, bool(find_header(sheets[name]))))
    if len(rows := sheets[sheet]) > _MOST_ROWS:
        raise TooLarge(f"This list has more than {_MOST_ROWS:,} rows: keep one for each member.")
    header, top = _header(rows, choices)
    columns = name_columns(header, rows) if header else _bare_column(rows)
    asked = [_place(column, top) for column in choices.columns]
    chosen = bool(asked) and (asked != columns or isinstance(choices.columns[0], str))
    if chosen:
        columns = [] if -1 in asked else asked
    entries, left_out = read_names(rows, header, columns, chosen) if columns else ([], [])
    if sum(not entry.problem for entry in entries) > MOST_MEMBERS:
        raise TooLarge(f"This list has more than {MOST_MEMBERS:,} names, which no club can hold.")
    first = rows[: rows.index(top) + 10]
    return Reading(entries, left_out, columns, header, top, first, encoding, sheet, filled)


def _split(text: str) -> list[Row]:
    """By the delimiter that shows the best header, or else that splits the most rows."""
    delimiters = "\t;,|"
    if declared := re.match(r'(?i)"?sep=([^\w"\n ])"?[,;\t ]*\n', text):  # Excel hides this line.
        text, delimiters = text[declared.end() :], declared[1]

    def fit(delimiter: str) -> tuple[int, ...]:
        rows = list(islice(split_rows(text, delimiter), ROWS_SEARCHED))
        if header := find_header(rows):
            return count_known(header), len(header.cells), delimiter == ","
        return 0, sum(len(row.cells) > 1 for row in rows), delimiter == ","

    return list(islice(split_rows(text, max(delimiters, key=fit)), _MOST_ROWS + 1))


def _header(rows: list[Row], choices: Choices) -> tuple[Row | None, Row]:
    header = find_header(rows)
    if choices.header_row is not None:
        header = next((row for row in rows if row.number == choices.header_row), None)
    usual = mode(len(row.filled()) for row in reversed(rows[:ROWS_SEARCHED]))
    top = next(row for row in rows if len(row.filled()) >= min(usual, 3) or row == header)
    keys = {heading_key(each) for each in choices.columns if isinstance(each, str)}
    for row in filter(None, [header, *rows[rows.index(top) :: -1]]):  # Never one among the data.
        if keys and keys <= set(map(heading_key, row.filled())):
            return row, row
    return header, header or top


def _place(column: str | int, top: Row) -> int:
    """Of a heading, or of a letter as a spreadsheet has them. -1 unless exactly one fits."""
    if isinstance(column, int):
        return column
    places = [n for n, cell in enumerate(top.cells) if heading_key(cell) == heading_key(column)]
    places = places or [n for n in range(len(top.cells))[:26] if chr(65 + n) == column.upper()]
    return places[0] if len(places) == 1 else -1


def _bare_column(rows: list[Row]) -> list[int]:
    """The one column of a list with no header, unless an empty row sets a title apart."""
    column = rows[0].cells.index(rows[0].filled()[0])
    names = values((row for row in rows if len(row.filled()) == 1), column)
    has_title = len(rows) > 2 and rows[0].number + 2 <= rows[1].number == rows[2].number - 1
    is_bare = len(names) == len(rows) and any(map(has_letter, names))
    return [column] if is_bare and not has_title else []

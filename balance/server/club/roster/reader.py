"""Reads a list of members: the names, where they came from, and what stands in the way."""

import re
from itertools import islice
from statistics import mode
from typing import NamedTuple
from unicodedata import normalize

from balance.engine import Malformed
from balance.server.club.roster.names import ListedName, check_western, has_address, read_names
from balance.server.club.roster.table import ROWS_SEARCHED, Row, find_header, name_columns
from balance.server.club.roster.text import decode, split_rows
from balance.server.club.roster.words import heading_key, kind_of
from balance.server.club.roster.workbook import SIGNATURES, read_workbook
from balance.server.errors import TooLarge

LARGEST_ROSTER_BYTES = 1024 * 1024
MOST_MEMBERS = 5000
_MOST_ROWS = 4 * MOST_MEMBERS  # Leaves room for repeats, subtotals and headers.


class Choices(NamedTuple):
    """What the organiser said. The rest is worked out from the file."""

    columns: tuple[str | int, ...] = ()
    """Headings, letters, or places from 0."""
    encoding: str = ""
    sheet: str = ""
    has_header: bool | None = None


class RosterReading(NamedTuple):
    entries: list[ListedName]
    left_out: list[Row]
    columns: list[int]
    """Empty if it is not clear which hold the names."""
    top: Row
    """The header, or else the row where the table seems to begin."""
    has_header: bool
    encoding: str
    sheet: str
    sheets: list[str]


def read_roster(data: bytes, choices: Choices) -> RosterReading:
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
    rows = sheets[sheet]
    top, has_header = _top(rows, choices)
    columns = name_columns(top) if has_header else []
    columns = [each for each in columns if not _holds_sexes(rows[rows.index(top) + 1 :], each)]
    asked = [_place(column, top) for column in choices.columns]
    if chosen := bool(asked) and (asked != columns or isinstance(choices.columns[0], str)):
        columns = [] if -1 in asked else asked
    header = top if has_header else Row(0, [""] * len(top.cells), top.line)
    entries, left_out = read_names(rows, header, columns, chosen) if columns else ([], [])
    if len(entries) > MOST_MEMBERS or len(rows) > _MOST_ROWS:
        raise TooLarge(
            "This list is too long: a club has at most %(most)d members.", most=MOST_MEMBERS
        )
    if encoding == "cp1252" and not choices.encoding:
        entries = list(map(check_western, entries))
    unlikely = [each for each in entries if has_address(each.name) or kind_of(each.name) == "value"]
    if not asked and 2 * len(unlikely) > len(entries):  # A form's "Username" is an address.
        entries, columns = [], []
    return RosterReading(entries, left_out, columns, top, has_header, encoding, sheet, filled)


def _split(text: str) -> list[Row]:
    """By the delimiter that shows the best header, or else that splits the most rows."""
    delimiters = "\t;,|"
    if declared := re.match(r'(?i)"?sep=([^\w"\n ])"?[,;\t ]*\n', text):  # Excel hides this line.
        text, delimiters = text[declared.end() :], declared[1]

    def fit(delimiter: str) -> tuple[int, ...]:
        rows = list(islice(split_rows(text, delimiter), ROWS_SEARCHED))
        header = find_header(rows)
        known = header.count_headings() if header and len(header.cells) > 1 else 0
        return known, sum(len(row.cells) > 1 for row in rows), delimiter == ","

    return list(islice(split_rows(text, max(delimiters, key=fit)), _MOST_ROWS + 1))


def _top(rows: list[Row], choices: Choices) -> tuple[Row, bool]:
    """Where the table begins, and whether that row is a header."""
    header = None if choices.has_header is False else find_header(rows)
    width = min(3, mode(len(row.filled()) for row in reversed(rows[:ROWS_SEARCHED])))
    top = next(row for row in rows if len(row.filled()) >= width or row == header)
    keys = {heading_key(each) for each in choices.columns if isinstance(each, str)}
    for row in filter(None, [header, *rows[rows.index(top) :: -1]]):  # Never one among the data.
        if keys and keys <= set(map(heading_key, row.filled())):
            return row, True
    return header or top, bool(header or choices.has_header)


def _holds_sexes(rows: list[Row], column: int) -> bool:
    """The heading 성 means "sex" as well as "family name"."""
    cells = [normalize("NFC", row.cell(column)[:9]) for row in rows if row.cell(column)]
    return len(cells) > 1 and set(cells) <= {"남", "여", "남자", "여자", "남성", "여성"}


def _place(column: str | int, top: Row) -> int:
    """Of a heading, or of a letter as a spreadsheet has them. -1 unless exactly one fits."""
    if isinstance(column, int):
        return column
    places = [n for n, cell in enumerate(top.cells) if heading_key(cell) == heading_key(column)]
    places = places or [n for n in range(len(top.cells))[:26] if chr(65 + n) == column.upper()]
    return places[0] if len(places) == 1 else -1

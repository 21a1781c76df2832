"""Reads the members' names from a CSV file, or says which row stands in the way and why."""

import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from balance.engine import Malformed
from balance.server.club.roster.header import ROWS_SEARCHED, RosterHeader, find_header
from balance.server.club.roster.rows import DELIMITERS, Row, body_and_delimiters, split_rows
from balance.server.club.roster.text import CONTROL_CODE, SAVE_AS_UTF8, DecodedText, decode
from balance.server.club.spreadsheet import ERROR_VALUE, unguarded
from balance.server.errors import TooLarge
from balance.server.identity.names import FORMER_MEMBER, MAX_CHARACTERS, appearance, clean_name

LARGEST_ROSTER_BYTES = 1024 * 1024
MOST_MEMBERS = 5000

_MOST_ROWS = 4 * MOST_MEMBERS  # Leaves room for repeats, subtotals and headers.
_LONGEST_CELL = 500  # Normalising a far longer run of accents would take minutes.

_PEOPLE = r"(?:members?|players?|people|rows?|records?|entries|names)"
_TOTAL = re.compile(
    r"(?:(?:grand |sub-? ?)?totals?|gesamt|summe|totaal|totale|number of|(?:sum|count)(?=:))"
    rf"(?: (?:count|number|of))*(?: {_PEOPLE})?[\W\d]*(?:{_PEOPLE}\W*)?"
    rf"|\(?\d+ {_PEOPLE}(?: in total| total)?\W*",
    re.IGNORECASE,
)
_LAST_TOTAL = re.compile(r"sum|count|average|mean", re.IGNORECASE)
_NOTE = re.compile(
    r"(?:(?:report )?(?:exported|generated|printed|created|downloaded)|(?:last )?updated|as of)\b.+"
    r"|page \d.*|end of \w+|(?:source|notes?):.*|(?:[#*©]|//) .*",
    re.IGNORECASE,
)
_RULE = re.compile(r"[-=]{3,}|```\w*")
_LETTER = re.compile(r"[^\W\d_]")


class _Member(NamedTuple):
    name: str
    row: int
    contents: list[str]


def read_roster(data: bytes) -> list[str]:
    """The names in the file's order. Raises `Malformed` or `TooLarge`."""
    if len(data) > LARGEST_ROSTER_BYTES:
        raise TooLarge(
            f"This file is larger than {LARGEST_ROSTER_BYTES // 2**20} MB: "
            "save a copy with only the names, as CSV."
        )
    text = decode(data)
    header, delimiter, rows = _table(text)
    members: dict[str, _Member] = {}
    for row, written in _written_names(header, delimiter, rows):
        name = _name(row, written, text)
        member = _Member(name, row.number, _contents(row))
        earlier = members.setdefault(appearance(name), member)
        if earlier.contents != member.contents:
            raise Malformed(
                f'Rows {earlier.row} and {row.number} both have the name "{name}": '
                "delete one, or add an initial to tell two people apart."
            )
        if len(members) > MOST_MEMBERS:
            raise TooLarge(
                f"A roster holds at most {MOST_MEMBERS:,} members: "
                f"delete row {row.number} and those below it."
            )
    if not members:
        raise Malformed(
            f"There are no names below the header in row {header.row.number}: "
            "add one member to each row."
        )
    return [member.name for member in members.values()]


def _table(text: DecodedText) -> tuple[RosterHeader, str, list[Row]]:
    """The header, the delimiter, and the rows below the header."""
    body, delimiters = body_and_delimiters(text.content)
    if not re.search(rf'[^\s"{DELIMITERS}]', body):
        raise Malformed('This file is empty: put "Name" in row 1, and a member in each row below.')
    found = find_header(body, delimiters)
    if found is None:
        encoding = f", and {SAVE_AS_UTF8}" if text.garbles(body[:_LONGEST_CELL]) else ""
        raise Malformed(
            f"No header was found in the first {ROWS_SEARCHED} rows: "
            f'put "Name" in the cell above the first name{encoding}.'
        )
    header, delimiter = found
    rows = split_rows(body, delimiter, _MOST_ROWS + 1)
    if len(rows) > _MOST_ROWS:
        raise TooLarge(f"This file has more than {_MOST_ROWS:,} rows: keep one for each member.")
    below = [row for row in rows if row.number > header.row.number and row.filled()]
    return header, delimiter, below


def _written_names(
    header: RosterHeader, delimiter: str, rows: list[Row]
) -> Iterator[tuple[Row, str]]:
    """Each member's row, with the name as it is written there."""
    header.refuse_twin_columns()
    columns = header.name_columns()
    rows = _without_footer(rows, columns)
    for row, following in zip_longest(rows, rows[1:]):
        again = RosterHeader.of(row)
        if again and (again.is_certain() or again.headings == header.headings):
            again.refuse_twin_columns()
            header, columns = again, again.name_columns()
        elif not _is_furniture(row, columns):
            _check_quotes(row, following, header, delimiter)
            if len(header.row.cells) == 1:
                yield row, _whole_line(row, delimiter)
            else:
                _check_commas(row, header, columns[-1])
                yield row, _joined(row, columns)


def _is_furniture(row: Row, columns: list[int]) -> bool:
    """Whether the row is a total, a ruled line or a printed note, wherever it stands."""
    label, *rest = filled = row.filled()
    if len(label) > _LONGEST_CELL:
        return False
    if _TOTAL.fullmatch(label):
        named = any(row.cell(column) for column in columns)
        return not named or all(_TOTAL.match(cell) or not _LETTER.search(cell) for cell in rest)
    return all(map(_RULE.fullmatch, filled)) or (not rest and bool(_NOTE.fullmatch(label)))


def _without_footer(rows: list[Row], columns: list[int]) -> list[Row]:
    """Leaves out closing rows that would pass for members if they stood among them."""
    end = len(rows)
    while end > 1:
        row = rows[end - 1]
        label, *rest = row.filled()
        set_apart = row.number > rows[end - 2].number + 1
        is_sentence = len(label) > MAX_CHARACTERS and len(label.split()) > 4
        is_figures = not any(map(_LETTER.search, rest))
        is_count = label == str(end - 1) == row.cell(columns[0])
        if not (
            _is_furniture(row, columns)
            or (set_apart and is_sentence and not rest)
            or (is_figures and (is_count or (rest and _LAST_TOTAL.fullmatch(label))))
        ):
            break
        end -= 1
    return rows[:end]


def _check_quotes(row: Row, following: Row | None, header: RosterHeader, delimiter: str) -> None:
    """A stray quote is forgiven where the rows around it still fit the header."""
    width = len(header.row.cells)
    fits = all(len(each.cells) == width for each in (row, following) if each)
    # Two stray quotes pair up, and make one cell of the rows between them.
    holds_rows = width > 1 and any(
        len(lines := cell.split("\n")) > 2
        and all(line.count(delimiter) == width - 1 for line in lines[1:-1])
        and lines[0].count(delimiter) == width - 1 - column
        and lines[-1].count(delimiter) == column
        for column, cell in enumerate(row.cells)
    )
    if (row.unclosed and not fits) or holds_rows:
        raise Malformed(
            f'Row {row.number} has a quotation mark (") that is not closed: close or delete it.'
        )


def _whole_line(row: Row, delimiter: str) -> str:
    """The name in a file of one column, where nothing made the writer quote `Smith, John`."""
    name, *rest = _without_blank_end(row.cells)
    if not all(_LETTER.search(cell) and not re.search(r"[\d@]", cell) for cell in rest):
        raise Malformed(
            f"Row {row.number} has more cells than the header: give every column a heading."
        )
    return delimiter.join([name, *rest])


def _check_commas(row: Row, header: RosterHeader, column: int) -> None:
    """Refuses a row that is too wide because `Smith, John` was split in two."""
    if (
        len(row.cells) > len(header.row.cells)
        and re.match(r" [^\W\d]", row.cells[column + 1])
        and not row.cells[-1].startswith(" ")
    ):
        raise Malformed(
            f"Row {row.number} has more cells than the header: "
            "if its name has a comma, put the name in quotation marks."
        )


def _joined(row: Row, columns: list[int]) -> str:
    parts = [row.cell(column) for column in columns]
    for part in parts:
        if ERROR_VALUE.fullmatch(part):
            return part
    # "Name" beside "Surname" may hold the whole name already.
    short, long = sorted((parts[0], parts[-1]), key=len)
    if long.startswith(f"{short} ") or long.endswith(f" {short}"):
        return long
    return " ".join(parts)


def _name(row: Row, written: str, text: DecodedText) -> str:
    written = written.strip()
    if ERROR_VALUE.fullmatch(written):
        raise Malformed(
            f"Row {row.number} has the spreadsheet error {written} in place of a name: "
            "mend the formula, or type the name."
        )
    if len(written) > _LONGEST_CELL:
        raise _too_long(row)
    if CONTROL_CODE.search(written):
        raise Malformed(f"Row {row.number} has a hidden control code in its name: type it again.")
    if text.garbles(written):
        raise Malformed(
            f'Row {row.number} reads as "{_excerpt(written)}", so the file\'s encoding may have '
            f"changed its letters: check the name, and {SAVE_AS_UTF8}."
        )
    try:
        name = clean_name(unguarded(written))
    except Malformed:
        if len(written) > MAX_CHARACTERS:
            raise _too_long(row) from None
        raise Malformed(f"Row {row.number} has no name: add one, or delete the row.") from None
    if appearance(name) == appearance(FORMER_MEMBER):
        raise Malformed(
            f'Row {row.number} has the name "{FORMER_MEMBER}", which is kept for erased members: '
            "change it, or delete the row."
        )
    return name


def _contents(row: Row) -> list[str]:
    return [" ".join(cell.split()) for cell in _without_blank_end(row.cells)]


def _without_blank_end(cells: list[str]) -> list[str]:
    end = len(cells)
    while not cells[end - 1].strip():
        end -= 1
    return cells[:end]


def _excerpt(written: str) -> str:
    return "".join(filter(str.isprintable, " ".join(written.split())))[: 2 * MAX_CHARACTERS]


def _too_long(row: Row) -> Malformed:
    return Malformed(
        f"Row {row.number} has a name of more than {MAX_CHARACTERS} characters: shorten it."
    )

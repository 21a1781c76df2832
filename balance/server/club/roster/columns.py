"""Finds a sheet's header, and its columns of names if nothing else could be meant."""

import re

from balance.server.club.roster.sheet import MOST_COLUMNS, Row
from balance.server.club.roster.words import kind_of, kinds_in

_PARTS = {"first", "name", "last"}
_PAIRS = ("first", "last"), ("first", "name"), ("name", "last")
_is_korean = re.compile("[가-힣\u1100-\u11ff]").match  # The family name then comes first.
is_whole = re.compile(r"\S\s+\S|[가-힣]{3}").search


def find_header(rows: list[Row]) -> Row:
    """Row 0, which is empty, if there is none."""
    kinds = [set(map(kind_of, row.cells[:MOST_COLUMNS])) for row in rows[:100]]
    for n, row in enumerate(rows[:100]):
        is_title = len(row.filled()) == 1 and any(each & _PARTS for each in kinds[n + 1 : n + 3])
        # "Member" may be said of someone, so it heads only a table's one column of names.
        heads_people = "person" in kinds[n] and n < 5 and name_columns(row, rows[n + 1 :])
        if not is_title and (kinds[n] & {"whole", *_PARTS} or heads_people):
            return row
    return Row(0, [])


def name_columns(header: Row, rows: list[Row]) -> list[int]:
    """Empty unless nothing else in the sheet could be a name, or a part of one."""
    width = min(MOST_COLUMNS, max(len(row.cells) for row in [header, *rows]))
    rows = [row for row in rows if len(row.filled()) > 1] or rows  # Titles say nothing of columns.
    cells = [[row.cell(column) for row in rows[:500]] for column in range(width)]
    wordy = [n for n in range(width) if width == 1 or _could_be_names(header.cell(n), cells[n])]
    if not header.number:
        return wordy if len(wordy) == 1 else []
    named = [column for column in wordy if kind_of(header.cell(column)) not in ("", "value")]
    if len(named) == 1 and kind_of(header.cell(named[0])) != "last":
        are_whole = 5 * sum(map(bool, map(is_whole, cells[named[0]]))) >= 4 * len(cells[0])
    elif not (are_whole := bool(named := _given_and_family(header, named, cells))):
        return []
    for column in {*wordy} - {*named}:
        # Beside whole names, a few values that nearly everyone shares are a level or a group.
        heading, values = header.cell(column), cells[column]
        repeats = 10 * values.count("") < len(values) and len({*values}) <= min(8, len(values) / 3)
        could_be_part = (
            not heading or kinds_in(heading) & _PARTS or min(named) < column < max(named)
        )
        if could_be_part or not (are_whole and repeats):
            return []
    return named


def _given_and_family(header: Row, named: list[int], cells: list[list[str]]) -> list[int]:
    for order in (named, named[::-1]):
        if tuple(kind_of(header.cell(column)) for column in order) in _PAIRS:
            both = [*filter(all, zip(cells[order[0]], cells[order[1]], strict=True))]
            if 2 * sum(one in other or other in one for one, other in both) < len(both):  # Halves.
                return order[::-1] if all(_is_korean(given) for given, _ in both) else order
    return []


def _could_be_names(heading: str, cells: list[str]) -> bool:
    # A heading that promises names also vouches for "Player 7".
    is_promised = kind_of(heading) not in ("", "value")
    unlike = re.compile(r"\w@\w+\." if is_promised else r"[\d@]|^\W*[A-Za-z]?\W*$").search
    bare = (re.sub(r" \(.*\)$", "", cell) for cell in cells)  # "Ann (9)".
    wordy = [cell for cell in bare if cell and not unlike(cell) and not kind_of(cell)]
    return kind_of(heading) != "other" and 3 * len(wordy) > len(cells) - cells.count("")

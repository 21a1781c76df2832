"""Finds a sheet's header, and its columns of names if nothing else could be meant."""

import re

from balance.server.club.roster.sheet import Row
from balance.server.club.roster.words import kind_of, kinds_in

MOST_COLUMNS = 200
_PARTS = ("first", "name", "last")  # In the order in which they are joined.
is_whole = re.compile(r"\S\s+\S|[가-힣]{3}").search
is_figure = re.compile(r"[\d@]").search


def find_header(rows: list[Row]) -> Row | None:
    for place, row in enumerate(rows[:100]):
        kinds, below = set(map(kind_of, row.cells[:MOST_COLUMNS])), rows[place + 1 : place + 100]
        if len(row.filled()) == 1 and any({*map(kind_of, r.cells)} & {*_PARTS} for r in below[:2]):
            continue  # A title, such as "Members".
        # "Member" may be said of someone, so it heads only a table's one column of names.
        if kinds & {"whole", *_PARTS} or (
            "person" in kinds and place < 5 and name_columns(row, below)
        ):
            return row
    return None


def name_columns(header: Row, rows: list[Row]) -> list[int]:
    """Empty unless nothing else in the sheet could be a name, or a part of one."""
    rows = [row for row in rows if len(row.filled()) > 1] or rows  # Titles say nothing of columns.
    width = min(MOST_COLUMNS, max(len(row.cells) for row in [header, *rows]))
    cells = {column: [row.cell(column) for row in rows] for column in range(width)}
    kinds = {n: kind_of(header.cell(n)) for n in cells if _could_be_names(header.cell(n), cells[n])}
    if not (named := [column for column in kinds if kinds[column]]):
        return [*kinds] if len(kinds) == 1 and not header.number else []
    if len(named) > 1:
        if sorted(kinds[n] for n in named) not in (
            ["first", "last"],
            ["first", "name"],
            ["last", "name"],
        ):
            return []
        named.sort(key=lambda column: _PARTS.index(kinds[column]))
        pairs = [pair for pair in zip(*map(cells.__getitem__, named), strict=True) if all(pair)]
        if 2 * sum(one in other or other in one for one, other in pairs) >= len(pairs) > 0:
            return []  # A whole name, beside a part of it to sort by.
        if (
            all(re.fullmatch("[가-힣\u1100-\u11ff]+", one + other) for one, other in pairs)
            and pairs
        ):
            named.reverse()  # A Korean family name comes first.
    are_whole = len(named) > 1 or 3 * sum(map(bool, map(is_whole, cells[named[0]]))) >= 2 * len(
        rows
    )
    for column in kinds.keys() - named:
        could_be_part = min(named) < column < max(named) or kinds_in(header.cell(column)) & {
            *_PARTS
        }
        if could_be_part or not (header.cell(column) and are_whole and _is_category(cells[column])):
            return []
    return named


def _could_be_names(heading: str, cells: list[str]) -> bool:
    if (kind := kind_of(heading)) == "other":
        return False
    # A heading that promises names also vouches for "Player 7".
    unlike_a_name = re.compile(r"\w@\w+\." if kind else r"[\d@]|^\W*[A-Z]?\W*$").search
    filled = list(filter(None, cells))[:200]
    wordy = [cell for cell in filled if not unlike_a_name(cell) and kind_of(cell) != "other"]
    return 3 * len(wordy) > len(filled)


def _is_category(cells: list[str]) -> bool:
    """Whether nearly everyone has one of a few values, such as a level."""
    return 10 * cells.count("") < len(cells) and len({*cells}) <= min(8, len(cells) / 2)

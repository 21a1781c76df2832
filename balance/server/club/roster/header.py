"""Finds a list's header among its titles and notes, and the columns that hold the names."""

from collections.abc import Sequence

from balance.server.club.roster.headings import heading_key, kind_of, meaning
from balance.server.club.roster.rows import Row, has_address, has_letter, values

ROWS_SEARCHED = 100


def name_columns(header: Row, below: Sequence[Row] = ()) -> list[int]:
    """One column, or those of the first name and the last. Empty if it is not clear."""

    def best(kind: str) -> list[int]:
        ranks = {n: meaning(cell) for n, cell in enumerate(header.cells) if kind_of(cell) == kind}
        top = min(ranks.values(), default=None)
        return [column for column, rank in ranks.items() if rank == top]

    full, name, first, last, nickname = map(best, ("full", "name", "first", "last", "nickname"))
    if nickname and any(map(has_address, values(below, nickname[0]))):
        nickname = []
    # Beside one half of a name, "Name" is the other half.
    parts = [name] if name and first and last else [first, name, last]
    if full or not (first or name):
        parts = [full or nickname or best("role") or best("title") or last]
    return [] if any(len(part) > 1 for part in parts) else [part[0] for part in parts if part]


def find_header(rows: list[Row]) -> Row | None:
    rows = rows[:ROWS_SEARCHED]
    found = [row for row in rows if _says_name(row) or _heads_names(row, rows)]
    return next((row for row in found if not any(_introduces(row, each) for each in found)), None)


def is_header_again(row: Row, header: Row, columns: list[int], set_apart: bool) -> bool:
    """Never so for a row with somebody's name where the names go, as `Tom,Member,Paid` has."""
    if not (all(kind_of(row.cell(n)) or row.cell(n) in header.filled() for n in columns)):
        return set_apart and _says_name(row) and count_known(row) > 1
    repeats = [*map(heading_key, row.filled())] == [*map(heading_key, header.filled())]
    return repeats or (count_known(row) > 1 and bool(name_columns(row)))


def count_known(row: Row) -> int:
    return sum(kind_of(cell) not in ("", "value") for cell in row.cells)


def _says_name(row: Row) -> bool:
    """Whether it has a heading that could be nothing else. "First" alone may be a team."""
    plain = [cell for cell in row.cells if kind_of(cell) in ("full", "name", "first", "last")]
    return set(map(heading_key, plain)) not in (set(), {"first"}, {"last"})


def _heads_names(row: Row, rows: list[Row]) -> bool:
    """Whether a word such as "Member" is a heading here, and not something said of a member."""
    if not (columns := name_columns(row)) or len(row.filled()) == 1:
        return bool(columns)
    others = [each for each in rows if len(each.filled()) > 1 and each.cells != row.cells]
    if any(kind_of(cell) in ("role", "value") for cell in values(others, columns[0])):
        return False
    below = values((each for each in rows if each.number > row.number), columns[0])
    are_full_names = 2 * sum(" " in cell for cell in below) > len(below)
    return any(map(has_letter, below)) and (are_full_names or bool(kind_of(row.filled()[0])))


def _introduces(row: Row, later: Row) -> bool:
    """Whether the first is a title or a note, such as `Name: The Owls`, above the real header."""
    distance, shared = later.number - row.number, set(row.filled()) & set(later.cells)
    if distance <= 0 or count_known(row) > 1 or len(shared) > 1:
        return False
    if any(kind_of(cell) == "title" or cell.endswith(":") for cell in row.cells):
        return count_known(later) > 1 or _says_name(later)
    is_near = distance <= (6 if len(row.filled()) > 1 else 2)
    return is_near and (count_known(later) > 1 or (_says_name(later) and not _says_name(row)))

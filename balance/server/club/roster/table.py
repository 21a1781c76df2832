"""A list's rows: which is the header, and which columns hold the names."""

from typing import NamedTuple

from balance.server.club.roster.words import heading_key, kind_of, meaning

ROWS_SEARCHED = 100


class Row(NamedTuple):
    number: int
    """As a spreadsheet numbers it: empty rows count, and line breaks within a cell do not."""
    cells: list[str]
    line: str = ""
    """As it was written, if the file is text."""
    delimiter: str = ""
    unclosed: bool = False

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def filled(self) -> list[str]:
        return list(filter(None, self.cells))

    def count_headings(self) -> int:
        return sum(kind_of(cell) not in ("", "value") for cell in self.cells)

    def says_name(self) -> bool:
        """Whether it has a heading that could be nothing else. "First" alone may be a team."""
        plain = [cell for cell in self.cells if kind_of(cell) in ("full", "name", "first", "last")]
        return set(map(heading_key, plain)) not in (set(), {"first"}, {"last"})


def name_columns(header: Row) -> list[int]:
    """One column, or those of the first name and the last. Empty if it is not clear."""

    def best(kind: str) -> list[int]:
        ranks = {n: meaning(cell) for n, cell in enumerate(header.cells) if kind_of(cell) == kind}
        top = min(ranks.values(), default=None)
        return [column for column, rank in ranks.items() if rank == top]

    full, name, first, last = map(best, ("full", "name", "first", "last"))
    # Beside one half of a name, "Name" is the other half.
    parts = [name] if name and first and last else [first, name, last]
    if full or not (first or name):
        parts = [full or best("nickname") or best("role") or best("title") or last]
    return [] if any(len(part) > 1 for part in parts) else [part[0] for part in parts if part]


def find_header(rows: list[Row]) -> Row | None:
    rows = rows[:ROWS_SEARCHED]
    found = [row for row in rows if row.says_name() or _heads_names(row, rows)]
    return next((row for row in found if not any(_introduces(row, each) for each in found)), None)


def _heads_names(row: Row, rows: list[Row]) -> bool:
    """Whether a word such as "Member" is a heading here, and not something said of a member."""
    first_copy = next(each for each in rows if each.cells == row.cells)
    if row != first_copy or not (columns := name_columns(row)):
        return False
    first, *rest = row.filled()
    below = [each for each in rows if each.number > row.number]
    if not rest:  # Above a wider row it is a title, unless that is `Smith, John`.
        return all(len(each.filled()) == 1 or ", " in each.line for each in below[:1])
    others = [each for each in rows if len(each.filled()) > 1 and each.cells != row.cells]
    column = {kind_of(each.cell(columns[0])) for each in others}
    if column & {"role", "value"} or "value" in map(kind_of, row.cells):
        return False
    if kind_of(first) or kind_of(row.cell(columns[0])) in ("nickname", "title"):
        return True
    # The first column may be the names instead, unless it has figures or mostly repeats.
    firsts = [each.cell(0) for each in below]
    if (
        row.cell(0)[:1].isalpha()
        and 2 * len({c for c in firsts if c[:1].isalpha()}) <= len(firsts) > 0
    ):
        return True
    are_full_names = 2 * sum(" " in each.cell(columns[0]) for each in below) > len(below)
    has_more = row.count_headings() - ("paid" in map(heading_key, rest)) > 1
    return (are_full_names or has_more) and not (first.istitle() and " " in first)


def _introduces(row: Row, later: Row) -> bool:
    """Whether the first is a title or a note, such as `Name: The Owls`, above the real header."""
    distance, shared = later.number - row.number, set(row.filled()) & set(later.cells)
    if distance <= 0 or row.count_headings() > 1 or len(shared) > 1:
        return False
    if any(kind_of(cell) == "title" or cell.endswith(":") for cell in row.cells):
        return distance <= 2 or later.count_headings() > 1 or later.says_name()
    is_named = not all(kind_of(later.cell(column)) for column in name_columns(row))
    if is_named and len(later.filled()) <= len(row.filled()):  # The later row is a member's.
        return False
    is_near = distance <= (6 if len(row.filled()) > 1 else 2)
    return is_near and (later.count_headings() > 1 or (later.says_name() and not row.says_name()))

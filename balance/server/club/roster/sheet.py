"""A list as a spreadsheet shows it, whatever kind of file it came in."""

from typing import NamedTuple

MOST_ROWS, MOST_COLUMNS = 20_000, 200


class Row(NamedTuple):
    number: int
    """As a spreadsheet numbers it: empty rows count, and line breaks within a cell do not."""
    cells: list[str]
    has_stray_quote: bool = False

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def filled(self) -> list[str]:
        return list(filter(None, self.cells))


class Sheet(NamedTuple):
    rows: list[Row]
    """Those that are neither empty nor hidden."""
    name: str = ""
    is_active: bool = False
    hidden_rows: int = 0


def letter(column: int) -> str:
    return (letter(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)

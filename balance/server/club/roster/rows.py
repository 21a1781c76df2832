"""The rows of a list, whether it was text or a workbook."""

import re
from collections.abc import Iterable
from typing import NamedTuple

has_letter = re.compile(r"[^\W\d_]").search
has_address = re.compile(r"[^\s@]@[^\s@]+\.\w").search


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


def values(rows: Iterable[Row], column: int) -> list[str]:
    return [cell for row in rows if (cell := row.cell(column))]

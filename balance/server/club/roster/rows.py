"""Splits CSV text into the rows that a spreadsheet would show.

The csv module will not do: after a quote that is never closed, it either stops or takes the
following rows for one cell, and it forgets the spaces that tell `Smith, John` from two cells.
"""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

DELIMITERS = ",;\t|"

_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t ]*(?:\n|\Z)', re.IGNORECASE)


class Row(NamedTuple):
    number: int
    """As a spreadsheet numbers it: empty rows count, and line breaks within a cell do not."""
    cells: list[str]
    unclosed: bool
    """A quote opened a cell and was never closed. It is left out, as if it were a slip."""

    def cell(self, column: int) -> str:
        return self.cells[column].strip() if column < len(self.cells) else ""

    def filled(self) -> list[str]:
        return [text for cell in self.cells if (text := cell.strip())]


def body_and_delimiters(text: str) -> tuple[str, str]:
    """The text as `split_rows` takes it, and the delimiters that it may use, likeliest first."""
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if declared := _SEPARATOR_LINE.match(text):  # Excel obeys this line, and does not show it.
        return text[declared.end() :], declared[1] + DELIMITERS.replace(declared[1], "")
    return text, DELIMITERS


def split_rows(text: str, delimiter: str, most: int) -> list[Row]:
    """The first rows. Empty ones are left out, except the odd one with spaces in quotes."""
    return list(islice(_rows(text, delimiter), most))


def _rows(text: str, delimiter: str) -> Iterator[Row]:
    mark = re.escape(delimiter)
    empty_rows = re.compile(rf'(?:(?:[^\S\n]|{mark}|"")*+\n)++')
    plain_row = re.compile(r'[^"\n]*+(?=\n)')
    any_cell = re.compile(rf' *+"((?:[^"]++|"")*+)" *(?=[{mark}\n])|[^{mark}\n]*')
    text += "\n"
    position = number = 0
    while position < len(text):
        if empty := empty_rows.match(text, position):
            number += empty[0].count("\n")
            position = empty.end()
            continue
        number += 1
        if plain := plain_row.match(text, position):
            row, position = Row(number, plain[0].split(delimiter), False), plain.end() + 1
        else:
            row, position = _row_with_quotes(text, position, number, any_cell)
        yield row


def _row_with_quotes(
    text: str, position: int, number: int, any_cell: re.Pattern[str]
) -> tuple[Row, int]:
    cells, unclosed = [], False
    while found := any_cell.match(text, position):
        if found[1] is not None:
            cells.append(found[1].replace('""', '"'))
        elif found[0].lstrip().startswith('"') and found[0].count('"') % 2:
            cells.append(found[0].replace('"', "", 1))
            unclosed = True
        else:
            cells.append(found[0])
        position = found.end() + 1
        if text[found.end()] == "\n":
            break
    return Row(number, cells, unclosed), position

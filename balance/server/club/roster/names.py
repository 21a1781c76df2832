"""Takes a name from each row, and says what is wrong with those that cannot be used."""

import re
import unicodedata
from typing import NamedTuple

from balance.engine import Malformed
from balance.engine.messages import gettext
from balance.server.club.roster.table import Row, name_columns
from balance.server.club.roster.words import heading_key, is_total_or_note, kind_of
from balance.server.club.spreadsheet import ERROR_VALUE, unguarded
from balance.server.identity.names import MAX_CHARACTERS, appearance, clean_name
from balance.server.store.given_names import FORMER_MEMBER

has_address = re.compile(r"[^\s@]@[^\s@]+\.\w").search
_LONGEST_CELL = 500  # Normalising a far longer run of accents would take minutes.
# A byte that was no letter, a control code, or UTF-8 that some program read as Windows-1252.
_DAMAGED = re.compile(r"[\ufffd\0-\x08\x0e-\x1b]|Ã[\x80-\xbf]")
# Four accented letters in a row, or a sign where a letter belongs.
_NOT_WESTERN = re.compile(r"[À-ÿ]{4}|[?¹³¾¿£¥¯¼ƒ†‡Ÿ][a-z]|[a-z][¹³¾¿¼ƒ†‡ŸŽ]")
_CHECK_LETTERS = gettext("Some letters are damaged: check the encoding, or type the name.")


class ListedName(NamedTuple):
    name: str
    """Clean, unless it has a problem."""
    problem: str = ""
    row: int = 0


def check_name(written: str) -> ListedName:
    written = " ".join(written.split())[:_LONGEST_CELL]
    if has_address(written):
        return ListedName(
            written, gettext("An e-mail address cannot be a name, since everyone would see it.")
        )
    if _DAMAGED.search(written):
        return ListedName(written, _CHECK_LETTERS)
    try:
        name = clean_name(written)
    except Malformed:
        if len(written) <= MAX_CHARACTERS:
            return ListedName("", gettext("The name is missing."))
        return ListedName(
            written,
            gettext("The name has more than %(most)s characters: shorten it.", most=MAX_CHARACTERS),
        )
    if appearance(name) == appearance(FORMER_MEMBER):
        return ListedName(name, gettext("That name is kept for erased members: change it."))
    return ListedName(name)


def check_western(entry: ListedName) -> ListedName:
    """For a file that was only taken for Windows-1252, since the command has no preview."""
    return entry._replace(problem=_CHECK_LETTERS) if _NOT_WESTERN.search(entry.name) else entry


def read_names(
    rows: list[Row], header: Row, columns: list[int], chosen: bool
) -> tuple[list[ListedName], list[Row]]:
    """The entries, and the titles, totals and notes. `chosen` columns are the organiser's."""
    left_out = [row for row in rows if row.number < header.number]
    rows = [row for row in rows if row.number > header.number]
    while len(rows) > 1 and _is_footer(rows, columns):
        left_out.append(rows.pop())
    entries: list[ListedName] = []
    seen: dict[str, Row] = {}
    for place, row in enumerate(rows):
        if _is_header_again(row, header, columns, row.number > rows[place - 1].number + 1):
            left_out.append(row)
            wanted = filter(None, map(header.cell, columns if chosen else []))
            moved = [row.cells.index(each) for each in wanted if each in row.cells]
            header, columns = row, moved or name_columns(row) or columns
        elif is_total_or_note(row.filled(), any(map(row.cell, columns))):
            left_out.append(row)
        else:
            name, problem, _ = check_name(unguarded(written := _join(row, header, columns, chosen)))
            earlier = row if problem else seen.setdefault(appearance(name), row)
            if any(map(ERROR_VALUE.fullmatch, written.split())):
                name = ""
                problem = gettext("A spreadsheet's formula has left an error in place of a name.")
            elif " ".join(earlier.cells).split() != " ".join(row.cells).split():
                problem = gettext(
                    "Row %(row)s has this name too: add an initial, or drop one.",
                    row=earlier.number,
                )
            elif _is_badly_split(rows[place : place + 2], header, columns[-1]):
                problem = gettext(
                    "The row does not fit the header: check its commas and quotation marks."
                )
            if problem or earlier is row:
                entries.append(ListedName(name, problem, row.number))
    return entries, sorted(left_out)


def _is_header_again(row: Row, header: Row, columns: list[int], set_apart: bool) -> bool:
    """Never so for `Tom Baker,Member,Paid`, which has somebody where the names go."""
    repeats = [*map(heading_key, row.filled())] == [*map(heading_key, header.filled())]
    is_heading = all(map(kind_of, map(row.cell, columns))) and bool(name_columns(row))
    return repeats or ((is_heading or (set_apart and row.says_name())) and row.count_headings() > 1)


def _is_footer(rows: list[Row], columns: list[int]) -> bool:
    """Some last rows would pass for members if they stood among them."""
    label, *rest = (row := rows[-1]).filled()
    is_sum = bool(rest) and label.lower() in ("sum", "suma", "count", "average", "mean")
    if is_sum or label == str(len(rows) - 1) == row.cell(columns[0]):
        return not any(map(str.isalpha, "".join(rest)))
    is_sentence = len(label) > MAX_CHARACTERS and len(label.split()) > 4 and not rest
    is_remark = is_sentence and row.number > rows[-2].number + 1
    return is_remark or is_total_or_note(row.filled(), any(map(row.cell, columns)))


def _join(row: Row, header: Row, columns: list[int], chosen: bool) -> str:
    if len(header.cells) == 1 and len(row.filled()) > 1:
        return row.line.rstrip(f"{row.delimiter} ")  # Nothing made its writer quote `Smith, John`.
    cells = [unicodedata.normalize("NFC", row.cell(each)[:_LONGEST_CELL]) for each in columns]
    parts = list(filter(None, cells))
    if re.fullmatch("[가-힣]*", "".join(parts)):  # A Korean name is one word, family name first.
        if chosen or len(parts) < 2:
            return "".join(parts)
        given, family = parts
        has_both = given.startswith(family) and len(given) > len(family) + 1
        return given if has_both else family + given
    short, long = min(parts, key=len), max(parts, key=len)
    has_both = long.startswith(f"{short} ") or long.endswith(f" {short}")  # "Name", by "Surname".
    # But Martín's surnames may be López Martín.
    is_surname = kind_of(header.cell(columns[-1])) == "last" and long == cells[-1]
    return long if has_both and not (chosen or is_surname) else " ".join(parts)


def _is_badly_split(this_and_next: list[Row], header: Row, column: int) -> bool:
    row, width = this_and_next[0], len(header.cells)
    if row.unclosed and any(len(each.cells) != width for each in this_and_next):
        return True
    if width == 1:
        return any(re.search(r"[\d@]", cell) for cell in row.cells[1:])
    if len(row.cells) > width:  # `Smith, John` in two cells, unless every comma has its space.
        spaced = f"{row.delimiter} "
        return row.cell(column) + spaced in row.line and spaced not in header.line
    # Two stray quotation marks pair up, and make one cell of the rows between them.
    lines = row.line.split("\n")
    return len(lines) > 2 and all(line.count(row.delimiter) == width - 1 for line in lines)

"""Reads .xlsx, .xls and .ods files, within limits."""

import io
import json
import subprocess
import sys
import zipfile
from collections.abc import Iterable, Iterator
from typing import NamedTuple
from xml.etree import ElementTree

from python_calamine import SheetVisibleEnum, load_workbook

from balance.engine import Malformed
from balance.server.club.roster.sheet import Row, Sheet
from balance.server.errors import TooLarge

SIGNATURES = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
LARGEST_UNPACKED_MB = 32
_MOST_CELLS = 2_000_000
_MEMORY_BYTES = 512 * 2**20
_SECONDS = 10
_ODS_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"

_Merged = tuple[tuple[int, int], tuple[int, int]]
"""The row and column of a merged cell's top left and bottom right, from 0."""


class Layout(NamedTuple):
    """What calamine does not tell. It knows the merged cells of all but .ods files."""

    active_sheet: str
    hidden_rows: dict[str, set[int]]
    merged_cells: dict[str, list[_Merged]]


def read_workbook(data: bytes) -> list[Sheet]:
    """The sheets that are not hidden, as a spreadsheet shows them."""
    try:
        parts = zipfile.ZipFile(io.BytesIO(data)).infolist() if data.startswith(b"PK") else []
        if sum(part.file_size for part in parts) > LARGEST_UNPACKED_MB * 2**20:
            raise TooLarge(
                "This workbook unpacks to more than %(size)s MB: save a copy with only the names.",
                size=LARGEST_UNPACKED_MB,
            )
        if any(part.filename.endswith((".iwa", "Index.zip")) for part in parts):
            raise Malformed("This is an Apple Numbers file. There, choose File, Export To, CSV.")
        # A few bytes can describe a sheet of gigabytes, and calamine then aborts its process.
        child = [sys.executable, "-P", "-m", __name__]
        done = subprocess.run(child, input=data, capture_output=True, timeout=_SECONDS, check=True)
    except (zipfile.BadZipFile, NotImplementedError, UnicodeError, subprocess.SubprocessError):
        raise Malformed(
            "This file cannot be read as a workbook. It may be damaged, have a password, or have "
            "cells far from the list: copy the names to a new workbook."
        ) from None
    return [Sheet([Row(*r) for r in rows], *rest) for rows, *rest in json.loads(done.stdout)]


def _print_sheets() -> None:
    if sys.platform == "linux":  # Other systems have no such limit, or do not enforce it.
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (_MEMORY_BYTES, _MEMORY_BYTES))
    data, sheets, size = sys.stdin.buffer.read(), [], 0
    book = load_workbook(io.BytesIO(data))
    active, hidden, merged = _layout(data)
    for name in [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]:
        sheet = book.get_sheet_by_name(name)
        if (size := size + (sheet.total_height + 1) * (sheet.total_width + 1)) > _MOST_CELLS:
            sys.exit("There are too many cells.")
        grid = [list(map(_text, row)) for row in sheet.to_python(skip_empty_area=False)]
        for (top, left), (bottom, _) in sheet.merged_cell_ranges or merged.get(name, []):
            for row in grid[top + 1 : bottom + 1]:
                row[left : left + 1] = grid[top][left : left + 1]
        filled = [(number, row) for number, row in enumerate(grid, 1) if any(row)]
        shown = [(number, row) for number, row in filled if number not in hidden.get(name, ())]
        sheets.append([shown, name, name == active, len(filled) - len(shown)])
    print(json.dumps(sheets))


def _layout(data: bytes) -> Layout:
    if not data.startswith(b"PK"):
        return _xls_layout(data)
    archive = zipfile.ZipFile(io.BytesIO(data))
    return _ods_layout(archive) if "content.xml" in archive.namelist() else _xlsx_layout(data)


def _xls_layout(data: bytes) -> Layout:
    import xlrd

    sheets = xlrd.open_workbook(
        file_contents=data, formatting_info=True, logfile=sys.stderr
    ).sheets()
    active = (it.name for it in sheets if it.sheet_visible)  # type: ignore[attr-defined]
    hidden = {
        sheet.name: {index + 1 for index, row in sheet.rowinfo_map.items() if row.hidden}
        for sheet in sheets
    }
    return Layout(next(active, ""), hidden, {})


def _xlsx_layout(data: bytes) -> Layout:
    sys.modules["numpy"] = None  # type: ignore[assignment]  # Its threads would pass the limit.
    import openpyxl

    book = openpyxl.load_workbook(io.BytesIO(data), keep_links=False)
    hidden = {
        sheet.title: {number for number, row in sheet.row_dimensions.items() if row.hidden}
        for sheet in book.worksheets
    }
    return Layout(book.active.title if book.active else "", hidden, {})


def _ods_layout(archive: zipfile.ZipFile) -> Layout:
    settings = archive.read("settings.xml") if "settings.xml" in archive.namelist() else b"<none/>"
    items = ElementTree.fromstring(settings).iter()
    active = next((item.text or "" for item in items if "ActiveTable" in item.attrib.values()), "")
    layout = Layout(active, {}, {})
    for table in ElementTree.parse(archive.open("content.xml")).iter(f"{_ODS_TABLE}table"):
        name = table.get(f"{_ODS_TABLE}name", "")
        hidden = layout.hidden_rows.setdefault(name, set())
        merged = layout.merged_cells.setdefault(name, [])
        for rows, row in _ods_places(table.iter(f"{_ODS_TABLE}table-row"), "rows"):
            if row.get(f"{_ODS_TABLE}visibility", "visible") != "visible" and any(row.itertext()):
                hidden.update(index + 1 for index in rows)
            for columns, cell in _ods_places(row, "columns"):
                if (height := int(cell.get(f"{_ODS_TABLE}number-rows-spanned", 1))) > 1:
                    merged.append(((rows[0], columns[0]), (rows[0] + height - 1, columns[0])))
    return layout


def _ods_places(
    elements: Iterable[ElementTree.Element], kind: str
) -> Iterator[tuple[range, ElementTree.Element]]:
    """Yields each row or cell with its places, since one element stands for a run of equal ones."""
    end = 0
    for element in elements:
        start, end = end, end + int(element.get(f"{_ODS_TABLE}number-{kind}-repeated", 1))
        yield range(start, end), element


def _text(value: object) -> str:
    return f"{value:.15g}" if isinstance(value, float) else str(value).strip()[:500]


if __name__ == "__main__":
    _print_sheets()

"""Writes a table as a workbook, with names as text and points as numbers."""

import asyncio
import io
from collections.abc import AsyncIterator

from openpyxl import Workbook
from openpyxl.cell import Cell, WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from balance.server.club.spreadsheet import Table, Value
from balance.server.web.render.languages import Language

ROWS_AT_A_TIME = 20
"""A move waits for no more than these."""
WIDEST_COLUMN = 50


async def to_workbook(parts: AsyncIterator[Table], language: Language) -> bytes:
    """Writes a table, which comes in one or more parts, as the one sheet of a workbook."""
    workbook, file = Workbook(write_only=True), io.BytesIO()
    sheet = workbook.create_sheet("Balance")

    def cell(value: Value, font: Font | None = None) -> Cell:
        made = WriteOnlyCell(sheet, language.translate(value))
        if isinstance(value, str):
            made.data_type = "s"  # Or a name like "=1+1" would be a formula.
        if font:
            made.font = font
        return made

    async def append(part: Table) -> None:
        for number, row in enumerate(part.rows, 1):
            sheet.append([cell(value) for value in row])
            if number % ROWS_AT_A_TIME == 0:
                await asyncio.sleep(0)

    first = await anext(parts)
    sheet.freeze_panes = "A2"
    for number, column in enumerate(zip(first.header, *first.rows[:100], strict=True), 1):
        longest = max(len(language.show(value)) for value in column)
        sheet.column_dimensions[get_column_letter(number)].width = min(longest + 3, WIDEST_COLUMN)
    try:
        sheet.append([cell(heading, Font(bold=True)) for heading in first.header])
        await append(first)
        async for part in parts:
            await append(part)
    finally:  # Saving also deletes the library's temporary file, which holds names.
        await asyncio.to_thread(workbook.save, file)
    return file.getvalue()

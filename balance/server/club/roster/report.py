"""What the command says about a list, where the page would show a preview."""

from collections.abc import Iterator
from itertools import islice

from balance.errors import CannotRun
from balance.server.club.roster.reader import Choices, Reading


def usable_names(reading: Reading, choices: Choices) -> list[str]:
    """Raises `CannotRun` wherever the preview would ask, and names the option that answers."""
    names = [entry.name for entry in reading.entries if entry.is_ticked]
    if questions := [*islice(_questions(reading, choices), 20)]:
        raise CannotRun(" ".join(questions))
    if not names:
        raise CannotRun("This file has no names: put one member in each row.")
    return names


def _questions(reading: Reading, choices: Choices) -> Iterator[str]:
    if not reading.is_sheet_sure:
        yield f"Choose a sheet with --sheet: {_quoted(*reading.sheets)}."
    elif reading.spellings and not choices.encoding:
        for name, sample in reading.spellings.items():
            yield f"For {_quoted(sample)}, use --encoding {name}."
    elif not reading.columns:
        rows = [reading.header] if reading.header.number else reading.sheet.rows[:5]
        top = max(rows, key=lambda row: len(row.filled()))
        yield (
            f"It is not clear which column holds the names. Row {top.number} has "
            f"{_quoted(*top.cells[:50])}. Choose with --column HEADING, once for each part of a "
            "name, or by letter if that row is a member: --column A."
        )
    else:
        for (number, cells, _), name, problem, is_ticked, doubt in reading.entries:
            if doubt or (problem and is_ticked):
                way = "Change the file, or use" if problem else f"Use --keep-row {number} or"
                said = f"Row {number} reads {_quoted(name or ' '.join(cells))}. {doubt or problem}"
                yield f"{said} {way} --skip-row {number}."


def remarks(reading: Reading) -> list[str]:
    """Whatever was left out."""
    rows = [e.row for e in reading.entries if not e.is_ticked and e.row != reading.header]
    said = [f"Row {row.number} was left out: {_quoted(' '.join(row.cells))}." for row in rows]
    if reading.sheet.hidden_rows:
        said.append(f"Hidden rows left out: {reading.sheet.hidden_rows:,}.")
    if len(reading.sheets) > 1:
        said.append(f"Only the sheet {_quoted(reading.sheet.name)} was read: see --sheet.")
    return said


def _quoted(*cells: str) -> str:
    printable = ("".join(filter(str.isprintable, " ".join(cell.split()))) for cell in cells)
    return ", ".join(f'"{cell[:80]}"' for cell in printable)

"""What the command says about a list, where the page would show a preview."""

from balance.engine import Malformed
from balance.server.club.roster.reader import Reading


def usable_names(reading: Reading) -> list[str]:
    """Raises `Malformed` wherever the preview would ask, and names the option that answers."""
    if questions := _questions(reading):
        raise Malformed("%(questions)s", questions=" ".join(questions))
    if not (names := [entry.name for entry in reading.entries if entry.is_ticked]):
        raise Malformed(
            "There are no names below the header in row %(row)s.", row=reading.header.number
        )
    return names


def _questions(reading: Reading) -> list[str]:
    if not reading.is_sheet_sure:
        return [f"Choose a sheet with --sheet: {_quoted(*reading.sheets)}."]
    options = [f"--encoding {name} for {_quoted(text)}" for name, text in reading.spellings.items()]
    asked = [f"Choose the right letters: {'; '.join(options)}."] if options else []
    if not reading.columns:
        top = (
            reading.header
            if reading.header.number
            else max(reading.sheet.rows[:5], key=lambda row: len(row.filled()))
        )
        asked.append(
            f"It is not clear which column holds the names. Row {top.number} has "
            f"{_quoted(*top.cells[:50])}. Choose with --column HEADING, once for each part of a "
            "name, or by letter if that row is a member: --column A."
        )
    return (
        asked
        or [
            f"Row {row.number} reads {_quoted(name or ' '.join(row.cells))}. "
            + (
                f"{doubt} Use --keep-doubtful, --skip-doubtful"
                if doubt
                else f"{problem} Change the file,"
            )
            + f" or use --skip-row {row.number}."
            for row, name, problem, is_ticked, doubt in reading.entries
            if doubt or (problem and is_ticked)
        ][:20]
    )


def remarks(reading: Reading) -> list[str]:
    """Whatever was left out."""
    rows = [
        each.row for each in reading.entries if not each.is_ticked and each.row != reading.header
    ]
    said = [f"Row {row.number} was left out: {_quoted(' '.join(row.cells))}." for row in rows]
    if reading.sheet.hidden_rows is None:
        said.append("Any hidden rows were read too. To leave them out, save the file as .xlsx.")
    elif reading.sheet.hidden_rows:
        said.append(f"Hidden rows left out: {reading.sheet.hidden_rows:,}.")
    if len(reading.sheets) > 1:
        said.append(
            f"Only the sheet {_quoted(reading.sheet.name)} was read. For another, use --sheet."
        )
    return said


def _quoted(*cells: str) -> str:
    printable = ("".join(filter(str.isprintable, " ".join(cell.split()))) for cell in cells)
    return ", ".join(f'"{cell[:80]}"' for cell in printable)

"""What the command says about a list, where the page would show a preview."""

from balance.engine import Malformed
from balance.server.club.roster.reader import Choices, RosterReading


def usable_names(reading: RosterReading) -> list[str]:
    """Raises `Malformed` unless the whole list can be used as it is."""
    if not reading.columns:
        raise Malformed(
            "It is not clear which column holds the names. Row %(row)s has %(cells)s. Choose with "
            "--column HEADING, or by letter if that row is a member: --column A.",
            row=reading.top.number,
            cells=", ".join(map(_quoted, reading.top.cells[:50])),
        )
    for name, problem, row in reading.entries:
        if problem:
            raise Malformed(
                "Row %(row)s reads %(name)s. %(problem)s",
                row=row,
                name=_quoted(name),
                problem=problem,
            )
    if not reading.entries:
        raise Malformed(
            "There are no names below the header in row %(row)s.", row=reading.top.number
        )
    return [entry.name for entry in reading.entries]


def remarks(reading: RosterReading, choices: Choices) -> list[str]:
    """Whatever was assumed, and may be wrong."""
    said = [f"Row {r.number} was left out: {_quoted(' '.join(r.cells))}." for r in reading.left_out]
    if reading.encoding.startswith("cp") and not choices.encoding:
        said.append(f"The encoding was taken for {reading.encoding}. For another, use --encoding.")
    if len(reading.sheets) > 1:
        said.append(f"Only the sheet {_quoted(reading.sheet)} was read.")
    return said


def _quoted(cell: str) -> str:
    return '"' + "".join(filter(str.isprintable, " ".join(cell.split())))[:80] + '"'

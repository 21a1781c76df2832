"""Tells the rows that are members from those that are not, and those that may not be."""

from collections.abc import Iterator
from statistics import mode

from balance.engine.messages import gettext
from balance.server.club.roster.columns import is_figure, is_whole
from balance.server.club.roster.sheet import Row
from balance.server.club.roster.words import TOTAL, kind_of, kinds_in


def judge_rows(
    rows: list[Row], names: list[str], header: Row, columns: list[int], doubt_first: bool
) -> Iterator[tuple[bool, str]]:
    """For each row, whether it starts ticked, and any doubt about that."""
    title = gettext("This may be a title, a heading or a note.")
    body = [(r, name) for r, name in zip(rows, names, strict=True) if r.number > header.number]
    width = mode([len(row.filled()) for row, _ in reversed(body)] or [0])
    shape = mode([_shape(name) for _, name in reversed(body)] or [_shape("")])
    are_whole = 5 * sum(bool(is_whole(name)) for _, name in body) >= 4 * len(body)
    is_spaced = rows[-1].number - rows[0].number > 1.5 * len(rows)
    for place, (row, name) in enumerate(zip(rows, names, strict=True)):
        filled, is_odd = row.filled(), _shape(name) != shape
        is_thin, is_alone = len(filled) < width, len(filled) == 1
        is_apart = place > 0 and row.number > rows[place - 1].number + 1 and not is_spaced
        is_worded = (is_odd or is_alone) and any(kinds_in(name))
        # One sign of a title is not enough, since members have short names and empty cells too.
        signs = is_odd + is_thin + (is_alone and width > 2) + is_apart + is_worded
        is_first = doubt_first and place == 0 and not header.number
        if row.number < header.number:
            yield False, title if place > 3 or len(filled) >= max(2, width) else ""
        elif filled == header.filled() or TOTAL.fullmatch(" ".join(filled)) or not columns:
            yield not columns and row != header, ""
        elif not name:
            yield False, gettext("The name is missing.")
        elif row.has_stray_quote or (header.number and any(row.cells[len(header.cells) :])):
            yield (
                False,
                gettext("The row does not fit the header: check its commas and quotation marks."),
            )
        elif (
            signs > 1 or name.endswith(":") or (is_worded and is_alone) or _is_heading(row, columns)
        ):
            yield False, title
        elif is_first and (is_odd or not (any(map(is_figure, filled)) or (is_alone and are_whole))):
            yield is_alone and not is_odd, title
        elif sum(bool(row.cell(n)) for n in columns) == 1 < len(columns) or (
            are_whole and is_alone and name.isalpha() and not is_whole(name)
        ):
            yield True, gettext("This may be only half a name.")
        else:
            yield True, ""


def _shape(name: str) -> tuple[bool, ...]:
    last_word = name.rpartition(" ")[2]
    return bool(is_whole(name)), bool(is_figure(name)), last_word.islower(), name.isupper()


def _is_heading(row: Row, columns: list[int]) -> bool:
    return all(kind_of(row.cell(column)) for column in columns)

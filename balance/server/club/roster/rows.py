"""Tells the rows that are members from those that are not, and those that may not be."""

import re
from collections.abc import Iterator
from statistics import mode

from balance.engine.messages import gettext
from balance.server.club.roster.columns import is_whole
from balance.server.club.roster.sheet import Row
from balance.server.club.roster.words import TOTAL, kind_of, kinds_in

_TITLE = gettext("This may be a title, a heading or a note.")
_MISFIT = gettext("The row does not fit the header: check its commas and quotation marks.")
_NOT_ONE = gettext("This may be half a name, or more than a name.")
_has_figure = re.compile(r"[\d@]").search


def judge_rows(
    rows: list[Row], names: list[str], header: Row, columns: list[int], doubt_first: bool
) -> Iterator[tuple[bool, str]]:
    """For each row, whether it starts ticked, and any doubt about that."""
    first = sum(row.number <= header.number for row in rows[:-1])
    width = mode(len(row.filled()) for row in reversed(rows[first:]))
    shape = mode(map(_shape, reversed(names[first:])))
    are_whole = sum(map(bool, map(is_whole, names[first:]))) >= max(4, len(names[first:]) * 2 / 3)
    word_count = mode(len(name.split()) for name in reversed(names[first:]))
    is_spaced = rows[-1].number - rows[0].number > 1.5 * len(rows)
    for place, (row, name) in enumerate(zip(rows, names, strict=True)):
        filled, parts = row.filled(), [*filter(None, map(row.cell, columns))]
        is_odd, is_alone = _shape(name) != shape, len(filled) == 1
        is_apart = place > 0 and row.number > rows[place - 1].number + 1 and not is_spaced
        # One sign of a title is not enough, since members have short names and empty cells too.
        signs = is_odd + is_apart + (len(filled) < width) + (is_alone and width > 2)
        has_heading = (is_odd or is_alone) and any(kinds_in(name) - {"person"})
        is_heading = has_heading or all(map(kind_of, parts)) or TOTAL.fullmatch(filled[0])
        is_like = len(name.split()) == word_count and is_whole(name)
        is_plain = any(map(_has_figure, filled)) or (is_alone and is_like)
        is_one_word = are_whole and is_alone and name.isalpha() and not is_whole(name)
        is_half = is_one_word or len(parts) == 1 < len(columns)
        if row.number < header.number:
            yield False, _TITLE if place > 3 or len(filled) >= max(2, width) else ""
        elif filled == header.filled() or TOTAL.fullmatch(" ".join(filled)) or not columns:
            yield not columns and row != header, ""
        elif not name:
            yield False, gettext("The name is missing.")
        elif row.has_stray_quote or (header.number and any(row.cells[len(header.cells) :])):
            yield False, _MISFIT
        elif (signs > 1 and (is_alone or not is_half)) or is_heading or name.endswith(":"):
            yield False, _TITLE
        elif doubt_first and place == 0 and (is_odd or not is_plain):
            yield is_alone, _TITLE
        else:
            yield True, _NOT_ONE if is_half or re.search(r" & |\n|\d{5}", " ".join(parts)) else ""


def _shape(name: str) -> tuple[bool, ...]:
    last_word = name.rpartition(" ")[2]
    return bool(is_whole(name)), bool(_has_figure(name)), last_word.islower(), name.isupper()

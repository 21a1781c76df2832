"""Tells the rows that are members from those that are not, and those that may not be."""

import re
from collections.abc import Iterator
from statistics import mode
from typing import NamedTuple

from balance.engine.messages import gettext
from balance.server.club.roster.columns import is_whole
from balance.server.club.roster.sheet import Row
from balance.server.club.roster.words import TOTAL, kind_of, kinds_in
from balance.server.identity.alphabet import alphabetical

OWN_HEADER = ["name"]

_TITLE = gettext("This may be a title, a heading or a note.")
_MISFIT = gettext("The row does not fit the header: check its commas and quotation marks.")
_NOT_ONE = gettext("This may be half a name, or more than a name.")
_has_figure = re.compile(r"[\d@]").search
_holds_more_than_a_name = re.compile(
    r"""
    \d{5}                                 # A phone number.
    | [ ](and|und|y)[ ] | ^Famil(y|ie|ia)\b  # Several people.
    | (^|[ ])([-&+/"?]+\d*|\d+\.)([ ]|$)    # A word with no letter, such as & or +1.
    """,
    re.VERBOSE,
).search
_has_small_word = re.compile(" [a-z]+ ").search


class Usual(NamedTuple):
    """What most rows of a list are like. A row that differs may be no member."""

    cells: int
    shape: tuple[bool, ...]
    words: int
    has_whole_names: bool

    @staticmethod
    def of(rows: list[Row], names: list[str]) -> "Usual":
        # A tie goes to the later rows, since titles come first.
        return Usual(
            cells=mode(len(row.filled()) for row in reversed(rows)),
            shape=mode(map(_shape, reversed(names))),
            words=mode(len(name.split()) for name in reversed(names)),
            has_whole_names=sum(map(bool, map(is_whole, names))) >= max(4, len(names) * 2 / 3),
        )

    def may_be_half(self, row: Row, name: str, columns: list[int]) -> bool:
        if len(columns) > 1:
            return sum(map(bool, map(row.cell, columns))) == 1
        is_one_word = name.isalpha() and not is_whole(name)
        return self.has_whole_names and is_one_word and len(row.filled()) == 1

    def may_be_title(self, row: Row, name: str, columns: list[int], starts_a_part: bool) -> bool:
        filled = row.filled()
        is_odd, is_alone = _shape(name) != self.shape, len(filled) == 1
        if name.endswith(":") or TOTAL.fullmatch(filled[0]):
            return True
        if all(map(kind_of, filter(None, map(row.cell, columns)))):
            return True
        if (is_odd or is_alone) and any(kinds_in(name) - {"person"}):
            return True
        # One sign is not enough, since members have short names and empty cells too.
        signs = is_odd + starts_a_part + (len(filled) < self.cells) + (is_alone and self.cells > 2)
        return signs > 1 and (is_alone or not self.may_be_half(row, name, columns))

    def may_be_header(self, row: Row, name: str) -> bool:
        """Tells whether a first row could be a header in words that we do not know."""
        is_like_the_rest = len(name.split()) == self.words and is_whole(name)
        is_member = any(map(_has_figure, row.cells)) or (
            len(row.filled()) == 1 and is_like_the_rest
        )
        return _shape(name) != self.shape or not is_member


def judge_rows(
    rows: list[Row], names: list[str], header: Row, columns: list[int], doubt_first: bool
) -> Iterator[tuple[bool, str]]:
    """For each row, yields whether it starts ticked, and any doubt about that."""
    first = sum(row.number <= header.number for row in rows[:-1])
    usual = Usual.of(rows[first:], names[first:])
    # Only its small words tell "Updated by Sue" from the names above it.
    is_wordy = [bool(_has_small_word(name)) for name in names[first:]]
    footer = rows[-1] if usual.cells == 1 and is_wordy[-1] and sum(is_wordy) == 1 else None
    is_own_export = _is_own_export(rows, names)
    is_spaced = rows[-1].number - rows[0].number > 1.5 * len(rows)
    for place, (row, name) in enumerate(zip(rows, names, strict=True)):
        filled = row.filled()
        follows_gap = place > 0 and row.number > rows[place - 1].number + 1 and not is_spaced
        starts_a_part = follows_gap or (place == first and len(filled) == 1 < usual.cells)
        if row.number < header.number:
            yield False, _TITLE if place > 3 or len(filled) >= max(2, usual.cells) else ""
        elif is_own_export or not columns:
            yield row != header, ""
        elif filled == header.filled() or TOTAL.fullmatch(" ".join(filled)):
            yield False, ""
        elif not name:
            yield False, gettext("The name is missing.")
        elif row.has_stray_quote or (header.number and any(row.cells[len(header.cells) :])):
            yield False, _MISFIT
        elif usual.may_be_title(row, name, columns, starts_a_part) or row is footer:
            yield False, _TITLE
        elif doubt_first and place == 0 and usual.may_be_header(row, name):
            yield len(filled) == 1, _TITLE
        else:
            is_more = _holds_more_than_a_name(name) or any("\n" in row.cell(n) for n in columns)
            yield True, _NOT_ONE if is_more or usual.may_be_half(row, name, columns) else ""


def _is_own_export(rows: list[Row], names: list[str]) -> bool:
    """Tells whether it is as `balance club members` writes it, where every row is a member."""
    is_plain = all(len(row.cells) == 1 and not row.has_stray_quote for row in rows)
    is_sorted = names[1:] == sorted(names[1:], key=alphabetical)
    return rows[0] == Row(1, OWN_HEADER) and is_plain and is_sorted


def _shape(name: str) -> tuple[bool, ...]:
    last_word = name.rpartition(" ")[2]
    is_long_korean = re.fullmatch("[가-힣]{4,}", name)  # Nearly all names have three syllables.
    signs = is_whole(name), _has_figure(name), last_word.islower(), name.isupper(), is_long_korean
    return tuple(map(bool, signs))

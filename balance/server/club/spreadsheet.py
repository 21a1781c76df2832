"""CSV for spreadsheets to open: numbers stay numbers, and nobody's text runs as a formula."""

import math
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

ERROR_VALUE = re.compile(
    r"#(?:N/A|NV|(?:REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC|ERROR|BEZUG|WERT|VALEUR)!|(?:NAME|NOM)\?)"
    r"|#(?:N/D|¡(?:REF|VALOR|DIV/0|NUM)!|¿NOMBRE\?)|Err:\d{3}"
)
"""What a spreadsheet shows, and saves, in place of a formula that failed."""

# A spreadsheet that expects semicolons does not honour our quotes, so these start a cell too.
_CELL_START = r"(?<![^;\t\r\n])"
# Apostrophes are looked past so that `'=1` is guarded as well, and no two texts are written alike.
_FORMULA = (
    r"""(?=(?:['"]|[^\S\t\r\n])*+"""
    rf"(?:[-=+@\t\r\uff1d\uff0b\uff0d\uff20]|{ERROR_VALUE.pattern}))"
)
_NEEDS_GUARD = re.compile(_CELL_START + _FORMULA)
_GUARD = re.compile(f"{_CELL_START}'{_FORMULA}")
# The csv module would quote only for commas, but LibreOffice splits at several marks at once.
_NEEDS_QUOTES = re.compile(r'[",;|\t\r\n]')

Value = str | int | float | None


class Table(NamedTuple):
    header: Sequence[str]
    rows: Sequence[Sequence[Value]]


def to_csv(
    header: Sequence[str],
    rows: Iterable[Sequence[Value]],
    *,
    mark: bool = True,
) -> bytes:
    """The table in UTF-8. Excel needs the byte-order `mark` to see that, and pipes do not."""
    lines = (",".join(map(_cell, row)) + "\r\n" for row in chain([header], rows))
    return "".join(lines).encode("utf-8-sig" if mark else "utf-8", errors="replace")


def unguarded(cell: str) -> str:
    """The text that `to_csv` was given for this cell."""
    return _GUARD.sub("", cell)


def _cell(value: Value) -> str:
    if isinstance(value, str):
        return _text(value)
    if value is None or not math.isfinite(value):
        return ""
    return str(int(value) if value == int(value) else value)


@lru_cache(maxsize=4096)
def _text(text: str) -> str:
    guarded = _NEEDS_GUARD.sub("'", text)
    return '"' + guarded.replace('"', '""') + '"' if _NEEDS_QUOTES.search(guarded) else guarded

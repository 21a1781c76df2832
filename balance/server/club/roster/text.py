"""Splits text into rows and cells."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from io import StringIO
from itertools import islice

from balance.engine import Malformed
from balance.server.club.roster.sheet import MOST_ROWS, Row, Sheet

_OTHER_KIND = re.compile(
    r"(?i)\s*(?:(?P<HTML><(?:!doctype html|html|head|body|meta|style|table)\b|MIME-Version:)"
    r'|(?P<XML><\?xml|<Workbook)|(?P<RTF>\{\\rtf)|(?P<JSON>\[\s*["{]|\{\s*"))'
)


def read_text(text: str, delimiter: str) -> Sheet:
    text = re.sub(r"\r\r?\n|\r", "\n", text.replace("\ufeff", ""))
    if re.match(r"(?i)\s*BEGIN:VCARD", text):
        raise Malformed("This is a vCard file (.vcf). In your contacts app, export them as CSV.")
    if other := _OTHER_KIND.match(text):
        raise Malformed(
            'This file is really %(kind)s. Open it in a spreadsheet, and save it as "CSV UTF-8".',
            kind=other.lastgroup,
        )
    if declared := re.match(r'(?i)"?sep=([^\w"\n ])"?[,;\t ]*\n', text):  # Excel hides this line.
        text, delimiter = text[declared.end() :], delimiter or declared[1]
    delimiter = delimiter or max("\x1f\t;|,", key=lambda each: _fit(text, each))
    delimiter = {"tab": "\t", "none": "\x1f"}.get(delimiter, delimiter)
    if not re.fullmatch(r'[^\w"\r\n\0 ]', delimiter):
        raise Malformed('The separator must be one sign, such as ";", or else "tab" or "none".')
    return Sheet(list(islice(_split(text, delimiter), MOST_ROWS + 1)))


def _fit(text: str, delimiter: str) -> int:
    """How many rows it splits alike. The comma of `Smith, John` counts only if all have one."""
    widths = [len(row.cells) for row in islice(_split(text, delimiter), 100)]
    if delimiter == "," and 1 in widths and not re.search(r",(?! )", text):
        return 0
    return max(Counter(width for width in widths if width > 1).values(), default=0)


def _split(text: str, delimiter: str) -> Iterator[Row]:
    lines, end = StringIO(text).readlines(), 0
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    try:
        for number, cells in enumerate(reader, 1):
            own, end = lines[end : reader.line_num], reader.line_num
            # A stray quotation mark makes one cell of the rows after it.
            whole_rows = sum(line.count(delimiter) >= len(cells) - 1 for line in own)
            if any(cells := [cell.strip()[:500] for cell in cells]):
                yield Row(number, cells, 2 * whole_rows > len(own) > 1)
    except csv.Error:
        raise Malformed("Line %(line)s has a cell that does not end.", line=end + 1) from None

"""From a text file's bytes to its rows."""

import csv
import re
from collections.abc import Iterator

import chardet

from balance.engine import Malformed
from balance.server.club.roster.table import Row

# With any more to choose from, chardet takes some short Western lists for something else.
_DETECTED = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "cp949")
_MOST_SLIPS = 100  # Each may cost a scan of the rest of the file.


def decode(data: bytes, encoding: str) -> tuple[str, str]:
    """The text and its encoding. A stray byte becomes U+FFFD, which matters only in a name."""
    data = data.rstrip(b"\0\x1a") if data.endswith((b"\x1a", bytes(4))) else data  # Padding.
    found = encoding or chardet.detect(
        data, include_encodings=("ascii", *_DETECTED), max_bytes=len(data) + 1, compat_names=False
    ).get("encoding")
    if not found:
        raise Malformed('This file is neither CSV nor a workbook: save it as .xlsx or "CSV UTF-8".')
    try:
        text = data.decode(found, errors="replace")
    except (LookupError, ValueError):
        raise Malformed(
            'There is no encoding "%(name)s": try one such as windows-1250.', name=found
        ) from None
    text = re.sub(r"\r\r?\n|\r", "\n", text.replace("\ufeff", ""))
    return text, "utf-8" if found in ("ascii", "utf-8-sig") else found


def split_rows(text: str, delimiter: str) -> Iterator[Row]:
    """The rows that are not empty. A quotation mark that is never closed swallows none."""
    lines = re.sub(rf'" +(?=[{re.escape(delimiter)}\n]|\Z)', '"', text).split("\n")
    end = number = slips = 0
    while (start := end) < len(lines):
        number, end, unclosed = number + 1, start + 1, False
        if not lines[start]:
            continue
        rest = (lines[index] + "\n" for index in range(start, len(lines)))
        reader = csv.reader(rest, delimiter=delimiter, skipinitialspace=True, strict=True)
        try:
            cells, end = next(reader), start + reader.line_num
        except csv.Error:
            cells = [re.sub(r'^ *"([^"]*)"?$', r"\1", c) for c in lines[start].split(delimiter)]
            unclosed, slips = lines[start].count('"') % 2 == 1, slips + (reader.line_num > 2)
        if slips > _MOST_SLIPS:
            raise Malformed("Row %(row)s and many above it have stray quotation marks.", row=number)
        if any(cells := [cell.strip() for cell in cells]):
            yield Row(number, cells, "\n".join(lines[start:end]), delimiter, unclosed)

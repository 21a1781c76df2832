"""Reads .xlsx, .xls and .ods files, within limits."""

import io
import json
import subprocess
import sys
import zipfile

from python_calamine import SheetVisibleEnum, load_workbook

from balance.engine import Malformed
from balance.server.club.roster.table import Row
from balance.server.errors import TooLarge

SIGNATURES = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
LARGEST_UNPACKED_MB = 32
_MOST_CELLS = 2_000_000
_MEMORY_BYTES = 512 * 2**20
_SECONDS = 10


def read_workbook(data: bytes) -> dict[str, list[Row]]:
    """The sheets that are not hidden, by name."""
    try:
        parts = zipfile.ZipFile(io.BytesIO(data)).infolist() if data.startswith(b"PK") else []
        if sum(part.file_size for part in parts) > LARGEST_UNPACKED_MB * 2**20:
            raise TooLarge(
                "This workbook unpacks to more than %(size)s MB: save a copy with only the names.",
                size=LARGEST_UNPACKED_MB,
            )
        # A few bytes can describe a sheet of gigabytes, and calamine then aborts its process.
        child = [sys.executable, "-P", "-m", __name__]
        done = subprocess.run(child, input=data, capture_output=True, timeout=_SECONDS, check=True)
    except (zipfile.BadZipFile, NotImplementedError, UnicodeError, subprocess.SubprocessError):
        raise Malformed(
            "This file cannot be read as a workbook. It may be damaged, have a password, or have "
            "cells far from the list: copy the names to a new workbook."
        ) from None
    return {name: [Row(*row) for row in rows] for name, rows in json.loads(done.stdout).items()}


def _print_sheets() -> None:
    if sys.platform == "linux":  # Other systems have no such limit, or do not enforce it.
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (_MEMORY_BYTES, _MEMORY_BYTES))
    book, sheets, size = load_workbook(io.BytesIO(sys.stdin.buffer.read())), {}, 0
    for name in [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]:
        sheet = book.get_sheet_by_name(name)
        if (size := size + (sheet.total_height + 1) * (sheet.total_width + 1)) > _MOST_CELLS:
            sys.exit("There are too many cells.")
        rows = (list(map(_text, row)) for row in sheet.to_python(skip_empty_area=False))
        sheets[name] = [(number, row) for number, row in enumerate(rows, 1) if any(row)]
    print(json.dumps(sheets))


def _text(value: object) -> str:
    return f"{value:.15g}" if isinstance(value, float) else str(value).strip()[:500]


if __name__ == "__main__":
    _print_sheets()

"""The files that the lab writes."""

import os
from pathlib import Path

from balance.errors import CannotRun


def check_writable(path: Path) -> None:
    """So that a slip in a path is reported before the work, and not after it."""
    try:
        if path.is_dir():
            raise _cannot_write(path, "it is a folder")
        if not path.parent.is_dir():
            raise _cannot_write(path, f"there is no folder {path.parent}")
        if not os.access(path if path.exists() else path.parent, os.W_OK):
            raise _cannot_write(path, "permission denied")
    except OSError as error:
        raise _cannot_write(path, error.strerror) from None


def write(path: Path, text: str) -> None:
    try:
        path.write_text(text, encoding="utf-8")
    except OSError as error:
        raise _cannot_write(path, error.strerror) from None


def _cannot_write(path: Path, cause: str | None) -> CannotRun:
    return CannotRun(f"Cannot write to {path}: {cause}.")

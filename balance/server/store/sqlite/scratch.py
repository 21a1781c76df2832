"""Folders for files that are being made, and the clearing of those that a kill left behind."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

# A folder is taken for ours only if it holds one of these files.
_LEFT_BEHIND = ".balance-*/in-use", ".balance-*/copy.sqlite3"
_LEFT_IN_TEMPORARY_FOLDER = *_LEFT_BEHIND, "tmp*/upload.sqlite3"


@contextmanager
def scratch_folder(parent: Path) -> Iterator[Path]:
    """Makes a private folder, and deletes it afterwards."""
    with tempfile.TemporaryDirectory(dir=parent, prefix=".balance-") as name, _in_use(Path(name)):
        yield Path(name)


def clear_scratch(*parents: Path) -> None:
    """Deletes the scratch folders in these, and in the temporary folder, that nobody is using."""
    places = [(parent, pattern) for parent in parents for pattern in _LEFT_BEHIND]
    places += [(Path(tempfile.gettempdir()), pattern) for pattern in _LEFT_IN_TEMPORARY_FOLDER]
    for parent, pattern in places:
        with suppress(OSError):
            for folder in [file.parent for file in parent.glob(pattern)]:
                _delete_if_unused(folder)


def _delete_if_unused(folder: Path) -> None:
    with suppress(OSError):  # It is in use, or another user's.
        if not folder.is_symlink():
            with _in_use(folder):
                pass
            shutil.rmtree(folder)


def _in_use(folder: Path) -> FileLock:
    """The system lets go of this lock if its process dies."""
    return FileLock(folder / "in-use", timeout=0, thread_local=False)

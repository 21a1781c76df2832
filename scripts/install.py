"""Makes .venv from the locked requirements, on any system, and perhaps runs `balance` in it.

    python scripts/install.py run|dev [arguments of balance]

It needs only the standard library, and an old Python must get as far as the message.
"""

from __future__ import annotations

import hashlib
import os
import sqlite3
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

OLDEST_PYTHON = 3, 11
ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
LOCK = ROOT / ".installing"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / "python"


def succeeds(*command: str | Path, quietly: bool = False) -> bool:
    with suppress(OSError):
        return subprocess.run(command, capture_output=quietly, check=False).returncode == 0
    return False


@contextmanager
def one_at_a_time() -> Iterator[None]:
    """Makes a second double click wait. SQLite is the one file lock that every Python has."""
    with ExitStack() as stack:
        with suppress(sqlite3.Error):  # A read-only folder has nothing to wait for.
            lock = stack.enter_context(closing(sqlite3.connect(LOCK, timeout=3600)))
            lock.execute("BEGIN EXCLUSIVE")
        yield


def install(group: str) -> None:
    """Does nothing while that lock file is the one installed."""
    lock, stamp = ROOT / "requirements" / f"{group}.txt", VENV / f"installed-{group}"
    made_from = bytes(ROOT) + lock.read_bytes() + (ROOT / "pyproject.toml").read_bytes()
    wanted = hashlib.sha256(made_from).hexdigest()
    if stamp.exists() and stamp.read_text() == wanted and succeeds(PYTHON, "-c", "", quietly=True):
        return
    print("Installing what Balance needs into its own folder. It takes a minute.", file=sys.stderr)
    has_pip = succeeds(PROGRAMS / "pip", "--version", quietly=True)
    if not (has_pip or succeeds(sys.executable, "-m", "venv", "--clear", VENV)):
        sys.exit(f"Python could not set up {VENV}. Move Balance to a folder of your own.")
    pip = PYTHON, "-m", "pip", "--disable-pip-version-check", "install", "--quiet", "--no-deps"
    if not (
        succeeds(*pip, "--require-hashes", "--requirement", lock)
        and succeeds(*pip, "--no-build-isolation", "--editable", ROOT)
    ):
        sys.exit("The installation failed. It needs the internet: connect, and try again.")
    stamp.write_text(wanted)


def main(group: str, *arguments: str) -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(
            "Balance needs Python 3.11 or later. Get it from https://www.python.org/downloads/"
        )
    with one_at_a_time():
        install(group)
    if arguments:
        command = [str(PYTHON), "-m", "balance", *arguments]
        if os.name == "nt":  # There, exec would return to the window at once.
            sys.exit(subprocess.call(command))
        os.execv(PYTHON, command)


if __name__ == "__main__":
    main(*sys.argv[1:])

"""Makes .venv from the locked requirements, on any system, and perhaps runs `balance` in it.

    python scripts/install.py run|dev [arguments of balance]

What it downloads stays in .wheels, so it can repair .venv with no internet.
It needs only the standard library, and an old Python must get as far as the message.
"""

from __future__ import annotations

import os
import re
import shutil
import signal
import sqlite3
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = (ROOT / ".venv").resolve()
OLD_VENV = VENV.with_name(".installing-old")
WHEELS = ROOT / ".wheels"
LOCK = ROOT / ".installing"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / "python"
PIP = PYTHON, "-I", "-m", "pip", "--disable-pip-version-check", "--quiet"

VERSIONS_WITH_WHEELS = "3.14", "3.13", "3.12", "3.11"
GET_PYTHON = "Install the 64-bit Python 3.13 from https://www.python.org/downloads/ and try again."


class Failed(Exception):
    """Its text says what went wrong."""


def output_of(*command: str | Path, env: dict[str, str] | None = None) -> str:
    """Runs a program. If that fails, raises `Failed` with the last lines that it printed."""
    try:
        done = subprocess.run(command, capture_output=True, text=True, errors="replace", env=env)
    except OSError as error:
        raise Failed(str(error)) from None
    if done.returncode:
        last_lines = (done.stdout + done.stderr).strip().splitlines()[-10:]
        raise Failed("\n".join(f"    {line}" for line in last_lines))
    return done.stdout.strip()


def check_venv(requirements: Path) -> None:
    output_of(PYTHON, "-I", ROOT / "scripts/check_venv.py", requirements)


def is_usable(requirements: Path) -> bool:
    with suppress(Failed):
        check_venv(requirements)
        return True
    return False


def runs_here(program: str) -> bool:
    """Whether a program in .venv names this folder's Python, as it must to run."""
    with suppress(OSError):
        file = PROGRAMS / (f"{program}.exe" if os.name == "nt" else program)
        return os.fsencode(PYTHON) in file.read_bytes()
    return False


def find_pythons() -> Iterator[list[str]]:
    """Commands that may start a Python: this one, and then others unless PYTHON chose it."""
    yield [getattr(sys, "_base_executable", sys.executable)]  # Not one in the .venv to be replaced.
    if not os.environ.get("PYTHON"):
        for version in VERSIONS_WITH_WHEELS:
            yield ["py", f"-{version}"] if os.name == "nt" else [f"python{version}"]
        yield ["python"]


def name_of(python: list[str]) -> str | None:
    """Such as "Python 3.13 (win-amd64)". It is None if that Python is missing or too old."""
    script = (
        "import sys, sysconfig; assert sys.version_info >= (3, 11);"
        "print('Python %s (%s)' % (sysconfig.get_python_version(), sysconfig.get_platform()))"
    )
    with suppress(Failed):
        return output_of(*python, "-I", "-c", script)
    return None


def pip_download(*arguments: str | Path) -> None:
    """Follows the user's settings for pip, which may name a proxy or a mirror."""
    options = "--no-deps", "--only-binary=:all:", "--no-input", "--retries=2", "--dest", WHEELS
    output_of(*PIP, "download", *options, *arguments)


def pip_install(*arguments: str | Path) -> None:
    """Ignores the user's settings for pip, which may send packages elsewhere."""
    options = "--isolated", "--no-deps", "--no-index", "--find-links", WHEELS.as_uri()
    output_of(
        *PIP, "install", *options, *arguments, env=dict(os.environ, PIP_CONFIG_FILE=os.devnull)
    )


def download(requirements: Path) -> None:
    try:
        pip_download("--require-hashes", "--requirement", requirements)
    except Failed as failure:
        # pip has the same words for a wheel that does not exist and for an index out of reach.
        missing = re.search(r"No matching distribution found for (\S+)", str(failure))
        if not missing:
            raise Failed(f"{failure}\nThe download failed, as pip says above. Try again.") from None
        check_index(requirements)
        raise Failed(
            f"{missing[1]} is not made for this Python on this computer. {GET_PYTHON}"
            + (" It also needs macOS 11 or later." if sys.platform == "darwin" else "")
        ) from None


def check_index(requirements: Path) -> None:
    """Fails unless pip can fetch a wheel that suits every Python."""
    try:
        pip_download(*re.findall(r"(?m)^flit-core==\S+", requirements.read_text("utf-8")))
    except Failed as failure:
        raise Failed(
            f"{failure}\n"
            "The packages are out of reach. This start needs the internet: connect, and try again."
        ) from None


def link_balance() -> None:
    """Installs the program `balance`, which runs the code in this folder."""
    pip_install("--no-build-isolation", "--editable", ROOT)
    for path_file in VENV.glob("**/site-packages/balance.pth"):
        # Before 3.12.4, Windows' Python misreads accents in this file. A relative path has none.
        path_file.write_bytes(os.fsencode(os.path.relpath(ROOT, path_file.parent)))


def add_packages(requirements: Path) -> None:
    packages = "--require-hashes", "--requirement", requirements
    try:
        pip_install(*packages)
    except Failed:
        download(requirements)
        pip_install(*packages)


def build(python: list[str], requirements: Path) -> None:
    output_of(*python, "-I", "-m", "venv", VENV)
    add_packages(requirements)
    if requirements.stem == "run":
        with suppress(Failed):  # Some computers have no wheels for it. All else works without it.
            add_packages(requirements.with_name("push.txt"))
    link_balance()
    check_venv(requirements)


@contextmanager
def old_venv_kept() -> Iterator[None]:
    """Sets .venv aside until a new one is whole. A venv cannot be built under another name."""
    VENV.mkdir(exist_ok=True)  # Fails at once in a folder that is not ours to change.
    VENV.rename(OLD_VENV)
    try:
        yield
        (OLD_VENV / "pyvenv.cfg").unlink(missing_ok=True)  # From here on, it is never put back.
    finally:
        put_back_or_delete_old_venv()


def put_back_or_delete_old_venv() -> None:
    if (OLD_VENV / "pyvenv.cfg").exists():
        shutil.rmtree(VENV, ignore_errors=True)
        OLD_VENV.rename(VENV)
    shutil.rmtree(OLD_VENV, ignore_errors=True)


def rebuild(requirements: Path) -> None:
    """Tries each Python on this computer until one works."""
    failures: dict[str, Failed] = {}
    for python in find_pythons():
        name = name_of(python)
        if name and name not in failures:
            print(
                f"Installing what Balance needs, with {name}. It takes a minute.", file=sys.stderr
            )
            try:
                with old_venv_kept():
                    return build(python, requirements)
            except Failed as failure:
                failures[name] = failure
    reasons = [
        f"\nBalance could not be installed with {name}.\n{why}" for name, why in failures.items()
    ]
    raise Failed("\n".join(reasons) or f"Balance needs Python 3.11 or later. {GET_PYTHON}")


def install(group: str) -> None:
    requirements = ROOT / "requirements" / f"{group}.txt"
    put_back_or_delete_old_venv()  # The last start's window may have been closed halfway.
    # A move breaks the programs in .venv. A developer needs them all, and a double click none.
    if not is_usable(requirements) or (group == "dev" and not runs_here("pip")):
        rebuild(requirements)
    elif not runs_here("balance"):
        with suppress(Failed):
            link_balance()


@contextmanager
def one_at_a_time() -> Iterator[None]:
    """Makes a second double click wait. SQLite is the one file lock that every Python has."""
    with ExitStack() as stack:
        with suppress(sqlite3.Error):  # A read-only folder has nothing to wait for.
            lock = stack.enter_context(closing(sqlite3.connect(LOCK, timeout=3600)))
            lock.execute("BEGIN EXCLUSIVE")
        yield


def run_balance(*arguments: str) -> None:
    # Python skips balance.pth if it is hidden, as all of .venv is in an iCloud folder.
    folders = str(ROOT), os.environ.get("PYTHONPATH")
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, folders))
    command = [str(PYTHON), "-P", "-m", "balance", *arguments]
    if os.name == "nt":  # There, exec would return to the window at once.
        signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C is for Balance, which stops itself.
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


def main(group: str, *arguments: str) -> None:
    try:
        with one_at_a_time():
            install(group)
    except Failed as failure:
        sys.exit(str(failure))
    except OSError as error:
        sys.exit(
            f"Balance cannot change its folder: {error}\n"
            "Close any other Balance window, or move Balance to a folder of your own."
        )
    if arguments:
        run_balance(*arguments)


if __name__ == "__main__":
    main(*sys.argv[1:])

"""The files that a volunteer double-clicks, with the real venv and pip, on a tiny Balance."""

import hashlib
import os
import shutil
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import distribution
from pathlib import Path

import pytest

from tests.support.waiting import PATIENCE_SECONDS

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[1]
LINUX, MACOS = "Start Balance (Linux).sh", "Start Balance (macOS).command"
STARTED = "balance start\n"
TINY_BALANCE = """
import subprocess, sys, orjson
subprocess.run([sys.executable, "-P", "-c", "import balance"], check=True)  # As for a workbook.
print("balance", *sys.argv[1:])
"""


def script(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)
    return path


def repack(name, index):
    """Makes a wheel of an installed package, and returns its line for a lock file."""
    package = distribution(name)
    tag = package.read_text("WHEEL").partition("Tag: ")[2].split()[0]
    wheel = index / f"{name.replace('-', '_')}-{package.version}-{tag}.whl"
    with zipfile.ZipFile(wheel, "w") as archive:
        for file in package.files:
            if file.suffix != ".pyc":
                archive.write(file.locate(), file)
    checksum = hashlib.sha256(wheel.read_bytes()).hexdigest()
    return f"{name}=={package.version} \\\n    --hash=sha256:{checksum}\n"


class Laptop:
    """It has Balance in `folder`, and pip finds only what is in `index`."""

    def __init__(self, home):
        self.home, self.folder, self.index = home, home / "Jürgen's Balance (1)", home / "index"

    @property
    def packages(self):
        return next(self.folder.glob(".venv/lib/*/site-packages"))

    def go_offline(self):
        shutil.rmtree(self.index)

    def run(self, *command, **variables):
        usual = {"PATH": os.environ["PATH"], "HOME": self.home, "PYTHON": sys.executable}
        usual |= {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": self.index.as_uri()}
        return subprocess.run(
            command,
            cwd="/",
            env=usual | variables,
            capture_output=True,
            text=True,
            stdin=subprocess.DEVNULL,
            timeout=6 * PATIENCE_SECONDS,
        )

    def double_click(self, launcher=LINUX, **variables):
        return self.run(self.folder / launcher, **variables)

    def install_with(self, python, *arguments, **variables):
        """Runs install.py as if that stand-in for a Python had started it."""
        code = (
            f"import runpy, sys; sys._base_executable = {str(python)!r}; del sys.argv[0];"
            "runpy.run_path(sys.argv[0], run_name='__main__')"
        )
        command = sys.executable, "-c", code, self.folder / "scripts/install.py", *arguments
        return self.run(*command, PYTHON="", **variables)

    def starts(self, launcher=LINUX, **variables):
        """Returns what it said on the way."""
        result = self.double_click(launcher, **variables)
        assert (result.returncode, result.stdout) == (0, STARTED), result.stderr
        return result.stderr

    def fails(self, **variables):
        result = self.double_click(**variables)
        assert (result.returncode, "Traceback" in result.stderr) == (1, False), result.stderr
        return result.stderr


def with_a_download(home):
    laptop = Laptop(home)
    shutil.copytree(ROOT / "scripts", laptop.folder / "scripts")
    for name in ("pyproject.toml", "README.md", "LICENSE", LINUX, MACOS):
        shutil.copy(ROOT / name, laptop.folder)
    for folder in (laptop.index, laptop.folder / "balance", laptop.folder / "requirements"):
        folder.mkdir()
    (laptop.folder / "balance/__init__.py").touch()
    (laptop.folder / "balance/__main__.py").write_text(TINY_BALANCE)
    (laptop.folder / "balance/cli.py").write_text("app = print")
    lock = repack("flit-core", laptop.index) + repack("orjson", laptop.index)
    (laptop.folder / "requirements/run.txt").write_text(lock)
    return laptop


@pytest.fixture
def new(tmp_path):
    return with_a_download(tmp_path)


@pytest.fixture(scope="module")
def first_start(tmp_path_factory):
    laptop = with_a_download(tmp_path_factory.mktemp("laptop") / "home")
    laptop.starts()
    return laptop.home, laptop.home.rename(laptop.home.with_name("saved"))


@pytest.fixture
def used(first_start):
    """A laptop on which Balance has started once, and which has no internet now."""
    home, saved = first_start
    laptop = Laptop(shutil.copytree(saved, home, symlinks=True))
    laptop.go_offline()
    yield laptop
    shutil.rmtree(home)


@pytest.mark.parametrize("launcher", [LINUX, MACOS])
def test_a_later_start_installs_nothing(used, launcher):
    assert used.starts(launcher) == ""


def test_on_linux_it_opens_a_window(used):
    script(used.home / "bin/x-terminal-emulator", 'echo "in a window" >&2; shift; exec "$@"')
    assert used.starts(DISPLAY=":9", PATH=f"{used.home}/bin:{os.defpath}") == "in a window\n"


def test_two_double_clicks_together_install_once_whatever_pip_s_settings(new):
    settings = new.home / "pip.conf"
    settings.write_text(f"[global]\nuser = true\nno-binary = :all:\ntarget = {new.home}/other\n")
    with ThreadPoolExecutor() as background:
        starts = [
            background.submit(new.starts, PIP_CONFIG_FILE=settings, PIP_USER="1") for _ in "12"
        ]
    assert sorted("Installing" in each.result() for each in starts) == [False, True]


def test_it_starts_though_python_skips_its_path_file(used):
    (used.packages / "balance.pth").unlink()
    assert used.starts() == ""


def test_the_path_file_has_no_accent_for_windows_to_misread(used):
    assert (used.packages / "balance.pth").read_bytes().isascii()
    assert used.run(used.folder / ".venv/bin/balance").returncode == 0


HARMS = {
    "Python was upgraded": lambda packages: packages.parent.rename(
        packages.parents[1] / "python3.9"
    ),
    "a file was lost": lambda packages: (packages / "orjson/__init__.py").unlink(),
    "it is from another machine": lambda packages: next(packages.glob("orjson/*.so")).write_text(
        ""
    ),
}


@pytest.mark.parametrize("harm", HARMS)
def test_it_repairs_itself_with_no_internet(used, harm):
    HARMS[harm](used.packages)
    assert "Installing" in used.starts()


def test_a_moved_folder_works_at_once_and_when_moved_back(used):
    for place in (used.home / "Moved", used.folder):
        used.folder = used.folder.rename(place)
        assert used.starts() == ""
        assert used.run(used.folder / ".venv/bin/balance").returncode == 0


def test_a_developer_s_programs_work_after_a_move(used):
    used.folder = used.folder.rename(used.home / "Moved")
    shutil.copy(used.folder / "requirements/run.txt", used.folder / "requirements/dev.txt")
    assert used.install_with(sys.executable, "dev").returncode == 0
    assert used.run(used.folder / ".venv/bin/pip", "--version").returncode == 0


def test_an_upgrade_with_no_internet_says_so_and_harms_nothing(used):
    lock = used.folder / "requirements/run.txt"
    before = lock.read_text()
    lock.write_text(before.replace("orjson==", "orjson==9"))
    assert "needs the internet" in used.fails()
    lock.write_text(before)
    assert used.starts() == ""


def test_a_window_closed_during_an_upgrade_harms_nothing(used):
    (used.folder / "requirements/dev.txt").write_text("absent==1\n")
    closes = script(used.home / "python", '[ "$2" = -c ] && echo Python || kill -9 $PPID')
    assert used.install_with(closes, "dev").returncode == -9
    assert used.starts() == ""


def test_a_bad_download_is_not_blamed_on_the_connection(new):
    with zipfile.ZipFile(next(new.index.glob("orjson*")), "a") as wheel:
        wheel.writestr("extra", "")
    said = new.fails()
    assert ("DO NOT MATCH THE HASHES" in said, "internet" in said) == (True, False)


def test_a_python_with_no_wheels_is_named_and_one_installed_later_is_used(new):
    too_new = script(
        new.home / "too-new",
        f"""[ "$2" = -c ] && echo "Python 3.99" && exit
        "{sys.executable}" "$@" && printf '[download]\\nplatform = future' > "$4/pip.conf" """,
    )
    (programs := new.home / "bin").mkdir()
    said = new.install_with(too_new, "run", "start", PATH=programs).stderr
    assert "with Python 3.99.\norjson==" in said
    assert ("Install the 64-bit Python 3.13" in said, "internet" in said) == (True, False)
    script(programs / "python3.13", f'exec "{sys.executable}" "$@"')
    assert new.install_with(too_new, "run", "start", PATH=programs).stdout == STARTED


def test_with_no_python_it_says_where_to_get_one(new):
    assert "python.org/downloads" in new.fails(PYTHON="missing")


def test_the_windows_file_has_windows_line_endings():
    batch = (ROOT / "Start Balance (Windows).bat").read_bytes()
    assert batch.count(b"\n") == batch.count(b"\r\n")

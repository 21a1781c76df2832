"""The files that a volunteer double-clicks."""

import os
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from runpy import run_path

import pytest

from tests.support.process import environment
from tests.support.waiting import PATIENCE_SECONDS

ROOT = Path(__file__).parents[1]
SHELL_LAUNCHERS = ["Start Balance (Linux).sh", "Start Balance (macOS).command"]


def script(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)
    return path


@pytest.fixture
def folder(tmp_path):
    """A download, with an environment whose programs only note what they are asked to do."""
    folder = tmp_path / "Balance (1)"
    for name in ("scripts", "requirements"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("pyproject.toml", *SHELL_LAUNCHERS):
        shutil.copy(ROOT / name, folder)
    for name in ("python", "pip", "balance"):
        script(folder / ".venv/bin" / name, f'echo "{name} $*" >> {tmp_path}/asked')
    return folder


def double_click(launcher, **variables):
    variables = {"PYTHON": sys.executable, "DISPLAY": "", "WAYLAND_DISPLAY": ""} | variables
    return subprocess.run(
        [launcher],
        cwd="/",
        env=environment(**variables),
        capture_output=True,
        text=True,
        stdin=subprocess.DEVNULL,
        timeout=PATIENCE_SECONDS,
    )


@pytest.mark.parametrize("launcher", SHELL_LAUNCHERS)
def test_a_double_click_installs_once_and_starts_the_club(folder, launcher):
    for _ in range(2):
        assert double_click(folder / launcher).returncode == 0
    asked = (folder.parent / "asked").read_text()
    assert (asked.count("--require-hashes"), asked.count("balance club start")) == (1, 2)


def test_it_says_where_to_get_python_and_that_it_needs_the_internet(folder):
    launcher = folder / SHELL_LAUNCHERS[0]
    assert "python.org/downloads" in double_click(launcher, PYTHON="missing").stderr
    script(folder / ".venv/bin/python", '[ "$1" = -c ]')
    failed = double_click(launcher)
    assert (failed.returncode, "needs the internet" in failed.stderr) == (1, True)


def test_on_linux_it_opens_a_window(folder, tmp_path):
    script(tmp_path / "bin/x-terminal-emulator", 'echo "in a window"; shift; exec "$@"')
    path = f"{tmp_path}/bin{os.pathsep}{os.environ['PATH']}"
    assert (
        "in a window" in double_click(folder / SHELL_LAUNCHERS[0], DISPLAY=":9", PATH=path).stdout
    )
    assert "balance club start" in (tmp_path / "asked").read_text()


def test_what_the_windows_file_runs_starts_the_club_or_names_the_python_to_get(folder, monkeypatch):
    batch = (ROOT / "Start Balance (Windows).bat").read_bytes()
    assert batch.count(b"\n") == batch.count(b"\r\n")
    words = re.search(r"%python% (scripts.*) %\*", batch.decode())[1].replace("\\", "/").split()
    subprocess.run([sys.executable, *words], cwd=folder, check=True, capture_output=True)
    assert (folder.parent / "asked").read_text().endswith("python -m balance club start\n")
    main = run_path(str(folder / words[0]))["main"]
    monkeypatch.setattr(sys, "version_info", (3, 9))
    with pytest.raises(SystemExit, match=r"python\.org/downloads"):
        main("run")


def test_two_double_clicks_together_install_once(folder):
    with ThreadPoolExecutor() as background:
        results = list(background.map(double_click, [folder / SHELL_LAUNCHERS[0]] * 2))
    assert [each.returncode for each in results] == [0, 0]
    assert (folder.parent / "asked").read_text().count("--require-hashes") == 1

"""The lab's libraries are optional, and the server does without them."""

import re
import subprocess
import sys

import httpx
import pytest
from typer.main import get_command

from balance.cli.lab import app
from tests.support.process import serving

COMMANDS = list(get_command(app).commands)


@pytest.mark.parametrize("missing", ["numpy", "matplotlib"])
@pytest.mark.parametrize("command", COMMANDS)
def test_without_the_extra_a_command_says_how_to_install_it(lab, monkeypatch, command, missing):
    monkeypatch.setitem(sys.modules, missing, None)
    result = lab(command)
    assert (result.exit_code, result.stdout) == (1, "")
    (message,) = result.stderr.splitlines()
    assert 'pip install ".[lab]"' in message
    assert lab(f"{command} --help").exit_code == 0


def test_a_process_that_never_had_the_extra():
    script = "import sys; sys.modules.update(numpy=None, matplotlib=None); import balance.__main__"

    def run(*arguments):
        command = [sys.executable, "-c", script, "lab", *arguments]
        return subprocess.run(command, capture_output=True, text=True, timeout=60)

    assert "markov" in run("--help").stdout
    (message,) = run("markov").stderr.splitlines()
    assert 'pip install ".[lab]"' in message


def test_a_running_server_has_not_loaded_the_lab(tmp_path):
    with serving("--database", tmp_path / "games.sqlite3", PYTHONPROFILEIMPORTTIME=1) as server:
        with httpx.Client(base_url=server.url, trust_env=False) as client:
            client.get("/").raise_for_status()
            for game in ("duel", "coop"):
                client.post("/api/rooms", json={"game": game, "name": "Ada"}).raise_for_status()
        server.terminate()
        log = server.banner + server.stdout.read()
    loaded = set(re.findall(r"^import time:.*\| +(\S+)$", log, re.MULTILINE))
    assert {"balance.server.serve", "balance.cli.lab"} <= loaded
    assert not {name for name in loaded if name.startswith(("balance.lab", "numpy", "matplotlib"))}

import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from balance.cli import app


@pytest.fixture(scope="session")
def reference():
    return json.loads(Path(__file__).with_name("reference.json").read_text())


@pytest.fixture
def lab(tmp_path, monkeypatch):
    """Runs a command line in an empty folder and an 80-column terminal."""
    monkeypatch.chdir(tmp_path)

    def run(line):
        arguments = ["lab", *line.split()]
        return CliRunner().invoke(app, arguments, env={"COLUMNS": "80"}, catch_exceptions=False)

    return run


@pytest.fixture
def figures(lab):
    def run(line):
        result = lab(f"{line} --json")
        assert result.exit_code == 0, result.stderr
        return json.loads(result.stdout)

    return run

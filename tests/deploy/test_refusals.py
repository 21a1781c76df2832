"""What deploy/install refuses before it changes anything. trial.py runs the rest of it."""

import shutil
import subprocess
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[2] / "deploy/install"


@pytest.fixture
def refusal(tmp_path):
    """Runs a lone copy, with stand-ins for every program, so that it can install nothing."""
    programs = tmp_path / "bin"
    programs.mkdir()
    script = shutil.copy(SCRIPT, programs)

    def run(*arguments, **stand_ins):
        usual = {"id": "echo 0", "dirname": f"echo {programs}", "date": "", "apt-get": "exit 1"}
        for name, body in (usual | {"systemctl": ""} | stand_ins).items():
            (programs / name).write_text(f"#!/bin/sh\n{body}\n")
            (programs / name).chmod(0o755)
        command = [shutil.which("bash"), script, *arguments]
        result = subprocess.run(command, env={"PATH": programs}, capture_output=True, text=True)
        assert (result.returncode, result.stdout) == (1, "")
        return result.stderr

    return run


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "installs Balance"),
        (["--help"], "installs Balance"),
        (["club", "example.org"], "installs Balance"),
        (["https://example.org"], "is a web address"),
        (["example.org/club"], "is a web address"),
        (["192.0.2.1"], "is an IP address"),
        *(
            ([typed], "is not a domain name")
            for typed in (
                *("", "localhost", "example,org", "example..org", "a-.example.org"),
                *("example.org:443", "ana@example.org", "*.example.org", "bücher.example.org"),
            )
        ),
    ],
    ids=str,
)
def test_anything_but_one_domain_is_refused_with_an_example(refusal, arguments, cause):
    said = refusal(*arguments)
    assert cause in said
    assert said.endswith("install club.example.org\n")


@pytest.mark.parametrize("typed", ["xn--bcher-kva.example.org", "Club.Example.ORG.", "4.example"])
def test_another_user_is_given_the_command_for_root(refusal, typed):
    said = refusal(typed, id="echo 1000")
    assert "needs root. Run: sudo " in said
    assert said.endswith(f"install {typed.lower().rstrip('.')}\n")


def test_a_machine_without_systemd_is_refused(refusal):
    assert "Debian 12 or later, running systemd" in refusal("example.org", systemctl="exit 1")


def test_the_script_alone_is_refused(refusal):
    assert "whole copy of the repository" in refusal("example.org")

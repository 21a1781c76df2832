"""What a person at the terminal gets, on good input and bad."""

import json
import os
from pathlib import Path

import pytest

from balance.lab.enumeration import Deals
from balance.lab.table import percent


@pytest.mark.parametrize(
    ("line", "row"),
    [
        ("collisions", "No shared value 1.587163%"),
        ("collisions --hand 200 --piles 200 --values 2", "No shared value <0.000001%"),
        ("hands --deals 1000", "6 23.2499%"),
        ("hands --deals 1000 --no-exact --copies 1 --piles 4", "0 100.0000%"),
        ("states", "4 4,410"),
        ("states --copies 1", "All 9"),
        ("transitions --copies 9", "2 1.4441% 41.8280%"),
        ("markov", "Won 23.67%"),
        ("simulate --policy random --games 5", "Won 0% 23.67%"),
    ],
)
def test_tables_fit_80_columns(lab, line, row):
    result = lab(line)
    assert row in " ".join(result.stdout.replace("│", "").split())
    assert max(map(len, result.stdout.splitlines())) <= 80
    assert "…" not in result.stdout
    assert not result.stderr


def test_a_small_chance_is_not_shown_as_none():
    assert [percent(p, 2) for p in (0, 1e-9, 0.00006, 1)] == ["0%", "<0.01%", "0.01%", "100.00%"]


def test_progress_goes_to_stderr_and_leaves_the_json_whole(lab, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    result = lab("hands --piles 2 --deals 1000 --json")
    assert "Dealing" in result.stderr
    assert json.loads(result.stdout)["deals"] == 1000


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("collisions --values 0", "--values must be from 1"),
        ("collisions --hand 100000", "--hand must be from 1 to 200"),
        ("transitions --copies ten", "not 'ten'"),
        ("transitions --copies 0", "--copies must be from 1"),
        ("transitions --copies 3,4", "It was given 2"),
        ("states --copies 1 --piles 10", "A deck of 9 cards cannot fill 10 piles."),
        ("transitions --copies 1", "A deck of 9 cards cannot fill 8 piles and a hand of 5"),
        ("transitions --piles 1", "--piles must be from 2"),
        ("transitions --hand 1", "--hand must be from 2"),
        ("transitions --hand 12", "Too large to enumerate: 125,970 hands against 12,870"),
        ("transitions --hand 30 --piles 2", "Too large to enumerate"),
        ("transitions --hand 2 --piles 100 --copies infinite", "Too large to enumerate"),
        ("hands --piles 30", "--no-exact"),
        ("hands --no-exact --deals 0", "nothing to work out"),
        ("hands --deals -1", "--deals must be"),
        ("hands --seed -1", "--seed must be"),
        ("hands --workers 0", "--workers must be"),
        ("markov --copies 5000", "45,000 cards is too large"),
        ("markov --cards 1", "--cards must be"),
        ("markov --levels 0", "--levels must be"),
        ("markov --matrix nowhere/chain.mtx", "there is no folder nowhere"),
        ("markov --diagram .", "it is a folder"),
        (f"markov --matrix {'x' * 300}", "Cannot write to"),
        ("markov --matrix same --diagram ./same", "the same file"),
        ("simulate --policy clever", "no policy called 'clever'. Try: random"),
        ("simulate --players 5", "--players must be from 2 to 4"),
        ("simulate --games 0", "--games must be"),
        ("report --output nowhere/report.html", "there is no folder nowhere"),
        ("report --games -1", "--games must be"),
        ("report --hand 9", "for each of 10 decks"),
    ],
    ids=lambda text: text[:40],
)
def test_a_bad_request_gets_one_line_before_any_work(lab, monkeypatch, line, cause):
    monkeypatch.setattr(Deals, "_ways", lambda *_: pytest.fail("It began to enumerate."))
    result = lab(line)
    assert (result.exit_code, result.stdout) == (1, "")
    (message,) = result.stderr.splitlines()
    assert cause in message
    assert not list(Path().iterdir())


def test_a_folder_that_may_not_be_written_to(lab, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: False)  # Permissions do not bind root.
    assert lab("report").stderr == "Cannot write to balance-lab.html: permission denied.\n"


def test_a_write_that_fails_late(lab):
    Path("chain.mtx").symlink_to("nowhere/chain.mtx")
    result = lab("markov --piles 2 --matrix chain.mtx")
    assert result.exit_code == 1
    assert result.stderr == "Cannot write to chain.mtx: No such file or directory.\n"

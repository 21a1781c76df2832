import json
import runpy

import pytest
from typer.testing import CliRunner

from balance.arena.coop import match as coop
from balance.arena.coop.players import PLAYERS as TEAMMATES
from balance.arena.duel.match import DuelMatch, play_match
from balance.arena.duel.players import PLAYERS
from balance.arena.duel.reader import Reader
from balance.arena.duel.summary import summarise
from balance.arena.measures import Proportion
from balance.cli import app
from balance.engine.coop.bots import learned as coop_learned
from balance.engine.coop.bots.model import FIRST_GUESS, WEIGHTS
from balance.engine.duel import SECRETS, Ask, Duel
from balance.engine.duel.bots import hard, learned
from balance.engine.duel.bots.model import unpack
from balance.engine.duel.bots.position import Position

pytestmark = pytest.mark.slow


def run(*arguments):
    return CliRunner().invoke(app, [str(argument) for argument in arguments])


def share_won(one, other, games):
    match = DuelMatch((one, other), games, seed=7)
    return summarise(match, list(play_match(match, workers=1))).players[0].won.rate


def test_easy_wins_a_fifth_to_a_third_against_medium():
    assert 0.20 <= share_won("easy", "medium", 1000) <= 0.35


def test_a_head_start_wins_most_games_between_equals():
    result = run("arena", "medium", "medium", "--head-start", "--games", 300, "--json")
    summary = json.loads(result.output)
    assert summary["head_start"] == 0
    assert summary["players"][0]["won"]["rate"] > 0.8
    assert (
        "only for the duel" in run("arena", "bot", "bot", "--game", "coop", "--head-start").output
    )


def test_hard_beats_medium():
    # A guard against breakage, three standard errors below 67%. docs/bots.md has the full match.
    assert share_won("hard", "medium", 200) > 0.57


def test_reading_mediums_mind_beats_it():
    assert share_won("medium-reader", "medium", 60) > 0.8


def test_the_reader_weighs_each_secret_by_how_likely_hard_was_to_ask_so():
    def policy(view):
        return hard.choices(Position.seen_in(view))

    mine, asks = (9, 1, 4, 6), [Ask("C", "A"), Ask("BC", "AD"), Ask("D", "B"), Ask("B", "C")]

    def replay(theirs):
        duel, likelihood = Duel.between(mine, theirs), 1.0
        for ask in asks:
            if duel.turn == 1:
                likelihood *= policy(duel.view(1)).get(ask, 0)
            duel = duel.play(duel.turn, ask)
        return duel.view(0), likelihood

    view, _ = replay((2, 5, 6, 7))
    weights = {SECRETS.index(theirs): replay(theirs)[1] for theirs in view.possible}
    expected = {place: weight / sum(weights.values()) for place, weight in weights.items()}
    assert Reader(policy).belief(view) == pytest.approx(expected, abs=1e-4)
    assert max(expected.values()) > 2 * min(expected.values())


@pytest.mark.parametrize("name", PLAYERS)
def test_every_entrant_finishes_a_game_against_one_it_does_not_expect(name):
    (game,) = play_match(DuelMatch((name, "easy"), 1, seed=2, chosen_secrets=True), workers=1)
    assert game.winner in (0, 1)


def test_a_seed_fixes_the_games_whatever_the_workers():
    def games(seed, workers):
        return [game[:4] for game in play_match(DuelMatch(("easy", "medium"), 20, seed), workers)]

    assert games(1, workers=1) == games(1, workers=2) != games(2, workers=1)
    assert [first for first, *_ in games(1, workers=1)] == [0, 1] * 10


def test_intervals_are_wilsons():
    rate = Proportion.of([True] * 81 + [False] * 182)
    assert (rate.low, rate.high) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert Proportion.of([]) == Proportion(0, 0, None, 0, 1)


def test_the_json_adds_up():
    report = json.loads(run("arena", "easy", "medium", "--games", 50, "--json").stdout)
    assert [player["name"] for player in report["players"]] == ["easy", "medium"]
    assert sum(player["won"]["wins"] for player in report["players"]) + report["draws"] == 50
    assert report["first_player"]["games"] == 50
    sets = report["sets"].values()
    assert len(sets) == 16
    assert sum(rate["games"] for rate in sets) == 2 * sum(rate["wins"] for rate in sets)


def test_the_table_shows_players_and_sets():
    result = run("arena", "easy", "medium", "--games", 1, "--sets", "--secrets", "chosen")
    assert result.exit_code == 0
    for text in ("chosen secrets", "95% interval", "p95 ms", "first to move", "1 5 6 8"):
        assert text in result.stdout


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("arena easy expert", "no bot called 'expert'"),
        ("arena easy easy --game chess", "no game called 'chess'"),
        ("arena easy easy --games 0", "--games"),
        ("arena easy easy --workers 0", "--workers"),
        ("arena easy easy --secrets mine", "--secrets"),
        ("arena easy easy --players 2", "--players is only for"),
        ("arena bot hard --game coop", "no bot called 'hard'"),
        ("arena bot bot --game coop --players 0", "--players must be"),
        ("arena bot bot --game coop --players 5", "--players must be"),
        ("arena bot bot --game coop --games 0", "--games"),
        ("arena bot bot --game coop --sets", "--sets is only for"),
        ("arena bot bot --game coop --secrets random", "--secrets is only for"),
        ("train --game chess", "no game called 'chess'"),
        ("train --game coop --games 0", "--games"),
        ("train --output no/such/folder/tables.py", "Cannot write"),
    ],
)
def test_bad_input_gets_one_line(arguments, reason):
    result = run(*arguments.split())
    assert result.exit_code == 1
    (line,) = result.stderr.splitlines()
    assert reason in line


def test_training_repeats_and_writes_tables_like_the_shipped_ones(tmp_path):
    files = [tmp_path / "one.py", tmp_path / "two.py"]
    for workers, file in enumerate(files, 1):
        assert run("train", "--games", 40, "--workers", workers, "--output", file).exit_code == 0
    assert files[0].read_text() == files[1].read_text()
    tables = runpy.run_path(str(files[0]))
    for name in ("FOR_PLAY", "FOR_REVIEW", "SECRET_MIX"):
        assert len(unpack(tables[name])) == len(unpack(getattr(learned, name)))
        assert any(unpack(tables[name]))


@pytest.mark.parametrize("name", ["aim-any", "sloppy", "fickle"])
def test_a_seed_fixes_a_teams_games_whatever_the_workers(name):
    def games(seed, workers):
        return [
            game[:3] for game in coop.play_match(coop.CoopMatch("aim-5", name, 2, 6, seed), workers)
        ]

    assert games(1, workers=1) == games(1, workers=2) != games(2, workers=1)


def test_exactly_one_seat_plays_the_other_and_it_moves_round_the_table(monkeypatch):
    seats = []

    def watched(view, rng):
        seats[-1].add(view.seat)
        return rng.choice(view.moves())

    monkeypatch.setitem(TEAMMATES, "watched", lambda _: watched)
    for number in range(20):
        seats.append(set())
        game = coop.play_game(coop.CoopMatch("random", "watched", 4, 20, 0), number)
        assert seats[-1] == {game.other_seat}
    assert set().union(*seats) == {0, 1, 2, 3}


def test_aim_any_draws_a_goal_for_each_game():
    games = coop.play_match(coop.CoopMatch("bot", "aim-any", 2, 16, 0), workers=1)
    assert len({game.balanced_at for game in games} - {None}) >= 4


def test_a_teams_json_has_every_table_size_and_adds_up():
    result = run("arena", "--game", "coop", "aim-5", "aim-5", "--games", 10, "--json")
    tables = json.loads(result.stdout)["tables"]
    assert [table["players"] for table in tables] == [2, 3, 4]
    for table in tables:
        assert table["won"]["games"] == 10
        assert table["wins_by_value"] == {"5": table["won"]["wins"]}


def test_a_teams_table_shows_the_size_asked_for():
    result = run("arena", "--game", "coop", "bot", "random", "--games", 1, "--players", 3)
    assert "One seat: random. The rest: bot." in result.stdout
    (row,) = (line for line in result.stdout.splitlines() if " to " in line)
    assert row.split()[1] == "3"


def test_coop_training_repeats_and_writes_a_table_like_the_shipped_one(tmp_path):
    files = [tmp_path / "one.py", tmp_path / "two.py"]
    for workers, file in enumerate(files, 1):
        result = run(
            "train", "--game", "coop", "--games", 12, "--workers", workers, "--output", file
        )
        assert result.exit_code == 0
    assert files[0].read_text() == files[1].read_text()
    weights = unpack(runpy.run_path(str(files[0]))["ODDS"])
    assert len(weights) == len(unpack(coop_learned.ODDS)) == WEIGHTS
    assert weights != list(FIRST_GUESS)

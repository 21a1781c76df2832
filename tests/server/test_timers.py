import pytest

from tests.support.remote import ZERO


def turns(client):
    return [move["type"] for move in client.view["history"]]


def run_out(server, client):
    before = len(turns(client.sync()))
    server.advance(client.state["remaining_ms"] / 1000)
    client.until(lambda client: len(turns(client)) > before)


def test_setup_ends_with_the_last_draft_or_the_prefilled_secret(server):
    ana, sam = server.in_setup()
    prefilled = sam.view["secret"]
    server.advance(59.999)
    assert ana.do("draft", digits=ZERO)["remaining_ms"] == 1
    server.advance(0.001)
    for player, secret in ((ana, ZERO), (sam, prefilled)):
        player.until(lambda player: player.view["phase"] == "play")
        assert (player.view["secret"], player.state["remaining_ms"]) == (secret, 120_000)


def test_one_lock_does_not_restart_the_setup_clock(server):
    ana, _ = server.in_setup()
    server.advance(20)
    assert ana.do("lock", digits=ZERO)["remaining_ms"] == 40_000


def test_each_turn_has_its_own_two_minutes(server):
    first, second = server.in_play()
    server.advance(119)
    assert first.attempt("ask", mine="A", theirs="AB")["code"] == "illegal"
    assert server.connect(first.code).state["remaining_ms"] == 1000
    assert first.do("ask", mine="A", theirs="A")["remaining_ms"] == 120_000
    server.advance(119.999)
    assert turns(server.connect(first.code)) == ["ask"]
    server.advance(0.001)
    second.until(lambda second: turns(second) == ["ask", "timeout"])
    assert second.view["turn"] == first.room["you"]


@pytest.mark.both_databases
def test_a_late_move_loses_to_its_deadline_though_no_alarm_has_rung(server):
    first, _ = server.in_play(turn_seconds=2)
    server.clock.ms += 2000
    assert first.attempt("ask", mine="A", theirs="A")["code"] == "stale"
    assert turns(first.sync()) == ["timeout"]


def test_three_timeouts_let_the_opponent_claim(server):
    first, second = server.in_play()
    for _ in range(3):
        assert second.sync().attempt("claim")["code"] == "illegal"
        run_out(server, second)
        second.do("ask", mine="A", theirs="A")
    assert (second.view["can_claim"], first.sync().view["can_claim"]) == (True, False)
    end = second.do("claim")["view"]
    assert (end["winner"], end["reason"]) == (second.room["you"], "claim")


def test_a_game_that_nobody_plays_is_abandoned(server):
    first, _ = server.in_play()
    for _ in range(6):
        run_out(server, first)
    assert (first.view["reason"], first.state["remaining_ms"]) == ("abandoned", None)


def test_without_timers_nothing_runs_out(server):
    first, _ = server.in_play(setup_seconds=None, turn_seconds=None)
    server.advance(4000)
    assert first.do("ask", mine="A", theirs="A")["remaining_ms"] is None
    assert turns(first) == ["ask"]

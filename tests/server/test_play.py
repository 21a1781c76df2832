import pytest

from tests.support.remote import ONE, ZERO


def test_a_game_worked_by_hand_over_sockets(server, rig_deal):
    rig_deal(first=0)
    ana, sam = server.in_play()
    watcher = server.connect(ana.code)
    ana.do("ask", mine="C", theirs="A")
    sam.sync().do("ask", mine="CB", theirs="DA")
    ana.sync().do("guess", digits=[0, 5, 6, 9])
    history = [
        {"seat": 0, "type": "ask", "mine": "C", "theirs": "A", "answer": "more"},
        {"seat": 1, "type": "ask", "mine": "BC", "theirs": "AD", "answer": "less"},
        {"seat": 0, "type": "guess", "correct": False, "digits": None},
    ]
    public = {
        "phase": "play",
        "turn": 1,
        "locked": [True, True],
        "history": history,
        "face_up": None,
        "can_claim": False,
        "winner": None,
        "reason": None,
        "secrets": None,
    }
    assert watcher.sync().view == {**public, "secret": None, "possible": None, "exposure": None}
    assert sam.sync().view == {
        **public,
        "secret": ONE,
        "possible": {"count": 64, "secrets": None},
        "exposure": {"min": 34, "max": 172},
    }
    assert ana.view["history"][-1]["digits"] == [0, 5, 6, 9]

    sam.do("guess", digits=ZERO)
    end = watcher.sync().view
    assert (end["winner"], end["reason"], end["secrets"]) == (1, "guess", [ZERO, ONE])
    assert end["history"][2]["digits"] == [0, 5, 6, 9]
    assert (watcher.room["status"], watcher.state["remaining_ms"]) == ("over", None)


def test_setup_does_not_move_the_other_seats_step(server):
    ana, sam = server.in_setup()
    step, seq = sam.state["step"], sam.state["seq"]
    assert ana.do("draft", digits=ZERO)["step"] == step
    assert sam.sync().state["seq"] == seq
    ana.do("lock", digits=ZERO)
    assert sam.sync().state["step"] == step
    assert sam.do("lock", digits=ONE)["step"] > step


def test_a_stale_move_gets_an_error_and_a_fresh_state(server):
    first, second = server.in_play()
    old = first.state["step"]
    first.do("ask", mine="A", theirs="A")
    second.sync().do("ask", mine="A", theirs="A")
    first.sync()
    for step in (old, old + 99):
        assert first.attempt("ask", step=step, mine="B", theirs="B")["code"] == "stale"
        assert len(first.receive()["view"]["history"]) == 2
    assert first.do("resign", step=old)["view"]["reason"] == "resign"


@pytest.mark.both_databases
def test_an_id_counts_once_even_after_a_restart(server):
    first, second = server.in_play()
    step = first.state["step"]
    for _ in range(2):
        reply = first.do("ask", act_id="same", step=step, mine="A", theirs="A")
    assert len(reply["view"]["history"]) == 1
    second.sync().do("ask", act_id="same", mine="B", theirs="B")  # Another seat's id.

    server.restart()
    first = server.connect(first.code, first.token)
    assert len(first.do("nonsense", act_id="same", step="?")["view"]["history"]) == 2


def test_a_refused_id_can_be_used_again(server):
    first, _ = server.in_play()
    assert first.attempt("ask", act_id="x", mine="A", theirs="AB")["code"] == "illegal"
    assert len(first.do("ask", act_id="x", mine="A", theirs="A")["view"]["history"]) == 1


def test_a_rematch_needs_both_and_keeps_the_score(server):
    ana, sam = server.in_setup()
    steps = [ana.state["step"]]
    for loser, wins in [(sam, [1, 0]), (ana, [1, 1]), (sam, [2, 1])]:
        loser.do("resign")
        steps.append(ana.sync().state["step"])
        assert [player["wins"] for player in ana.room["players"]] == wins
        assert ana.do("ready")["room"]["status"] == "over"
        assert sam.do("ready")["view"]["phase"] == "setup"
        steps.append(sam.state["step"])
    assert steps == sorted(set(steps))


def test_chance_is_not_the_same_in_every_room(server):
    players = server.in_setup()
    secrets, starters = set(), set()
    for _ in range(30):
        for player in players:
            secrets.add(tuple(player.sync().view["secret"]))
            player.do("lock", digits=ZERO)
        starters.add(players[1].view["turn"])
        players[0].do("resign")
        for player in players:
            player.do("ready")
    assert starters == {0, 1}
    assert len(secrets) > 30


def test_a_room_can_forbid_the_helper(server):
    first, _ = server.in_play(helper=False)
    assert first.view["possible"] is None
    assert first.view["exposure"] == {"min": 384, "max": 384}
    page = server.connect(first.code, first.token, html=True)
    assert "exposure" in page.state["html"]
    assert "possible" not in page.frames[0].lower()


@pytest.mark.both_databases
@pytest.mark.parametrize("stage", ["lobby", "in_setup", "in_play"])
def test_a_restart_loses_nothing(server, stage):
    player, _ = getattr(server, stage)()
    if stage == "in_setup":
        player.do("draft", digits=[1, 5, 6, 8])
    before = player.sync().state
    server.restart()
    after = server.connect(player.code, player.token).state
    for state in (before, after):
        for seat in state["room"]["players"]:
            del seat["connected"]
    assert after == before | {"ack": None}

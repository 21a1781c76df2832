import pytest

from tests.support.remote import ONE, ZERO


def test_notes_merge_by_key_and_outlast_a_restart(server):
    ana, _ = server.in_play()
    tab = server.connect(ana.code, ana.token)
    ana.note(A3="x", B7="x", guess="25__")
    assert tab.note(B7="", C1="x")["marks"] == {"A3": "x", "C1": "x", "guess": "25__"}
    server.restart()
    assert server.connect(ana.code, ana.token).note()["marks"].keys() == {"A3", "C1", "guess"}


def test_notes_are_in_no_log_and_move_nothing_for_anyone(server):
    ana, sam = server.in_play()
    everyone = [ana, sam, server.connect(ana.code).sync()]
    events = server.sql("SELECT * FROM events")
    for client in everyone:
        client.frames.clear()
    ana.note(A3="x")
    assert not any('"state"' in frame for client in everyone for frame in client.sync().frames)
    assert server.sql("SELECT * FROM events") == events
    assert sam.note()["marks"] == {}
    for other in everyone[1:]:
        assert other.note(seat=ana.room["you"])["code"] == "not_seated"


def test_each_game_starts_with_blank_notes_and_a_late_change_is_dropped(server):
    players = ana, _ = server.in_play()
    ana.note(A3="x")
    ana.do("resign")
    for player in players:
        player.do("ready")
    assert ana.note(game=2, B1="x")["marks"] == {"B1": "x"}
    assert ana.note(game=1, C1="x")["marks"] is None
    assert ana.note(game=2)["marks"] == {"B1": "x"}


@pytest.mark.both_databases
def test_on_one_screen_only_the_player_under_the_cover_reads_their_notes(server, rig_deal):
    rig_deal(first=0)
    page = server.http.post("/rooms", data={"mode": "hot_seat", "name": ["Ana", "Sam"]})
    screen = server.connect(page.url.path.removeprefix("/r/"), browser=server.http)
    for secret in (ZERO, ONE):
        screen.do("uncover")
        screen.do("lock", digits=secret)
    assert screen.note(seat=0, A3="x")["marks"] is None  # As resent after a lost connection.
    screen.do("uncover")
    assert screen.note(seat=0)["marks"] == {"A3": "x"}
    screen.do("ask", mine="A", theirs="A")
    screen.do("cover")
    screen.do("uncover")
    assert (screen.note(seat=0)["marks"], screen.note(seat=1)["marks"]) == (None, {})


@pytest.mark.both_databases
def test_notes_have_limits_and_a_refusal_changes_nothing(server):
    ana, _ = server.in_play()
    full = {f"k{number}": "x" for number in range(100)}
    assert ana.note(**full)["marks"] == full
    assert ana.note(k0="y", more="x")["code"] == "too_large"
    ana.send(type="notes", id="n", game=1, seat=0, marks={"A3": "<script>"})
    assert "at most 8 letters" in ana.next("error")["message"]
    assert ana.note()["marks"] == full

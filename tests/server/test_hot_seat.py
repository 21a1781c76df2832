from contextlib import closing

import pytest

from balance.server.runtime import pinging
from tests.support.remote import ONE, ZERO, RemoteServer
from tests.support.wifi import Wifi


@pytest.fixture
def screen(server, rig_deal):
    rig_deal(first=0)
    page = server.http.post("/rooms", data={"mode": "hot_seat", "name": ["Ana", "Sam"]})
    return server.connect(page.url.path.removeprefix("/r/"), browser=server.http)


def is_covered(screen):
    view = screen.view
    return screen.room["you"] is view["secret"] is view["possible"] is view["exposure"] is None


def to_play(screen):
    for secret in (ZERO, ONE):
        screen.do("uncover")
        screen.do("lock", digits=secret)
    screen.do("uncover")


def lift_again(server, screen, browser=None):
    """Returns the time left, once a new socket has lifted the cover."""
    again = server.connect(screen.code, browser=browser or server.http)
    assert (is_covered(again), again.view["history"]) == (True, [])
    return again.do("uncover")["remaining_ms"]


def test_each_player_has_their_own_minute_from_lifting_the_cover(server, screen):
    for seat in (0, 1):
        server.advance(500)
        assert is_covered(screen.sync())
        assert screen.state["remaining_ms"] is None
        assert screen.do("uncover")["remaining_ms"] == 60_000
        assert screen.room["you"] == seat
        server.advance(60)
        screen.until(lambda screen, seat=seat: screen.view["locked"][seat])
    assert is_covered(screen)
    assert screen.view["phase"] == "play"


def test_the_asker_sees_the_answer_while_the_next_clock_waits(server, screen):
    to_play(screen)
    answered = screen.do("ask", mine="C", theirs="A")
    assert (answered["room"]["you"], answered["view"]["possible"]["count"]) == (0, 126)
    assert answered["remaining_ms"] is None
    assert screen.attempt("ask", mine="C", theirs="A")["code"] == "not_your_turn"
    server.advance(500)
    screen.do("cover")
    assert is_covered(screen)
    assert screen.attempt("resign")["code"] == "illegal"
    lifted = screen.do("uncover")
    assert (lifted["view"]["secret"], lifted["remaining_ms"]) == (ONE, 120_000)


def test_the_cover_stops_the_clock_and_does_not_wind_it_back(server, screen):
    to_play(screen)
    server.advance(50)
    screen.do("cover")
    server.advance(500)
    assert screen.do("uncover")["remaining_ms"] == 70_000


@pytest.mark.both_databases
def test_a_new_socket_covers_every_tab_and_only_the_lifter_sees_again(server, screen):
    to_play(screen)
    other_tab = server.connect(screen.code, browser=server.http)
    assert is_covered(other_tab)
    assert is_covered(screen.sync())
    other_tab.do("uncover")
    assert is_covered(screen.sync())
    assert screen.attempt("ask", mine="A", theirs="A")["code"] == "illegal"


@pytest.mark.both_databases
def test_a_closed_tab_stops_the_clock(server, screen):
    to_play(screen)
    watcher = server.connect(screen.code)
    assert watcher.state["remaining_ms"] == 120_000
    server.advance(50)
    screen.close()
    watcher.until(lambda watcher: watcher.state["remaining_ms"] is None)
    assert lift_again(server, screen) == 70_000


def test_nobody_else_can_join_or_lift_the_cover(server, screen):
    refusal = server.browser().post(f"/api/rooms/{screen.code}/join", json={"name": "Kim"})
    assert refusal.status_code == 409
    assert "one screen" in refusal.json()["message"]
    assert server.connect(screen.code).attempt("uncover")["code"] == "not_seated"


def test_one_tap_starts_a_rematch_under_the_cover(screen):
    to_play(screen)
    assert screen.do("guess", digits=ONE)["view"]["winner"] == 0
    assert screen.do("ready")["view"]["phase"] == "setup"
    assert is_covered(screen)


def test_an_online_room_has_no_cover_to_lift(server):
    _, second = server.in_play()
    assert second.attempt("uncover")["code"] == "illegal"


def test_the_second_to_lock_in_gets_a_cover_even_if_they_start(server, rig_deal):
    rig_deal(first=1)
    page = server.http.post("/rooms", data={"mode": "hot_seat", "name": ["Ana", "Sam"]})
    screen = server.connect(page.url.path.removeprefix("/r/"), browser=server.http)
    for secret in (ZERO, ONE):
        screen.do("uncover")
        screen.do("lock", digits=secret)
    assert (screen.view["turn"], is_covered(screen)) == (1, True)


def test_a_move_that_names_its_player_counts_under_the_cover_and_shows_nothing(screen):
    to_play(screen)
    screen.do("cover")
    assert screen.attempt("ask", mine="C", theirs="A", **{"for": 1})["code"] == "not_your_turn"
    screen.do("ask", mine="C", theirs="A", **{"for": 0})
    assert (len(screen.view["history"]), is_covered(screen)) == (1, True)


def test_online_nobody_moves_for_another(server):
    first, second = server.in_play()
    refusal = second.attempt("ask", mine="C", theirs="A", **{"for": first.room["you"]})
    assert refusal["code"] == "not_your_turn"


@pytest.fixture
def cut_after(server, screen, monkeypatch):
    """Plays over a Wi-Fi that dies in silence, that many seconds into the first turn."""
    with closing(Wifi(server.port)) as wifi, RemoteServer(f"http://127.0.0.1:{wifi.port}") as far:

        def cut_after(seconds):
            tablet = far.connect(screen.code, browser=server.http)
            tablet.socket.close_timeout = 0
            to_play(tablet)
            server.advance(seconds)
            server.until_quiet()
            tablet.ping()
            wifi.fail()
            monkeypatch.setattr(pinging, "PATIENCE_SECONDS", 0.01)
            return server.connect(screen.code)

        yield cut_after


def test_ten_seconds_of_silence_lower_the_cover_and_cost_no_time(server, screen, cut_after):
    watcher = cut_after(30)
    for seconds, left in [(9, 81_000), (1, None)]:
        server.advance(seconds)
        server.until_quiet()
        assert watcher.ping()["remaining_ms"] == left
    server.advance(500)
    assert lift_again(server, screen) == 90_000


@pytest.mark.parametrize("left", [1, 5])
def test_a_clock_does_not_run_out_in_a_shorter_silence(server, screen, cut_after, left):
    watcher = cut_after(120 - left)
    server.advance(left)
    watcher.until(lambda watcher: watcher.state["remaining_ms"] is None)
    assert lift_again(server, screen) == left * 1000


def test_a_page_that_is_back_within_ten_seconds_loses_none_of_them(server, screen, cut_after):
    cut_after(30)
    server.advance(8)
    assert lift_again(server, screen) == 90_000


def test_a_quiet_socket_that_is_still_there_keeps_its_hand_and_runs_out_of_time(server, screen):
    to_play(screen)
    watcher = server.connect(screen.code)
    for left in (80_000, 40_000):
        server.advance(40)
        server.until_quiet()
        assert watcher.ping()["remaining_ms"] == left
    server.advance(40)
    screen.until(lambda screen: screen.view["history"] == [{"seat": 0, "type": "timeout"}])


def test_a_hand_that_was_up_at_a_kill_is_covered_with_its_time(server, screen):
    browser = server.http
    to_play(screen)
    server.advance(30)
    server.kill()
    server.clock.advance(20_000)
    server.start()
    for _ in range(2):
        server.advance(500)
        server.until_quiet()
    assert lift_again(server, screen, browser) == 90_000


def test_a_screen_that_lost_its_network_while_the_server_slept_keeps_its_time(
    server, screen, cut_after
):
    watcher = cut_after(30)
    server.sleep(3600)
    server.advance(1)
    watcher.until(lambda watcher: watcher.state["remaining_ms"] is None)
    assert lift_again(server, screen) == 90_000

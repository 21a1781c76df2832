import logging
import re

import pytest
from fastapi.routing import iter_route_contexts
from websockets import InvalidStatus

from balance.server.identity.codes import new_code
from balance.server.rooms import registry
from balance.server.web import app
from balance.server.web.http import limits
from balance.server.web.http.limits import Capacity, Limit, Rate
from tests.support.limits import shrink
from tests.support.remote import ONE, ZERO
from tests.support.waiting import wait_for


def from_address(address):
    return {"x-forwarded-for": address}


@pytest.mark.parametrize("origin", ["http://evil.test", "null", "http://127.0.0.1:1", ""])
def test_a_foreign_origin_can_neither_connect_nor_post(server, origin):
    code = server.create()["code"]
    with pytest.raises(InvalidStatus, match="403"):
        server.socket(code, origin=origin)
    for path in ("/rooms", f"/r/{code}", "/me/add", "/me/erase", "/settings", "/api/rooms"):
        refusal = server.http.post(path, data={"name": "Eve"}, headers={"origin": origin})
        assert (refusal.status_code, "another site" in refusal.text) == (403, True)
    assert len(server.socket(code, origin=server.url).hello().room["players"]) == 1


@pytest.mark.parametrize("scheme", ["http", "https"])
def test_cookies_are_hidden_from_scripts_and_secure_on_https(start_server, scheme):
    server = start_server(trusted_proxies="localhost")
    headers = {"x-forwarded-proto": scheme}
    made = server.http.post("/rooms", data={"name": "A"}, headers=headers, follow_redirects=False)
    cookies = made.headers.get_list("set-cookie")
    assert len(cookies) == 2
    for cookie in cookies:
        flags = set(cookie.split("; "))
        assert {"HttpOnly", "SameSite=lax"} <= flags
        assert ("Secure" in flags) == (scheme == "https")


def test_every_page_has_a_strict_policy_and_nothing_inline(server):
    room = server.http.post("/rooms", data={"name": "Ana"}).url.path
    for path in ("/", "/rules", "/settings", room, "/me", "/me/add", "/missing"):
        page = server.http.get(path)
        policy = page.headers["content-security-policy"]
        assert "default-src 'none'; script-src 'self'" in policy
        assert "unsafe" not in policy
        assert not re.search(r"<script(?![^>]* src=)|<style| style=| on\w+=", page.text)
        assert page.headers["cache-control"] == "no-store"


def test_tokens_are_long_and_never_logged(server, caplog):
    caplog.set_level(logging.INFO, "balance")
    first, second = server.in_play()
    stranger = server.socket(server.create()["code"])
    for message in ({"token": first.token}, {"token": [first.token]}, {"type": first.token}):
        stranger.send(**{"type": "hello"} | message)
        assert first.token not in stranger.receive()["message"]
    server.restart()
    assert caplog.text
    assert first.token not in caplog.text
    assert len(first.token) == 43
    assert first.token != second.token


def test_a_flood_is_refused_by_id_then_closed_and_spares_others(server):
    first, second = server.in_play()
    flooder = server.connect(first.code)
    for _ in range(limits.MESSAGES_PER_SOCKET.burst - 1):
        assert flooder.attempt("resign")["code"] == "not_seated"
    assert flooder.attempt("resign")["code"] == "rate_limited"
    server.advance(1)
    assert flooder.attempt("resign")["code"] == "not_seated"
    with server.frozen():
        for _ in range(1000):
            flooder.socket.send("not even JSON")
    assert flooder.close_code() == 1008
    first.do("ask", mine="A", theirs="A")
    assert second.sync().view["history"]


def test_a_huge_frame_or_an_endless_body_is_cut_short(server):
    client = server.connect(server.create()["code"])
    client.socket.socket.sendall(
        b"\x81\xff" + (limits.LARGEST_FRAME_BYTES + 1).to_bytes(8) + b"mask"
    )
    assert client.close_code() == 1009
    chunks = iter([b" " * 1024] * 17)
    refusal = server.http.post("/api/rooms", content=chunks)
    assert (refusal.status_code, refusal.json()["code"]) == (413, "too_large")


def test_a_socket_that_never_says_hello_is_closed(server):
    code = server.create()["code"]
    silent, polite = server.socket(code).sync(), server.connect(code)
    server.advance(limits.HELLO_MS / 1000)
    assert "hello" in silent.receive()["message"]
    assert silent.close_code() == 1008
    server.advance(600)
    assert polite.sync().socket.close_code is None


def test_rooms_are_limited_by_address(start_server, monkeypatch):
    server = start_server(trusted_proxies="localhost")
    shrink(monkeypatch, "ROOMS", Rate(2, 1))

    def create(address):
        return server.http.post("/api/rooms", json={"name": "A"}, headers=from_address(address))

    assert [create(f"2001:db8::{n}").status_code for n in (1, 2, 3)] == [201, 201, 429]
    assert create("2001:db8::1").json()["code"] == "rate_limited"
    page = server.http.post("/rooms", data={"name": "A"}, headers=from_address("2001:db8::1"))
    assert (page.status_code, "Too many new rooms" in page.text) == (429, True)
    assert create("2001:db8:1::1").status_code == 201
    server.advance(1)
    assert create("2001:db8::1").status_code == 201


def test_an_untrusted_peer_cannot_choose_its_address(start_server, monkeypatch):
    shrink(monkeypatch, "ROOMS", Rate(1, 1))
    server = start_server(trusted_proxies="192.0.2.1")
    server.create()
    again = server.http.post("/api/rooms", json={"name": "A"}, headers=from_address("192.0.2.9"))
    assert again.status_code == 429


def test_guessing_codes_stops_telling_but_players_keep_their_rooms(server, monkeypatch):
    shrink(monkeypatch, "WRONG_CODES", Rate(3, 1))
    first, _ = server.in_play()
    mine = server.http.post("/rooms", data={"name": "Ana"}).url.path
    for path in ("/r/AAAAAA", "/join?code=CCCCCC", "/r/DDDDDD/qr.svg"):
        assert server.http.get(path).status_code == 404
    for code in ("AAAAAA", first.code):
        for path in (f"/r/{code}", f"/join?code={code}", f"/r/{code}/qr.svg"):
            assert server.http.get(path).status_code == 429
        assert server.http.post(f"/api/rooms/{code}/join", json={"name": "E"}).status_code == 429
        prober = server.socket(code)
        prober.send(type="hello", token="guess")
        assert prober.receive()["code"] == "rate_limited"
    assert server.http.get(mine).status_code == 200
    server.connect(first.code, first.token).do("ask", mine="A", theirs="A")


def test_watchers_are_limited_and_players_still_get_in(server, monkeypatch):
    monkeypatch.setattr(limits, "WATCHERS", Capacity(2, 1))
    first, _ = server.in_play()
    server.connect(first.code), server.connect(first.code)
    late = server.socket(first.code)
    late.send(type="hello")
    assert late.receive()["code"] == "full"
    assert late.hello(token=first.token).room["you"] is not None


def test_sockets_and_moves_are_limited_by_address(server, monkeypatch):
    monkeypatch.setattr(limits, "SOCKETS_PER_ADDRESS", Capacity(2, 0))
    shrink(monkeypatch, "ACTS", Rate(2, 1))
    ana, sam = server.in_setup()
    assert ana.attempt("draft", digits=ZERO)["code"] == "rate_limited"
    third = server.socket(ana.code).sync()
    server.advance(limits.CROWDED_HELLO_MS / 1000)
    assert (third.receive()["code"], third.close_code()) == ("rate_limited", 1013)
    sam.close()
    ana.until(lambda ana: not ana.room["players"][1]["connected"])
    assert server.connect(ana.code, sam.token).room["you"] == 1


def test_a_full_log_lets_its_game_finish_and_starts_no_other(start_server, monkeypatch, rig_deal):
    monkeypatch.setattr(app, "LONGEST_LOG", 8)
    rig_deal(secrets=[ZERO, ZERO])
    ana, sam = start_server().in_setup()
    codes = [ana.attempt("draft", digits=each).get("code") for each in (ZERO[::-1], ONE, ZERO)]
    assert codes == [None, None, "rate_limited"]
    ana.do("lock", digits=ZERO)
    sam.do("lock", digits=ONE)
    ana.do("resign")
    assert "make a new room" in ana.attempt("ready")["message"]


def test_rate_limit_false_lifts_them_all(start_server, monkeypatch):
    for name, limit in list(vars(limits).items()):
        if isinstance(limit, Rate):
            monkeypatch.setattr(limits, name, Rate(0, 0))
        elif isinstance(limit, Limit):
            shrink(monkeypatch, name, Rate(0, 0))
        elif name.startswith("SOCKETS"):
            monkeypatch.setattr(limits, name, Capacity(0, 0))
    server = start_server(rate_limit=False)
    assert server.http.get("/r/AAAAAA").status_code == 404
    assert server.in_play()[0].view["phase"] == "play"


@pytest.mark.slow
def test_two_hundred_phones_behind_one_address_meet_no_limit(server):
    """All in the same instant: each makes a room, mistypes twice, plays, and watches one game."""
    final = server.create()["code"]
    for _ in range(100):
        server.create()
        assert [server.http.get(f"/r/{new_code()}").status_code for _ in range(4)] == [404] * 4
        for player in server.in_setup():
            for _ in range(5):
                player.do("draft", digits=ZERO)
            server.connect(final)


def test_an_idle_room_leaves_memory_and_its_clock_runs_on(start_server):
    server = start_server(metrics=True)
    watched = server.connect(server.create()["code"])
    first, second = server.in_play(setup_seconds=None, turn_seconds=600)
    watcher = server.connect(first.code)
    first.close(), second.close()
    watcher.until(lambda w: not any(player["connected"] for player in w.room["players"])).close()
    wait_for(lambda: server.gauge("sockets") == 1)
    server.let_idle_rooms_go()
    assert server.gauge("rooms") == 1
    server.advance(450)
    server.until_quiet()
    assert server.gauge("rooms") == 2
    assert server.connect(first.code).state["remaining_ms"] == 600_000
    server.join(watched.code)
    watched.until(lambda watched: len(watched.room["players"]) == 2)


@pytest.mark.both_databases
def test_unused_lobbies_expire_and_games_are_kept(server, monkeypatch):
    monkeypatch.setattr(registry, "LIVE", registry.LIVE._replace(lobby_ms=100_000))
    unused, open_in_a_tab = server.create()["code"], server.create()["code"]
    (finished, _), (unfinished, _) = server.in_play(), server.in_play(turn_seconds=None)
    finished.do("resign")
    server.advance(90)
    server.until_quiet()
    recent = server.create()["code"]
    server.restart()
    server.connect(open_in_a_tab)
    server.advance(registry.TIDY_EVERY_MS / 1000)
    server.until_quiet()
    server.restart()
    codes = [unused, open_in_a_tab, recent, finished.code, unfinished.code]
    assert [server.http.get(f"/r/{code}").status_code for code in codes] == [404] + [200] * 4


def test_metrics_are_opt_in_and_do_not_count_drafts(server, start_server, rig_deal):
    rig_deal(secrets=[ONE, ONE])
    assert server.http.get("/metrics").status_code == 404
    server = start_server(metrics=True)
    ana, _ = server.in_setup()
    ana.do("draft", digits=ZERO)
    ana.attempt("claim")
    lines = server.http.get("/metrics").text.splitlines()
    assert {
        "balance_rooms 1.0",
        "balance_sockets 2.0",
        "balance_move_seconds_count 2.0",
        'balance_refusals_total{code="illegal"} 1.0',
    } <= set(lines)


def test_every_club_page_is_found_under_club_when_the_proxy_strips_that(start_server):
    server = start_server(public_url="http://example.org/club")
    routes = {context.path for context in iter_route_contexts(server.app.routes)}
    paths = [re.sub(r"{\w+}", "1", path) for path in routes if path.startswith("/club/")]
    assert "/club/projector" in paths
    assert "Recovery key" in server.http.get("/club/me").text
    paths[paths.index("/club/me")] += "?link"
    for path in paths:
        stripped, whole = (
            server.http.get(each, follow_redirects=False) for each in (path, f"/club{path}")
        )
        assert (stripped.status_code, stripped.text) == (whole.status_code, whole.text), path

import re

import pytest


@pytest.fixture
def room(server):
    """A room whose seat 0 is held by `server.http`."""
    return server.http.post("/rooms", data={"name": "Ana"}).url.path


def secret_for(browser, room):
    return re.search(rf'value="http://[^"]+{room}/seat#(.+?)"', browser.post(f"{room}/link").text)[
        1
    ]


def seat_of(server, room, browser):
    return server.connect(room.removeprefix("/r/"), browser=browser).room["you"]


def test_a_link_works_once_and_outlives_a_restart(server, room):
    secret, cookies = secret_for(server.http, room), server.http.cookies
    server.restart()
    old, new, thief = server.browser(), server.browser(), server.browser()
    old.cookies = cookies
    assert new.get(f"{room}/seat").status_code == 200
    assert seat_of(server, room, old) == 0
    for _double_tap in range(2):
        assert new.post(f"{room}/seat", data={"secret": secret}).url.path == room
    assert "has been used" in thief.post(f"{room}/seat", data={"secret": secret}).text
    assert [seat_of(server, room, browser) for browser in (old, new, thief)] == [None, 0, None]


@pytest.mark.both_databases
def test_a_wrong_replaced_or_expired_link_moves_nothing(server, room):
    replaced, expired = secret_for(server.http, room), secret_for(server.http, room)
    new = server.browser()
    for secret in ("", "wrong", replaced):
        assert new.post(f"{room}/seat", data={"secret": secret}).status_code == 403
    server.advance(15 * 60)
    assert new.post(f"{room}/seat", data={"secret": expired}).status_code == 403
    assert new.post(f"{room}/link").status_code == 403
    assert seat_of(server, room, server.http) == 0


@pytest.mark.both_databases
def test_the_opponent_neither_hears_of_a_link_nor_can_hold_both_seats(server, room):
    sam = server.browser()
    sam.post(room, data={"name": "Sam"})
    listening = server.connect(room.removeprefix("/r/"), browser=sam)
    before = listening.state
    secret = secret_for(server.http, room)
    assert listening.sync().state is before
    assert "another seat" in sam.post(f"{room}/seat", data={"secret": secret}).text


def test_a_hot_seat_game_moves_whole(server):
    room = server.http.post("/rooms", data={"mode": "hot_seat", "name": ["A", "B"]}).url.path
    old = server.connect(room.removeprefix("/r/"), browser=server.http)
    old.do("uncover")
    new = server.browser()
    new.post(f"{room}/seat", data={"secret": secret_for(server.http, room)})
    assert old.sync().view["secret"] is None
    assert old.attempt("uncover")["code"] == "not_seated"
    assert server.connect(old.code, browser=new).do("uncover")["view"]["secret"]

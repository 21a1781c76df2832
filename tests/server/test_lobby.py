import pytest

from balance.server.identity.codes import ALPHABET, new_code, read_code


def test_a_room_is_made_and_joined_by_the_documented_names(server):
    made = server.http.post("/api/rooms", json={"game": "duel", "name": "Ana", "options": {}})
    assert (made.status_code, made.json()["seat"]) == (201, 0)
    code = made.json()["code"]
    joined = server.http.post(f"/api/rooms/{code}/join", json={"name": "Sam"})
    assert (joined.status_code, joined.json()["code"], joined.json()["seat"]) == (201, code, 1)
    full = server.http.post(f"/api/rooms/{code}/join", json={"name": "Kim"})
    assert (full.status_code, full.json()["code"]) == (409, "full")

    state = server.connect(code, made.json()["token"]).state
    assert (state["ack"], state["remaining_ms"], state["view"]) == (None, None, None)
    assert state["room"] == {
        "code": code,
        "game": "duel",
        "status": "lobby",
        "you": 0,
        "hot_seat": False,
        "options": {"setup_seconds": 60, "turn_seconds": 120, "helper": True, "head_start": None},
        "players": [
            {
                "seat": 0,
                "name": "Ana",
                "connected": True,
                "bot": False,
                "stand_in": False,
                "ready": False,
                "wins": 0,
            },
            {
                "seat": 1,
                "name": "Sam",
                "connected": False,
                "bot": False,
                "stand_in": False,
                "ready": False,
                "wins": 0,
            },
        ],
    }


def test_opening_the_link_takes_no_seat(server):
    code = server.create()["code"]
    visitor = server.browser()
    assert visitor.head(f"/r/{code}").status_code == 200
    assert "Join" in visitor.get(f"/r/{code}").text
    room = server.connect(code, browser=visitor).room
    assert (room["you"], len(room["players"])) == (None, 1)


@pytest.mark.both_databases
def test_a_double_tap_on_join_takes_one_seat(server):
    code = server.create()["code"]
    sam = server.browser()
    sam.get(f"/r/{code}")
    assert [sam.post(f"/r/{code}", data={"name": "Sam"}).status_code for _ in "12"] == [200, 200]
    assert server.connect(code, browser=sam).room["you"] == 1


def test_the_game_starts_when_all_are_seated_and_ready(server):
    seat = server.create()
    ana = server.connect(seat["code"], seat["token"])
    assert ana.do("ready", step=-5)["room"]["status"] == "lobby"
    sam = server.connect(seat["code"], server.join(seat["code"])["token"])
    server.advance(600)
    assert sam.sync().state["remaining_ms"] is None
    assert sam.do("ready")["remaining_ms"] == 60_000
    assert ana.sync().view["phase"] == "setup"
    assert ana.attempt("ready")["code"] == "illegal"


def test_the_creator_removes_a_wrong_joiner(server):
    ana, sam = server.lobby()
    sam.do("ready", act_id="1")
    assert sam.attempt("remove", seat=0)["code"] == "illegal"
    step = ana.state["step"]
    ana.do("remove", seat=1)
    assert sam.sync().room["you"] is None
    assert any('"not_seated"' in frame for frame in sam.frames)
    assert sam.attempt("ready")["code"] == "not_seated"

    # The newcomer inherits neither the readiness nor the used ids of that seat.
    kim = server.connect(ana.code, server.join(ana.code, "Kim")["token"])
    assert ana.attempt("remove", step=step, seat=1)["code"] == "stale"
    assert ana.do("ready")["room"]["status"] == "lobby"
    assert kim.do("ready", act_id="1")["room"]["status"] == "playing"
    assert ana.sync().attempt("remove", seat=1)["code"] == "illegal"

    old = server.socket(ana.code)
    old.send(type="hello", token=sam.token)
    assert old.receive()["code"] == "bad_token"


def test_a_joiner_can_leave_the_lobby(server):
    ana, sam = server.lobby()
    assert sam.do("remove", seat=1)["room"]["you"] is None
    assert len(ana.sync().room["players"]) == 1
    assert not any('"error"' in frame for frame in sam.frames)


def test_presence_follows_the_sockets(server):
    ana, sam = server.lobby()
    assert ana.sync().room["players"][1]["connected"]
    sam.close()
    ana.until(lambda ana: not ana.room["players"][1]["connected"])


def test_codes_have_no_look_alikes():
    for alike in ["0O", "1IL", "2Z", "5S", "6G", "8B", "UV"]:
        assert len(set(alike) & set(ALPHABET)) <= 1
    codes = {new_code() for _ in range(50)}
    assert len(codes) > 45
    assert all(read_code(code) == code for code in codes)


@pytest.mark.parametrize("typed", ["k7qf2m", " K7Q F2M ", "k7-qf–2m", "Ｋ７ＱＦ２Ｍ", "K7QFZM"])
def test_a_code_is_read_as_people_type_it(typed):
    assert read_code(typed) == "K7QF2M"


def test_a_typed_code_or_a_pasted_link_leads_to_the_room(server):
    code = server.create()["code"]
    typed = f"{code[:3]} - {code[3:]}".lower()
    for path in (
        f"/join?code={typed}",
        f"/r/{typed}",
        f"/join?code={server.url}/r/{code}?from=chat",
    ):
        assert server.http.get(path).url.path == f"/r/{code}"
    assert server.join(typed)["code"] == code


def test_the_invite_names_the_network_address_and_not_loopback(start_server):
    server = start_server(network_url="http://hall.lan:8000")
    page = server.http.post("/rooms", data={"name": "Ana"})
    assert f'value="http://hall.lan:8000{page.url.path}"' in page.text
    assert "only this computer" not in page.text


def test_an_invite_that_cannot_work_elsewhere_says_so(server):
    assert "only this computer" in server.http.post("/rooms", data={"name": "Ana"}).text

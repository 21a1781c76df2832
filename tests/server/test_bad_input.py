import json

import pytest

from balance.engine import Malformed
from balance.server.identity.names import clean_name, distinct_name
from tests.support.remote import ZERO

pytestmark = pytest.mark.both_databases

ASK = {"type": "ask", "mine": "A", "theirs": "A"}


def bad_messages(step):
    def act(**fields):
        return json.dumps({"type": "act", "id": "x", "step": step, "action": ASK} | fields)

    return [
        ("", "malformed", "JSON"),
        ("{", "malformed", "JSON"),
        ("[" * 2000 + "]" * 2000, "malformed", "nested"),
        ('"\\ud800"', "malformed", "JSON"),
        (b"\x00\xff", "malformed", "binary"),
        ("x" * 100_000, "malformed", "at most"),
        ("null", "malformed", '"type"'),
        ("[]", "malformed", '"type"'),
        ('{"type": ["act"]}', "malformed", '"type"'),
        ('{"type": "hello"}', "malformed", "already"),
        ('{"type": "hello", "token": 5}', "malformed", '"token"'),
        (act(id=None), "malformed", '"id"'),
        (act(id=7), "malformed", '"id"'),
        (act(id="x" * 65), "malformed", "64"),
        (act(step=None), "malformed", '"step"'),
        (act(step=str(step)), "malformed", '"step"'),
        (act(step=True), "malformed", '"step"'),
        (act(step=float("nan")), "malformed", '"step"'),
        (act(action=None), "malformed", '"action"'),
        (act(action=["ask"]), "malformed", '"action"'),
        (act(action={"type": {}}), "malformed", '"type"'),
        (act(action={"type": "timeout"}), "malformed", '"type"'),
        (act(action={"type": "remove", "seat": "1"}), "malformed", "whom"),
        (act(action={"type": "guess", "digits": [10**99, 1, 2, 3]}), "illegal", "0 to 9"),
        (act(action={"type": "guess", "digits": [1, 2, 3, 4]}), "illegal", "total 10"),
        (act(action={"type": "lock", "digits": ZERO}), "illegal", "locked"),
        (act(action={"type": "claim"}), "illegal", "3 timeouts"),
    ]


def test_a_bad_message_gets_its_reason_and_changes_nothing(server):
    first, second = server.in_play()
    before = first.state
    heard = len(second.frames)
    for message, code, reason in bad_messages(before["step"]):
        first.socket.send(message)
        error = first.receive()
        assert (error["type"], error["code"]) == ("error", code), message[:80]
        assert reason in error["message"]
    assert all('"pong"' in frame for frame in second.sync().frames[heard:])
    assert second.attempt("ask", mine="A", theirs="A")["code"] == "not_your_turn"
    assert first.do("ask", mine="A", theirs="A")["seq"] == before["seq"] + 1


def test_an_id_may_be_any_text(server):
    first, _ = server.in_play()
    act_id = "\x00\"'<é🙂" * 10
    first.do("ask", act_id=act_id, mine="A", theirs="A")
    server.restart()
    assert server.connect(first.code, first.token).do("claim", act_id=act_id)["ack"] == act_id


def test_only_a_seat_can_act(server):
    first, _ = server.in_play()
    stranger = server.socket(first.code)
    assert stranger.attempt("resign", step=0)["code"] == "not_seated"
    for token in ("", "wrong", server.create()["token"]):
        stranger.send(type="hello", token=token)
        assert stranger.receive()["code"] == "bad_token"
    assert stranger.hello().attempt("resign")["code"] == "not_seated"


def test_moves_before_and_after_a_game_say_so(server):
    ana, _ = server.lobby()
    assert "not started" in ana.attempt("resign")["message"]
    first, _ = server.in_play()
    first.do("resign")
    assert "over" in first.attempt("resign")["message"]


def test_a_socket_to_no_room_is_told_so(server):
    lost = server.socket("AAAAAA")
    lost.send(type="hello")
    assert lost.receive()["code"] == "not_found"
    assert lost.close_code() == 4404


def test_a_bad_request_gets_a_4xx_that_names_the_cause(server):
    def room(**fields):
        return json.dumps({"game": "duel", "name": "Ana"} | fields)

    for body, reason in [
        ("{", "JSON"),
        (b"\xff\xfe{", "cannot be read"),
        ("[" * 5000 + "]" * 5000, "cannot be read"),
        ("[]", "body"),
        ("{}", "name"),
        (room(name=5), "name"),
        (room(name=" \u200b"), "visible"),
        (room(name="\ud800"), "visible"),
        (room(name="x" * 25), "24"),
        (room(name="x" * 20_000), "at most 16,384 bytes"),
        (room(game="chess"), "duel"),
        (room(options=[]), "options"),
        (room(options={"turn_seconds": 0}), "1 to 604800"),
        (room(options={"turn_seconds": 604801}), "1 to 604800"),
        (room(options={"setup_seconds": True}), "setup_seconds"),
        (room(options={"helper": "no"}), "true or false"),
        (room(options={"players": 3}), "2 players"),
        (room(options={"turn\ud800": 5}), "no option"),
    ]:
        headers = {"content-type": "application/json"}
        reply = server.http.post("/api/rooms", content=body, headers=headers)
        assert reply.is_client_error, body[:80]
        assert reply.json().keys() == {"code", "message"}
        assert reason in reply.json()["message"]
    for code in ("AAAAAA", "%00", "x" * 500):
        assert server.http.post(f"/api/rooms/{code}/join", json={"name": "A"}).status_code == 404


def test_a_refused_form_keeps_what_was_typed(server):
    form = {"mode": "hot_seat", "name": ["Ana", "x" * 30], "timers": "quick"}
    page = server.http.post("/rooms", data=form)
    assert page.status_code == 422
    for kept in ("too long", 'value="Ana"', f'value="{"x" * 30}"', 'value="quick" checked'):
        assert kept in page.text
    page = server.http.post(f"/r/{server.create()['code']}", data={"name": "y" * 30})
    assert (page.status_code, "too long" in page.text, "y" * 30 in page.text) == (422, True, True)


@pytest.mark.parametrize("form", [{}, {"name": ["A", "B"]}, {"name": "A", "timers": "x"}])
def test_a_damaged_form_gets_a_page_and_no_room(server, form):
    page = server.http.post("/rooms", data=form)
    assert (page.status_code, page.headers["content-type"][:9]) == (422, "text/html")
    assert "Return to a game" not in server.http.get("/").text


def test_damaged_cookies_are_ignored(server):
    cookies = 'balance_device=%00; balance_preferences="theme=<b>&name=%ff%00&helper"'
    page = server.http.get("/", headers={"cookie": cookies})
    assert 'data-theme="auto"' in page.text


@pytest.mark.parametrize(
    "name",
    [
        "Zoë O’Neil",
        "김민준",
        "李雷",
        "محمد",
        "علی\u200cرضا",
        "שרה",
        "Nguyễn",
        "क्\u200dष",
        "👩🏽\u200d🚀 ❤️",
        "🏳️\u200d🌈" * 24,
        "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f",
        "<b>&\"'{{7}}",
    ],
)
def test_a_name_in_any_script_is_kept(name):
    assert clean_name(name) == name


@pytest.mark.parametrize("name", ["", " \t\n", "\u3164", "\u2800", "\u202e\u200d", "\ufe0f\u0301"])
def test_an_invisible_name_is_refused(name):
    with pytest.raises(Malformed, match="visible"):
        clean_name(name)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Zoë", "Zoë (2)"),
        ("Zoe\u0308", "Zoë (2)"),
        (" Z\u200bo\u202eë\u3164 ", "Zoë (2)"),
        ("ZOË", "ZOË (2)"),
        ("Ｚoë", "Ｚoë (2)"),
        ("Zoe", "Zoe"),
    ],
)
def test_a_twin_name_is_numbered(typed, shown):
    assert distinct_name(clean_name(typed), ["Zoë"]) == shown

"""One device uses up a limit, and nobody else behind its address is refused."""

import pytest

from balance.server.club.rules import night
from balance.server.identity.codes import new_code
from balance.server.web import app
from balance.server.web.http import limits
from balance.server.web.http.limits import Capacity, Rate
from tests.support.remote import ONE, ZERO
from tests.support.venue import Device, sit_down


def nearly_used_up(monkeypatch, name, left):
    """The shared allowance is small, and the reserves are as shipped."""
    monkeypatch.setattr(limits, name, getattr(limits, name)._replace(shared=Rate(left, 0)))


def until_refused(attempt, most=1000):
    """How many tries succeeded."""
    return next(n for n in range(most) if attempt(n) in (429, "rate_limited"))


def stored(server):
    return server.sql("SELECT count(*) FROM events")[0][0]


def phone(server):
    browser = server.browser()
    browser.get("/rules")
    return browser


def test_an_act_that_changes_nothing_stores_nothing(server, venue):
    venue.open_night("Ana", "Sam")
    ana, sam = [each.go_to_game() for each in venue.start_round()[0]]
    ana.do("ready")
    before, seq = stored(server), sam.sync().state["seq"]
    for _ in range(20):
        ana.do("ready"), sam.do("unready")
    assert (stored(server), sam.state["seq"]) == (before, seq)
    sam.do("ready")
    ana.sync().do("draft", digits=ZERO)
    before = stored(server)
    ana.do("draft", digits=ZERO)
    assert stored(server) == before


def test_lifting_or_lowering_a_cover_twice_stores_it_once(server):
    page = server.http.post("/rooms", data={"mode": "hot_seat", "name": ["Ana", "Sam"]})
    screen = server.connect(page.url.path.rpartition("/")[2], browser=server.http)
    before = stored(server)
    for kind in ("cover", "uncover", "uncover"):
        screen.do(kind)
    assert (stored(server), screen.room["you"]) == (before + 1, 0)


def test_an_act_that_changed_nothing_cannot_undo_a_later_one_when_resent(server):
    ana, sam = server.lobby()
    ana.do("unready", act_id="idle")
    ana.do("ready")
    for _ in range(40):
        sam.do("unready")
    ana.do("unready", act_id="idle")
    assert ana.room["players"][0]["ready"]


@pytest.mark.parametrize("filler", ["ready", "draft"])
def test_no_seat_can_fill_the_log_against_another(start_server, monkeypatch, filler):
    monkeypatch.setattr(app, "LONGEST_LOG", 100)
    server = start_server()
    if filler == "ready":
        ana, sam = server.lobby()
        until_refused(lambda n: ana.attempt(("ready", "unready")[n % 2]).get("code"), most=120)
        ana.do("ready"), sam.do("ready")
    else:
        ana, sam = server.in_setup()
        until_refused(lambda n: ana.attempt("draft", digits=(ZERO, ONE)[n % 2]).get("code"), 120)
    server.restart()
    ana, sam = (server.connect(each.code, each.token) for each in (ana, sam))
    if filler == "draft":
        assert ana.attempt("draft", digits=ZERO[::-1])["code"] == "rate_limited"
    sam.do("draft", digits=ZERO)
    sam.do("lock", digits=ONE)
    ana.do("lock", digits=ZERO)
    ana.do("resign")
    sam.do("ready")


def test_a_stranger_who_fills_a_lobby_s_log_leaves_a_seat_that_works(start_server, monkeypatch):
    monkeypatch.setattr(app, "LONGEST_LOG", 20)
    server = start_server()
    made = server.create()
    ana = server.connect(made["code"], made["token"])

    def come_and_go(_):
        return server.connect(ana.code, server.join(ana.code)["token"]).attempt("remove", seat=1)

    until_refused(lambda n: come_and_go(n).get("code"), most=20)
    ana.sync().do("remove", seat=1)
    sam = server.connect(ana.code, server.join(ana.code)["token"])
    sam.do("ready"), ana.do("ready")
    sam.sync().do("draft", digits=ZERO)


def test_a_seat_has_only_so_many_sockets(server):
    hog, opponent = server.in_play()
    for _ in range(limits.SOCKETS_PER_SEAT.shared - 1):
        server.connect(hog.code, hog.token)
    extra = server.socket(hog.code)
    extra.send(type="hello", token=hog.token)
    assert (extra.receive()["code"], extra.close_code()) == ("rate_limited", 1013)
    assert server.connect(hog.code, opponent.token).room["you"] == opponent.room["you"]


def test_players_reconnect_when_silent_sockets_have_every_place(server, venue, monkeypatch):
    monkeypatch.setattr(limits, "SOCKETS_PER_ADDRESS", Capacity(3, 2))
    (member,) = venue.open_night("Ana")
    player, _ = server.in_play()
    for n in range(6):
        server.socket(player.code, additional_headers={"Cookie": f"balance_device={n}"}).ping()
    watcher = server.socket(player.code)
    watcher.send(type="hello")
    assert (watcher.receive()["code"], watcher.close_code()) == ("rate_limited", 1013)
    server.connect(player.code, player.token).do("ask", mine="A", theirs="A")
    member.follow().shows("Ana")


def test_one_device_cannot_take_every_watcher_s_place(server, monkeypatch):
    monkeypatch.setattr(limits, "WATCHERS", Capacity(2, 1))
    code, hog = server.create()["code"], phone(server)
    for _ in range(2):
        server.connect(code, browser=hog)
    with pytest.raises(AssertionError, match="full"):
        server.connect(code, browser=hog)
    assert server.connect(code, browser=phone(server)).room["code"] == code


@pytest.mark.parametrize("name", ["ACTS", "NOTES"])
def test_a_player_is_not_refused_for_another_s_flood(start_server, monkeypatch, name):
    monkeypatch.setattr(limits, "MESSAGES_PER_SOCKET", Rate(1000, 0))
    nearly_used_up(monkeypatch, name, 10)
    server = start_server()
    (hog, _), (player, _) = server.in_setup(), server.in_setup()

    def send(client):
        return client.attempt("draft", digits=ZERO) if name == "ACTS" else client.note(A1="x")

    assert until_refused(lambda _: send(hog).get("code")) >= getattr(limits, name).reserve.burst
    assert send(player)["type"] != "error"


def test_the_same_wrong_code_is_one_guess(server, venue, monkeypatch):
    nearly_used_up(monkeypatch, "WRONG_CODES", 3)
    venue.open_night()
    for path in ("/r/AAAAAA", "/n/CCCCCC") * 20:
        assert server.http.get(path).status_code == 404
    assert server.http.get(venue.check_in_path).status_code == 200


@pytest.mark.parametrize("keeps_cookies", [True, False])
def test_a_guesser_is_slowed_and_a_newcomer_s_scan_works(server, venue, monkeypatch, keeps_cookies):
    nearly_used_up(monkeypatch, "WRONG_CODES", 15)
    venue.open_night()
    right = [f"/r/{server.create()['code']}", venue.check_in_path]

    def guess(n):
        if not keeps_cookies:
            server.http.cookies.clear()
        return server.http.get(f"/{'rn'[n % 2]}/{new_code()}").status_code

    assert until_refused(guess) == 15 + limits.WRONG_CODES.reserve.burst
    for path in right:
        if not keeps_cookies:
            server.http.cookies.clear()
        assert server.http.get(path).status_code == 429
        assert server.browser().get(path, headers={"user-agent": "Safari"}).status_code == 200


def test_made_up_devices_only_double_a_limit(server, monkeypatch):
    nearly_used_up(monkeypatch, "WRONG_CODES", 5)

    def guess(n):
        headers = {"cookie": f"balance_device={n}"}
        return server.http.get(f"/r/{new_code()}", headers=headers).status_code

    assert until_refused(guess) == 10


@pytest.mark.parametrize("name", ["ROOMS", "JOINS", "SLOW_WORK", "CHECK_INS"])
def test_a_phone_that_uses_up_a_limit_is_the_only_one_refused(server, venue, monkeypatch, name):
    nearly_used_up(monkeypatch, name, 30)
    venue.open_night()
    venue.open_to_all()
    code = server.create()["code"]
    request = {
        "ROOMS": lambda browser: browser.post("/api/rooms", json={"name": "A"}),
        "JOINS": lambda browser: browser.post(f"/api/rooms/{code}/join", json={"name": "A"}),
        "SLOW_WORK": lambda browser: browser.get("/club/standings.csv"),
        "CHECK_INS": lambda browser: browser.post("/club/me", data={"secret": "x"}),
    }[name]
    hog = phone(server)
    assert until_refused(lambda _: request(hog).status_code) >= 30
    assert request(phone(server)).status_code != 429


@pytest.mark.parametrize("leaving", ["withdrawn", "sat_out"])
def test_one_phone_cannot_fill_a_night_with_names(venue, monkeypatch, leaving):
    monkeypatch.setattr(night, "MOST_PLAYERS", 13)
    venue.open_night("Ana", "Sam")
    venue.start_round()
    prankster = Device(venue).scan()

    def come_and_go(n):
        reply = prankster.attempt(venue.check_in_path, name=f"Prank {n}")
        prankster.attend(leaving)
        return reply.status_code

    assert until_refused(come_and_go) == limits.NEW_NAMES.reserve.burst
    venue.arrive("Latecomer")
    assert venue.id_of("Latecomer") in venue.view.night.available


def test_those_who_withdrew_or_were_erased_leave_their_places(venue, monkeypatch):
    monkeypatch.setattr(night, "MOST_PLAYERS", 4)
    venue.open_night("Ana", "Sam")
    sit_down(venue.start_round()[0])
    gone, _ = venue.arrive("Gone"), venue.arrive("Erased")
    assert Device(venue).scan().attempt(venue.check_in_path, name="Fifth").status_code == 409
    gone.attend("withdrawn")
    venue.organiser.post(f"/club/console/members/{venue.id_of('Erased')}", action="erase")
    venue.arrive("Kim"), venue.arrive("Lee")
    back = gone.attempt(f"{venue.check_in_path}/attendance", status="in")
    assert (back.status_code, "is full" in back.text) == (409, True)


def test_a_member_who_keeps_sitting_out_is_the_only_one_refused(venue):
    ana, sam = venue.open_night("Ana", "Sam")
    path = f"{venue.check_in_path}/attendance"
    until_refused(lambda n: ana.attempt(path, status=("sat_out", "in")[n % 2]).status_code, 50)
    sam.attend("sat_out")

"""Who may be whom: organisers' links, members' names and devices, and the roster."""

import html
import pkgutil
import re
from importlib import import_module

import pytest
from fastapi import APIRouter

from balance.server.web import club
from tests.support.process import run_balance
from tests.support.remote import ZERO
from tests.support.venue import Device, sit_down, win

CONSOLE_ROUTES = [
    (method, re.sub(r"{\w+}", "1", route.path))
    for module in pkgutil.iter_modules(club.__path__, f"{club.__name__}.")
    for router in vars(import_module(module.name)).values()
    if isinstance(router, APIRouter)
    for route in router.routes
    if route.path.startswith("/club/console")
    for method in route.methods
]


def claim_number(phone):
    return re.search(r'id="claim-number">(\d+)', phone.get(phone.venue.check_in_path).text)[1]


def member_link_secret(phone):
    return re.search(r"/club/me#([\w-]+)", html.unescape(phone.post("/club/device").text))[1]


def edit(venue, member, action, **form):
    path = f"/club/console/members/{venue.id_of(member)}"
    return venue.organiser.attempt(path, action=action, **form)


def test_a_server_shows_no_club_until_it_has_one(server):
    assert "/club" not in server.http.get("/").text
    reply = server.http.get("/club")
    assert (reply.status_code, "Start Balance" in reply.text) == (404, True)


def test_every_console_route_refuses_a_player_and_changes_nothing(venue):
    ana, _ = venue.open_night("Ana", "Sam")
    venue.start_round()
    before = venue.view
    form = {"result": "first", "paused": True, "action": "erase", "status": "withdrawn"}
    assert len(CONSOLE_ROUTES) >= 29
    for method, path in CONSOLE_ROUTES:
        reply = ana.get(path) if method == "GET" else ana.attempt(path, **form)
        assert reply.status_code == 403, path
    feed = ana.feed("console")
    feed.send(type="hello")
    assert (feed.close_code(), feed.frames) == (4404, [])
    assert venue.view == before


@pytest.mark.slow
def test_the_command_prints_a_link_and_revokes_it_beside_a_running_server(server, venue):
    venue.open_night()
    printed = run_balance("club", "link", "--database", server.database, "--public-url", server.url)
    address, _, key = printed.stdout.strip().partition("#")
    assert address == f"{server.url}/club/sign-in"
    second = Device(venue)
    second.post("/club/sign-in", secret=key)
    feed = second.follow("console")

    assert "revoked: 2" in run_balance("club", "revoke", "--database", server.database).stdout
    for device in (venue.organiser, second):
        assert device.get("/club/console").status_code == 403
    assert feed.close_code() == 4404
    for secret in (key, ""):
        assert Device(venue).attempt("/club/sign-in", secret=secret).status_code == 403


def test_signing_out_leaves_the_device_a_player(venue):
    venue.open_night()
    venue.organiser.check_in("Ana").post("/club/sign-out")
    assert venue.organiser.get("/club/console").status_code == 403
    assert "You are checked in" in venue.organiser.reads(venue.check_in_path)


def test_a_device_is_remembered_from_night_to_night(venue):
    ana, _ = venue.open_night("Ana", "Sam", rounds=1)
    win(sit_down(*venue.start_round()), 0)
    venue.until_results()
    last_week = venue.check_in_path
    venue.open_night()
    assert "Welcome back, Ana" in ana.reads(last_week)
    assert "You are checked in" in ana.check_in().reads(venue.check_in_path)
    assert venue.check_in_path not in Device(venue).get(last_week).text


@pytest.mark.both_databases
@pytest.mark.parametrize("typed", ["Ana", " ana ", "ANA", "Аna", "An\u200ba"])
def test_typing_a_members_name_gives_nothing(venue, typed):
    venue.open_night("Ana", "Sam")
    venue.open_to_all()
    eve = Device(venue).check_in(typed)
    assert "Show this to the organiser" in eve.reads(venue.check_in_path)
    sit_down(*venue.start_round())
    assert [line.name for line in venue.view.lines] == ["Ana", "Sam"]
    assert eve.enter(venue.view.tables[0].board.room_code).room["you"] is None
    assert eve.attempt(f"{venue.check_in_path}/attendance", status="withdrawn").status_code == 403
    assert eve.attempt("/club/device").status_code == 403


def test_no_device_is_approved_for_a_member_who_is_at_their_game(venue):
    venue.open_night("Ana", "Sam")
    sit_down(*venue.start_round())
    path = f"/club/console/claims/{claim_number(Device(venue).check_in('Ana'))}"
    reply = venue.organiser.attempt(path, member=venue.id_of("Ana"), approved=True)
    assert "playing on another device" in reply.json()["message"]


def test_a_claim_lapses_after_half_an_hour(server, venue):
    venue.open_night("Ana")
    path = f"/club/console/claims/{claim_number(Device(venue).check_in('Ana'))}"
    server.advance(1801)
    assert "too old" in venue.organiser.attempt(path, member=1, approved=True).text
    venue.organiser.post(path, member=1, approved=False)
    assert venue.view.claims == ()


@pytest.mark.both_databases
def test_the_organiser_approves_one_device_and_refuses_another(venue):
    venue.open_to_all()
    venue.open_night("Ana", "Sam")
    (board,) = venue.start_round()
    old_game, opponent = sit_down(board)
    old_game.close()
    opponent.until(lambda client: not client.room["players"][0]["connected"])
    name = board[0].name
    new, impostor = (Device(venue).check_in(name) for _ in range(2))
    numbers = claim_number(new), claim_number(impostor)
    assert all(number in venue.organiser.reads("/club/console") for number in numbers)

    for number, approved in zip(numbers, (True, False), strict=True):
        path = f"/club/console/claims/{number}"
        venue.organiser.post(path, member=venue.id_of(name), approved=approved)
    assert new.go_to_game().view["secret"] == ZERO
    old_game = board[0].enter(old_game.room["code"])
    assert (old_game.view["secret"], old_game.attempt("resign")["code"]) == (None, "not_seated")
    assert "Check in for tonight" in impostor.reads(venue.check_in_path)
    assert f"Moved {name} to another device" in new.reads(venue.record)


@pytest.mark.both_databases
def test_a_members_link_moves_them_until_they_make_another(venue):
    ana, sam = venue.open_night("Ana", "Sam")
    replaced, secret = member_link_secret(ana), member_link_secret(ana)
    tablet = Device(venue)
    for wrong in (replaced, ""):
        assert tablet.attempt("/club/me", secret=wrong).status_code == 403
    assert "Sam is playing on this device" in sam.attempt("/club/me", secret=secret).text
    tablet.post("/club/me", secret=secret)
    assert "You are checked in" in tablet.reads(venue.check_in_path)
    assert "Check in for tonight" in ana.reads(venue.check_in_path)


def test_a_new_name_reaches_a_game_in_play(venue):
    venue.open_night("Ana", "Sam")
    first, _ = sit_down(*venue.start_round())
    assert "Another member is called Sam" in edit(venue, "Ana", "rename", name="SAM").text
    assert edit(venue, "Ana", "rename", name="<b>Anna</b>").is_success
    assert "<b>Anna</b>" in [player["name"] for player in first.sync().room["players"]]
    for path in (
        "/club/console",
        venue.record,
        f"{venue.check_in_path}/projector",
        "/club/members/1",
    ):
        assert "&lt;b&gt;Anna" in (page := venue.organiser.get(path).text)
        assert "<b>Anna" not in page


def test_a_removed_member_is_unpaired_and_their_name_stays_theirs(venue):
    ana, *_ = venue.open_night("Ana", "Sam", "Kim")
    edit(venue, "Ana", "remove")
    assert "Show this to the organiser" in ana.check_in("Ana").reads(venue.check_in_path)
    assert [{phone.name for phone in board} for board in venue.start_round()] == [{"Sam", "Kim"}]


def test_an_erased_member_leaves_their_games_and_no_name(server, venue, tmp_path):
    gone, sam = venue.open_night("Zebedee", "Sam", rounds=1)
    players = sit_down(*venue.start_round())
    room = f"/r/{players[0].room['code']}"
    win(players, 0)
    venue.until_results()
    venue.order("/rounds/1/boards/1/correct", result="draw")
    assert edit(venue, "Zebedee", "erase").is_success
    server.until_quiet()

    reviews = room, f"{room}/games/1", f"{room}/games/1.json"
    for path in (*reviews, venue.check_in_path, venue.record, "/club/members/2", "/club/games.csv"):
        assert "Former member" in (text := sam.reads(path)), path
        assert "Zebedee" not in text
    assert gone.get("/club/device").status_code == 403
    assert "Zebedee" not in str([server.sql(f"SELECT * FROM {t}") for t in ("members", "seats")])
    for file in tmp_path.glob("*.sqlite3*"):  # Not its backups.
        assert b"Zebedee" not in file.read_bytes()


def test_a_wrong_code_checks_nobody_in(venue):
    venue.open_night()
    for path in ("/n/AAAAAA", "/n/nonsense"):
        assert Device(venue).attempt(path, name="Eve").status_code == 404
    assert venue.check_in_path not in Device(venue).get("/club/tonight").text
    assert venue.view.names == {}


def test_the_home_pages_code_box_takes_a_nights_code(venue):
    venue.open_night()
    assert "Check in for tonight" in Device(venue).reads(
        f"/join?code={venue.check_in_path[3:].lower()}"
    )


def test_a_phone_that_blocks_cookies_is_told_so_and_makes_no_member(venue):
    venue.open_night()
    assert 'name="cookie"' in Device(venue).get(venue.check_in_path).text
    refused = Device(venue).attempt(venue.check_in_path, name="Bo", cookie="needed")
    assert (refused.status_code, "blocking cookies" in refused.text) == (403, True)
    assert venue.view.names == {}

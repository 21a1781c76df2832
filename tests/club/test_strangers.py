"""What someone who is neither a member nor an organiser can learn of a club's names."""

import re
from itertools import product

import pytest
from fastapi.routing import APIRoute, iter_route_contexts
from websockets import ConnectionClosed

from balance.server.web.club.screens import KINDS
from tests.support.venue import Device, Venue, sit_down, text_of, win

ON_THE_ROSTER = "Rosalind Québec"
UNPLAYED = ["Forfeiter", "Sitter", "Latecomer", "Luckyman", "Waiter"]
PLAYED = ["Anastasia", "Samuel"]
HIDDEN = [*UNPLAYED, "Québec"]


def addresses(server, venue):
    """Every route that answers a GET, with each value that means something in this club."""
    rooms = [code for (code,) in server.sql("SELECT code FROM rooms")]
    values = {
        "code": [venue.view.night.code, *rooms],
        "night_id": [1, 2],
        "member": venue.view.names,
        "member_id": venue.view.names,
    }
    for route in iter_route_contexts(server.app.routes):
        if isinstance(route.original_route, APIRoute) and "GET" in route.methods:
            fields = re.findall(r"{(\w+)}", route.path)
            for chosen in product(*(values.get(field, [1]) for field in fields)):
                yield route.path.format(**dict(zip(fields, chosen, strict=True)))


def first_frame(socket, **hello):
    socket.send(type="hello", **hello)
    try:
        return str(socket.receive())
    except ConnectionClosed:
        return ""
    finally:
        socket.close()


def all_that_is_shown(server, venue):
    """By where: pages, downloads, sockets, and the answers to near names at check-in."""
    stranger, door = Device(venue), venue.check_in_path
    shown = {path: stranger.get(path).text for path in addresses(server, venue)}
    assert {"/club/nights/1/places/1", "/club/members/1", f"{door}/projector"} <= shown.keys()
    for kind in KINDS:
        shown[f"{kind} socket"] = first_frame(stranger.feed(kind))
    for (code,), html in product(server.sql("SELECT code FROM rooms"), (False, True)):
        shown[f"{code} socket {html}"] = first_frame(server.socket(code), html=html)
        shown[f"{code} join"] = stranger.submit(f"/r/{code}", name="Eve").text
    for typed in ("rosalind quebec", "Rosalind", "waiter", "forfeiter junior"):
        for answer in ({}, {"new": False}):
            shown[f"{typed} {answer}"] = stranger.attempt(door, name=typed, **answer).text
        shown[f"{typed} page"] = stranger.submit(door, name=typed).text
        shown[f"{typed} claim"] = stranger.get(door).text + first_frame(stranger.feed())
        stranger = Device(venue).scan()
    venue.organiser.post("/club/console/refuse-claims")
    return shown


def pair(venue, one, other):
    """Puts these two on one board of the proposed round."""
    one, other = venue.id_of(one), venue.id_of(other)
    if one not in venue.view.table_of:
        one, other = other, one
    (rival,) = set(venue.view.table_of[one].board.players) - {one}
    if rival != other:
        venue.order(f"/rounds/{venue.view.night.round + 1}/swap", one=rival, other=other)


def moments(server, venue):
    """Two nights in which only two people ever play. The others win, lose and sit out unplayed."""
    venue.organiser.post("/club/console/members", name=ON_THE_ROSTER)
    venue.open_night(*PLAYED, "Forfeiter", "Luckyman", "Waiter", "Sitter", rounds=2)
    venue.phones["Sitter"].attend("sat_out")
    venue.order("/pair")
    pair(venue, *PLAYED)
    pair(venue, "Forfeiter", "Luckyman")
    yield "paired"
    boards = venue.start_round()
    venue.arrive("Latecomer")
    venue.order(f"/players/{venue.id_of('Latecomer')}", status="sat_out")
    venue.phones["Luckyman"].go_to_game().do("ready")
    players = sit_down(next(board for board in boards if board[0].name in PLAYED))
    yield "playing"
    win(players, 0)
    server.advance(180)
    venue.until_results()
    venue.order("/finish")
    server.until_quiet()
    yield "final"
    venue.open_night("Anastasia", "Forfeiter", "Waiter", "Sitter", format="knockout")
    venue.start_round()
    venue.phones["Anastasia"].go_to_game().do("ready")
    server.advance(180)
    venue.until_results()
    yield "knockout"


@pytest.mark.both_databases
@pytest.mark.slow
@pytest.mark.parametrize("is_open", [False, True])
def test_no_route_names_someone_whom_a_stranger_may_not_see(start_server, is_open):
    server = start_server(rate_limit=False)
    venue = Venue(server.url, server.database)
    with venue.open:
        if is_open:
            venue.open_to_all()
        hidden = HIDDEN if is_open else HIDDEN + PLAYED
        for moment in moments(server, venue):
            shown = all_that_is_shown(server, venue)
            leaks = [(where, name) for where in shown for name in hidden if name in shown[where]]
            assert not leaks, moment
    if is_open:
        for where in (
            *("/club", "/club/standings.csv", "/club/games.csv", "/club/seasons/1"),
            *(
                "/club/members/2",
                "/club/nights/1",
                "/club/nights/2/bracket.csv",
                "projector socket",
            ),
        ):
            assert "Anastasia" in shown[where], where


def test_a_new_club_is_for_members_and_says_how_to_get_in(venue):
    (ana,) = venue.open_night("Ana")
    stranger = Device(venue)
    for path in ("/club", "/club/tonight", venue.record, "/club/standings.csv"):
        reply = stranger.get(path)
        assert (reply.status_code, "scan the QR code" in reply.text) == (403, True)
        assert "Ana" in ana.reads(path)
    refused = stranger.get(f"{venue.check_in_path}/projector")
    assert (refused.status_code, "make an invitation" in refused.text) == (403, True)
    assert "1 checked in" in venue.organiser.reads(f"{venue.check_in_path}/projector")
    assert "Check in for tonight" in stranger.follow().text
    assert "Ana" in stranger.check_in("Sam").reads("/club")


def test_an_open_club_names_a_player_from_their_first_game_on(server, venue):
    venue.open_to_all()
    venue.open_night("Ana", "Sam", rounds=2)
    stranger = Device(venue)
    projector = stranger.follow("projector").shows("2 checked in")
    assert "2 members" in stranger.reads("/club")
    assert "listed once they have played" in stranger.reads(venue.record)
    (board,) = venue.start_round()
    room = f"/r/{venue.view.tables[0].board.room_code}"
    projector.shows("New player")
    assert "has not begun" in text_of(stranger.get(room).text)
    players = sit_down(board)
    projector.shows("Ana")
    assert "Ana" in stranger.reads(room)
    win(players, 0)
    venue.until_results()
    venue.start_round()
    assert "Ana" in stranger.reads(f"/r/{venue.view.tables[0].board.room_code}")


def test_signing_out_does_not_end_in_a_refusal(venue):
    assert venue.organiser.submit("/club/sign-out").is_success

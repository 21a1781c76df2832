"""What the projector is sent. How it looks is in tests/browser/test_projector.py."""

import pytest

from balance.server.club.featuring import REVEAL_MS
from tests.server.test_hidden_information import turns, two_stories
from tests.support.venue import Device, Venue, sit_down, text_of, win

NAMES = ["Ana", "Sam", "Kim", "Jun", "Lou", "Bea"]


def until_featured(server, projector, text):
    server.advance(1)
    projector.until(lambda it: text in text_of(it.regions.get("hands", "")))


def test_it_follows_the_top_board_in_play_unless_the_organiser_chooses(server, venue):
    venue.open_night(*NAMES, rounds=1)
    first, second, third = venue.start_round()
    projector = venue.organiser.follow("projector").shows("Board 1 Waiting for the players")
    games = {2: sit_down(second), 3: sit_down(third)}
    until_featured(server, projector, "Board 2 Turn 1")
    games[1] = sit_down(first)
    until_featured(server, projector, "Board 1 Turn 1")
    assert projector.state["remaining_ms"] == 119_000

    venue.order("/rounds/1/featured", board=3)
    games[3][0].do("ask", mine="AB", theirs="CD")
    until_featured(server, projector, "Board 3 Turn 2")
    assert f"{third[0].name}’s A+B is" in text_of(projector.regions["weighing"])
    assert "digit" not in projector.regions["hands"]
    games[3][1].sync().do("resign")
    projector.shows(f"{third[0].name} wins")
    assert projector.regions["hands"].count('class="digit"') == 8

    server.advance(REVEAL_MS / 1000)
    until_featured(server, projector, "Board 1")
    win(games[2], 0), win(games[1], 0)
    venue.until_results()
    assert "podium" not in projector.shows(f"{first[0].name} wins").regions
    server.advance(REVEAL_MS / 1000)
    projector.until(lambda it: "podium" in it.regions)


def test_it_follows_the_club_from_night_to_night(server, venue):
    server.network_urls.append("http://192.0.2.7:8000")
    server.advance(60)
    waiting = venue.organiser.reads("/club/projector")
    assert "Check-in has not opened yet" in waiting
    venue.open_night("Ana", "Sam", rounds=1)
    venue.open_to_all()
    guest, old = Device(venue), f"{venue.check_in_path}/projector"
    projector, strangers = venue.organiser.follow("projector"), guest.follow("projector")
    venue.play_round()
    venue.open_night("Ana")
    assert strangers.close_code() == 4404
    assert venue.check_in_path not in "".join(strangers.frames)
    assert venue.check_in_path in projector.shows("1 checked in").regions["door"]
    assert "Scan to check in" in venue.organiser.reads(old)
    assert guest.get(old).status_code == guest.get("/club/projector").status_code == 403
    venue.order("/finish")  # It is called off.
    projector.shows("Final standings")


def watch(server, story):
    """What the projector shows after each move. Only the night's code and address are left out."""
    venue = Venue(server.url, server.database)
    with venue.open:
        venue.open_night("Ana", "Sam", rounds=1)
        venue.order("/pair")
        if venue.view.proposal[0].names[0] != "Ana":
            venue.order("/rounds/1/swap", one=1, other=2)
        players = [phone.go_to_game() for phone in venue.start_round()[0]]
        projector, seen = venue.organiser.follow("projector"), []
        for player in players:
            player.do("ready")
        for player, hidden in zip(players, story.seats, strict=True):
            for draft in hidden.drafts:
                player.until(lambda client: client.view).do("draft", digits=draft)
            player.do("lock", digits=hidden.secret)
        for turn, (seat, move) in enumerate(turns(story), 2):
            players[seat].sync().do(move.pop("type"), **move)
            until_featured(server, projector, f"Turn {turn}")
            regions = {name: html for name, html in projector.regions.items() if name != "door"}
            code = venue.view.night.code
            seen.append(repr((regions, projector.state["remaining_ms"])).replace(code, "CODE"))
        return seen


@pytest.mark.parametrize("seed", range(2))
def test_two_games_that_differ_only_in_what_is_hidden_look_the_same(start_server, tmp_path, seed):
    one, other = (
        watch(start_server(tmp_path / f"{number}.sqlite3"), story)
        for number, story in enumerate(two_stories(seed, known_seat=None))
    )
    assert one == other

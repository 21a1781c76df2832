"""The Balance in a room: over sockets, with bots, on one screen, and for those who leave."""

import json
from random import Random

import pytest

from balance.engine.catalog import GAMES
from balance.engine.coop import DECK, Coop
from balance.server.web.games.coop.choices import choices
from tests.support.coop import TO_FIVES, dearest_move, make, quiet_move, sit_down, winning_deck


@pytest.fixture
def server(start_server, rig_deal):
    rig_deal(first=0)
    return start_server(bot_delay_seconds=0)


def one_screen(server, *names):
    browser = server.browser()
    form = {"mode": "hot_seat", "name": names, "players": len(names)}
    code = browser.post("/coop", data=form).raise_for_status().url.path.removeprefix("/r/")
    return server.connect(code, browser=browser)


@pytest.mark.parametrize("size", [2, 3, 4])
def test_a_team_wins_through_a_restart_and_plays_again(server, rig_deal, size):
    rig_deal(first=0, shuffle=winning_deck(size))
    players = sit_down(server, size)
    assert players[0].view["hand"] == [1, 2, 3, 5, 6]
    for turn, move in enumerate(TO_FIVES):
        if turn == 3:
            server.restart()
            players = [server.connect(player.code, player.token) for player in players]
        make(players[turn % size], move)
    view = server.connect(players[0].code).view
    assert (view["phase"], view["turn"], view["won"], view["hand"]) == ("over", None, True, None)
    assert view["history"][0] == {"seat": 0, **TO_FIVES[0].to_json(), "burned": []}

    review = f"/r/{players[0].code}/games/1"
    assert "Turn 7 of 7" in server.http.get(review).text
    assert server.http.get(f"{review}.json").json()["view"] == view
    for player in players:
        player.do("ready")
    assert players[0].sync().view["history"] == []
    assert [player["wins"] for player in players[0].room["players"]] == [1] * size


@pytest.mark.parametrize("options", [{"players": 1}, {"players": 5}, {"players": "3"}])
def test_a_table_has_two_to_four_seats(server, options):
    reply = server.http.post("/api/rooms", json={"game": "coop", "name": "A", "options": options})
    assert (reply.status_code, reply.json()["message"]) == (422, "players must be from 2 to 4.")


def test_the_timer_is_off_unless_asked_for_and_then_plays_the_quietest_move(server):
    assert sit_down(server, setup_seconds=None)[0].state["remaining_ms"] is None
    ana, _ = sit_down(server, turn_seconds=40)
    expected = quiet_move(ana.view).to_json()
    server.advance(40)
    (played,) = ana.until(lambda client: client.view["history"]).view["history"]
    assert (expected | {"timed_out": True}).items() <= played.items()


def test_anyone_may_end_a_lost_game_and_nobody_a_live_one(server):
    players = sit_down(server, 3)
    assert "can still be won" in players[0].attempt("concede")["message"]
    while not (view := players[0].sync().view)["can_concede"]:
        make(mover := players[view["turn"]], dearest_move(mover.sync().view))
    waiting = players[view["turn"] - 1].sync()
    assert waiting.do("concede")["view"]["won"] is False


@pytest.mark.both_databases
def test_bots_play_a_whole_game_beside_a_person(server):
    (ana,) = sit_down(server, bots=3, people=1)
    assert [player["name"] for player in ana.room["players"][1:3]] == ["Bot", "Bot (2)"]
    while ana.until(lambda client: client.view["turn"] in (0, None)).view["turn"] == 0:
        make(ana, quiet_move(ana.view))
    assert {turn["seat"] for turn in ana.view["history"]} == {0, 1, 2, 3}


def test_a_bot_stands_in_for_a_player_who_left_until_they_are_back(server):
    ana, sam = sit_down(server)
    assert "is connected" in ana.attempt("stand_in", seat=1)["message"]
    make(ana, quiet_move(ana.view))
    sam.close()
    ana.until(lambda client: not client.room["players"][1]["connected"])
    assert "has to stay" in ana.attempt("stand_in")["message"]
    ana.do("stand_in", seat=1)
    ana.until(lambda client: client.view["turn"] == 0)
    assert "has to stay" in ana.attempt("stand_in")["message"]
    assert ana.attempt("take_back", seat=1)["code"] == "illegal"

    server.restart()
    ana = server.connect(ana.code, ana.token)
    assert ana.room["players"][1].items() >= {"name": "Sam", "bot": True, "stand_in": True}.items()
    sam = server.connect(sam.code, sam.token)
    ana.sync()
    make(ana, quiet_move(ana.view))
    server.until_quiet()
    assert (sam.sync().view["turn"], sam.room["players"][1]["bot"]) == (1, False)
    make(sam, quiet_move(sam.view))


def test_a_seat_has_one_player_at_a_time(start_server, rig_deal):
    rig_deal(first=0)
    server = start_server(bot_delay_seconds=5)
    ana, sam = sit_down(server)
    for player in (ana, sam):
        make(player, quiet_move(player.sync().view))
    ana.sync().do("stand_in")
    page = server.connect(ana.code, ana.token, html=True).frames[0]
    assert ("A bot is playing for you" in page, "Your turn" in page) == (True, False)
    assert "Take your seat back" in ana.attempt("discard", cards=ana.view["hand"][:2])["message"]
    ana.do("take_back")
    server.advance(5)
    server.until_quiet()
    assert ana.sync().view["turn"] == 0
    ana.do("stand_in")
    server.advance(5)
    ana.until(lambda client: client.view["turn"] == 1)


def test_a_rematch_need_not_wait_for_someone_who_left(server, rig_deal):
    rig_deal(first=0, shuffle=winning_deck(2))
    ana, sam = players = sit_down(server)
    for turn, move in enumerate(TO_FIVES):
        make(players[turn % 2], move)
    sam.close()
    ana.until(lambda client: not client.room["players"][1]["connected"]).do("ready")
    assert ana.do("stand_in", seat=1)["room"]["status"] == "playing"


def test_no_bot_stands_in_at_a_duel(server):
    first, _ = server.in_play()
    assert "cannot play for someone else" in first.attempt("stand_in")["message"]


@pytest.mark.both_databases
def test_one_screen_never_shows_a_bots_cards(start_server, rig_deal):
    rig_deal(first=1)
    server = start_server(bot_delay_seconds=5)
    screen = one_screen(server, "", "Ana", "", "Sam")
    assert [player["bot"] for player in screen.room["players"]] == [True, False, True, False]
    make(screen, quiet_move(screen.do("uncover")["view"]))
    assert screen.view["hand"] is None
    assert "cards stay hidden" in screen.attempt("uncover")["message"]
    server.advance(5)
    screen.until(lambda client: client.view["turn"] == 3).do("uncover")
    assert screen.room["you"] == 3
    screen.do("stand_in", seat=3)
    assert screen.view["hand"] is None
    assert screen.do("take_back", seat=3)["room"]["players"][3]["bot"] is False


def test_one_person_on_a_screen_needs_no_cover_and_none_is_refused(server):
    assert len(one_screen(server, "", "Ana").view["hand"]) == 5
    reply = server.browser().post("/coop", data={"mode": "hot_seat", "name": [" ", ""]})
    assert (reply.status_code, "at least one name" in reply.text) == (422, True)


@pytest.mark.parametrize("seed", range(10))
def test_the_page_is_offered_every_kind_of_move_and_its_true_cost(seed):
    rng = Random(seed)
    game = Coop.dealt(rng.sample(DECK, 90))
    while (seat := game.turn) is not None:
        view, offered = game.view(seat), set()
        for pair in json.loads(json.dumps(choices(view))).values():
            for choice in [pair["discard"], *(c for on in pair["on"].values() for c in on)]:
                move = GAMES["coop"].parse_action(choice["action"])
                assert choice["cost"] == len(game.play(seat, move).history[-1].burned)
                offered.add((move.type, move.spent))
        assert offered >= {(move.type, move.spent) for move in view.moves()}
        game = game.play(seat, rng.choice(view.moves()))


def test_a_stand_ins_moves_are_shown_as_a_bots_and_the_download_never_changes(server, rig_deal):
    rig_deal(first=0, shuffle=winning_deck(2))
    ana, sam = sit_down(server)
    make(ana, quiet_move(ana.view))
    sam.close()
    ana.until(lambda client: not client.room["players"][1]["connected"]).do("stand_in", seat=1)
    server.advance(3)
    ana.until(lambda client: client.view["turn"] == 0)
    page = server.connect(sam.code, sam.token, html=True).state["html"]
    assert "A bot played your last turn" in page["notices"]
    assert page["history"].count("A bot, for you:") == 1

    players = [ana, sam := server.connect(sam.code, sam.token)]
    while (turn := ana.sync().view["turn"]) is not None:
        make(players[turn], dearest_move(players[turn].sync().view))
    review = f"/r/{ana.code}/games/1"
    download = server.http.get(f"{review}.json").json()
    assert (download["stand_in_turns"], download["players"][1]["bot"]) == ([2], None)
    assert server.http.get(review).text.count("A bot, for") == 1
    sam.do("stand_in")
    assert server.http.get(f"{review}.json").json() == download


@pytest.mark.both_databases
def test_a_teammate_who_is_connected_but_idle_can_be_stood_in_for_after_two_minutes(server):
    mover, waiting = sorted(sit_down(server), key=lambda p: p.room["you"] != p.view["turn"])
    server.advance(119)
    assert "is connected" in waiting.attempt("stand_in", seat=mover.room["you"])["message"]
    page = server.connect(waiting.code, waiting.token, html=True).state["html"]
    assert 'data-shows-in="1000"' in page["notices"]
    server.advance(1)
    assert "is connected" in mover.attempt("stand_in", seat=waiting.room["you"])["message"]
    waiting.do("stand_in", seat=mover.room["you"])

"""The key test, for The Balance: other hands and the deck's order change, and no byte does."""

from random import Random

import pytest

from balance.engine.coop import DECK, Coop, Options
from tests.support.coop import make
from tests.support.observer import Observer

TURNS = 9


def two_shuffles(seed, players, viewer):
    """And moves that both allow. Only the cards that `viewer` gets to see keep their places."""
    rng = Random(seed)
    shuffle = rng.sample(DECK, len(DECK))
    game, moves = Coop.dealt(shuffle, 0, Options(players)), []
    places = list(range(len(DECK)))
    hands = [[places.pop(0) for _ in range(5)] for _ in range(players)]
    for turn in range(TURNS):
        hand = hands[turn % players]
        moves.append(
            move := min(rng.choices(game.view(game.turn).moves(), k=3), key=lambda m: m.cost)
        )
        game = game.play(game.turn, move)
        for card in move.spent:
            hand.remove(next(place for place in hand if shuffle[place] == card))
        hand += places[move.cost : move.cost + 2]
        del places[: move.cost + 2]
    unseen = places + [p for seat, hand in enumerate(hands) if seat != viewer for p in hand]
    twin = list(shuffle)
    for place, source in zip(unseen, rng.sample(unseen, len(unseen)), strict=True):
        twin[place] = shuffle[source]
    assert any(twin[place] != shuffle[place] for hand in hands for place in hand)
    return (shuffle, twin), moves


def observe_online(server, rig_deal, shuffle, moves, size, viewer):
    rig_deal(first=0, shuffle=shuffle)
    browsers = {seat: server.browser() for seat in (*range(size), None)}
    made = browsers[0].post("/coop", data={"name": "Ana", "players": size})
    code = made.url.path.removeprefix("/r/")
    for seat in range(1, size):
        browsers[seat].post(f"/r/{code}", data={"name": f"Friend {seat}"})
    players = [server.connect(code, browser=browsers[seat]) for seat in range(size)]
    observer = Observer(server, code, browsers[viewer])
    for player in players:
        player.do("ready")
        observer.look()
    for turn, move in enumerate(moves):
        if viewer != turn % size:  # Errors must not tell what the player to move holds.
            observer.sockets[0].attempt("discard", act_id="early", cards=[9, 9])
        observer.sockets[0].attempt("concede", act_id="hasty")
        make(players[turn % size], move)
        observer.look()
    return observer.transcript()


def observe_cover(server, rig_deal, shuffle, moves):
    rig_deal(first=0, shuffle=shuffle)
    browser = server.browser()
    form = {"mode": "hot_seat", "name": ["Ana", "Sam", "Kim"], "players": 3}
    code = browser.post("/coop", data=form).url.path.removeprefix("/r/")
    observer = Observer(server, code, browser)
    screen = server.connect(code, browser=browser)
    for move in moves:
        screen.do("uncover")
        observer.look()
        make(screen, move)
        observer.look()
    return observer.transcript()


@pytest.mark.parametrize("viewer", [0, 1, None], ids=["seat 0", "seat 1", "watcher"])
@pytest.mark.parametrize("size", [2, 3, 4])
@pytest.mark.slow
def test_a_viewer_gets_the_same_bytes_whatever_is_hidden_from_them(server, rig_deal, size, viewer):
    shuffles, moves = two_shuffles(size, size, viewer)
    one, other = (observe_online(server, rig_deal, s, moves, size, viewer) for s in shuffles)
    assert one == other
    assert f"Turn {TURNS}" in one[-2]


def test_a_hot_seat_cover_has_the_same_bytes_whatever_is_under_it(server, rig_deal):
    shuffles, moves = two_shuffles(0, 3, None)
    one, other = (observe_cover(server, rig_deal, shuffle, moves) for shuffle in shuffles)
    assert one == other
    assert "Pass the screen to" in one[-2]


def test_the_comparison_notices_what_a_viewer_does_know(server, rig_deal):
    shuffles, moves = two_shuffles(0, 2, 0)
    one, other = (observe_online(server, rig_deal, shuffle, moves, 2, 1) for shuffle in shuffles)
    assert one != other

"""Decks for The Balance whose games are known, and tables on sockets."""

from collections import Counter

from balance.engine.coop import DECK, Sum
from balance.engine.coop.moves import legal_moves, quietest_move

TO_FIVES = [Sum(pile, (pile + 1 - 5) % 10, 5) for pile in range(8) if pile != 4]
"""Seven turns that win."""


def stacked(top, rng=None):
    """A deck that starts with these cards."""
    rest = sorted((Counter(DECK) - Counter(top)).elements())
    return [*top, *(rng.sample(rest, len(rest)) if rng else rest)]


def winning_deck(players, rng=None):
    """On it, seat 0 can start TO_FIVES. Each seat also holds 1, 2 and 3 throughout."""
    pairs = [list(move.spent) for move in TO_FIVES]
    hands = [card for pair in pairs[:players] for card in (*pair, 1, 2, 3)]
    return stacked(hands + [card for pair in pairs[players:] for card in pair], rng)


def dearest_move(view):
    return max(legal_moves(view["hand"], view["piles"]), key=lambda move: move.cost)


def quiet_move(view):
    return quietest_move(view["hand"], view["piles"])


def make(client, move):
    action = move.to_json()
    return client.sync().do(action.pop("type"), **action)


def sit_down(server, people=2, bots=0, **options):
    """A game that has started. The people have the first seats."""
    room = server.create(game="coop", players=people + bots, **options)
    code, names = room["code"], ["Sam", "Kim", "Lee"]
    seats = [room, *(server.join(code, name) for name in names[: people - 1])]
    for _ in range(bots):
        bearer = {"Authorization": f"Bearer {room['token']}"}
        server.http.post(f"/api/rooms/{code}/bots", json={}, headers=bearer).raise_for_status()
    players = [server.connect(code, seat["token"]) for seat in seats]
    for player in players:
        player.do("ready")
    return [player.sync() for player in players]

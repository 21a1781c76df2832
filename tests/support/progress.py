"""A game with mistakes to practise, and waiting for it to be judged."""

from balance.engine.duel import Ask, Guess, judge
from balance.engine.duel.review import view_before
from tests.support.remote import ONE, ZERO
from tests.support.reviews import played
from tests.support.waiting import wait_for

DAY_SECONDS = 24 * 3600
RULED_OUT = [9, 8, 3, 0]
SLOPPY = [Ask("C", "A"), Ask("A", "C"), Ask("D", "B"), Guess(RULED_OUT), Guess(ONE)]
"""Seat 1 repeats a question on turn 2, and ignores an answer on turn 4."""


def play_sloppily(players):
    for player in players:
        player.sync().do("ready")
    for player, digits in zip(players, (ZERO, ONE), strict=True):
        player.sync().do("lock", digits=digits)
    for index, move in enumerate(SLOPPY):
        fields = move.to_json()
        players[index % 2].sync().do(fields.pop("type"), **fields)


def best_answer(turn):
    """The best question at one of seat 1's turns in the sloppy game, as Practise sends it."""
    ended = played(ZERO, ONE, SLOPPY).view(None)
    best = judge(view_before(ended, turn - 1, 1))[0].move
    return f"{best.mine}-{best.theirs}"


def judged(browser):
    """Returns My games, once all of the player's games are in it."""
    return wait_for(lambda: browser.get("/games").text, lambda page: 'id="judging"' not in page)

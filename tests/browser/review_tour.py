"""Walks through a duel's review, and one of its turns tried again."""

from tests.browser.player import to_play
from tests.support.remote import ONE

RULED_OUT = [9, 8, 3, 0]


def review_a_sloppy_game(ana, sam, **options):
    """Sam loses, after repeating a question on turn 2, and ignoring an answer on turn 4."""
    to_play(ana, sam, **options)
    for player, mine, theirs in [(ana, "C", "A"), (sam, "A", "C"), (ana, "D", "B")]:
        player.weigh(mine, theirs)
    sam.guess(RULED_OUT)
    ana.weigh("A", "D")
    sam.weigh("AB", "AB")
    ana.guess(ONE)
    sam.follow("Review")
    sam.sees("How close it was")


def review(device):
    ana, sam, stranger = device(), device(), device()
    review_a_sloppy_game(ana, sam)
    yield "review-story", sam
    sam.follow("Turn 4")
    yield "review-verdict", sam
    sam.page.get_by_text("The numbers").locator("visible=true").click()
    yield "review-ruled-out", sam
    sam.page.context.set_offline(True)
    sam.follow("Find a better move")
    sam.sees("no connection")
    yield "practice-offline", sam
    sam.page.context.set_offline(False)
    sam.tap("Try again")
    sam.sees("Turn 4, as you saw it")
    yield "practice", sam
    sam.tap("Show the best")
    yield "practice-best", sam
    stranger.page.goto(sam.page.url.replace("#try-4", "#turn-5"))
    stranger.page.get_by_text("The numbers").locator("visible=true").click()
    yield "review-watched", stranger

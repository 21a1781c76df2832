"""Sees the panel of progress fill up, and practises two costly turns."""

from tests.browser.player import to_play
from tests.browser.review_tour import RULED_OUT
from tests.support.progress import best_answer
from tests.support.remote import ONE

EARLIER_WEEKS = [(48, 15), (61, 24), (35, 12), (80, 38), (52, 30), (66, 41)]
"""The moves in each, and how many were good."""


def progress(device):
    ana, sam = device(), device()
    sam.page.goto("games")
    yield "progress-empty", sam
    to_play(ana, sam)
    for player, mine, theirs in [(ana, "C", "A"), (sam, "A", "C"), (ana, "D", "B")]:
        player.weigh(mine, theirs)
    sam.guess(RULED_OUT)
    ana.guess(ONE)
    ana.sees("You win")
    sam.page.goto("games")
    sam.sees("2 costly turns")
    yield "progress-first-game", sam
    sam.follow("Practise")
    sam.pick(*best_answer(2).split("-"))
    yield "practise", sam
    sam.page.locator("#weigh").dblclick()
    sam.sees("Solved!")
    yield "practise-solved", sam
    sam.follow("Next turn")
    sam.sees("1 to go")
    sam.page.go_back()
    sam.sees("Solved!")
    sam.follow("Next turn")
    sam.page.get_by_label("Or guess their four digits").fill("".join(map(str, RULED_OUT)))
    sam.tap("Guess")
    sam.sees("Not quite.")
    yield "practise-missed", sam
    sam.follow("Finish")
    sam.sees("1 missed turn comes back")
    yield "practise-done", sam
    _add_a_past(device.server)
    sam.page.goto("games")
    sam.sees("You are improving")
    sam.page.get_by_text("What counts").click()
    yield "progress", sam


def _add_a_past(server):
    ((room, this_week),) = server.sql("SELECT room_id, week FROM judged_games")
    for ago, (moves, good) in enumerate(reversed(EARLIER_WEEKS)):
        game = f"{room}, 1, {ago + 2}"
        server.sql(f"INSERT INTO judged_games VALUES ({game}, {this_week - ago}, {moves}, {good})")
        server.sql(f"INSERT INTO costly_turns VALUES ({game}, 2, 0, 'hide', 0, NULL)")

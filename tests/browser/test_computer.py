import re

from playwright.sync_api import expect

from balance.engine.duel import Duel
from balance.engine.duel.hint import advised_move
from tests.browser.player import LAPTOP, PHONE
from tests.support.remote import ONE, ZERO


def test_a_game_against_the_computer_needs_no_typing_and_hints_finish_it(device):
    ana = device()
    ana.open_way("Computer")
    ana.tap("Hard")
    ana.lock(ZERO)
    for _ in range(60):
        ana.sees(re.compile("Your turn|win"), "h1")
        if "win" in ana.page.inner_text("h1"):
            break
        ana.follow_a_hint()
    ana.sees("Hard bot")
    ana.tap("Rematch")
    ana.sees("Choose your secret")


def test_the_computer_fills_an_empty_seat(device):
    ana = device()
    ana.create_room("Ana")
    ana.tap("Medium")
    ana.sees("Medium bot")
    ana.tap("I’m ready")
    ana.sees("Locked in")


def test_the_guided_game_teaches_each_idea_by_doing_it(device, start_server):
    server = start_server(bot_delay_seconds=5)
    ana = device(server.url)
    coach = ana.page.locator(".coach")

    def stays_through_the_bots_move_and_a_reload(title):
        ana.sees(title, ".coach")
        ana.sees("Easy bot’s turn", "h1")
        lesson = coach.inner_text()
        server.advance(5)
        ana.sees("Your turn", "h1")
        assert coach.inner_text() == lesson
        ana.page.reload()
        assert coach.inner_text() == lesson

    ana.page.goto("/")
    ana.tap("New here? Learn by playing")
    ana.sees("1/5 · How to win.", ".coach")
    ana.lock(ZERO)
    ana.sees("2/5 · Ask.", ".coach")
    ana.tap("Hint")
    advised = advised_move(Duel.between(ZERO, ONE).view(0)).move
    picked = ana.page.locator('[data-pick][aria-pressed="true"] .letter')
    expect(picked).to_have_text([*advised.theirs, *advised.mine])
    ana.page.keyboard.press("Escape")

    ana.guess([1, 2, 8, 9])
    stays_through_the_bots_move_and_a_reload("3/5 · Exposure.")
    ana.weigh("D", "C")
    stays_through_the_bots_move_and_a_reload("4/5 · Notes.")
    ana.sees("On turn 3 you weighed your D against their C. It showed C = 6. Tap Notes", ".coach")
    ana.tap("Notes")
    ana.sees("cross out 0–5, 7–9 under C.", ".coach")
    ana.drag("C 0", "C 5")
    ana.has_crossed_out(*(f"C{digit}" for digit in range(6)))
    for shown in (coach, ana.button("Weigh")):
        expect(shown).to_be_in_viewport(ratio=1)
    ana.tap("Scale")
    ana.page.set_viewport_size(LAPTOP)
    ana.sees("It showed C = 6. In the grid, cross out", ".coach")

    ana.weigh("D", "C")
    stays_through_the_bots_move_and_a_reload("5/5 · Guess.")
    ana.page.set_viewport_size(PHONE)
    ana.guess([1, 8, 6, 5])  # What the seeded bot always hides.
    ana.sees("That is the whole game.", ".coach")
    expect(ana.page.get_by_role("link", name="Review")).to_be_in_viewport(ratio=1)
    ana.tap("Rematch")
    ana.sees("Choose your secret")
    expect(coach).to_have_count(0)

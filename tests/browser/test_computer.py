import re

from playwright.sync_api import expect

from tests.support.remote import ZERO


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
    ana.page.get_by_text("Or seat the computer").click()
    ana.tap("Medium")
    ana.sees("Medium bot")
    ana.tap("I’m ready")
    ana.sees("Locked in")


def test_a_learner_wins_the_guided_game_by_doing_what_each_lesson_says(device):
    ana = device()
    coach = ana.page.locator(".coach")
    ana.page.goto("/")
    ana.tap("New here? Learn by playing")
    ana.sees("These four are a good start: tap Lock in.", ".coach")
    ana.tap("Lock in")
    ana.sees("Tap your C and their A, then Weigh.", ".coach")
    ana.tap("Notes")
    ana.sees("Tap Scale to go on.", ".coach")
    ana.tap("Scale")
    for _ in range(10):
        ana.sees(re.compile("Your turn|You win"), "h1")
        if "win" in ana.page.inner_text("h1"):
            break
        ana.page.evaluate("scrollTo(0, 0)")  # Playwright scrolls while it waits to click.
        for shown in (coach, ana.page.locator("#confirm")):
            expect(shown).to_be_in_viewport(ratio=1)
        ana.follow_the_lesson()
    ana.sees("That is the whole game.", ".coach")
    expect(ana.page.get_by_role("link", name="Review")).to_be_in_viewport(ratio=1)
    ana.tap("Rematch")
    ana.sees("Choose your secret")
    expect(coach).to_have_count(0)

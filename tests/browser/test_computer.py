import json
import re

from playwright.sync_api import expect

from tests.browser.player import LAPTOP, play_the_example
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


def test_the_guided_game_teaches_each_idea_by_doing_it(device):
    ana = device()
    ana.page.goto("/")
    ana.tap("New here? Learn by playing")
    ana.sees("1/5 · Your secret.", ".coach")
    ana.lock(ZERO)
    ana.sees("try your C (4)", ".coach")
    # A 9 learns little, so that no answer can cut the lessons short.
    ana.weigh("A", "A")
    ana.sees(re.compile(r"3/5 · The answer. Your A is (more than|equal to) their A"), ".coach")
    ana.weigh("A", "A")
    ana.sees("4/5 · Exposure.", ".coach")
    ana.tap("Resign")
    ana.tap("Yes, resign")
    ana.sees("That is the whole game.", ".coach")
    ana.tap("Rematch")
    ana.sees("Choose your secret")
    expect(ana.page.locator(".coach")).to_have_count(0)


def test_the_review_steps_through_a_game_and_downloads_it(device):
    ana, sam = device(viewport=LAPTOP), device()
    play_the_example(ana, sam)
    ana.page.get_by_role("link", name="Review").click()
    ana.sees("How it went")
    assert list(map(int, ana.page.locator(".digit").all_inner_texts())) == ONE + ZERO
    chart = "Ana: 384, 126, 96, 46, 8, 8. Sam: 384, 294, 64, 46, 8, 8."
    expect(ana.page.get_by_role("img", name=chart)).to_be_visible()

    ana.tap("Next turn")
    ana.sees("This told you more than it told Sam.")
    ana.sees(re.compile(r"You\s+384\s+\d+\s+126\s+Sam\s+384\s+\d+\s+294"))
    ana.page.keyboard.press("ArrowRight")
    ana.sees("This told Sam more than it told you.")
    ana.page.reload()
    ana.sees("Turn 2 of 5")
    for _ in range(3):
        ana.page.keyboard.press("ArrowLeft")
    expect(ana.button("Previous turn")).to_be_disabled()
    ana.tap(re.compile("turning point"))
    ana.sees("★ Turning point", ".verdict-panel")
    ana.sees("estimates", ".verdict-panel")

    with ana.page.expect_download() as download:
        ana.page.get_by_role("link", name="Download as JSON").click()
    assert json.loads(download.value.path().read_text())["view"]["secrets"] == [ZERO, ONE]
    stranger = device()
    stranger.page.goto(ana.page.url.partition("#")[0] + "#turn-1")
    stranger.sees("This told Ana more than it told Sam.")

import json
import re

from playwright.sync_api import expect

from tests.browser.player import LAPTOP, play_the_example
from tests.browser.review_tour import review_a_sloppy_game
from tests.support.remote import ONE, ZERO


def test_the_review_steps_through_a_game_and_downloads_it(device):
    ana, sam = device(viewport=LAPTOP), device()
    play_the_example(ana, sam)
    ana.follow("Review")
    ana.sees("They were down to 8 secrets.")
    assert list(map(int, ana.page.locator(".digit").all_inner_texts())) == ONE + ZERO
    chart = "Your cards: 384, 294, 64, 46, 8, 8. Sam’s cards: 384, 126, 96, 46, 8, 1."
    expect(ana.page.get_by_role("img", name=chart)).to_be_visible()

    ana.tap("Next turn")
    ana.sees(re.compile(r"Sam\s+126 possible.*Ana\s+They have 294", re.DOTALL), ".table")
    ana.page.keyboard.press("ArrowRight")
    ana.page.reload()
    ana.sees("Turn 2 of 5")
    for _ in range(3):
        ana.page.keyboard.press("ArrowLeft")
    expect(ana.button("Previous turn")).to_be_disabled()
    ana.follow("The move that mattered")
    ana.sees("★ Mattered most", ".verdict-panel")
    ana.page.go_back()
    ana.sees("How close it was")
    ana.page.evaluate("location.hash = '#turn-5'")
    ana.sees(re.compile(r"Sam\s+Named"), ".table")

    with ana.page.expect_download() as download:
        ana.follow("Download as JSON")
    assert json.loads(download.value.path().read_text())["view"]["secrets"] == [ZERO, ONE]
    stranger = device()
    stranger.page.goto(ana.page.url.partition("#")[0] + "#turn-1")
    stranger.page.get_by_text("The numbers").locator("visible=true").click()
    stranger.sees(re.compile(r"Known then\s+384\s+about 384.*turned out\s+126\s+294", re.DOTALL))


def test_on_a_phone_the_board_the_verdict_and_the_next_turn_share_one_screen(device):
    ana, sam = device(), device()
    review_a_sloppy_game(ana, sam)
    for turn in range(1, 8):
        sam.tap("Next turn")
        sam.page.evaluate("scrollTo(0, 0)")
        verdict = sam.page.locator(f'.verdict-panel [data-step="{turn}"] > :is(h2, .button)').last
        for shown in (verdict, sam.page.locator(".review .table"), sam.button("Next turn")):
            expect(shown).to_be_in_viewport(ratio=1)
        box, stepper = verdict.bounding_box(), sam.page.locator(".stepper").bounding_box()
        assert box["y"] + box["height"] <= stepper["y"]


def test_a_turn_is_tried_again_with_only_what_was_known_and_has_three_ways_out(device):
    ana, sam = device(), device()
    review_a_sloppy_game(ana, sam)
    expect(sam.page.locator(".story")).to_be_in_viewport(ratio=1)
    sam.follow("Turn 6")
    sam.follow("Find a better move")
    sam.sees("Turn 6, as you saw it")
    shown = sam.page.locator(".digit").locator("visible=true").all_inner_texts()
    assert list(map(int, shown)) == ONE
    expect(sam.page.locator(".review")).to_be_hidden()
    expect(sam.page.locator(".answers li")).to_have_count(5)

    sam.pick("A", "")
    sam.sees("pick one of", ".reading")
    sam.pick("", "C")
    sam.sees("the answer is already certain", ".reading")
    sam.pick("B", "CAB")
    sam.sees("This is what was played", ".reading")
    sam.tap("Try a guess")
    sam.sees("1 in 12 to win now")
    sam.tap("Show the best")
    sam.sees(re.compile("Better than.*among the best", re.DOTALL), ".reading")

    sam.page.context.set_offline(True)  # A turn is fetched only once.
    for leave in (
        sam.page.go_back,
        lambda: sam.page.keyboard.press("Escape"),
        sam.button("Back to the review").dblclick,
    ):
        leave()
        sam.sees("Turn 6 of 7")
        expect(sam.page.get_by_role("link", name="Find a better move")).to_be_focused()
        sam.follow("Find a better move")
        sam.sees("Tap one or two of your cards")
    sam.page.context.set_offline(False)
    sam.page.reload()
    sam.sees("Turn 6, as you saw it")
    sam.tap("Back to the review")
    sam.sees("Turn 6 of 7")

"""What a player who listens to the table hears, and what they type."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.one_screen import is_under_cover, to_first_turn
from tests.browser.player import LAPTOP, to_play


@pytest.fixture
def ana(device):
    """She has heard that A ≤ 3, with no helper, and it is Sam's turn."""
    ana, sam = device(viewport=LAPTOP), device()
    to_play(ana, sam, timers="As on the show")
    ana.weigh("C", "A")
    return ana


def test_a_card_is_named_with_what_the_notes_leave(ana):
    ana.tap("A ≤ 3")
    ana.mark("B 3", "B 6")
    ana.drag("C 0", "C 9")
    ana.drag("D 1", "D 9")
    for name in ("A 0 to 3", "B 0 to 2, 4, 5, 7 to 9", "C every digit is crossed out", "D 0"):
        expect(ana.button(f"Their {name}")).to_be_visible()
        expect(ana.button(f"Card {name}")).to_be_visible()


def test_an_announcement_has_the_conclusion_and_the_new_counts(device):
    ana, sam = device(), device()
    to_play(ana, sam)
    ana.weigh("C", "A")
    expect(ana.page.locator("#announcer")).to_have_text(
        "You asked. Your C (4) is more than Sam’s A, so A ≤ 3. You have 126 secrets to choose from."
        " They have 258 to 360 to choose from. Sam’s turn."
    )
    expect(ana.button("Their A 0 to 3")).to_be_visible()


def test_a_button_or_a_key_reads_out_the_position(ana):
    heard = ana.page.locator("#announcer")
    expect(heard).to_contain_text("so A ≤ 3. They have 258 to 360 to choose from.")
    ana.tap("Read out the position")
    expect(heard).to_contain_text("The hidden cards: A: 0 to 9;")
    ana.tap("A ≤ 3")
    ana.page.keyboard.press("p")
    expect(heard).to_have_text(
        re.compile(
            r"^Sam’s turn\. Time left: \d:\d\d\. Your cards: A: 9; B: 1; C: 4; D: 6\. "
            r"The hidden cards: A: 0 to 3; B: 0 to 9; C: 0 to 9; D: 0 to 9\. "
            r"Facts about them: A ≤ 3\. They have 258 to 360 to choose from\.$"
        )
    )


def test_a_position_that_was_read_out_goes_under_the_cover(device):
    screen = device()
    to_first_turn(screen)
    screen.weigh("C", "A")
    screen.tap("Read out the position")
    screen.sees("Your cards: A: 9", "#announcer")
    screen.pass_to("Sam")
    assert is_under_cover(screen, "Sam")
    assert "to choose from" not in screen.page.content()


def test_what_is_typed_is_what_is_guessed(ana):
    for start, end in [("A 0", "A 6"), ("A 8", "A 9"), ("D 1", "D 9")]:
        ana.drag(start, end)
    for first in ([], ["Card C"], ["B 5"]):
        ana.tap("Guess…")
        ana.sees("7 + 0 = 7", "#question")
        ana.mark(*first)
        ana.page.keyboard.type("7580")
        ana.sees("Guess 7 5 8 0?", "#question")
        ana.page.keyboard.press("Escape")
    ana.page.keyboard.type("77580")  # A key bounced, which must not make it 0758.
    ana.sees("0 = 0", "#question")

import pytest
from playwright.sync_api import expect

from tests.browser.head_start_tour import open_options
from tests.support.remote import ZERO


@pytest.mark.parametrize("helper", ["Allowed", "Not allowed"])
def test_the_notes_follow_a_face_up_card_from_the_first_turn(device, helper):
    both = device()
    open_options(both, "One screen")
    for choice in (helper, "First player"):
        both.page.get_by_role("radio", name=choice, exact=True).check()
    for label, name in (("First player", "Ana"), ("Second player", "Sam")):
        both.page.get_by_role("textbox", name=label).fill(name)
    both.tap("Start on this screen")
    for name, secret, told in [("Ana", ZERO, "You get"), ("Sam", [0, 5, 7, 8], "Your opponent")]:
        both.uncover(name)
        both.sees(told, ".head-start")
        both.lock(secret)
    both.uncover("Ana")
    both.sees("0", "#far-A")
    both.tap("Notes")
    both.sees("A = 0", ".facts")
    expect(both.page.locator('[data-mark^="A"]:not(.ruled-out)')).to_have_text(["0"])
    both.type_guess([2, 5, 6, 7])
    both.sees("their face-up card is 0", "#note")

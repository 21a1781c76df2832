"""Around a game with a friend: options, reactions, the rematch and sharing."""

from playwright.sync_api import expect

from tests.browser.player import to_play, to_setup
from tests.support.remote import ZERO

SHARE_SHEET = "navigator.share = async (what) => { window.shared = what; }"


def test_the_creator_changes_the_rules_and_the_friend_agrees_again(device):
    ana, sam = device(), device()
    sam.join(ana.create_room("Ana", timers="Quick"), "Sam")
    sam.tap("I’m ready")
    sam.tap("I’m not ready yet")
    sam.tap("I’m ready")
    ana.sees("Ready", ".seats")
    ana.page.get_by_text("Change timers").click()
    ana.tap("As on the show 2 min, no helper")
    sam.sees("As on the show. 1 min to choose a secret. 2 min a turn. Helper not allowed.")
    sam.sees("The room’s creator has changed these.")
    expect(sam.button("I’m ready")).to_be_visible()
    expect(sam.page.get_by_text("Change timers")).to_have_count(0)
    ana.page.get_by_text("Close this room").click()
    ana.tap("Yes, close it for everyone")
    sam.sees("This room was closed")
    ana.follow("Go to the home page")
    ana.follow("A friend")
    form = ana.page.get_by_role("region", name="Play a friend online")
    expect(form.get_by_role("radio", name="Quick")).to_be_checked()


def test_a_rematch_offer_reaches_the_review_and_the_rules(device):
    ana, sam = device(), device()
    ana.page.add_init_script(SHARE_SHEET)
    to_setup(ana, sam)
    sam.tap("Resign")
    sam.tap("Yes, resign")
    ana.tap("Share")
    shared = ana.page.evaluate("shared")
    assert shared == {"url": f"{ana.page.url}/games/1", "text": "Ana beat Sam at Balance."}
    expect(sam.button("Share")).to_have_count(0)
    sam.follow("Review")
    ana.tap("Rematch")
    sam.sees("Ana wants a rematch.", "#away")
    sam.follow("Rules")
    sam.sees("How to play")
    sam.sees("Ana wants a rematch.", "#away")
    ana.sees("Online")
    ana.tap("Take back the offer")
    expect(sam.page.locator("#away")).to_be_empty()
    ana.tap("Rematch")
    sam.follow("Ana wants a rematch.")
    sam.tap("Accept the rematch")
    ana.sees("Choose your secret")


def test_reactions_show_until_they_are_muted(device):
    def react(player, phrase):
        player.page.get_by_label("Send a reaction").click()
        player.tap(phrase)

    ana, sam = device(), device()
    ana.page.clock.install()
    to_play(ana, sam)
    react(sam, "Good luck!")
    ana.sees("Sam: Good luck!", "#reactions-heard")
    ana.page.get_by_label("Send a reaction").click()
    with ana.page.expect_response("**/settings"):
        ana.tap("Mute reactions")
    ana.page.reload()
    ana.weigh("A", "A")
    ana.stop_clock()  # So that a bubble would stay.
    react(sam, "Ouch!")
    sam.weigh("B", "B")
    ana.sees("Your turn", "h1")
    expect(ana.page.locator("#reactions-heard")).to_be_empty()


def test_what_is_being_sent_cannot_be_changed_or_called_back(device, server):
    ana, sam = device(), device()
    to_setup(ana, sam)
    ana.enter(ZERO)
    with server.frozen():
        ana.tap("Lock in")
        for label in ("Shuffle", "5", "Swap A and B"):
            ana.button(label).dispatch_event("click")
        expect(ana.page.locator(".large .digit")).to_have_text([*"9146"])
    sam.tap("Lock in")
    ana.type_guess([0, 3, 8, 9])
    with server.frozen():
        ana.tap("Guess")
        expect(ana.button("Cancel")).to_be_disabled()
        for label in ("Cancel", "A 1"):
            ana.button(label).dispatch_event("click")
        ana.page.keyboard.press("Escape")
        ana.sees("Guess 0 3 8 9?")


def test_a_second_browser_is_told_how_to_get_its_seat(device):
    ana, sam, other_browser = device(), device(), device()
    to_setup(ana, sam)
    other_browser.page.goto(ana.page.url)
    other_browser.sees("Played here before?")


def test_leaving_the_shows_rules_brings_the_helper_back(device):
    ana = device()
    ana.create_room("Ana")
    ana.page.locator("#change-options summary").click()
    for preset, turn in (("Standard 2 min a turn", "2 min"), ("Quick 30 s a turn", "30 s")):
        ana.tap("As on the show 2 min, no helper")
        ana.sees("Helper not allowed.")
        ana.tap(preset)
        ana.sees(f"{turn} a turn. Helper allowed.")
    ana.tap("No helper")
    ana.sees("Helper not allowed.")
    ana.tap("None no clock")
    ana.sees("No turn timer. Helper not allowed.")


def test_a_reaction_reaches_the_review_unless_it_is_muted(device):
    ana, sam = device(), device()
    to_setup(ana, sam)
    sam.tap("Resign")
    sam.tap("Yes, resign")
    ana.tap("Rematch")
    sam.follow("Review")
    sam.sees("Ana wants a rematch.", "#away")
    ana.page.get_by_label("Send a reaction").click()
    ana.tap("Good game!")
    sam.sees("Ana: Good game!", "#reactions-heard")

    sam.follow("Ana wants a rematch.")
    sam.page.get_by_label("Send a reaction").click()
    with sam.page.expect_response("**/settings"):
        sam.tap("Mute reactions")
    sam.page.goto(f"{sam.page.url}/games/1")
    sam.sees("Ana wants a rematch.", "#away")
    ana.page.get_by_label("Send a reaction").click()
    ana.tap("Nice!")
    ana.tap("Take back the offer")
    expect(sam.page.locator("#away")).to_be_empty()
    assert not sam.page.locator("#reactions-heard").inner_text()


def test_changed_timers_are_read_before_the_button_that_accepts_them(device):
    ana, sam = device(), device()
    to_setup(ana, sam)
    sam.tap("Resign")
    sam.tap("Yes, resign")
    ana.page.locator("#change-options summary").click()
    ana.tap("Quick 30 s a turn")
    ana.sees("30 s a turn. Helper")
    ana.tap("Rematch")
    accept = sam.button("Accept the rematch").bounding_box()
    assert sam.page.locator(".house-rules").bounding_box()["y"] < accept["y"]

import pytest
from playwright.sync_api import expect

from tests.browser.one_screen import holds_a_hand, is_under_cover, run_the_clock_out, to_first_turn
from tests.support.remote import ONE


def set_hidden(page, hidden):
    # A headless tab is never hidden, so the browser's own signal is given by hand.
    page.evaluate(
        """hidden => {
            Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


@pytest.fixture
def screen(device):
    """At Ana's second turn, uncovered, after a question and a wrong guess."""
    screen = device()
    to_first_turn(screen)
    screen.weigh("AD", "BC")
    screen.sees("Your A+D (9+6 = 15) is more than Sam’s B+C", ".latest")
    expect(screen.page.get_by_role("timer")).to_be_hidden()
    screen.pass_to("Sam")
    assert is_under_cover(screen, "Sam")
    screen.uncover("Sam")
    screen.sees("Your B+C (5+6 = 11) is less than Ana’s A+D", ".latest")
    screen.guess([0, 3, 8, 9])
    screen.pass_to("Ana")
    assert is_under_cover(screen, "Ana")
    assert "0 3 8 9" not in screen.page.content()
    screen.uncover("Ana")
    screen.sees("Your turn, Ana", "h1")
    assert holds_a_hand(screen)
    return screen


def test_a_whole_game_and_a_rematch_on_one_screen(screen):
    screen.guess(ONE)
    screen.sees("Ana named Sam’s secret on turn 3.")
    screen.sees("Sam guessed 0 3 8 9 and missed")
    screen.sees("1 – 0", "#score")
    screen.tap("Rematch")
    assert is_under_cover(screen, "Ana")


def test_every_way_of_looking_away_returns_to_the_cover(screen, server):
    page = screen.page

    def leave_the_tab():
        set_hidden(page, True)
        assert not holds_a_hand(screen)
        set_hidden(page, False)

    def read_the_rules_and_go_back():
        page.get_by_role("link", name="Rules").click()
        screen.sees("How to play")
        page.go_back()

    ways = [page.go_back, page.reload, leave_the_tab, read_the_rules_and_go_back]
    for look_away in [*ways, server.restart]:
        screen.type_guess([2, 5])
        look_away()
        assert is_under_cover(screen, "Ana")
        screen.uncover("Ana")
        screen.tap("Cancel")

    screen.sees("Your turn, Ana", "h1")
    run_the_clock_out(screen, server)
    assert is_under_cover(screen, "Sam")
    screen.sees("Ana ran out of time")


def test_a_double_tap_or_a_held_key_does_not_lock_in_a_secret_unseen(device):
    screen = device()
    screen.start_hot_seat("Ana", "Sam")
    expect(screen.page.locator("#stage")).to_have_class("live")
    # What a second tap would hit is read the moment that the screen changes, so no timing matters.
    screen.page.evaluate(
        """() => { new MutationObserver(() => {
            const lock = document.querySelector("#confirm");
            if (lock) window.atFirst ??= getComputedStyle(lock).pointerEvents;
        }).observe(document.body, {childList: true, subtree: true}) }"""
    )
    screen.slider("I’m Ana: show my cards").focus()
    screen.page.keyboard.down("Enter")
    screen.page.keyboard.press("End")
    screen.sees("Ana’s secret", "h1")
    assert screen.page.evaluate("window.atFirst") == "none"
    screen.page.keyboard.down("Enter")
    screen.page.keyboard.up("Enter")
    screen.enter([1, 5, 6, 8])
    screen.sees("you play 1 5 6 8")


def test_each_player_has_their_own_notes(screen):
    screen.tap("Notes")
    screen.mark("A 1")
    screen.tap("Scale")
    screen.weigh("A", "A")
    screen.tap("Notes")  # There is time to write the answer down before passing.
    screen.mark("A 9")
    screen.pass_to("Sam")
    assert is_under_cover(screen, "Sam")
    screen.uncover("Sam")
    screen.tap("Notes")
    screen.mark("B 2")
    screen.has_crossed_out("B2")
    screen.tap("Scale")
    screen.weigh("B", "B")
    screen.pass_to("Ana")
    screen.uncover("Ana")
    screen.has_crossed_out("A1", "A9")

import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support.remote import ONE, ZERO
from tests.support.wifi import Wifi

PRIVATE = re.compile(
    r'class="(digit|values)"|exposure|possible|data-(guessed|digits|mark)|Your ', re.I
)


def is_under_cover(screen, name):
    screen.sees(f"Pass the screen to\n{name}", "h1")
    assert not PRIVATE.search(screen.page.content())
    return True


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
    screen.start_hot_seat("Ana", "Sam")
    for name, secret in (("Ana", ZERO), ("Sam", ONE)):
        assert is_under_cover(screen, name)
        screen.uncover(name)
        screen.lock(secret)
    screen.sees("Coin flip: Ana starts")
    screen.uncover("Ana")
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
    assert PRIVATE.search(screen.page.content())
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
        assert not PRIVATE.search(page.content())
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
    server.advance(120)
    assert is_under_cover(screen, "Sam")
    screen.sees("Ana ran out of time")


def test_passing_hides_the_cards_at_once_with_no_server(screen, server):
    screen.weigh("A", "A")
    with server.frozen():
        screen.pass_to("Sam")
        assert not PRIVATE.search(screen.page.content())
    assert is_under_cover(screen, "Sam")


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
    screen.button("I’m Ana: show my cards").focus()
    screen.page.keyboard.down("Enter")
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


@pytest.mark.parametrize("size", [(360, 640), (640, 360), (1366, 768)], ids=str)
def test_no_cover_can_be_lifted_from_where_the_last_tap_was(device, size):
    def tap_and_keep_tapping(x, y, then):
        screen.page.mouse.click(x, y)
        assert is_under_cover(screen, then)
        expect(screen.page.locator("#stage")).to_have_class("live")
        box = screen.page.locator("#uncover").bounding_box()
        assert not box["y"] - 20 < y < box["y"] + box["height"] + 20
        return box["x"] + 20, box["y"] + 20

    def middle_of(name):
        screen.button(name).click(trial=True)
        box = screen.button(name).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    screen = device(viewport={"width": size[0], "height": size[1]})
    screen.open_way("One screen")
    screen.page.get_by_label("First player").fill("Ana")
    screen.page.get_by_label("Second player").fill("Sam")
    usual_place = tap_and_keep_tapping(*middle_of("Start on this screen"), then="Ana")
    for name, following in (("Ana", "Sam"), ("Sam", "Ana")):
        screen.uncover(name)
        screen.page.evaluate("scrollTo(0, 0)")
        tap_and_keep_tapping(*middle_of("Lock in"), then=following)
    screen.uncover("Ana")
    screen.weigh("A", "A")
    # The worst case: the button that passes is just where the next cover's usually is.
    screen.page.locator("#pass").evaluate(
        """(pass, [x, y]) => Object.assign(
            pass.style, {position: "fixed", zIndex: 9, left: `${x - 20}px`, top: `${y - 20}px`}
        )""",
        list(usual_place),
    )
    tap_and_keep_tapping(*middle_of("Hide my cards and pass to Sam"), then="Sam")


def test_a_move_made_while_the_network_is_down_is_played_when_it_is_back(device, server):
    with closing(Wifi(server.port)) as wifi:
        screen = device(f"http://hall.test:{wifi.port}")
        screen.page.clock.install()
        screen.start_hot_seat("Ana", "Sam")
        screen.uncover("Ana")
        screen.enter(ZERO)
        screen.sees("you play 9 1 4 6")
        wifi.fail()
        screen.tap("Lock in")
        screen.page.clock.run_for(5000)
        screen.sees("Cards hidden")
        wifi.recover()
        screen.page.evaluate("dispatchEvent(new Event('online'))")
        assert is_under_cover(screen, "Sam")
        expect(screen.page.locator("#problem")).to_be_empty()

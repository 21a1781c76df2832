"""On one screen, a hand leaves the page with its move, and when the server falls silent."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.coop_tour import start_on_one_screen
from tests.browser.one_screen import (
    holds_a_hand,
    is_under_cover,
    lose_the_network,
    regain_the_network,
    to_first_turn,
)
from tests.support.remote import ZERO
from tests.support.waiting import wait_for

# The next act names a step that has passed, so the server refuses it.
SPOIL_THE_NEXT_ACT = """() => {
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (text) {
        const message = JSON.parse(text);
        if (message.type !== "act") return send.call(this, text);
        WebSocket.prototype.send = send;
        send.call(this, JSON.stringify({...message, step: -1}));
    };
}"""


def prepare_to_lock(screen):
    screen.start_hot_seat("Ana", "Sam")
    screen.uncover("Ana")
    screen.enter(ZERO)
    screen.sees("you play 9 1 4 6")
    return "Lock in"


def prepare_to_play(screen):
    start_on_one_screen(screen, "Ana", "Sam")
    screen.uncover("Ana")
    screen.tap("Hint")
    screen.sees("Hint:", "#note")
    return "Play"


def prepare_to_pass(screen):
    to_first_turn(screen)
    screen.weigh("A", "A")
    return "Hide my cards and pass to Sam"


def prepare_to_resign(screen):
    to_first_turn(screen)
    screen.tap("Resign")
    return "Yes, resign"


def prepare_to_weigh(screen):
    to_first_turn(screen)
    screen.pick("A", "A")
    return "Weigh"


def prepare_to_guess(screen):
    to_first_turn(screen)
    screen.type_guess([0, 3, 8, 9])
    return "Guess"


def digits_in_sight(screen):
    return screen.page.locator(".digit:visible, [data-mark]:visible, .answers:visible").count()


@pytest.mark.parametrize(
    ("prepare", "then"),
    [
        (prepare_to_lock, "I’m Sam"),
        (prepare_to_play, "I’m Sam"),
        (prepare_to_pass, "I’m Sam"),
        (prepare_to_resign, "Sam wins"),
    ],
)
def test_a_move_hides_the_hand_at_once_and_is_played_when_the_network_is_back(
    phone, wifi, prepare, then
):
    button = prepare(phone)
    phone.stop_clock()
    wifi.fail()
    phone.tap(button)
    assert not holds_a_hand(phone)
    phone.sees("Cards hidden", "h1")
    lose_the_network(phone, wifi)
    regain_the_network(phone, wifi)
    phone.sees(then)
    expect(phone.page.locator("#problem")).to_be_empty()


@pytest.mark.parametrize("prepare", [prepare_to_lock, prepare_to_play])
def test_a_refused_move_says_why_and_leads_back_to_its_players_cover(phone, prepare):
    button = prepare(phone)
    phone.stop_clock()
    phone.page.evaluate(SPOIL_THE_NEXT_ACT)
    phone.tap(button)
    assert is_under_cover(phone, "Ana")
    phone.sees("it was not played", "#problem")
    phone.uncover("Ana")
    expect(phone.button(button)).to_be_visible()


def test_a_table_that_was_on_its_way_does_not_bring_a_hidden_hand_back(phone):
    frames = []
    phone.page.on(
        "websocket", lambda socket: socket.on("framereceived", lambda text: frames.append(text))
    )
    button = prepare_to_lock(phone)
    table = next(frame for frame in frames if "data-controller" in frame)
    phone.page.evaluate("() => { WebSocket.prototype.send = function () { window.used = this } }")
    phone.stop_clock()
    phone.tap(button)
    phone.page.evaluate("data => used.dispatchEvent(new MessageEvent('message', {data}))", table)
    assert not holds_a_hand(phone)


def test_a_slow_answer_is_veiled_until_it_comes(phone, server):
    button = prepare_to_weigh(phone)
    phone.stop_clock()
    with server.frozen():
        phone.tap(button)
        phone.page.clock.run_for(300)
        assert digits_in_sight(phone) == 0
        expect(phone.button("Sending…")).to_be_visible()
    phone.sees("Your A (9) is more than Sam’s A", ".latest")
    expect(phone.button("Hide my cards and pass to Sam")).to_be_focused()
    assert digits_in_sight(phone) > 0


@pytest.mark.parametrize(
    ("prepare", "answer"),
    [(prepare_to_weigh, "Ana’s A is more than Sam’s A"), (prepare_to_guess, "missed")],
)
def test_a_late_answer_is_read_on_the_cover(phone, server, prepare, answer):
    button = prepare(phone)
    phone.stop_clock()
    with server.frozen():
        phone.tap(button)
        phone.page.clock.run_for(2000)
        assert not holds_a_hand(phone)
    assert is_under_cover(phone, "Sam")
    phone.sees(answer)


def test_a_refused_question_leaves_the_table_to_its_player(phone):
    button = prepare_to_weigh(phone)
    phone.stop_clock()
    phone.page.evaluate(SPOIL_THE_NEXT_ACT)
    phone.tap(button)
    phone.sees("it was not played", "#problem")
    phone.page.clock.run_for(2000)
    phone.tap(button)
    phone.sees("Your A (9) is more than Sam’s A", ".latest")


def test_an_uncovered_page_pings_every_two_seconds_and_hides_the_hand_in_silence(phone, wifi):
    sent, received = [], []

    def listen(socket):
        socket.on("framesent", lambda text: sent.append(json.loads(text)["type"]))
        socket.on("framereceived", lambda text: received.append(json.loads(text)["type"]))

    def pings():
        phone.page.evaluate("0")  # Playwright reports frames only during a call.
        return sent.count("ping")

    def pings_in(seconds):
        before = pings()
        for _ in range(seconds):
            phone.page.clock.run_for(1000)
            wait_for(lambda: pings() == received.count("pong"))
        return pings() - before

    phone.page.on("websocket", listen)
    phone.start_hot_seat("Ana", "Sam")
    wait_for(lambda: pings() and "pong" in received)
    phone.stop_clock()
    assert pings_in(8) <= 1
    phone.uncover("Ana")
    phone.sees("Ana’s secret", "h1")
    assert pings_in(12) == 6

    wifi.fail()
    phone.page.clock.run_for(7000)  # The server lowers its own cover after 10 seconds.
    assert not holds_a_hand(phone)
    regain_the_network(phone, wifi)
    assert is_under_cover(phone, "Ana")

"""Only a slide works anything on the cover: no tap, scroll or stray key does."""

import pytest
from playwright.sync_api import expect

from tests.browser.coop_tour import start_on_one_screen
from tests.browser.one_screen import (
    holds_a_hand,
    is_under_cover,
    lose_the_network,
    regain_the_network,
    run_the_clock_out,
    to_first_turn,
)

ANAS = "I’m Ana: show my cards"
# Every place on the screen, a fingertip apart, but for the links to other pages at its top.
PLACES = """() => {
    const top = Math.max(document.querySelector("header").getBoundingClientRect().bottom, 0);
    const places = [];
    for (let y = top + 30; y < innerHeight; y += 40)
        for (let x = 15; x < innerWidth; x += 40) places.push([x, y]);
    return places;
}"""
CONTROLS = """() => [...document.querySelectorAll("a, button, input, select, summary, [data-act]")]
    .filter(e => e.checkVisibility({visibilityProperty: true}))
    .filter(e => !e.matches("header a, .skip, summary, .slide input"))
    .map(e => e.outerHTML)"""
# What the page sends is counted as it is sent, so a test need not wait to see that nothing was.
COUNT_ACTS = """() => {
    const send = WebSocket.prototype.send;
    window.acts = 0;
    WebSocket.prototype.send = function (text) {
        if (JSON.parse(text).type === "act") window.acts++;
        send.call(this, text);
    };
}"""


def count_acts(screen):
    screen.page.locator("#stage.live h1").hover()  # Until a new screen has settled, taps miss it.
    screen.page.evaluate(COUNT_ACTS)
    return lambda: screen.page.evaluate("acts")


def tap_all_over(phone):
    for place in phone.page.evaluate(PLACES):
        phone.page.touchscreen.tap(*place)


def touch(screen, *steps):
    """Each step is its kind, and then where each finger is."""
    for kind, *fingers in steps:
        points = [{"id": index, "x": x, "y": y} for index, (x, y) in enumerate(fingers)]
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})


def stroke(*places):
    return [("Start", places[0]), *(("Move", place) for place in places[1:])]


def line(start, end, steps=6):
    return [
        tuple(a + (b - a) * step / steps for a, b in zip(start, end, strict=True))
        for step in range(steps + 1)
    ]


@pytest.fixture
def covered(phone):
    phone.start_hot_seat("Ana", "Sam")
    assert is_under_cover(phone, "Ana")
    return phone


@pytest.mark.parametrize("cause", ["timeout", "blink"])
def test_taps_meant_for_the_notes_do_not_lift_the_cover(phone, server, wifi, cause):
    to_first_turn(phone)
    if cause == "blink":
        phone.weigh("A", "A")
    phone.tap("Notes")
    phone.button("A 9").tap()
    if cause == "blink":
        lose_the_network(phone, wifi)
        regain_the_network(phone, wifi)
    else:
        run_the_clock_out(phone, server)
    assert is_under_cover(phone, "Sam")
    acts = count_acts(phone)
    tap_all_over(phone)
    assert acts() == 0
    assert not holds_a_hand(phone)
    assert phone.page.evaluate(CONTROLS) == []


def test_a_finger_lifts_the_cover_only_by_sliding_all_the_way_and_letting_go(covered):
    acts = count_acts(covered)
    start, end = covered.way_of(ANAS)
    way, lift = line(start, end), ("End",)
    screen = covered.page.context.new_cdp_session(covered.page)
    for name, steps in {
        "a tap at each end": [("Start", start), lift, ("Start", end), lift],
        "two taps taken for one finger": [*stroke(start, end), lift],
        "two fingers": [("Start", start), ("Start", start, end), lift],
        "most of the way": [*stroke(*way[:5]), lift],
        "there and back": [*stroke(*way, *reversed(way)), lift],
        "from beside the knob": [*stroke(*way[2:]), lift],
        "interrupted": [*stroke(*way), ("Cancel",)],
        "a scroll that curves": [*stroke(*line(start, (start[0], start[1] - 120)), *way), lift],
    }.items():
        touch(screen, *steps)
        assert acts() == 0, name
    touch(screen, ("Start", start))
    covered.page.clock.run_for(3000)  # A long press.
    touch(screen, lift)
    assert acts() == 0

    start, end = covered.way_of(ANAS)
    touch(screen, *stroke(*line(start, (end[0], end[1] + 50))), lift)  # A thumb moves in an arc.
    covered.sees("Ana’s secret", "h1")


def test_keys_lift_the_cover_only_by_separate_steps_on_its_slider(covered):
    acts, keyboard = count_acts(covered), covered.page.keyboard
    covered.page.locator("h1").focus()  # Where a new screen puts the focus.
    for key in ("Enter", "Space", "ArrowRight", "ArrowUp", "End"):
        for _ in range(6):
            keyboard.press(key)
    keyboard.press("Tab")
    expect(covered.slider(ANAS)).to_be_focused()
    covered.sees("Press → four times")
    for key in ("Enter", "Space", "ArrowRight"):
        for _ in range(6):
            keyboard.down(key)  # Held.
        keyboard.up(key)
    expect(covered.slider(ANAS)).to_have_value("1")
    keyboard.press("Shift+Tab")
    expect(covered.slider(ANAS)).to_have_value("0")
    assert acts() == 0

    keyboard.press("Tab")
    for _ in range(4):
        keyboard.press("ArrowRight")
    covered.sees("Ana’s secret", "h1")
    keyboard.press("Enter")
    assert is_under_cover(covered, "Sam")
    expect(covered.page.locator("h1")).to_be_focused()
    expect(covered.slider("I’m Sam: show my cards")).to_have_value("0")


def test_a_screen_reader_lifts_the_cover_by_steps_and_not_by_clicks(covered):
    acts, slider = count_acts(covered), covered.slider(ANAS)
    expect(slider).to_have_accessible_description("Slide all the way")
    for _ in range(6):
        slider.dispatch_event("click")
    step = "e => { e.stepUp(); e.dispatchEvent(new Event('input', {bubbles: true})) }"
    for _ in range(3):
        slider.evaluate(step)
    assert acts() == 0
    slider.evaluate(step)
    covered.sees("Ana’s secret", "h1")


def test_only_a_slide_seats_or_dismisses_a_stand_in(phone):
    start_on_one_screen(phone, "Ana", "Sam", "Kim")
    phone.page.get_by_text("Has Ana had to leave?").click()
    phone.slide("Let a bot play for Ana")
    assert is_under_cover(phone, "Sam")
    phone.sees("Bot plays", ".team")

    phone.page.set_viewport_size({"width": 360, "height": 900})
    acts = count_acts(phone)
    tap_all_over(phone)
    phone.page.locator("main details").evaluate_all("all => all.forEach(e => e.open = true)")
    assert phone.page.evaluate(CONTROLS) == []
    for name in ("Take the seat back", "Let a bot play for Sam"):
        for place in line(*phone.way_of(name)):
            phone.page.touchscreen.tap(*place)
    assert acts() == 0

    phone.slide("Take the seat back")
    expect(phone.page.locator(".team")).not_to_contain_text("Bot plays")


def test_a_slide_made_with_no_network_does_not_lift_the_cover_later(covered, wifi):
    acts = count_acts(covered)
    wifi.fail()
    covered.uncover("Ana")
    lose_the_network(covered, wifi)
    regain_the_network(covered, wifi)
    expect(covered.page.locator("#connection")).to_be_empty()
    assert acts() == 1
    assert is_under_cover(covered, "Ana")
    covered.uncover("Ana")
    covered.sees("Ana’s secret", "h1")


def test_a_slide_that_could_not_be_stored_does_not_lift_the_cover_later(covered, server):
    acts = count_acts(covered)
    server.sql("CREATE TRIGGER full BEFORE INSERT ON events BEGIN SELECT no_such_function(); END")
    covered.uncover("Ana")
    expect(covered.page.locator("#problem")).not_to_be_empty()
    covered.page.clock.run_for(1500)
    assert acts() == 1

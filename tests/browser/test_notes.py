import re

import pytest
from playwright.sync_api import expect

from tests.browser.fit import SIDEWAYS, SMALL
from tests.browser.one_screen import to_first_turn
from tests.browser.player import LAPTOP, PHONE, to_play
from tests.browser.tour import TEN_QUESTIONS
from tests.support.remote import ONE
from tests.support.waiting import wait_for

FACTS = "A ≤ 3, B+C ≤ 14, B ≤ 5, C = 6, A+C ≥ 8, A+B ≥ 6, B ≥ 5, D ≤ 8, B+D ≤ 12, A+D ≤ 9"


@pytest.fixture
def table(device):
    ana, sam = device(has_touch=True), device()
    to_play(ana, sam, timers="As on the show")
    return ana, sam


def stored(server):
    return dict(server.sql("SELECT key, mark FROM notes"))


def swipe(player, start, end):
    touch = player.page.context.new_cdp_session(player.page)
    for kind, cell in (("touchStart", start), ("touchMove", end), ("touchEnd", None)):
        box = cell and player.button(cell).bounding_box()
        points = [{"x": box["x"] + 20, "y": box["y"] + 20}] if box else []
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def test_ten_facts_the_grid_the_turn_and_the_clock_fit_a_phone_and_solve_the_secret(table):
    ana, sam = table
    for turn, question in enumerate(TEN_QUESTIONS):
        table[turn % 2].weigh(*question.split())
    ana.sees("Your turn", "h1")
    ana.tap("Notes")
    ana.page.evaluate("scrollTo(0, 0)")  # Playwright scrolls about while it waits to tap.
    facts = ana.page.locator(".facts li")
    expect(facts.locator(".fact")).to_have_text(FACTS.split(", ")[::-1])
    for shown in (
        facts.last,
        ana.button("D 9"),
        ana.page.get_by_role("timer"),
        ana.button("Guess…"),
    ):
        expect(shown).to_be_in_viewport(ratio=1)
    expect(ana.page.locator(".ruled-out")).to_have_count(0)

    for start, end in [("B 0", "B 4"), ("B 9", "B 6"), ("C 0", "C 5"), ("C 7", "C 9")]:
        swipe(ana, start, end)
    expect(ana.button("Card B 5")).to_be_visible()
    ana.drag("A 4", "A 9")
    expect(ana.page.locator(".left-open")).to_have_text(["0–3", "5", "6", ""])
    ana.tap("Guess…")
    ana.sees("5 + 6 = 11", "#question")  # What her own notes leave is filled in.
    ana.mark(f"A {ONE[0]}", f"D {ONE[3]}")
    expect(facts.last).to_be_in_viewport(ratio=1)
    ana.tap("Guess")
    ana.sees("They were down to 1 secret.")
    sam.sees("You were down to 1 secret.")


def test_taps_ranges_and_sets_can_be_undone(table):
    ana, _ = table
    height_on_the_page = "button => button.getBoundingClientRect().top + scrollY"
    place = pytest.approx(ana.button("Notes").evaluate(height_on_the_page), abs=2)
    ana.tap("Notes")
    assert ana.button("Scale").evaluate(height_on_the_page) == place  # For a second tap.
    ana.mark("A 1", "A 2", "A 1")
    ana.drag("A 4", "A 2")
    ana.tap("Sets")
    ana.mark("Set 2 5 6 7")
    ana.has_crossed_out("A2", "A3", "A4", "2567")
    for left in (["A2", "A3", "A4"], ["A2"], ["A1", "A2"], ["A1"], []):
        ana.tap("Undo")
        ana.has_crossed_out(*left)
    expect(ana.button("Undo")).to_be_disabled()


def test_notes_and_half_a_guess_follow_a_reload_a_restart_and_a_move(table, device, server):
    ana, sam = table
    ana.tap("Notes")
    ana.mark("A 1")
    server.stop()
    ana.mark("B 2")
    ana.tap("Guess…")
    ana.mark("A 2", "C 6")
    server.start()
    wait_for(lambda: stored(server), {"A1": "x", "B2": "x", "guess": "2_6_"}.__eq__)
    ana.page.reload()
    ana.has_crossed_out("A1", "B2")
    ana.sees("2 + 6 = 8", "#question")

    room, laptop = ana.page.url, device(viewport=LAPTOP)
    laptop.become(ana)
    laptop.page.goto(room)
    laptop.has_crossed_out("A1", "B2")
    for always_shown in ("A 1", "Set 2 5 6 7", "Their A 0, 2 to 9"):
        expect(laptop.button(always_shown)).to_be_in_viewport(ratio=1)
    sam.has_crossed_out()


def test_the_helper_marks_the_grid_and_shows_a_certain_card(device):
    ana, sam = players = device(viewport=LAPTOP), device()
    to_play(ana, sam)
    for turn, question in enumerate(TEN_QUESTIONS[:4]):
        players[turn % 2].weigh(*question.split())
    expect(ana.button("Their C 6")).to_be_visible()
    still_open = ana.page.locator("[data-mark]:not(.ruled-out)")
    expect(still_open).to_have_text(
        [*"0123", *"2345", "6", *"789", *["0569", "1469", "1568", "2369", "2468", "2567", "3467"]]
    )


def test_the_grid_works_by_keyboard_and_digits_by_any_keyboard(device):
    ana, sam = device(viewport=LAPTOP), device()
    to_play(ana, sam)
    ana.button("A 0").focus()
    for key in ("ArrowRight", "Space", "ArrowDown", "ArrowDown", "Shift+Space"):
        ana.page.keyboard.press(key)
    ana.has_crossed_out("B0", "B1", "B2")
    for key, code in [("۲", "Digit2"), ("٥", ""), ("-", "Digit6"), ("è", "Digit7")]:
        ana.page.dispatch_event("body", "keydown", {"key": key, "code": code})
    ana.sees("Guess 2 5 6 7?", "#question")


def test_without_the_helper_no_hint_combines_the_answers(server):
    for helper, offered in (("on", True), ("off", False)):
        room = server.http.post("/rooms", data={"mode": "computer", "helper": helper})
        player = server.connect(room.url.path.removeprefix("/r/"), browser=server.http)
        player.do("lock", digits=ONE)
        player.until(lambda client: client.view["phase"] == "play")
        assert ('id="hint"' in server.http.get(room.url).text) == offered


def test_a_fact_crosses_out_what_it_rules_out_as_one_step_of_undo(table):
    ana, sam = table
    for turn, question in enumerate(["C A", "BC AD", "D C"]):
        table[turn % 2].weigh(*question.split())
    ana.tap("Notes")
    ana.mark("A 9")
    ana.tap("A ≤ 3")
    high = [f"A{digit}" for digit in range(4, 10)]
    ana.has_crossed_out(*high)
    ana.tap("A ≤ 3")
    ana.sees("Nothing more to cross out for A ≤ 3.", "#note")
    ana.tap("B+C ≤ 14")
    ana.sees("By itself, B+C ≤ 14 rules out no digit.", "#note")
    ana.tap("Undo")
    ana.has_crossed_out("A9")
    expect(ana.page.locator("#note")).to_be_empty()
    sam.has_crossed_out()


def test_a_fact_steps_back_for_a_stronger_one_about_the_same_cards(table):
    ana, _ = table
    for turn, question in enumerate(["BC BC", "BC BD", "C A", "A D", "B D", "A C"]):
        table[turn % 2].weigh(*question.split())
    ana.sees("Your turn", "h1")
    for _ in ("as it was played", "after a reload"):
        expect(ana.page.locator(".facts .replaced .fact")).to_have_text(
            ["A ≤ 5", "A ≤ 3", "B+C ≥ 6"]
        )
        expect(ana.page.locator(".facts button:not(.replaced) .fact")).to_have_text(
            ["A ≤ 3", "D ≥ 2", "B+C ≥ 8"]
        )
        ana.page.reload()


@pytest.mark.parametrize("pointer", ["finger", "mouse"])
@pytest.mark.parametrize("slide", [7, 20])
def test_a_tap_that_slides_onto_the_next_digit_is_a_tap_where_it_began(table, pointer, slide):
    ana, _ = table
    touch = ana.page.context.new_cdp_session(ana.page)

    def slip_off(cell):
        ana.button(cell).hover()
        box = ana.button(cell).bounding_box()
        x, y = box["x"] + 20, box["y"] + box["height"] - 3
        if pointer == "mouse":
            ana.page.mouse.move(x, y)
            ana.page.mouse.down()
            ana.page.mouse.move(x, y + slide)
            ana.page.mouse.up()
            return
        for kind, heights in (("touchStart", [y]), ("touchMove", [y + slide]), ("touchEnd", [])):
            points = [{"x": x, "y": height} for height in heights]
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    ana.tap("Notes")
    slip_off("B 4")
    ana.has_crossed_out("B4")
    ana.tap("Guess…")
    slip_off("C 2")
    ana.sees("2 = 2", "#question")
    ana.has_crossed_out("B4")


def test_timeouts_say_whose_they_were_and_the_claim_is_in_sight(table, server):
    ana, sam = table
    for _ in range(3):
        ana.weigh("A", "A")
        server.advance(121)
    expect(ana.page.locator(".facts li.hint")).to_have_text(["Their time ran out"] * 3)
    expect(sam.page.locator(".facts li.hint")).to_have_text(["Your time ran out"] * 3)
    for view in ("Notes", "Scale"):
        ana.tap(view)
        for size in (SMALL, SIDEWAYS, {"width": 667, "height": 320}, PHONE):
            ana.page.set_viewport_size(size)
            ana.page.evaluate("scrollTo(0, 0)")
            for button in ("Claim the win", "Guess…"):
                expect(ana.button(button)).to_be_in_viewport(ratio=1)
    ana.tap("Notes")
    ana.tap("Claim the win")
    ana.sees("You win")


def test_their_count_says_what_it_is_and_when_they_are_close_in_either_view(table):
    ana, _ = table
    count = ana.page.locator('[data-region="exposure-brief"]')
    expect(count).to_have_text("They have 384 to choose from")
    ana.tap("Notes")
    ana.page.evaluate("scrollTo(0, 0)")
    expect(count).to_be_in_viewport(ratio=1)
    ana.tap("Scale")
    for turn, question in enumerate(TEN_QUESTIONS[:4]):
        table[turn % 2].weigh(*question.split())
    expect(count).to_contain_text("They’re close:")
    assert "exposure" not in ana.page.inner_text("main").lower()


def test_notes_made_offline_outlive_the_page(table, server):
    ana, _ = table
    ana.tap("Notes")
    ana.mark("A 1")
    wait_for(lambda: stored(server), {"A1": "x"}.__eq__)
    server.stop()
    ana.mark("A 1", "B 2")
    ana.type_guess([2])
    room, context = ana.page.url, ana.page.context
    ana.page.close()
    server.start()
    ana.page = context.new_page()
    ana.page.goto(room)
    ana.has_crossed_out("B2")
    wait_for(lambda: stored(server), {"B2": "x", "guess": "2___"}.__eq__)
    wait_for(lambda: ana.page.evaluate("localStorage.length") == 0)


def test_on_one_screen_the_browser_keeps_no_notes(phone, wifi):
    to_first_turn(phone)
    phone.tap("Notes")
    phone.stop_clock()
    wifi.fail()
    phone.mark("B 2")
    phone.has_crossed_out("B2")
    assert phone.page.evaluate("localStorage.length + sessionStorage.length") == 0


def test_hint_shows_that_it_is_waiting_and_says_when_it_is_offline(phone, wifi):
    phone.open_way("Computer")
    phone.tap(re.compile("^Easy"))
    phone.lock(ONE)
    phone.sees("Your turn", "h1")
    phone.stop_clock()
    wifi.fail()
    phone.tap("Hint")
    expect(phone.button("Hint")).to_have_attribute("aria-busy", "true")
    phone.page.clock.run_for(5000)
    phone.sees("Connection lost", "#connection")
    expect(phone.button("Hint")).not_to_have_attribute("aria-busy", "true")
    phone.tap("Hint")
    phone.sees("That was not sent, because you are offline.", "#problem")

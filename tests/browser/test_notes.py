import pytest
from playwright.sync_api import expect

from tests.browser.player import LAPTOP, to_play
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
    expect(facts).to_have_text(FACTS.split(", ")[::-1])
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
    for always_shown in ("A 1", "Set 2 5 6 7", "Their A"):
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

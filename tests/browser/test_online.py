import re

from playwright.sync_api import expect

from tests.browser.player import LAPTOP, to_play, to_setup
from tests.support.remote import ONE, ZERO


def test_a_whole_game_and_a_rematch_on_two_devices(device):
    ana, sam, kim = device(), device(viewport=LAPTOP), device()
    to_play(ana, sam)
    kim.page.goto(ana.page.url)
    kim.sees("You are watching")
    expect(ana.page).to_have_title("● Your turn · Balance")
    expect(sam.page).to_have_title("Ana’s turn · Balance")

    ana.weigh("C", "A")
    sam.sees("Ana asked. Your A (2) is less than Ana’s C, so C ≥ 3. You have", "#announcer")
    sam.pick("CB", "AD")
    sam.sees(re.compile(r"Weigh your B\+C \(5\+6 = 11\) against .Ana.’s A\+D\?"))
    sam.weigh("", "")
    ana.sees("Your A+D (9+6 = 15) is more than Sam’s B+C", ".answers")
    kim.sees("Ana’s A+D is more than Sam’s B+C", ".answers")
    ana.sees("96 of 384 fit every answer")
    ana.sees("Sam has 18–144 of your secrets left")
    ana.sees("B+C ≤ 14", ".answers")
    assert "≤" not in kim.page.content()

    ana.weigh("D", "B")
    sam.weigh("C", "D")
    ana.guess([0, 5, 6, 9])
    ana.sees("You guessed 0 5 6 9 and missed")
    sam.sees("Ana guessed and missed")
    sam.weigh("AC", "BC")
    expect(ana.page.locator(".candidates button")).to_have_count(7)
    ana.tap("2 5 6 7")
    ana.sees("Guess 2 5 6 7?")
    sam.sees("Ana’s turn", "h1")
    ana.tap("Guess")

    ana.sees("You named Sam’s secret on turn 7.")
    for player in (sam, kim):
        player.sees("Ana wins", "h1")
        player.sees("Ana guessed 0 5 6 9 and missed")
        digits = player.page.locator(".turned-over .digit").all_inner_texts()
        assert sorted(map(int, digits)) == sorted(ZERO + ONE)
    ana.tap("Rematch")
    sam.tap("Accept the rematch")
    ana.sees("Choose your secret")
    ana.tap("Resign")
    ana.tap("Yes, resign")
    sam.sees("Ana resigned.")
    sam.sees("1 – 1", "#score")


def test_a_whole_game_by_keyboard(device):
    ana, sam = device(viewport=LAPTOP), device(viewport=LAPTOP)

    def tab_to_and_press(player, name):
        target = player.button(name)
        expect(target).to_be_visible()
        for _ in range(20):
            player.page.keyboard.press("Tab")
            if target.evaluate("button => button === document.activeElement"):
                return player.page.keyboard.press("Enter")
        raise AssertionError(f"Tab never reaches {name}")

    sam.join(ana.create_room("Ana"), "Sam")
    for player in (ana, sam):
        tab_to_and_press(player, "I’m ready")
    for player, secret in ((ana, "9146"), (sam, "2567")):
        expect(player.page.get_by_role("heading", name="Choose your secret")).to_be_focused()
        player.page.keyboard.type(secret + "\n")
    ana.sees("Your turn", "h1")
    for key in ["b", "Escape", "a", "d", "Shift+B", "Shift+C", "Enter"]:
        ana.page.keyboard.press(key)
    sam.sees("Your B+C (5+6 = 11) is less than Ana’s A+D")
    for key in ["9", "1", "5", "Backspace", "4", "6", "Enter"]:
        sam.page.keyboard.press(key)
    sam.sees("You win", "h1")
    tab_to_and_press(sam, "Rematch")
    ana.sees("Sam wants a rematch")


def test_setup_explains_swaps_shuffles_and_keeps_the_last_valid_secret(device, server):
    ana, sam = device(), device()
    to_setup(ana, sam)
    shuffled = set()
    for _ in range(5):
        ana.tap("Shuffle")
        shuffled.add(ana.page.inner_text("#total"))
    assert len(shuffled) > 1
    assert all(total.endswith("= 20 ✓") for total in shuffled)

    ana.enter([1, 5, 6, 8])
    ana.tap("Swap B and C")
    ana.sees("If time runs out, you play 1 6 5 8.")
    ana.enter([4])
    ana.sees("3 too many: the total must be 20.")
    ana.enter([4])
    ana.sees("All four digits must differ.")
    expect(ana.button("Lock in")).to_be_disabled()
    sam.tap("Lock in")
    ana.sees("Locked in")
    ana.sees("4 + 4 + 5 + 8")

    server.advance(60)
    expect(ana.page.locator("[data-hand=near] .digit")).to_have_text(["1", "6", "5", "8"])


def test_notes_warn_of_wasted_moves_and_only_the_helper_deduces(device):
    ana, sam = device(), device()
    to_play(ana, sam)
    sam.page.get_by_role("link", name="Settings").click()
    sam.page.get_by_role("group", name="Helper").get_by_label("Off").check()
    sam.tap("Save and go back to your game")
    ana.weigh("AB", "AB")

    for player, mirror_note in [(ana, "You can already tell the answer: “less”."), (sam, "")]:
        player.pick("AB", "AB")
        player.sees("This was already asked", "#note")
        player.pick("CD", "CD")
        expect(player.page.locator("#note")).to_have_text(mirror_note)
    assert "possible" not in sam.page.content().lower()

    sam.guess([0, 3, 8, 9])
    for player, digits, note in [
        (sam, [0, 3, 8, 9], "You already guessed this, and missed."),
        (ana, [9, 8, 3, 0], "This cannot be right: it does not fit the answers."),
    ]:
        player.type_guess(digits)
        player.sees(note, "#note")
    expect(ana.button("Guess")).to_be_enabled()
    ana.mark("A 0", "B 3", "C 8", "D 9")
    expect(ana.page.locator("#note")).to_be_empty()


def test_a_push_keeps_the_selection_and_the_focus(device):
    ana, sam = device(), device()
    to_play(ana, sam)
    sam.pick("A", "D")
    expect(sam.button("Not your turn")).to_be_disabled()
    ana.weigh("C", "A")
    sam.sees("Your turn", "h1")
    expect(sam.button("Their D")).to_be_focused()
    sam.weigh("", "")
    sam.sees("Your A (2) is less than Ana’s D", ".answers")


def test_mouse_and_keyboard_mix(device):
    ana, sam = device(viewport=LAPTOP), device()
    to_setup(ana, sam)
    ana.enter(ZERO)
    ana.tap("C 4")
    ana.page.keyboard.press("Backspace")
    ana.sees("9 + 1 + 6 = 16")
    ana.enter([4])
    ana.page.keyboard.press("Enter")
    sam.lock(ONE)
    ana.pick("B", "A")
    ana.page.keyboard.press("Enter")
    ana.sees("Your B (1) is less than Sam’s A", ".answers")

    sam.button("Resign").scroll_into_view_if_needed()
    expect(sam.page.get_by_role("timer")).to_be_in_viewport()
    expect(sam.page.get_by_role("heading", name="Your turn")).to_be_in_viewport()


def test_a_reload_a_closed_tab_and_a_restart_come_back_to_the_seat(device, server):
    ana, sam = device(), device()
    to_play(ana, sam)
    ana.page.reload()
    ana.weigh("C", "A")

    context = sam.page.context
    sam.page.close()
    ana.sees("Offline")
    sam.page = context.new_page()
    sam.page.goto("/")
    sam.page.get_by_role("link", name=re.compile("Ana.*Your move")).click()
    ana.sees("Online")

    server.stop()
    sam.sees("Reconnecting")
    sam.pick("A", "A")
    sam.tap("Weigh")
    server.start()
    ana.sees("Your A (9) is more than Sam’s A")
    expect(sam.page.locator(".answers li")).to_have_count(2)
    expect(sam.page.locator("#connection")).to_be_empty()


def test_the_clock_ignores_the_devices_date_and_timeouts_lead_to_a_claim(device, server):
    ana, sam = device(), device()
    sam.page.clock.set_system_time("2001-01-01")
    to_play(ana, sam, timers="Quick")
    for _ in range(3):
        sam.sees("Ana’s turn", "h1")
        sam.sees(re.compile(r"0:(30|2\d)"), "[role=timer]")
        server.advance(30)
        sam.sees("Ana ran out of time", ".latest")
        sam.weigh("A", "A")
    expect(sam.button("Claim the win")).to_be_in_viewport(ratio=1)
    sam.tap("Claim the win")
    ana.sees("You ran out of time, and Sam claimed the win.")


def test_the_link_copies_on_plain_http_and_a_wrong_joiner_is_removed(device):
    ana, kim = device(), device()
    link = ana.create_room("Ana", timers="None", helper="Not allowed")
    ana.sees("No turn timer. Helper not allowed.")
    assert ana.page.evaluate("navigator.clipboard") is None
    ana.tap("Copy")
    expect(ana.button("Copied")).to_be_visible()
    assert ana.page.get_by_role("img", name="QR code").evaluate("qr => qr.decode().then(() => 1)")
    other_tab = ana.page.context.new_page()
    other_tab.goto("/#code-form")
    other_tab.get_by_label("Room code").press("ControlOrMeta+v")
    expect(other_tab.get_by_label("Room code")).to_have_value(link)

    kim.page.goto("/")
    kim.follow("Got a code?")
    kim.page.get_by_label("Room code").fill(ana.page.inner_text("#room-code").lower())
    kim.tap("Go to room")
    kim.page.get_by_label("Your name").fill("Kim")
    kim.tap("Join")
    ana.tap("Remove Kim")
    kim.sees("creator removed you")
    ana.sees("Empty seat")


def test_names_stay_text_and_fit_the_screen(device):
    ana, sam = device(), device()
    markup, wide = "<img src=x>\"'&amp;", "W" * 24
    to_play(ana, sam, names=(markup, wide))
    ana.weigh("A", "A")
    sam.sees(f"less than {markup}’s A")
    sam.pick("A", "B")
    sam.sees(markup, "#question")
    sam.weigh("", "")
    ana.guess(ONE)
    expect(sam.page).to_have_title(f"{markup} wins · Balance")
    for player in (ana, sam):
        assert player.page.locator("main img").count() == 0
        assert player.page.evaluate("document.documentElement.scrollWidth") == 360


def test_the_turn_chimes_unless_sound_is_off_and_settings_are_remembered(device):
    ana, sam = device(), device()
    sam.page.add_init_script(
        """window.tones = 0;
        const start = OscillatorNode.prototype.start;
        OscillatorNode.prototype.start = function (at) { window.tones++; start.call(this, at); };"""
    )
    to_play(ana, sam)

    def tones_at_the_next_turn():
        sam.page.evaluate("window.tones = 0")
        ana.weigh("A", "A")
        sam.weigh("A", "A")
        return sam.page.evaluate("window.tones")

    assert tones_at_the_next_turn() > 0
    with sam.page.expect_response("**/settings"):
        sam.tap("Sound")
    assert tones_at_the_next_turn() == 0

    sam.page.goto("/settings")
    expect(sam.page.get_by_role("group", name="Sound").get_by_label("Off")).to_be_checked()
    sam.page.get_by_label("Dark").check()
    sam.tap("Save")
    sam.sees("Saved")
    sam.page.goto("/rules")
    expect(sam.page.locator("html")).to_have_css("color-scheme", "dark")

"""One player on several devices, as a hurried person gets there."""

from playwright.sync_api import expect

from tests.browser.player import LAPTOP, play_the_example, to_play


def test_two_devices_share_a_game_and_its_notes_until_one_is_removed(device):
    ana, sam, laptop = device(), device(), device(viewport=LAPTOP)
    to_play(ana, sam)
    room = ana.page.url
    laptop.become(ana)
    for each in (ana, laptop):
        each.page.goto(room)
    laptop.mark("A 1")
    ana.has_crossed_out("A1")
    laptop.weigh("C", "A")
    sam.weigh("B", "B")
    ana.weigh("D", "D")

    laptop.page.goto("me")
    laptop.page.locator(".devices button").click()
    ana.sees("You are watching")
    expect(ana.page.locator(".digit")).to_have_count(0)


def test_an_expired_link_then_a_fresh_one_in_the_same_tab_and_back(device, server):
    ana, tablet = device(), device()
    tablet.page.goto(ana.device_link())
    tablet.sees("Is this you?")
    server.advance(15 * 60)
    tablet.tap("Yes, add this device")
    tablet.sees("wrong, used or too old")
    tablet.page.go_back()
    tablet.sees("wrong, used or too old")

    tablet.page.goto(ana.device_link())
    tablet.button("Yes, add this device").dblclick()
    tablet.sees("This device has all your games")
    tablet.page.go_back()
    tablet.sees("This device has all your games")


def test_a_short_code_or_a_key_leads_back_to_the_invitation(device):
    ana, sam, app, found = (device() for _ in range(4))
    ana.page.goto("me")
    ana.page.get_by_label("Your name").fill("Ana")
    ana.tap("Save")
    ana.tap("Make a recovery key")
    key = ana.page.locator("#recovery-key").input_value()
    ana.tap("Save it in my browser")
    ana.sees("You have one")
    ana.device_link()
    code, invitation = ana.page.locator("#short-code").inner_text(), sam.create_room("Sam")

    for new, field, typed in ((app, "#secret", code), (found, "#key", key)):
        new.page.goto(invitation)
        new.follow("Played here before?")
        new.page.locator(field).fill(typed.lower())
        new.page.keyboard.press("Enter")
        new.tap("Yes, add this device")
        new.sees("Sam invites you")
        expect(new.page.get_by_label("Your name")).to_have_value("Ana")
        new.page.go_back()
        new.sees("With your recovery key")
    found.tap("Show the key")
    expect(found.page.locator("#key")).to_have_attribute("type", "text")


def test_the_home_page_shows_a_challenge_and_then_whose_move_it_is_by_itself(device):
    ana, sam = device(), device()
    play_the_example(ana, sam)
    sam.page.goto("./")
    ana.page.goto("games")
    ana.page.locator(".rival a").click()
    ana.tap("Challenge")
    ana.tap("I’m ready")
    sam.follow("Accept")
    sam.tap("I’m ready")
    for player in (ana, sam):
        player.tap("Lock in")
    sam.sees("Coin flip")
    sam.page.goto("./")
    sam.sees("Their move")
    ana.weigh("A", "A")
    sam.sees("Your move")

"""Walks through You, adding a device, the recovery key, rivals and challenges."""

from tests.browser.player import play_the_example
from tests.browser.puzzle_tour import on_the_servers_day


def you(device):
    ana, tablet, found = (on_the_servers_day(device) for _ in range(3))
    ana.page.goto("me")
    yield "you-new", ana
    for player, name in ((ana, "Ana"), (tablet, "Tablet")):
        player.page.goto("me")
        player.page.get_by_label("Your name").fill(name)
        player.tap("Save")
    link = ana.device_link()
    yield "device-link", ana
    tablet.page.goto(link)
    tablet.sees("Is this you?")
    yield "is-this-you", tablet
    tablet.tap("Yes, add this device")
    ana.sees("A device has been added")
    yield "device-added", ana
    tablet.tap("Make a recovery key")
    yield "recovery-key", tablet
    tablet.follow("I have written it down")
    tablet.page.get_by_text("Erase me", exact=True).click()
    yield "you", tablet
    found.page.goto(link)
    found.sees("wrong, used or too old")
    yield "played-before", found
    tablet.tap("Yes, erase me for good")
    tablet.sees("You have been erased")
    yield "erased", tablet


def rivals(device):
    ana, sam = on_the_servers_day(device), on_the_servers_day(device)
    play_the_example(ana, sam)
    for _ in range(2):
        ana.open_way("Computer")
        ana.tap("Easy")
        ana.tap("Lock in")
        ana.tap("Resign")
        ana.tap("Yes, resign")
        ana.sees("Easy bot wins")
    for player in (ana, sam):
        player.page.goto("./")
    yield "key-offer", ana
    ana.follow("My games")
    yield "my-rivals", ana
    ana.page.locator(".rival a").click()
    yield "rival", ana
    ana.tap("Challenge")
    ana.sees("You have challenged")
    yield "challenging", ana
    sam.sees("Ana challenges you")
    yield "home-challenged", sam
    sam.page.goto(ana.page.url)
    yield "challenged", sam
    sam.tap("Decline")
    ana.sees("Sam declined")
    yield "declined", ana
    sam.page.goto("rivals")
    yield "all-rivals", sam
    sam.page.locator(".rival a").click()
    sam.tap("Block their challenges")
    yield "blocked", sam

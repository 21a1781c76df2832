"""Walks through a duel with a head start."""

from tests.support.remote import ONE, ZERO


def open_options(player, tile):
    player.open_way(tile)
    player.page.get_by_text("Timers, helper, head start").locator("visible=true").click()


def head_start(device):
    """Ana gives Sam a head start, in a room with no helper."""
    ana, sam, watcher = device(), device(), device()
    open_options(ana, "One screen")
    yield "head-start-form", ana
    link = ana.create_room("Ana", helper="Not allowed")
    ana.page.get_by_text("Change timers").click()
    ana.tap("My opponent")
    ana.sees("Your opponent gets a head start")
    yield "head-start-changing", ana
    sam.page.goto(link)
    sam.sees("You get a head start")
    yield "head-start-invited", sam
    sam.join(link, "Sam")
    for player in (ana, sam):
        player.tap("I’m ready")
    ana.sees("Choose your secret")
    ana.sees("they will see your card A")
    yield "head-start-setup", ana
    ana.lock(ZERO)
    sam.lock(ONE)
    ana.sees("Coin flip")
    yield "head-start-giver", ana
    ana.weigh("AB", "BC")
    sam.pick("CD", "AD")
    yield "head-start-getter", sam
    watcher.page.goto(link)
    yield "head-start-watching", watcher
    sam.weigh("", "")
    sam.tap("Notes")
    yield "head-start-notes", sam
    ana.guess(ONE)
    ana.sees("Sam had a head start.")
    yield "head-start-over", ana
    sam.follow("Review")
    sam.sees("You had a head start.")
    yield "head-start-review", sam
    ana.page.goto("/games")
    yield "head-start-games", ana
    ana.page.locator(".rival a").click()
    ana.page.get_by_text("Timers, helper, head start").click()
    yield "head-start-rival", ana

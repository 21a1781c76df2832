"""Walks through every screen, yielding a name and the player who is looking at it."""

from tests.browser.coop_tour import coop_hot_seat, coop_lost, coop_won
from tests.browser.night_tour import club_doors, club_night
from tests.browser.player import to_play
from tests.browser.season_tour import season
from tests.support.remote import ONE, ZERO


def pages(device):
    ana = device()
    for name, path in [("home", "/"), ("rules", "/rules"), ("settings", "/settings")]:
        ana.page.goto(path)
        yield name, ana
    ana.page.goto("/r/AAAAAA")
    yield "no-room", ana
    ana.page.goto("/join?code=nope")
    for options in ana.page.get_by_text("Timers and helper").all():
        options.click()
    yield "home-refused", ana


def before_play(device):
    ana, sam = device(), device()
    link = ana.create_room("Ana")
    yield "inviting", ana
    sam.page.goto(link)
    yield "invited", sam
    sam.join(link, "Sam")
    sam.tap("I’m ready")
    ana.sees("Ready", ".seats")
    yield "gathered", ana
    ana.tap("I’m ready")
    ana.sees("Choose your secret")
    yield "setup", ana
    ana.enter([5, 5, 1, 2])
    yield "setup-invalid", ana
    ana.lock(ZERO)
    ana.sees("Waiting for Sam")
    yield "locked", ana
    sam.lock(ONE)
    ana.sees("Coin flip")
    yield "coin", ana
    ana.tap("Move to another device")
    link = ana.page.get_by_label("Your private link").input_value()
    yield "seat-link", ana
    sam.page.goto(link)
    yield "take-seat", sam
    ana.page.goto("/")
    yield "home-with-games", ana


def online_play(device):
    ana, sam, watcher = device(), device(), device()
    to_play(ana, sam)
    ana.weigh("C", "A")
    sam.pick("BC", "AD")
    yield "picking", sam
    sam.weigh("", "")
    ana.sees("Turn 2")
    yield "answered", ana
    watcher.page.goto(ana.page.url)
    yield "watching", watcher
    ana.weigh("D", "B")
    sam.weigh("C", "D")
    ana.sees("8 possible")
    yield "few-left", ana
    ana.tap("Guess…")
    ana.enter([1, 2, 8, 9])
    yield "guessing", ana
    ana.tap("Resign")
    yield "resigning", ana
    ana.tap("Keep playing")
    ana.tap("2 5 6 7")
    ana.tap("Guess")
    ana.sees("You win")
    yield "won", ana
    ana.tap("Rematch")
    sam.sees("wants a rematch")
    yield "lost", sam
    sam.page.get_by_role("link", name="Review").click()
    sam.sees("How it went")
    yield "review", sam
    sam.tap("Next turn")
    sam.tap("Next turn")
    yield "review-turn", sam


def guided_game(device):
    ana = device()
    ana.page.goto("/")
    ana.tap("New here? Learn by playing")
    ana.sees("1/5")
    yield "guided-setup", ana
    ana.lock(ZERO)
    ana.sees("2/5")
    yield "guided-question", ana
    ana.weigh("A", "A")
    ana.sees("Your turn", "h1")
    ana.tap("Hint")
    ana.sees("It should cut", "#note")
    yield "guided-hint", ana


def hot_seat(device):
    both = device()
    both.start_hot_seat("Ana", "Sam")
    both.sees("Pass the screen to")
    yield "cover", both
    for name, secret in [("Ana", ZERO), ("Sam", ONE)]:
        both.uncover(name)
        both.lock(secret)
    both.sees("Coin flip")
    yield "cover-coin", both
    both.uncover("Ana")
    both.weigh("AD", "BC")
    yield "passing", both
    both.pass_to("Sam")
    both.sees("Pass the screen to")
    yield "cover-answer", both


TOURS = [pages, before_play, online_play, guided_game, hot_seat]
TOURS += [club_doors, club_night, season, coop_won, coop_lost, coop_hot_seat]

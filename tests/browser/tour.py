"""Walks through every screen, yielding a name and the player who is looking at it."""

from tests.browser.coop_tour import coop_hot_seat, coop_lost, coop_won
from tests.browser.desk_tour import club_desk, fake_names
from tests.browser.head_start_tour import head_start
from tests.browser.knockout_tour import knockout
from tests.browser.ladder_tour import ladder
from tests.browser.night_tour import club_doors, club_night, second_thoughts
from tests.browser.past_night_tour import past_night
from tests.browser.player import to_play, to_setup
from tests.browser.player_tour import rivals, you
from tests.browser.progress_tour import progress
from tests.browser.puzzle_tour import puzzle, returning
from tests.browser.recovery_tour import recovery
from tests.browser.review_tour import review
from tests.browser.season_tour import season
from tests.browser.sharing_tour import sharing
from tests.browser.slow_tour import slow_game, slow_team
from tests.support.remote import ONE, ZERO

TEN_QUESTIONS = ["C A", "BC AD", "D B", "C D", "BD AC", "AB BC", "C B", "D A", "AC BD", "AD CD"]


def pages(device):
    ana = device()
    for name, path in [("home", "/"), ("rules", "/rules"), ("settings", "/settings")]:
        ana.page.goto(path)
        yield name, ana
    ana.page.goto("/r/AAAAAA")
    yield "no-room", ana
    ana.page.goto("/join?code=nope")
    ana.follow("A friend")
    ana.page.get_by_text("Timers, helper, head start").locator("visible=true").click()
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
    ana.page.get_by_text("Change timers").click()
    yield "changing-options", ana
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
    ana.type_guess([1, 2, 8, 9])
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
    sam.sees("How close it was")
    yield "review", sam
    sam.sees("wants a rematch", "#away")
    sam.tap("Next turn")
    sam.tap("Next turn")
    yield "review-turn", sam


def changed_and_late(device):
    ana, sam = device(), device()
    to_setup(ana, sam)
    device.server.advance(60)
    ana.sees("Time ran out")
    yield "setup-ran-out", ana
    ana.weigh("BC", "AD")
    sam.sees("Your turn")
    yield "setup-ran-out-second", sam
    sam.tap("Resign")
    sam.tap("Yes, resign")
    sam.tap("Rematch")
    ana.sees("wants a rematch")
    ana.page.locator("#change-options summary").click()
    ana.tap("Quick 30 s a turn")
    sam.sees("your rematch offer is off")
    yield "offer-dropped", sam


def thinking(device):
    ana, sam = device(), device()
    to_play(ana, sam, timers="As on the show")
    for turn, question in enumerate(TEN_QUESTIONS):
        (ana, sam)[turn % 2].weigh(*question.split())
    ana.sees("Your turn")
    ana.tap("Notes")
    ana.drag("A 4", "A 9")
    ana.mark("B 0", "B 1", "D 3")
    yield "notes", ana
    ana.tap("C = 6")
    ana.tap("Read out the position")
    yield "fact-tapped", ana
    ana.tap("Sets")
    ana.mark("Set 0 3 8 9")
    yield "sets", ana
    sam.page.get_by_label("Send a reaction").click()
    yield "reacting", sam
    sam.tap("Good luck!")
    ana.sees("Sam: Good luck!", "#reactions-heard")
    yield "reaction", ana


def guided_game(device):
    ana = device()
    ana.page.goto("/")
    ana.tap("New here? Learn by playing")
    ana.sees("1/6")
    yield "guided-setup", ana
    ana.tap("Lock in")
    ana.sees("2/6")
    for number in range(2, 12):
        ana.sees("Your turn", "h1")
        yield f"guided-{number}", ana
        if ana.page.locator(".coach button").count():
            break
        ana.follow_the_lesson()
    ana.page.click(".coach button")
    yield "guided-guess", ana
    ana.tap("Resign")
    ana.tap("Yes, resign")
    ana.sees("Next time")
    yield "guided-over", ana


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


TOURS = [pages, before_play, online_play, thinking, guided_game, hot_seat]
TOURS += [puzzle, returning, review, recovery, you, rivals, progress, past_night]
TOURS += [club_doors, club_night, club_desk, knockout, season, coop_won, coop_lost, coop_hot_seat]
TOURS += [fake_names, sharing, slow_game, slow_team, ladder, head_start, changed_and_late]
TOURS += [second_thoughts]

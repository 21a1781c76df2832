"""Walks through the daily puzzle, a returning player's home page, and My games."""

from datetime import UTC, datetime

from tests.browser.player import play_the_example
from tests.support.remote import ZERO

SOLUTION = (0, 3, 8, 9)


def on_the_servers_day(device, **options):
    player = device(**options)
    player.page.clock.set_system_time(datetime.fromtimestamp(device.server.clock.now() / 1000, UTC))
    return player


def puzzle(device):
    device.rig_deal(secret=[2, 5, 6, 7], solution=list(SOLUTION))
    ana, sam = on_the_servers_day(device), on_the_servers_day(device)
    ana.page.goto("daily")
    yield "puzzle-start", ana
    ana.follow("How it works")
    yield "puzzle-rules", ana
    ana.page.goto("./")
    ana.tap("Solve it")
    ana.sees("Turn 1 of 12")
    yield "puzzle-opening", ana
    for mine, theirs in [("A", "A"), ("BC", "AD"), ("A", "A"), ("D", "C")]:
        ana.weigh(mine, theirs)
    ana.guess(ZERO)
    ana.tap("Notes")
    yield "puzzle-notes", ana
    sam.page.goto(ana.page.url)
    yield "puzzle-watched", sam
    ana.type_guess(SOLUTION)
    ana.tap("Guess")
    ana.sees("Best streak")
    yield "puzzle-solved", ana
    sam.sees("stay hidden until")
    yield "puzzle-sealed", sam
    ana.follow("Home")
    ana.sees("Solved on turn 6. Streak: 1")
    yield "home-after-puzzle", ana
    sam.page.goto("daily")
    sam.tap("Practise")
    for turn in range(1, 12):
        sam.sees(f"Turn {turn} of 12")
        sam.weigh("A", "A")
    sam.sees("Final turn")
    for card in ("#near-B", "#far-B"):
        sam.page.click(card)
    sam.sees("only a guess can solve it")
    yield "puzzle-final-turn", sam


def returning(device):
    ana, sam = on_the_servers_day(device), on_the_servers_day(device)
    ana.page.goto("games")
    yield "no-games", ana
    play_the_example(ana, sam)
    sam.tap("Rematch")
    ana.sees("wants a rematch")
    ana.start_hot_seat("Ana", "W" * 24)
    ana.open_way("Computer")
    yield "home-computer", ana
    ana.tap("Easy")
    ana.sees("Choose your secret")
    ana.page.goto("./")
    yield "home-returning", ana
    ana.follow("My games")
    yield "my-games", ana

"""Walks through the screens of The Balance."""

import re

from playwright.sync_api import expect

from tests.support.coop import TO_FIVES, dearest_move, make, winning_deck


def pick(player, *cards):
    for card in cards:
        player.button(f"Your {card}").and_(
            player.page.locator("[aria-pressed=false]")
        ).first.click()


def tap_pile(player, pile):
    player.tap(re.compile(f"^Pile {'ABCDEFGH'[pile]}"))


def confirm(player):
    turns = player.page.locator(".answers li")
    before = turns.count()
    player.tap("Play")
    expect(turns).not_to_have_count(before)


def play_sum(player, move):
    player.sees("Your turn", "h1")
    pick(player, move.under, move.top)
    tap_pile(player, move.pile)
    confirm(player)


def create_table(player, players):
    player.page.goto("coop")
    form = player.page.get_by_role("region", name="With friends online")
    form.get_by_label("Your name").fill("Ana")
    form.get_by_role("radio", name=str(players), exact=True).check()
    player.tap("Create a room")
    return player.page.get_by_label("Or send the link").input_value()


def start_on_one_screen(player, *names):
    player.page.goto("coop")
    form = player.page.get_by_role("region", name="On one screen")
    form.get_by_role("radio", name=str(len(names)), exact=True).check()
    for seat, name in enumerate(names, 1):
        form.get_by_label(f"Seat {seat}").fill(name)
    player.tap("Start on this screen")


def coop_won(device):
    server, ana, sam, watcher = device.server, device(), device(), device()
    device.rig_deal(first=0, shuffle=winning_deck(4))
    ana.page.goto("/")
    ana.follow("A team card game")
    yield "coop-start", ana
    ana.follow("How to play")
    yield "coop-rules", ana
    link = create_table(ana, 4)
    yield "coop-inviting", ana
    sam.page.goto(link)
    yield "coop-invited", sam
    sam.join(link, "Sam")
    code = link.rpartition("/")[2]
    others = [server.connect(code, server.join(code, n)["token"]) for n in ("W" * 24, "Priya")]
    for other in others:
        other.do("ready")
    for player in (ana, sam):
        player.tap("I’m ready")
    ana.sees("Choose two")
    yield "coop-dealt", ana

    for turn, move in enumerate(TO_FIVES):
        if turn == 4:
            ana.sees("Your turn", "h1")
            pick(ana, 5)
            yield "coop-one-card", ana
            pick(ana, 1)
            tap_pile(ana, 7)
            yield "coop-illegal", ana
            tap_pile(ana, 5)
            yield "coop-preview", ana
            ana.tap(re.compile("See discards"))
            yield "coop-count", ana
            ana.tap("Back to the table")
            ana.page.keyboard.press("Escape")
            watcher.page.goto(link)
            yield "coop-watching", watcher
        if turn % 4 < 2:
            play_sum([ana, sam][turn % 4], move)
        else:
            make(others[turn % 4 - 2], move)
    ana.sees("The team wins")
    yield "coop-won", ana
    ana.follow("Replay")
    for _ in range(3):
        ana.tap("Next turn")
    yield "coop-replay", ana


def coop_lost(device):
    server, ana = device.server, device()
    device.rig_deal(first=1, shuffle=winning_deck(4))
    code = create_table(ana, 4).rpartition("/")[2]
    others = [server.connect(code, server.join(code, n)["token"]) for n in ("Sam", "Kim", "Lee")]
    cookies = {cookie["name"]: cookie["value"] for cookie in ana.page.context.cookies()}
    seats = [server.connect(code, cookies["balance_device"]), *others]
    for seat in seats:
        seat.do("ready")
    for turn in (1, 2):
        make(seats[turn], dearest_move(seats[turn].sync().view))
    seats.pop().close()
    ana.sees("Offline")
    ana.skip_the_wait_for_a_teammate()
    ana.sees("Lee is offline")
    pick(ana, 2, 6)
    ana.tap("Discard")
    yield "coop-offline", ana
    seats.append(server.connect(code, others[-1].token))
    while not (view := seats[0].sync().view)["can_concede"]:
        make(mover := seats[view["turn"]], dearest_move(mover.sync().view))
    ana.sees("can no longer be won")
    yield "coop-hopeless", ana
    ana.tap("End the game")
    ana.sees("The team loses")
    yield "coop-lost", ana


def coop_hot_seat(device):
    both = device()
    device.rig_deal(first=0, shuffle=winning_deck(4))
    start_on_one_screen(both, "Ana", "", "Sam", "Kim")
    both.uncover("Ana")
    both.tap("Hint")
    both.sees("Hint:", "#note")
    yield "coop-hint", both
    both.tap("Play")
    both.sees("I’m Sam")
    yield "coop-cover", both
    both.page.get_by_text("had to leave?").click()
    yield "coop-cover-leaving", both
    both.slide("Let a bot play for Sam")
    both.sees("I’m Kim")
    both.page.get_by_text("back?").click()
    yield "coop-cover-returning", both

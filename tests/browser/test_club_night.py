"""A small night in Chromium. Nobody but the organiser chooses where to go."""

import re

from playwright.sync_api import expect

from tests.browser.night_tour import check_in, open_night, show_projector, sign_in
from tests.browser.player import LAPTOP
from tests.support.remote import ONE, ZERO


def play(first, second):
    """The player with the first turn wins with it."""
    for player in (first, second):
        player.tap("I’m ready")
    first.lock(ZERO)
    second.lock(ONE)
    first.guess(ONE)
    first.sees("You win")


def test_three_players_go_from_check_in_to_the_podium(device, server):
    phones = {name: device() for name in ("Ana", "Sam", "Kim")}
    organiser, hall = phones["Ana"], device(viewport=LAPTOP)
    sign_in(organiser, server)
    organiser.tap("Sign in")
    check_in_path = open_night(organiser, rounds=2)
    show_projector(hall, server)
    assert hall.page.get_by_role("img", name="QR code").evaluate("qr => qr.naturalWidth") > 0
    for name, phone in phones.items():
        phone.page.clock.install()
        check_in(phone, check_in_path, name)
        hall.sees(name)
    phones["Kim"].follow("Rules")  # Called to the game from there too.
    organiser.follow("Organiser’s console")
    organiser.tap("Pair round 1")

    winners = []
    for round_ in (1, 2):
        hall.sees(f"Round {round_} of 2 is about to start")
        names = hall.page.locator(".boards li").first.locator("bdi").all_inner_texts()
        organiser.tap(f"Start round {round_}")
        board = [phones[name] for name in names]
        if round_ == 2:
            for phone in board:  # A page that is cut off while it loads does not try again.
                phone.sees("Round 2, board 1")
                phone.page.wait_for_load_state()
            server.restart()
        play(*board)
        winners.append(names[0])
        for phone in board:
            phone.sees("Stay here")
            phone.page.clock.run_for(11_000)
            expect(phone.page.get_by_role("region", name="Standings")).to_be_visible()
        if organiser in board:
            organiser.follow("Organiser’s console")

    server.advance(10)
    hall.sees("The podium")
    leader = hall.page.locator(".podium .place-1 bdi").first.inner_text()
    assert leader in winners
    phones[leader].page.goto(check_in_path)
    phones[leader].sees(re.compile("You finished (joint )?1st"))

"""Building a move of The Balance in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from balance.engine.coop import Discard, Sum
from tests.browser.coop_tour import confirm, create_table, pick, start_on_one_screen, tap_pile
from tests.support.coop import make, stacked


@pytest.fixture
def table(device):
    """Ana, in the browser, holds 1 4 5 5 9. Sam, on a socket, holds 2 2 6 7 8."""

    def deal(first=0):
        device.rig_deal(first=first, shuffle=stacked([1, 4, 5, 5, 9, 2, 2, 6, 7, 8]))
        ana, server = device(), device.server
        code = create_table(ana, 2).rpartition("/")[2]
        sam = server.connect(code, server.join(code)["token"])
        sam.do("ready")
        ana.tap("I’m ready")
        ana.sees("Deck 80")
        return ana, sam

    return deal


def lit(player):
    return [" ".join(text.split()) for text in player.page.locator(".lit").all_text_contents()]


def last_turn(sam):
    return sam.sync().view["history"][-1]


def test_cards_light_their_piles_and_the_result_is_shown_before_it_is_played(table):
    ana, sam = table()
    pick(ana, 9)
    assert lit(ana) == ["Pile C 3 Sum", "Pile D 4 Sum"]
    pick(ana, 4)
    assert lit(ana) == ["Pile C 3 Sum", "Pile D 4 Match"]
    tap_pile(ana, 0)
    ana.sees("That pile shows 1, but 4 + 9 fits only 3", "#note")
    expect(ana.button("Play")).to_be_disabled()
    tap_pile(ana, 3)
    ana.sees("Match the 4, and discard the 9. That costs 9 deck cards.", "#preview")
    ana.tap("Discard")
    ana.sees("Deck 80 −13")
    tap_pile(ana, 2)
    ana.sees("The 4 ends on top", "#preview")
    ana.tap("Switch")
    assert "Pile C 9 was 3" in lit(ana)
    assert sam.sync().view["history"] == []
    confirm(ana)
    assert last_turn(sam).items() >= Sum(2, 4, 9).to_json().items()

    make(sam, Discard([2, 2]))
    ana.sees("discarded 2 and 2 (deck −4)", ".team")
    ana.tap(re.compile("See discards"))
    expect(ana.page.get_by_role("row").nth(2)).to_have_text("2 0 2 8 Open", use_inner_text=True)


@pytest.mark.parametrize(
    ("keys", "played"),
    [
        ("55e", {"type": "match", "plays": [{"card": 5, "pile": 4}] * 2}),
        ("14d", {"type": "match", "plays": [{"card": 4, "pile": 3}, {"card": 1, "pile": 0}]}),
        ("14ds", {"type": "match_discard", "card": 4, "pile": 3, "discard": 1}),
        ("9c", {"type": "sum", "pile": 2, "under": 4, "top": 9}),
        ("5e9", {"type": "match_discard", "card": 5, "pile": 4, "discard": 9}),
        ("419x", {"type": "discard", "cards": [1, 9]}),
    ],
)
def test_every_kind_of_move_by_keyboard(table, keys, played):
    ana, sam = table()
    ana.page.keyboard.type(keys)
    ana.page.keyboard.press("Enter")
    ana.sees("Sam’s turn", "h1")
    assert last_turn(sam).items() >= played.items()


def test_a_prepared_move_outlasts_a_restart_but_not_a_change_to_its_pile(server, table):
    ana, sam = table(first=1)
    pick(ana, 4, 9)
    tap_pile(ana, 2)
    server.restart()
    sam = server.connect(sam.code, sam.token)
    expect(ana.page.locator(".team")).not_to_contain_text("Offline")
    expect(ana.page.locator("#connection")).to_be_empty()
    ana.sees("The 9 ends on top", "#preview")
    make(sam, Sum(2, 7, 6))
    ana.sees("Your turn", "h1")
    expect(ana.button("Play")).to_be_disabled()
    assert lit(ana) == ["Pile D 4 Match"]


def test_a_bot_plays_for_a_teammate_who_left(table):
    ana, sam = table(first=1)
    ana.page.clock.install()
    sam.close()
    ana.sees("Offline", ".team")
    expect(ana.button("Let a bot play for them")).to_be_hidden()
    ana.page.clock.run_for(15_000)
    ana.tap("Let a bot play for them")
    ana.sees("Your turn", "h1")
    ana.sees("Bot plays", ".team")


def test_hints_carry_a_whole_game_with_bots_to_its_end(device):
    ana = device()
    ana.page.goto("coop")
    ana.tap("3 bots")
    while True:
        ana.sees(re.compile("Your turn|The team"), "h1")
        if "The team" in ana.page.locator("h1").inner_text():
            break
        ana.tap("Hint")
        ana.sees(re.compile(r"Hint: \w"), "#note")
        confirm(ana)
    ana.tap("Rematch")
    ana.sees("See discards")


def test_a_reload_covers_the_cards_on_one_screen(device):
    both = device()
    start_on_one_screen(both, "Ana", "Sam")
    both.uncover("Ana")
    expect(both.page.locator("[data-card]")).to_have_count(5)
    both.page.reload()
    both.sees("Pass the screen to")
    expect(both.page.locator("[data-card], #choices")).to_have_count(0)


def test_the_duel_leads_the_home_page_and_each_game_has_its_own_rules(device, table):
    ana, _ = table()
    ana.follow("Rules")
    ana.sees("Turn all eight piles")
    ana.page.goto("./")
    ana.sees("The Balance", "[aria-label='Return to a game']")
    ana.follow("Rules")
    ana.sees("You each hide four digits")

"""A phone in the hall: it stays awake, hears of corrections, and outlasts a night."""

import pytest
from playwright.sync_api import expect

from tests.browser.fit import SMALL
from tests.browser.night_tour import CROWD, check_in, linger, show_projector
from tests.support.venue import Venue

# Headless Chromium has no screen to keep on.
WAKE_LOCK = """
window.locks = [];
Object.defineProperty(navigator, "wakeLock", {value: {async request(type) {
    if (window.refusing) throw new DOMException("Saving battery", "NotAllowedError");
    locks.push({type, released: false, async release() { this.released = true; }});
    return locks.at(-1);
}}});
window.comeBack = () => {
    for (const lock of locks) lock.released = true;
    document.dispatchEvent(new Event("visibilitychange"));
};
"""


@pytest.fixture
def venue(server):
    venue = Venue(server.url, server.database)
    with venue.open:
        yield venue


def holds(player, count):
    held = "locks.filter(it => it.type == 'screen' && !it.released).length"
    player.page.wait_for_function(f"() => {held} == {count}")


def warning(player):
    return player.page.get_by_text("cannot keep your screen on")


def test_screens_stay_awake_from_check_in_to_the_end_of_the_night(device, server, venue):
    ana, hall = device(), device()
    for each in (ana, hall):
        each.page.add_init_script(WAKE_LOCK)
    venue.open_night("Sam", rounds=1)
    show_projector(hall, server)
    holds(hall, 1)
    check_in(ana, venue.check_in_path, "Ana")
    holds(ana, 1)
    ana.page.evaluate("comeBack()")
    holds(ana, 1)
    expect(warning(ana)).to_be_hidden()
    ana.page.evaluate("refusing = true; comeBack()")
    expect(warning(ana)).to_be_visible()
    ana.page.evaluate("refusing = false")
    warning(ana).click()
    expect(warning(ana)).to_be_hidden()

    venue.phones["Ana"] = ana
    venue.start_round()
    ana.sees("Round 1, board 1")
    holds(ana, 1)
    venue.order("/rounds/1/boards/1/end", result="draw")
    holds(ana, 0)


def test_on_plain_http_a_phone_says_that_it_may_lock(device, venue):
    ana = device()
    venue.open_night("Sam", rounds=1)
    check_in(ana, venue.check_in_path, "Ana")
    expect(warning(ana)).to_be_visible()
    venue.phones["Ana"] = ana
    venue.start_round()
    ana.sees("Round 1, board 1")
    expect(warning(ana)).to_be_visible()
    venue.order("/rounds/1/boards/1/end", result="draw")
    expect(warning(ana)).to_be_hidden()


def test_a_player_who_stays_at_their_board_sees_its_correction(device, venue):
    ana = device()
    venue.open_night("Sam", rounds=1)
    check_in(ana, venue.check_in_path, "Ana")
    ana.sees("You are checked in")
    venue.phones["Ana"] = ana
    venue.start_round()
    ana.sees("Round 1, board 1")
    venue.order("/rounds/1/boards/1/end", result="first")
    linger(ana)
    venue.order("/rounds/1/boards/1/correct", result="draw")
    ana.sees("It counts as: A draw", "#correction")


def test_a_phone_is_told_that_the_night_is_off_and_joins_the_next_with_one_tap(device, venue):
    ana, stranger = device(), device()
    venue.open_night()
    check_in(ana, venue.check_in_path, "Ana")
    ana.sees("You are checked in")
    stranger.page.goto(venue.check_in_path)
    venue.order("/finish")
    for phone in (ana, stranger):
        phone.sees("This night was called off")
    venue.open_night()
    ana.tap("Check in")
    ana.sees("You are checked in")
    assert [line.name for line in venue.view.lines] == ["Ana"]


def test_the_bracket_fits_a_small_phone(device, venue):
    ana = device(viewport=SMALL)
    venue.open_night(*CROWD[:10], format="knockout", third_place="true")
    check_in(ana, venue.check_in_path, "Ana")
    venue.order("/pair")
    overhang = """bracket => Math.max(...[...bracket.querySelectorAll("*")]
        .map(e => e.getBoundingClientRect().right)) - bracket.getBoundingClientRect().right"""
    assert ana.page.locator(".bracket").evaluate(overhang) <= 1

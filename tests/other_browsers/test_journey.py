"""One short journey in Firefox and in WebKit. Its screenshots are left in pytest's tmp_path."""

import sys
from contextlib import ExitStack

import pytest

from tests.browser.player import LAPTOP, PHONE
from tests.other_browsers.drivers import Firefox, WebKit
from tests.other_browsers.errors import ERRORS, recording_errors
from tests.other_browsers.player import Player
from tests.support.coop import TO_FIVES, winning_deck
from tests.support.remote import ONE, ZERO
from tests.support.venue import Venue
from tests.support.waiting import wait_for

STYLE = "(selector, name) => getComputedStyle(document.querySelector(selector))[name]"
BOX = "(selector) => document.querySelector(selector).getBoundingClientRect()"
TAB, RIGHT = "\ue004", "\ue014"  # As WebDriver spells them.


@pytest.fixture(params=[Firefox, WebKit])
def ana(request, server, tmp_path):
    if request.param is WebKit and sys.platform != "linux":
        pytest.skip("WebKitGTK's driver runs only on Linux.")
    server.app.middleware_stack = recording_errors(server.app.middleware_stack)
    with ExitStack() as stack:
        (profile := tmp_path / "profile").mkdir()
        driver = request.param(stack, profile)
        driver.resize(PHONE)
        yield Player(driver, server.url, tmp_path)


def online_duel(ana, server):
    ana.go("/")
    ana.look("home")
    assert ana.evaluate("() => getComputedStyle(document.body, '::before').content") == "none"
    ana.tap("A friend")
    ana.fill("Your name", "Ana")
    ana.tap("Create a room")
    code = ana.until("() => document.querySelector('#stage').dataset.code")
    ana.look("lobby")
    sam = server.connect(code, server.join(code)["token"])
    sam.do("ready")
    ana.sees("Ready")
    ana.tap("I’m ready", 5, 5)
    ana.look("setup")
    assert ana.evaluate(STYLE, ".clashing .digit", "textDecorationStyle") == "wavy"
    ana.tap("A", *ZERO, "Lock in")
    ana.sees("Waiting for Sam")
    sam.sync().do("lock", digits=ONE)
    ana.sees("Coin flip")
    assert ana.evaluate(STYLE, ".card", "webkitUserSelect") == "none"

    height = ana.evaluate(BOX, ".middle")["height"]
    ana.tap("Your C", "Their A", "Weigh")
    ana.sees("Your C (4) is more than Sam’s A")
    ana.look("answer")
    assert ana.evaluate(BOX, ".middle")["height"] == height
    assert ana.evaluate(BOX, ".answered .scale") == ana.evaluate(BOX, ".picking .scale")
    sam.sync().do("ask", mine="BC", theirs="AD")
    ana.driver.resize(LAPTOP)
    ana.sees("Turn 2")
    ana.look("answer-laptop")
    ana.tap("Guess…", "A 2", "B 5", "C 6", "D 7", "Guess")
    ana.sees("You win")
    ana.look("won-laptop")
    ana.tap("Review", "Next turn")
    ana.until("() => location.hash === '#turn-1'")
    ana.look("review-laptop")
    ana.driver.resize(PHONE)


def hot_seat(both):
    both.go("/")
    both.tap("One screen")
    both.fill("Second player", "Sam")
    both.tap("Start on this screen")
    for name, secret in [("Ana", ZERO), ("Sam", ONE)]:
        both.tap(f"I’m {name}")
        both.slide(f"I’m {name}")
        both.tap(*secret, "Lock in")
    both.sees("Coin flip")
    both.press(TAB + RIGHT * 3)
    both.look("cover-keys")
    assert both.evaluate("() => document.activeElement.value") == "3"
    both.press(RIGHT)
    both.tap("Your A", "Their A", "Weigh", "Hide my cards")
    both.sees("is more than")
    both.look("cover")
    assert both.evaluate("() => document.querySelectorAll('.digit').length") == 0


def cooperative_turn(ana):
    move = TO_FIVES[0]
    ana.go("/coop")
    ana.tap("1 bot", f"Your {move.under}", f"Your {move.top}", "Pile A")
    ana.look("coop")
    ana.tap("Play")
    ana.until("() => document.querySelectorAll('.answers li').length")


def club_check_in(ana, server):
    venue = Venue(server.url, server.database)
    with venue.open:
        venue.open_night("Sam")
        ana.go(venue.check_in_path)
        ana.fill("Your name", "Ana")
        ana.tap("Check in")
        ana.sees("You are checked in")
        ana.look("checked-in")
        ana.driver.resize(LAPTOP)
        ana.go(f"{venue.check_in_path}/projector")
        venue.arrive("Kim")
        ana.sees("3 checked in")
        ana.look("projector")


def test_a_duel_hot_seat_a_cooperative_turn_and_a_check_in(ana, server, rig_deal):
    rig_deal(first=0)
    online_duel(ana, server)
    hot_seat(ana)
    rig_deal(first=0, shuffle=winning_deck(2))
    cooperative_turn(ana)
    club_check_in(ana, server)
    assert ana.evaluate(ERRORS) == ""

    # The recorder does catch a policy violation and a script error.
    ana.evaluate("() => { new Image().src = 'data:,'; }")
    ana.evaluate("() => { document.querySelector('[data-fit]').style.setProperty = null; }")
    ana.driver.resize(PHONE)
    wait_for(lambda: ana.evaluate(ERRORS), lambda seen: "img-src" in seen and "setProperty" in seen)

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE
from tests.browser.puzzle_tour import on_the_servers_day

BELOW_THE_FOLD = """() => [...document.querySelectorAll("main :is(a, button, input)")]
    .filter(e => e.checkVisibility() && e.getBoundingClientRect().bottom + scrollY > innerHeight)
    .map(e => e.outerHTML)"""


@pytest.mark.parametrize("screen", [PHONE, {"width": 1280, "height": 720}], ids=["phone", "laptop"])
def test_every_way_to_play_is_on_the_first_screen(device, screen):
    ana = device(viewport=screen)
    for games in range(4):
        ana.page.goto("./")
        ana.sees("Welcome back" if games else "New here?")
        assert ana.page.evaluate(BELOW_THE_FOLD) == []
        ana.open_way("Computer")
        ana.tap("Easy")
        ana.sees("Choose your secret")


def test_tapping_a_language_switches_to_it_on_the_same_page(device):
    ana, sam = device(), device()
    link = ana.create_room("Ana")
    for page, language, words in [("./", "Deutsch", "Vier Ziffern"), (link, "Español", "Ana")]:
        sam.page.goto(page)
        address = sam.page.url
        sam.tap(language)
        expect(sam.page.locator("html")).to_have_attribute("lang", language[:2].lower())
        sam.sees(words)
        assert sam.page.url == address


@pytest.mark.parametrize(("zone", "day"), [("Pacific/Honolulu", 14), ("Asia/Seoul", 15)])
def test_the_day_is_the_players_own(device, zone, day):
    assert datetime.fromtimestamp(device.server.clock.now() / 1000, UTC).hour == 8
    ana = on_the_servers_day(device, timezone_id=zone)
    ana.page.goto("./")
    ana.tap("Solve it")
    ana.weigh("A", "B")
    ana.page.goto("./")
    ana.follow("Go on")
    ana.sees("Turn 2 of 12")
    ana.tap("Give up")
    ana.tap("Yes, give up")
    ana.sees(f"The puzzle of {day} Jan 2027")
    ana.follow("Home")
    ana.sees("Not solved today")

"""Names and labels that have little room."""

import pytest
from playwright.sync_api import expect

from tests.browser.fit import SMALL
from tests.browser.player import to_play
from tests.support.remote import ONE, ZERO
from tests.support.waiting import wait_for

IS_WHOLE = """e => {
    const range = new Range();
    range.selectNodeContents(e);
    const [line, ...more] = range.getClientRects(), box = e.parentElement.getBoundingClientRect();
    return !more.length && line.right <= box.right + 1 && line.bottom <= box.bottom + 3;
}"""


def test_a_long_name_is_set_smaller_and_stays_whole(device):
    ana, sam = device(), device()
    to_play(ana, sam, names=("Ana", "Maximiliana"))
    wait_for(lambda: ana.page.locator("[data-region=far-name] .name").evaluate(IS_WHOLE))


@pytest.mark.parametrize("language", ["en", "de", "es"])
def test_the_teams_table_names_whose_turn_it_is_beside_a_clock(device, language):
    both = device(viewport=SMALL, locale=language)
    both.page.goto("coop")
    form = both.page.locator("#hot_seat-form")
    for seat, name in enumerate(["Alexandra", "Sam"]):
        form.locator("[name=name]").nth(seat).fill(name)
    form.locator("summary").click()
    form.locator("[value=standard]").check()
    form.locator("button").last.click()
    both.slide(both.page.locator("#uncover-label").inner_text())
    expect(both.page.locator(".clock")).to_be_visible()
    wait_for(lambda: both.page.locator(".yours bdi").evaluate(IS_WHOLE))


def test_next_game_fits_on_one_line(device):
    server, ana = device.server, device()
    device.rig_deal(first=1)
    for _ in range(2):
        room = server.create("Sam", turn_seconds=86400)
        sam = server.connect(room["code"], room["token"])
        sam.do("ready")
        sam.do("lock", digits=ZERO)
        ana.join(f"r/{room['code']}", "Ana")
        ana.lock(ONE)
        ana.sees("Your turn")
    ana.weigh("C", "A")
    onward = ana.page.get_by_role("link", name="Next game")
    lines = """e => {
        const range = new Range();
        range.selectNode(e.firstChild);
        return range.getClientRects().length;
    }"""
    assert onward.evaluate(lines) == 1
    assert onward.bounding_box()["y"] == ana.button("Notes").bounding_box()["y"]

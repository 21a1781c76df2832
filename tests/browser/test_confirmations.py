"""No confirmation is answered by the second half of the double tap that opened it."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import to_setup

CAN_BE_TAPPED = """button => {
    button.scrollIntoView({block: "center"});
    const {x, y, width, height} = button.getBoundingClientRect();
    return button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


def resigning(device, ana):
    to_setup(ana, device())
    return ana.button("Resign"), "Yes, resign"


def closing(device, ana):
    ana.create_room("Ana")
    return ana.page.get_by_text("Close this room"), "Yes, close it for everyone"


def erasing(device, ana):
    ana.create_room("Ana")
    ana.page.goto("me")
    return ana.page.locator("details:has(.danger) summary").last, "Yes, erase me for good"


def recovering(device, ana):
    other = device()
    other.create_room("Ana")
    other.page.goto("me")
    other.tap("Make a recovery key")
    key = other.page.locator("#recovery-key").input_value()
    ana.page.goto("me/recover")
    form = ana.page.locator("form:has([name=key])")
    form.locator("[name=key]").fill(key)
    return form.get_by_role("button", name="Continue"), "Yes, add this device"


@pytest.mark.parametrize("asking", [resigning, closing, erasing, recovering])
def test_a_confirmation_lets_a_tap_pass_by_until_it_has_settled(device, asking):
    ana = device()
    opener, answer = asking(device, ana)
    opener.hover()
    animations = ana.page.context.new_cdp_session(ana.page)
    animations.send("Animation.enable")
    animations.send("Animation.setPlaybackRate", {"playbackRate": 0})
    opener.click()
    expect(ana.button(answer)).to_be_visible()
    assert not ana.button(answer).evaluate(CAN_BE_TAPPED)
    animations.send("Animation.setPlaybackRate", {"playbackRate": 1})
    ana.button(answer).click(trial=True)

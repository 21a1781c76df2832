"""A tab that is left open offers the puzzle of the day on which it is looked at."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.puzzle_tour import on_the_servers_day


@pytest.mark.parametrize(("path", "days"), [("./", 1), ("daily", 3)])
def test_an_open_tab_moves_on_to_todays_puzzle(device, path, days):
    ana = on_the_servers_day(device)
    ana.page.goto(path)
    expect(ana.button("Solve it")).to_be_visible()
    device.server.sleep(days * 86400)
    now = datetime.fromtimestamp(device.server.clock.now() / 1000, UTC)
    ana.page.clock.set_system_time(now)
    expect(ana.page.locator(".today:visible [name=day]")).to_have_value(str(now.date()))
    ana.tap("Solve it")
    ana.sees("Turn 1 of 12")


def test_without_a_network_it_offers_no_old_puzzle(device):
    ana = on_the_servers_day(device)
    ana.page.goto("daily")
    ana.page.context.set_offline(True)
    device.server.sleep(3 * 86400)
    ana.page.clock.set_system_time(datetime.fromtimestamp(device.server.clock.now() / 1000, UTC))
    expect(ana.button("Solve it")).to_have_count(0)
    ana.page.context.set_offline(False)
    ana.page.clock.run_for(5000)
    expect(ana.button("Solve it")).to_be_visible()

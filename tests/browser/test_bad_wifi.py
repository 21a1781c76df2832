from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.player import to_play


@pytest.fixture
def players(device, wifi, server):
    """Ana, to move, on bad Wi-Fi and with her page's timers stopped; and Sam."""
    ana, sam = device(f"http://hall.lan:{wifi.port}"), device()
    ana.page.clock.install(time=0)
    to_play(ana, sam)
    ana.stop_clock()
    return ana, sam


def turns(player):
    return player.page.locator(".answers li")


def is_online(player):
    expect(player.page.locator("#connection")).to_be_empty()
    return True


@pytest.mark.parametrize("lost", ["the move", "its ack"])
def test_a_dead_connection_is_noticed_and_the_move_counts_once(players, wifi, lost):
    ana, sam = players
    wifi.fail(replies_only=lost == "its ack")
    ana.pick("C", "A")
    ana.tap("Weigh")
    expect(ana.button("Sending…")).to_be_disabled()
    expect(turns(sam)).to_have_count(1 if lost == "its ack" else 0)
    ana.page.clock.run_for(5000)
    ana.sees("Connection lost. Reconnecting…")

    wifi.recover()
    ana.page.evaluate("dispatchEvent(new Event('online'))")
    ana.sees("Your C (4) is more than Sam’s A")
    assert is_online(ana)
    sam.weigh("A", "A")
    expect(turns(ana)).to_have_count(2)
    expect(ana.button("Weigh")).to_be_visible()
    expect(ana.page.locator("#problem")).to_be_empty()


def test_an_idle_page_notices_by_heartbeat_and_backs_off(players, wifi):
    ana, _ = players
    wifi.fail()
    ana.page.evaluate(
        """() => {
            window.tries = [];
            window.Real = WebSocket;
            window.WebSocket = class {
                constructor() { tries.push(Date.now()); queueMicrotask(() => this.onclose({})); }
                close() {}
            };
        }"""
    )
    ana.page.clock.run_for(15_000)
    ana.sees("Reconnecting")
    ana.page.clock.run_for(60_000)
    tries = ana.page.evaluate("tries")
    gaps = [later - earlier for earlier, later in pairwise(tries)]
    assert gaps[0] <= 500

    wifi.recover()
    ana.page.evaluate("() => { window.WebSocket = Real; }")
    ana.page.clock.run_for(8000)
    assert is_online(ana)


def test_a_phone_that_slept_reconnects_the_moment_it_wakes(players, wifi, server):
    ana, sam = players
    ana.weigh("C", "A")
    wifi.fail()
    sam.weigh("A", "A")
    server.advance(90)
    # Asleep, the date moves on and no timer runs.
    ana.page.clock.set_system_time(ana.page.evaluate("Date.now()") / 1000 + 90)
    wifi.recover()
    ana.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    ana.sees("Your turn", "h1")
    ana.sees("0:30", "[role=timer]")
    ana.weigh("B", "B")
    sam.sees("Online")


def test_two_tabs_share_a_seat_and_both_stay_live(device):
    ana, sam = device(), device()
    to_play(ana, sam)
    other_tab = type(ana)(ana.page.context.new_page())
    other_tab.page.goto(ana.page.url)
    for count, tab in enumerate([other_tab, ana], 1):
        tab.weigh("A", "A")
        sam.weigh("B", "B")
        for each in (ana, other_tab):
            expect(turns(each)).to_have_count(2 * count)
    ana.page.close()
    other_tab.weigh("C", "C")
    sam.sees("Online")


def test_a_private_link_s_secret_is_in_no_url(device, wifi):
    ana, tablet = device(f"http://hall.lan:{wifi.port}"), device()
    link = ana.device_link()
    secret = link.partition("#")[2].encode()
    tablet.page.goto(link)
    tablet.tap("Yes, add this device")
    tablet.sees("This device has all your games")
    assert b"GET /me/add HTTP" in wifi.sent_by_browser
    assert wifi.sent_by_browser.count(secret) == wifi.sent_by_browser.count(b"\r\n\r\nsecret=") == 2
    assert "#" not in tablet.page.url


def test_a_first_visit_to_a_room_transfers_under_100_kb(device, wifi, server):
    visitor = device(f"http://hall.lan:{wifi.port}")
    with visitor.page.expect_websocket() as opened:
        visitor.page.goto(f"/r/{server.create()['code']}")
    opened.value.wait_for_event("framereceived")
    assert 10_000 < wifi.bytes_to_browser < 100_000

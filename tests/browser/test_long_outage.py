"""Firefox delays a socket after many have failed, so a page must not waste them."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

# Stands in for the network, so that every reply comes before the page's clock moves on.
OUTAGE = """(reply) => {
    const real = { fetch, WebSocket };
    window.recover = () => { Object.assign(window, real); };
    window.tries = { sockets: 0, probes: [] };
    window.WebSocket = class {
        constructor() { tries.sockets++; queueMicrotask(() => this.onclose({})); }
        close() {}
    };
    window.fetch = async () => {
        tries.probes.push(Date.now());
        if (reply === "refused") throw new TypeError();
        return reply === "silence" ? new Promise(() => {}) : new Response("", reply);
    };
}"""
NO_DATABASE = {"status": 503, "headers": {"content-type": "application/json"}}


def two_minutes_of(reply, ana, server):
    ana.page.clock.install(time=0)
    server.join(ana.create_room("Ana").rpartition("/")[2])
    ana.sees("Sam")
    ana.stop_clock()
    ana.page.evaluate(OUTAGE, reply)
    server.restart()
    ana.sees("Reconnecting", "#connection")
    ana.page.clock.run_for(120_000)
    ana.sees("Reconnecting", "#connection")
    return ana.page.evaluate("tries")


@pytest.mark.parametrize("reply", ["refused", "silence", {"status": 502}, {"status": 503}], ids=str)
def test_a_page_backs_off_over_http_until_the_server_answers(device, server, reply):
    ana = device()
    tries = two_minutes_of(reply, ana, server)
    assert tries["sockets"] == 2
    gaps = [later - earlier for earlier, later in pairwise(tries["probes"])]
    assert gaps[0] <= 2000
    assert 4000 <= min(gaps[2:]) <= max(gaps) <= 8000

    ana.page.evaluate("recover()")
    ana.page.evaluate("dispatchEvent(new Event('online'))")
    expect(ana.page.locator("#connection")).to_be_empty()


def test_a_server_without_its_database_is_tried_and_no_proxy_is_blamed(device, server):
    assert two_minutes_of(NO_DATABASE, device(), server)["sockets"] > 10

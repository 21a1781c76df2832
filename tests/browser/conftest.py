from contextlib import closing

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import find_chromium
from tests.browser.player import PHONE, Player
from tests.support.waiting import PATIENCE_SECONDS
from tests.support.wifi import Wifi

expect.set_options(timeout=PATIENCE_SECONDS * 1000)


@pytest.fixture(scope="package")
def chromium():
    with sync_playwright() as playwright:
        path = find_chromium(playwright)
        if path is None:
            pytest.fail("No Chromium was found. Run scripts/test, or set CHROMIUM to its path.")
        # Under this name loopback is not a secure context, just like a laptop on a hall's Wi-Fi.
        names = "--host-resolver-rules=MAP hall.lan 127.0.0.1, MAP *.tunnel.test 127.0.0.1, "
        names += "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        yield playwright.chromium.launch(executable_path=path, args=[names, "--disable-gpu"])


@pytest.fixture
def server(start_server):
    return start_server(bot_delay_seconds=0)


@pytest.fixture
def device(chromium, server, rig_deal, request):
    """Makes a separate browser. A script error or a policy violation in it fails the test."""
    contexts, faults = [], []
    rig_deal(first=0)

    def note_violation(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def new(url=None, **options):
        options = new.options | options
        context = chromium.new_context(base_url=url or f"http://hall.lan:{server.port}", **options)
        context.set_default_timeout(PATIENCE_SECONDS * 1000)
        context.on("weberror", lambda error: faults.append(error.error.stack))
        context.on("console", note_violation)
        contexts.append(context)
        return Player(context.new_page())

    new.server, new.rig_deal = server, rig_deal
    new.stand_in = lambda: request.getfixturevalue("stand_in")
    new.quick_days = lambda: request.getfixturevalue("quick_days")
    new.options = {"viewport": PHONE, "reduced_motion": "reduce"}
    yield new
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def wifi(server):
    with closing(Wifi(server.port)) as wifi:
        yield wifi


@pytest.fixture
def phone(device, wifi):
    """It has a touch screen, and a network and a clock that the test controls."""
    phone = device(f"http://hall.lan:{wifi.port}", has_touch=True, is_mobile=True)
    phone.page.clock.install()
    return phone

"""What an organiser sees of a damaged database, and of a lost one."""

from concurrent.futures import ThreadPoolExecutor
from queue import SimpleQueue

import pytest

from balance.server.recovery import offer_restore
from balance.server.store.sqlite.file import NeedsRestore
from tests.browser.night_tour import sign_in
from tests.support.backups import zero_a_page
from tests.support.venue import Venue
from tests.support.waiting import PATIENCE_SECONDS, wait_for


def recovery(device):
    organiser, server = device(), device.server
    venue = Venue(server.url, server.database)
    with venue.open:
        venue.open_night("Ana", "Sam", rounds=1)
        venue.play_round()
        venue.open_night("Ana")
    sign_in(organiser, server)
    organiser.tap("Sign in")
    organiser.sees("Check-in is open")
    server.stop()
    zero_a_page(server.database, "notes")
    server.start(healthy=False)
    wait_for(lambda: server.http.get("/healthz").status_code == 503)
    organiser.page.goto("/club/console")
    organiser.sees("The database is damaged")
    yield "damaged", organiser
    organiser.follow("Look at that backup")
    yield "restore-over-damage", organiser

    server.stop()
    server.database.unlink()
    with pytest.raises(NeedsRestore) as lost:
        server.start()
    links = SimpleQueue()

    def launcher():
        with offer_restore(lost.value, links.put) as send_page_on:
            server.start()
            send_page_on(f"{server.url}/rules")

    background = ThreadPoolExecutor()
    launching = background.submit(launcher)
    organiser.page.goto(links.get(timeout=PATIENCE_SECONDS))
    organiser.page.get_by_text("Start afresh", exact=True).click()
    try:
        yield "lost", organiser
    finally:
        organiser.tap("Restore it")  # Or the launcher would wait for ever.
    organiser.page.wait_for_url(f"{server.url}/rules")
    launching.result()

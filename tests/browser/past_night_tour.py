"""Walks through reopening a round robin that a withdrawal ended, and then deleting it."""

from tests.browser.night_tour import sign_in
from tests.club.test_slips import card_night
from tests.support.venue import Venue


def past_night(device):
    server, organiser = device.server, device()
    venue = Venue(server.url, server.database)
    with venue.open:
        sign_in(organiser, server)
        organiser.tap("Sign in")
        card_night(venue, "María de los Ángeles Paz", "W" * 24, "김민준", format="round_robin")
        for name in venue.view.tables[0].names:
            venue.order(f"/players/{venue.id_of(name)}", status="withdrawn")
        organiser.page.goto(venue.record)
        yield "night-with-no-place", organiser
        organiser.follow("Reopen or delete night 1")
        organiser.sees("Tick whoever is coming back")
        yield "reopen-night", organiser
        organiser.tap("Reopen the night")
        organiser.sees("Start round 2")
        for round_ in (2, 3):
            venue.order(f"/rounds/{round_}/start")
            venue.order(f"/rounds/{round_}/boards/1/end", result="draw")
        organiser.follow("Reopen or delete night 1")
        organiser.sees("Every game of this night has been played")
        yield "cannot-reopen", organiser
        organiser.follow("Delete the night")
        organiser.sees("Delete night 1?")
        yield "delete-night", organiser
        organiser.tap("Delete the night")
        organiser.sees("Night 1 is gone")
        yield "night-deleted", organiser

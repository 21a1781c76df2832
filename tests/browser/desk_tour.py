"""Walks through the desk, the printed sheets and the club's settings."""

from tests.browser.night_tour import CROWD, check_in, sign_in
from tests.browser.player import LAPTOP
from tests.support.backups import settled_backup
from tests.support.venue import Venue, sit_down, win


def club_desk(device):
    server, organiser, rene = device.server, device(), device()
    venue = Venue(server.url, server.database)
    with venue.open:
        sign_in(organiser, server)
        organiser.tap("Sign in")
        organiser.page.get_by_text("Restore a backup").click()
        yield "restore", organiser
        junk = {"name": "ana", "mimeType": "text/csv", "buffer": b"Name"}
        organiser.page.get_by_label("The backup’s file").set_input_files(junk)
        organiser.tap("Use this file")
        organiser.sees("Nothing was restored")
        yield "restore-refused", organiser
        organiser.page.goto("/club/console")
        organiser.follow("Members")
        organiser.page.get_by_label("Add a member").fill("René Côté")
        organiser.tap("Add")
        organiser.sees("René Côté is on the roster")
        yield "member-added", organiser

        venue.open_night("Sam", "Margaret Olsen", rounds=2, club_name="The Thursday Scales")
        organiser.follow("Console")
        check_in(rene, venue.check_in_path, "Rene Cote")
        rene.sees("Are you already a member?")
        yield "near-match", rene
        rene.tap("Yes, I’m a member")
        organiser.tap("Refuse")
        rene.sees("did not let this phone in")
        yield "refused", rene
        organiser.tap("Trust tonight’s check-ins")
        organiser.sees("are trusted")
        check_in(rene, venue.check_in_path, "René Côté")
        rene.sees("You are checked in")
        organiser.page.get_by_label("Someone with no phone").fill("Margaret")
        organiser.tap("Check in")
        organiser.tap("No, Margaret is a new member")
        organiser.tap("Pair round 1")
        organiser.sees("Start round 1")
        rene_id, margaret = venue.id_of("René Côté"), venue.id_of("Margaret")
        (other,) = set(venue.view.table_of[rene_id].board.players) - {rene_id}
        if other != margaret:
            venue.order("/rounds/1/swap", one=other, other=margaret)
        organiser.tap("Start round 1")
        rene.sees("This game is with real cards")
        organiser.sees("Pause all clocks")
        yield "real-cards", rene
        yield "console-desk", organiser

        organiser.follow("Print")
        yield "poster", organiser
        organiser.follow("Pairings")
        yield "printed-pairings", organiser
        organiser.follow("Console")
        organiser.follow("Change the plan")
        yield "change-plan", organiser
        organiser.tap("Save")
        organiser.follow("Result board")
        yield "enter-result", organiser
        organiser.page.get_by_role("radio", name="A draw").check()
        organiser.tap("Record it")
        organiser.sees("A draw")
        (table,) = venue.view.live
        win(sit_down([venue.phones[name] for name in table.names]), 0)
        organiser.sees("Start round 2")
        venue.order(f"/rounds/1/boards/{table.board.number}/correct", result="second")
        venue.order("/finish")
        rene.page.goto(f"/r/{table.board.room_code}")
        rene.sees("has corrected this result")
        yield "corrected-room", rene
        rene.follow("Review")
        rene.sees("has corrected this result")
        yield "corrected-review", rene

        organiser.follow("Back up, or plan the next night")
        organiser.sees("Download a backup")
        yield "between-nights", organiser
        organiser.follow("Club settings")
        organiser.page.get_by_label("Another organiser’s name").fill("Kim")
        organiser.tap("Invite")
        organiser.sees("The invitation for Kim")
        yield "club-settings", organiser
        settled_backup(server)
        venue.organiser.post("/club/console/members", name="Tried out")
        organiser.page.goto("/club/console")
        organiser.page.get_by_text("Restore a backup").click()
        yield "automatic-backups", organiser
        organiser.page.locator("[aria-labelledby=kept-backups] a").first.click()
        organiser.sees("Restore this backup?")
        yield "restore-preview", organiser
        organiser.tap("Restore it")
        organiser.sees("can still get in")
        yield "restored", organiser
        organiser.tap("Done")
        organiser.page.goto(f"/club/console/members/{margaret}")
        yield "merge", organiser
        organiser.page.goto(f"{venue.console}/print/standings")
        yield "printed-standings", organiser


def fake_names(device):
    server, organiser, late, hall = device.server, device(), device(), device(viewport=LAPTOP)
    venue = Venue(server.url, server.database)
    with venue.open:
        sign_in(organiser, server)
        organiser.tap("Sign in")
        venue.open_night("Sam", *CROWD, club_name="The Thursday Scales")
        venue.open_to_all()
        late.page.goto(venue.check_in_path)
        hall.page.goto(f"{venue.check_in_path}/projector")
        hall.sees("to show new players’ names")
        yield "projector-for-strangers", hall
        organiser.page.goto("club/console")
        organiser.follow("Remove fake names")
        organiser.tap("Untick all")
        organiser.sees("Remove 0 names")
        organiser.page.reload()
        organiser.page.get_by_role("checkbox", name="Sam").uncheck()
        yield "fake-names", organiser
        organiser.tap(f"Remove {len(CROWD)} names")
        organiser.sees("Open check-in again")
        assert [line.name for line in venue.view.lines] == ["Sam"]
        yield "console-closed", organiser
        late.sees("To play tonight, ask the organiser")
        yield "check-in-closed", late
        hall.sees("To play tonight, ask the organiser")
        yield "projector-closed", hall
        organiser.tap("Open check-in again")
        late.sees("Check in for tonight")

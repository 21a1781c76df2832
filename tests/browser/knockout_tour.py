"""Walks through a knockout after a Swiss, and the closing of its season."""

from tests.browser.night_tour import CROWD, check_in, sign_in
from tests.support.venue import Venue, sit_down, win


def knockout(device):
    server, organiser, ana = device.server, device(), device()
    venue = Venue(server.url, server.database)
    with venue.open:
        sign_in(organiser, server)
        organiser.tap("Sign in")
        organiser.follow("Season")
        organiser.page.get_by_label("Its name").fill("Winter 2027")
        yield "name-season", organiser
        organiser.tap("Save")
        organiser.follow("Console")
        cut = organiser.page.get_by_role("group", name="Then a knockout")
        cut.get_by_role("radio", name="8").check()
        yield "plan-knockout", organiser
        plan = {"rounds": 1, "cut": 8, "final_best_of": 3, "third_place": "true"}
        venue.open_night(*CROWD[:6], **plan)
        check_in(ana, venue.check_in_path, "Ana")
        ana.sees("You are checked in")
        venue.order("/pair")
        hers = venue.id_of("Ana")
        if [bye.member for bye in venue.view.byes] != [hers]:
            venue.order("/rounds/1/swap", one=hers, other=venue.view.byes[0].member)
        venue.play_round()  # Her bye and its Buchholz make her the top seed, with another bye.
        ana.sees("You go through without a game")
        organiser.page.goto("club/console")
        organiser.sees("Up next: Quarter-final")
        yield "console-knockout", organiser
        venue.play_round()
        ana.tap("They start")
        ana.page.get_by_role("button", name="They start", pressed=True).wait_for()
        yield "choosing-who-starts", ana
        ana.page.get_by_role("row", name="Ana").get_by_role("link").click()
        yield "why", ana
        ana.follow("Back to tonight")
        ana.follow("Withdraw")
        yield "withdraw", ana
        ana.tap("Yes, withdraw")
        ana.sees("or you lose your match")
        venue.phones["Ana"] = ana
        while venue.view.night.status != "final":
            for board in venue.start_round():
                if ana not in board:
                    win(sit_down(board), 0)
            venue.until_results()
        ana.sees("You finished 4th")
        yield "knockout-over", ana
        organiser.follow("See the final table")
        yield "knockout-record", organiser
        organiser.follow("Print")
        organiser.follow("Bracket")
        yield "print-bracket", organiser
        organiser.page.goto("club/console/seasons")
        organiser.page.get_by_text("Close the season").click()
        organiser.tap("Yes, crown the champion")
        organiser.sees("Champion:")
        yield "closed-season", organiser
        organiser.follow("Club")
        yield "front-with-champion", organiser

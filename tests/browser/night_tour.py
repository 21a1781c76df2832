"""Walks through a club night's screens. Players who are not looked at are on sockets."""

from balance.server.club.commands import sign_in_link
from balance.settings import Settings
from tests.browser.player import LAPTOP
from tests.support.remote import ONE, ZERO
from tests.support.venue import Venue, sit_down, win

CROWD = [
    *("Priya Raman", "Mateusz", "Zoë", "W" * 24, "ليلى", "김민준", "Old Tom", "Jun", "Maria José"),
    *("Christopher Oyelaran", "Lucky", "Bea", "Nils", "Fatima", "Ed", "Oona", "Hal", "Ines"),
    *("Kwame", "Rosa"),
]


def sign_in(player, server):
    link = sign_in_link(Settings(database=str(server.database)))
    player.page.goto(link[link.index("club/sign-in") :])


def show_projector(hall, server):
    """On a device of its own, which an organiser signs in."""
    sign_in(hall, server)
    hall.tap("Sign in")
    hall.page.wait_for_url("**/club/console")
    hall.page.goto("club/projector")


def open_night(organiser, rounds):
    """Returns the path of the check-in page."""
    organiser.page.get_by_label("The club’s name").fill("The Thursday Scales")
    organiser.page.get_by_label("Rounds").fill(str(rounds))
    organiser.tap("Open check-in")
    projector = organiser.page.get_by_role("link", name="Projector").get_attribute("href")
    return projector.removesuffix("/projector")


def check_in(player, check_in_path, name):
    player.page.goto(check_in_path)
    player.page.get_by_label("Your name").fill(name)
    player.tap("Check in")


def linger(player):
    """The countdown to the standings still shows, but no longer leaves in the midst of a look."""
    player.page.locator("[data-soon]").evaluate("link => { link.click = () => {}; }")


def upload_roster(organiser, data):
    file = {"name": "members.csv", "mimeType": "text/csv", "buffer": data}
    organiser.page.get_by_label("A spreadsheet or a CSV file").set_input_files(file)
    organiser.tap("Preview")


def roster_import(organiser):
    organiser.tap("Preview")
    organiser.sees("Nothing was imported")
    yield "import-refused", organiser
    rows = f"Who,With,Fee\nKim,Lu,5\nAna,Jø,5\n{'x' * 40},Al,5\nTotal,,15"
    upload_roster(organiser, rows.encode("cp1252"))
    organiser.sees("Which column")
    yield "import-unclear", organiser
    organiser.page.locator("#column-0").click()
    organiser.sees("shorten it")
    yield "import-preview", organiser
    organiser.page.locator("#name-4").fill("Xavier")
    organiser.tap("Add these members")
    organiser.sees("Members added: 2")
    yield "import-done", organiser
    organiser.follow("See the roster")
    yield "roster", organiser


def club_doors(device):
    organiser, ana, new_phone = device(), device(), device()
    sign_in(organiser, device.server)
    yield "sign-in", organiser
    organiser.tap("Sign in")
    organiser.sees("Plan a club night")
    yield "planning", organiser
    check_in_path = open_night(organiser, 5)
    yield "console-empty", organiser
    ana.page.goto(check_in_path)
    yield "check-in", ana
    check_in(ana, check_in_path, "Ana")
    ana.sees("You are checked in")
    yield "checked-in", ana
    check_in(new_phone, check_in_path, "ana")
    new_phone.sees("Show this to the organiser")
    yield "claiming", new_phone
    organiser.sees("Is this them?")
    yield "console-claim", organiser
    organiser.tap("Approve")
    new_phone.sees("You are checked in")
    new_phone.page.goto("club")
    new_phone.follow("Member link")
    new_phone.tap("Make my link")
    link = new_phone.page.get_by_label("Your private link").input_value()
    yield "member-link", new_phone
    ana.page.goto(link)
    yield "use-member-link", ana

    organiser.follow("Members")
    yield from roster_import(organiser)
    organiser.follow("Kim")
    organiser.page.get_by_text("Erase them for good").click()
    yield "edit-member", organiser


def _pair(venue, *names):
    """Seats these two together, so that their screens do not depend on the draw."""
    one, other = map(venue.id_of, names)
    (drawn,) = set(venue.view.table_of[one].board.players) - {one}
    if drawn != other:
        venue.order("/rounds/1/swap", one=drawn, other=other).raise_for_status()


def club_night(device):
    server, organiser, ana, hall = device.server, device(), device(), device(viewport=LAPTOP)
    venue = Venue(server.url, server.database)
    with venue.open:
        sign_in(organiser, server)
        organiser.tap("Sign in")
        venue.open_night("Sam", *CROWD, rounds=2, club_name="The Thursday Scales")
        organiser.page.goto("club/console")
        check_in(ana, venue.check_in_path, "Ana")
        show_projector(hall, server)
        hall.sees("22 checked in")
        yield "projector-check-in", hall
        organiser.tap("Pair round 1")
        ana.sees("you play")
        _pair(venue, "Ana", "Christopher Oyelaran")
        ana.sees("you play Christopher")
        yield "paired", ana
        organiser.page.get_by_text("Swap two players").click()
        organiser.page.locator(".entrants summary").nth(1).click()
        yield "console-pairings", organiser

        venue.phones["Ana"] = ana
        boards = venue.start_round()
        (hers,) = [board for board in boards if ana in board]
        (waiting, _), overrunning, *others = [board for board in boards if board is not hers]
        venue.arrive("Late Lou")
        ana.sees("Round 1, board")
        yield "called", ana
        organiser.sees("Not ready yet")
        yield "console-not-ready", organiser
        rival = hers[1 - hers.index(ana)].go_to_game()
        rival.do("ready")
        ana.tap("I’m ready")
        ana.lock(ZERO)
        rival.sync().do("lock", digits=ONE)
        ana.sees("As paired")
        assert ana.page.locator(".coin").count() == 0
        waiting.go_to_game().do("ready")
        sit_down(overrunning)
        for number, board in enumerate(others):
            win(sit_down(board), number % 2)
        organiser.tap("Pause all clocks")
        ana.sees("aused")
        yield "paused", ana
        server.advance(1)
        hall.sees("3 games in play")
        yield "projector-playing", hall
        yield "console-playing", organiser
        organiser.tap("Resume all clocks")
        organiser.sees("Pause all clocks")
        organiser.follow(f"End board {boards.index(overrunning) + 1}")
        yield "end-game", organiser
        organiser.page.get_by_role("radio", name="A draw").check()
        organiser.tap("End the game")
        rival.do("resign")
        ana.sees("You win")
        linger(ana)
        yield "club-game-won", ana
        ana.follow("Back to the standings")
        ana.sees("Standings so far")
        yield "standings", ana

        server.advance(180)
        venue.until_results()
        boards = venue.start_round()
        ana.sees("Round 2, board")
        for board in boards:
            if ana not in board:
                win(sit_down(board), 0)
        server.advance(180)
        ana.sees("Both players forfeit")
        linger(ana)
        yield "forfeit", ana
        ana.follow("Back to the standings")
        hall.sees("The podium")
        yield "podium", hall
        yield "final", ana
        organiser.sees("Publish results")
        yield "console-finished", organiser
        organiser.follow("See the final table")
        yield "night-record", organiser
        organiser.follow("Change round 1, board 1")
        yield "correct", organiser


def second_thoughts(device):
    """A night that is called off, and a result that is corrected at the next."""
    server, organiser, ana = device.server, device(), device()
    venue = Venue(server.url, server.database)
    with venue.open:
        sign_in(organiser, server)
        organiser.tap("Sign in")
        venue.open_night(club_name="The Thursday Scales")
        check_in(ana, venue.check_in_path, "Ana")
        ana.sees("You are checked in")
        venue.order("/finish")
        ana.sees("This night was called off")
        yield "called-off", ana
        venue.open_night("Christopher Oyelaran", rounds=2)
        ana.sees("Another night is on")
        yield "next-night", ana
        ana.tap("Check in")
        ana.sees("You are checked in")
        venue.phones["Ana"] = ana
        venue.start_round()
        ana.sees("Round 1, board 1")
        venue.order("/rounds/1/boards/1/end", result="first")
        ana.follow("Back to the standings")
        venue.order("/rounds/1/boards/1/correct", result="draw")
        ana.sees("a result of yours")
        yield "corrected", ana
        organiser.page.goto(f"{venue.console}/print/standings")
        yield "print-corrected", organiser

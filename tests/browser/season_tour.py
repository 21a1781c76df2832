"""Walks through the season's pages, from a club with no games to one with a history."""

from balance.server.club.storage.members import erase, remove
from tests.browser.night_tour import sign_in
from tests.club.test_ratings import correct, found_club, hold_night, hold_random_nights
from tests.club.test_season import change

NAMES = [
    *("Ana", "=1+1", "Sam Okafor", "語" * 24, "ليلى", "Priya Raman", "W" * 24, "Zoë", "Mateusz"),
    *("Old Tom", "Gone", "Jun", "Lucky", "Newcomer", "M" * 24),
]


def season(device):
    page = (ana := device()).page
    change(device.server, found_club, NAMES, "The Thursday Scales")
    page.goto("/club")
    ana.sees("are for its members")
    yield "members-only", ana
    sign_in(ana, device.server)
    ana.tap("Sign in")
    ana.sees("Plan a club night")
    page.goto("/club")
    yield "season-empty", ana

    change(device.server, hold_random_nights, 9, 12)
    change(device.server, hold_night, 10, [(13, 2, "first"), (1, 4, "first_by_forfeit")])
    change(device.server, correct, 10, "draw", number=2)
    change(device.server, erase, 11, 0)
    change(device.server, remove, 9, 0)
    change(device.server, hold_night, 11, [(3, 5, None)])
    page.reload()
    yield "season", ana
    page.get_by_role("link", name="Older").click()
    ana.sees("Night 1 ·")
    page.get_by_role("table", name="Leaderboard").get_by_role("link", name="Ana").click()
    ana.sees("Head to head")
    yield "member", ana
    page.goto("/club/members/7?page=2")
    page.get_by_text("more opponent").click()
    yield "member-wide-name", ana
    for name, member in [("member-one-game", 13), ("member-new", 14), ("member-removed", 9)]:
        page.goto(f"/club/members/{member}")
        yield name, ana
    page.goto("/club/nights/9")
    ana.follow("Publish results")
    ana.sees("For a group chat")
    yield "publish", ana

"""Walks through the season's pages, from a club with no games to one with a history."""

from tests.club.test_ratings import correct, found_club, hold_night, hold_random_nights
from tests.club.test_season import change, set_member

NAMES = [
    *("Ana", "W" * 24, "Sam Okafor", "語" * 24, "ليلى", "Priya Raman", "=1+1", "Zoë", "Mateusz"),
    *("Old Tom", "Gone", "Jun", "Lucky", "Newcomer", "M" * 24),
]


def season(device):
    page = (ana := device()).page
    change(device.server, found_club, NAMES, "The Thursday Scales")
    page.goto("/club")
    yield "season-empty", ana

    change(device.server, hold_random_nights, 9, 12)
    change(device.server, hold_night, 10, [(13, 2, "first"), (1, 4, "first_by_forfeit")])
    change(device.server, correct, 10, "draw", number=2)
    change(device.server, set_member, 11, name=None)
    page.reload()
    yield "season", ana
    page.get_by_role("link", name="Older").click()
    ana.sees("Night 1 ·")
    page.get_by_role("table", name="Leaderboard").get_by_role("link", name="Ana").click()
    ana.sees("Head to head")
    yield "member", ana
    page.goto("/club/members/2?page=2")
    page.get_by_text("more opponent").click()
    yield "member-wide-name", ana
    for name, member in [("member-one-game", 13), ("member-new", 14)]:
        page.goto(f"/club/members/{member}")
        yield name, ana

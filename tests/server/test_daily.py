"""The daily puzzle on a server. Its clock starts at 08:00 UTC on 15 January 2027."""

import html

import pytest

from tests.support.observer import Observer
from tests.support.venue import text_of

TODAY, HOUR = "2027-01-15", 3600
CARDS, SOLUTION, MISS = [2, 5, 6, 7], [0, 3, 8, 9], [9, 8, 3, 0]


def by_api(server, day):
    wanted = {"game": "daily", "name": "Ana", "options": {"day": day}}
    return server.http.post("/api/rooms", json=wanted)


def started_by_api(server, day):
    made = by_api(server, day).raise_for_status().json()
    player = server.connect(made["code"], made["token"])
    assert player.room["status"] == "lobby"
    player.do("ready")
    return player


def start(server, browser, day=TODAY):
    code = browser.post("/daily", data={"mode": "solo", "day": day}).url.path.removeprefix("/r/")
    return code, server.connect(code, browser=browser)


def test_a_day_has_one_deal_even_after_a_restart_and_practice_has_many(server):
    def deal(day):
        player = started_by_api(server, day)
        assert player.view | {"secret": 0} == {
            "phase": "play",
            "secret": 0,
            "history": [],
            "turns_left": 12,
            "par": 7,
            "solved": None,
            "solution": None,
        }
        player.do("resign")
        return *player.view["secret"], *player.view["solution"]

    first = deal(TODAY)
    server.restart()
    assert deal(TODAY) == first
    assert len({deal(day) for day in ("2027-01-14", TODAY, "2027-01-16")}) > 1
    assert len({deal(None) for _ in range(3)}) > 1


@pytest.mark.parametrize("day", ["2027-01-13", "2027-01-17", "0001-01-01", "9999-12-31", "soon"])
def test_a_day_that_is_today_nowhere_is_refused(server, day):
    assert by_api(server, day).json()["code"] == "malformed"


def test_a_browser_has_one_attempt(server):
    browser = server.browser()
    code, player = start(server, browser)
    player.do("ask", mine="A", theirs="A")
    server.restart(down_for=HOUR)
    browser = server.same_browser(browser)
    again, player = start(server, browser)
    assert (again, player.view["turns_left"]) == (code, 11)
    assert player.attempt("hint")["type"] == "error"
    player.do("resign")
    for action in ({"kind": "ready"}, {"kind": "options", "options": {"day": None}}):
        assert player.attempt(action.pop("kind"), **action)["code"] == "illegal"
    assert start(server, browser)[0] == code
    assert start(server, server.browser())[0] != code


def test_practice_cannot_be_turned_into_a_look_at_the_day(server):
    player = started_by_api(server, None)
    player.do("resign")
    assert player.attempt("options", options={"day": TODAY})["code"] == "illegal"
    player.do("ready")
    assert player.view["phase"] == "play"


def test_the_end_says_what_each_turn_did_and_shares_nothing_else(server, rig_deal):
    rig_deal(secret=CARDS, solution=SOLUTION)
    code, player = start(server, browser := server.browser())
    for mine, theirs in ("AA", "AA", "DD"):
        player.do("ask", mine=mine, theirs=theirs)
    player.do("guess", digits=MISS)
    player.do("guess", digits=SOLUTION)
    for path in (f"/r/{code}", f"/r/{code}/games/1"):
        page = browser.get(path).text
        assert "Solved in 5 turns That is 2 under par." in text_of(page)
        assert text_of(page).count("Wasted") == 2
        shared = html.unescape(page.partition("readonly>")[2].partition("</textarea>")[0])
        assert shared == f"Balance {TODAY}\n5/12, par 7\n🟩⬛🟩⬛🎯"


def test_the_streak_counts_days_solved_in_a_row_and_no_practice(server, rig_deal):
    rig_deal(solution=SOLUTION)
    browser = server.browser()

    def streaks():
        days = browser.get("/daily/record").text.split("<dt>Streak</dt><dd>")[1:]
        return [int(each.partition("<")[0]) for each in days]

    for day, solved in enumerate([True, True, False, True], 15):
        for which in (f"2027-01-{day}", ""):
            _, player = start(server, browser, which)
            player.do("guess", digits=SOLUTION) if solved else player.do("resign")
        assert streaks()[1] == {15: 1, 16: 2, 17: 0, 18: 1}[day]
        server.restart(down_for=24 * HOUR)
        browser = server.same_browser(browser)
    assert streaks() == [1, 1, 0]  # It stands while today's is still open.
    record = text_of(browser.get("/daily/record").text)
    assert all(words in record for words in ("Best streak2", "Played4", "Not solved 1"))


def watch(server, rig_deal, cards, solution, questions):
    rig_deal(secret=cards, solution=solution)
    code, player = start(server, server.browser())
    observer = Observer(server, code, server.browser())
    for mine, theirs in questions:
        player.do("ask", mine=mine, theirs=theirs)
        observer.look()
    player.do("guess", digits=solution)
    observer.look()
    player_pages = [f"/r/{code}/games/1", f"/r/{code}/games/1.json"]
    observer.pages += [observer.browser.get(path).text for path in player_pages]
    return code, [text.replace(server.url, "") for text in observer.transcript()]


def test_a_watcher_gets_the_same_bytes_whatever_the_puzzle(start_server, new_database, rig_deal):
    stories = (CARDS, SOLUTION, ["AA", "BC"]), ([8, 1, 6, 5], MISS, ["DA", "DA"])
    one, other = (watch(start_server(new_database()), rig_deal, *each)[1] for each in stories)
    assert one == other


def test_anyone_can_see_it_once_the_day_has_ended_everywhere(server, rig_deal):
    code, _ = watch(server, rig_deal, CARDS, SOLUTION, ["AA"])

    def seen():
        view = server.http.get(f"/r/{code}/games/1.json").json()["view"]
        assert view == server.connect(code).view
        return view["secret"], view["solution"], len(view["history"])

    server.restart(down_for=28 * HOUR - 1)
    assert seen() == (None, None, 0)
    server.advance(1)
    assert seen() == (CARDS, SOLUTION, 2)
    assert "The player’s A (2) is more than hidden A" in text_of(server.http.get(f"/r/{code}").text)
